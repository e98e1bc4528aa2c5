import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { loadTokenizer } from "../../src/languages/japanese/tokenizer.ts";
import type { LanguageCode } from "../../src/languages/language.ts";
import { LANGUAGES } from "../../src/languages/languages.ts";
import { ModelLibrary } from "../../src/models/library.ts";
import { encodeModel } from "../../src/models/model-file.ts";
import { encodeVocabulary } from "../../src/models/vocabulary.ts";
import { loadAssetFromDisk } from "../assets.ts";
import { readLabelled } from "../labels/labels.ts";
import { calibrateCommas } from "./calibrate-commas.ts";
import { calibrateTerms } from "./calibrate-terms.ts";
import { countCommas } from "./comma-counts.ts";
import { packDictionary } from "./dictionary.ts";
import { type Corpora, openCorpora } from "./documents.ts";
import { fitDrift } from "./drift/fit.ts";
import { trainEnglish } from "./english/train-english.ts";
import { fitForests } from "./forests.ts";
import { mineFormulas } from "./formulas.ts";
import { readGrids } from "./grid-store.ts";
import { type HeldOut, scoreHeldOut } from "./held-out.ts";
import { listNationalLaws } from "./national-laws.ts";
import { fitNetwork, probeScoresPath } from "./network.ts";
import { prepareGrids } from "./prepare.ts";
import { RECIPES } from "./recipes.ts";
import { fitSense } from "./sense.ts";
import { listSlovakActs } from "./slovak-acts.ts";
import { fitWordNetwork } from "./slovak-word-network.ts";
import { listLegalWords } from "./slovak-words.ts";
import { JUDGMENTS, LOCAL_LAW, SOURCES, STATUTES } from "./sources.ts";
import { listOfficialSpelling } from "./spelling.ts";
import { fitTypoModel } from "./typos.ts";
import type { WorkFolder } from "./workspace.ts";

export interface TrainingOptions extends Corpora {
  readonly python: string;
  readonly split: boolean;
  readonly steps?: number;
}

type Stage = (workspace: WorkFolder, options: TrainingOptions) => Promise<void> | void;

/** The labelled documents are left out of training, since they set the thresholds. */
const unlabelledLocalLaw = ({ corpora }: Corpora) =>
  readLabelled(corpora, LOCAL_LAW.corpus).unlabelled.map(({ text }) => text);

const read: Stage = async (workspace, options) => {
  const { language, folder } = workspace;
  const textsOf = await openCorpora(options);
  const vocabulary = prepareGrids({
    language: LANGUAGES[language],
    lex: await new ModelLibrary(loadAssetFromDisk).lexer(language),
    sources: SOURCES[language],
    documentsOf: (source) => (source === LOCAL_LAW ? unlabelledLocalLaw(options) : textsOf(source.corpus)),
    vocabularySize: RECIPES[language].network.vocabularySize,
    isSplit: options.split,
    folder,
  });
  writeFileSync(workspace.path("vocabulary.txt"), encodeVocabulary(vocabulary));
  // Its weights belong to the vocabulary that was just replaced.
  rmSync(workspace.path("checkpoint.pt"), { force: true });
};

const count: Stage = (workspace) => {
  const { language, folder } = workspace;
  const originals = SOURCES[language].filter(
    (source) => source.name === source.corpus && source !== LOCAL_LAW,
  );
  workspace.save("comma-counts", countCommas(originals.flatMap(({ name }) => readGrids(folder, name))));
  if (language === "ja") workspace.save("forests", fitForests(readGrids(folder, STATUTES.name)));
};

const network: Stage = (workspace, { python, steps }) => fitNetwork(workspace, python, steps);

const score: Stage = async (workspace) => workspace.save("held-out", await scoreHeldOut(workspace));

const ship: Stage = (workspace) => {
  const { language } = workspace;
  const { commas, terms } = workspace.load<HeldOut>("held-out");
  workspace.ship(
    "commas",
    encodeModel(calibrateCommas(workspace.load("comma-counts"), commas, RECIPES[language].commas)),
  );
  if (language === "ja")
    workspace.ship("terms", encodeModel(calibrateTerms(workspace.load("forests"), terms)));
  workspace.ship("vocabulary", workspace.bytes("vocabulary.txt"));
  workspace.ship("network", workspace.bytes("network.msgpack"));
  copyFileSync(workspace.path("probes.json"), probeScoresPath(language));
};

const dictionary: Stage = async (workspace) => workspace.ship("dictionary", await packDictionary());

const nationalLaw = (textsOf: (corpus: string) => string[]) => [
  ...textsOf(STATUTES.corpus),
  ...textsOf("ja-ministerial"),
];

const typos: Stage = async (workspace, options) => {
  const textsOf = await openCorpora(options);
  const laws = [...nationalLaw(textsOf), ...unlabelledLocalLaw(options)];
  const corpus = { laws, rulings: textsOf(JUDGMENTS.corpus) };
  workspace.ship("typos", await fitTypoModel(corpus, workspace, options.python));
};

const formulas: Stage = async (workspace, options) => {
  const [textsOf, tokenizer] = await Promise.all([openCorpora(options), loadTokenizer(loadAssetFromDisk)]);
  const mined = await mineFormulas(textsOf(LOCAL_LAW.corpus), nationalLaw(textsOf), tokenizer);
  workspace.ship("formulas", encodeModel(mined));
};

const drift: Stage = async (workspace, options) => {
  const national = nationalLaw(await openCorpora(options));
  workspace.ship("drift", encodeModel(await fitDrift(national, workspace, options)));
};

const nationalLaws: Stage = (workspace, { corpora, lawXml }) => {
  const today = new Date().toISOString().slice(0, "2026-07-01".length);
  workspace.ship("laws", encodeModel(listNationalLaws(corpora, lawXml, today)));
};

const slovakActs: Stage = (workspace, { corpora }) =>
  workspace.ship("acts", encodeModel(listSlovakActs(corpora)));

const sense: Stage = (workspace, { corpora, python }) =>
  workspace.ship("sense", encodeModel(fitSense(corpora, workspace.path("sense-examples"), python)));

const words: Stage = async (workspace, { corpora }) => workspace.ship("words", await listLegalWords(corpora));

const wordNetwork: Stage = async (workspace, { corpora, python, steps }) =>
  workspace.ship("word-network", encodeModel(await fitWordNetwork(workspace, corpora, python, steps)));

const spelling: Stage = (_, { corpora }) => listOfficialSpelling(corpora);

const english: Stage = (_, { corpora }) => trainEnglish(corpora);

const TWO_READERS = { read, count, network, score, ship };

/** Each language's stages, in order. Each reads what those before it left in the workspace. */
export const STAGES: Readonly<Record<LanguageCode, Readonly<Record<string, Stage>>>> = {
  ja: { dictionary, ...TWO_READERS, typos, formulas, drift, laws: nationalLaws, sense, spelling, english },
  sk: { ...TWO_READERS, laws: slovakActs, words, "word-network": wordNetwork },
};
