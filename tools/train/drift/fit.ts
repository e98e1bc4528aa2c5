// Fits the trees that tell a slip from another term, on candidates that a model has judged and on planted slips.

import type { DriftCandidate } from "../../../src/checks/definitions/candidate.ts";
import { driftFeatures } from "../../../src/checks/definitions/drift-evidence.ts";
import { isSure, LEAST_ODDS, likeliestAbove } from "../../../src/checks/definitions/near-misses.ts";
import { Vocabulary } from "../../../src/checks/definitions/vocabulary.ts";
import { loadTokenizer } from "../../../src/languages/japanese/tokenizer.ts";
import { Law } from "../../../src/law/index.ts";
import { Compounds, type DriftFile } from "../../../src/models/drift.ts";
import { boosted, type TreesFile } from "../../../src/models/trees.ts";
import { groupBy } from "../../../src/text/group-by.ts";
import { loadAssetFromDisk } from "../../assets.ts";
import { readCorpus } from "../../corpora.ts";
import { type DriftVerdict, readDriftVerdicts } from "../../labels/labels.ts";
import { LOCAL_LAW } from "../sources.ts";
import { Examples } from "../trees.ts";
import type { WorkFolder } from "../workspace.ts";
import { mineCompounds } from "./compounds.ts";
import { plantSlips, synonymsIn } from "./planting.ts";

const TREES = { trees: 500, leaves: 20, isScarce: true };

/** Planted slips weigh little, since more of their weight costs precision on real ones. */
const WEIGHTS = { slip: 1, arguable: 0.6, meant: 1, planted: 0.05 };

/** How many times more a planted slip weighs if its term is defined. Few real candidates speak for or against those. */
const FOR_DEFINED = 4;

/** Towns are held out in this many groups. */
const FOLDS = 4;

interface Example {
  readonly document: string;
  readonly candidate: DriftCandidate;
  readonly rare: string;
  readonly usual: string;
  readonly verdict: keyof typeof WEIGHTS;
  readonly weight: number;
  readonly features: readonly number[];
}

/** The wards of Tokyo go by their number. The last group is 三郷市, which has more documents than all of them. */
function foldOf(document: string): number {
  if (document.startsWith("sousei")) return FOLDS - 1;
  return Number(/(?:reiki:|ward-)(\d+)/.exec(document)?.[1] ?? 0) % (FOLDS - 1);
}

function verdictOn(
  { rare, usual }: DriftCandidate,
  verdicts: readonly DriftVerdict[],
): DriftVerdict["verdict"] {
  const isAt = ({ paragraph, from }: DriftVerdict) =>
    rare.places.some(
      ({ line, noun }) => line.index === paragraph && line.rangeOf(noun).from - line.from === from,
    );
  const terms = [usual.word, usual.definition?.term];
  return verdicts.find((verdict) => terms.includes(verdict.right) && isAt(verdict))?.verdict ?? "meant";
}

function fitTrees(examples: readonly Example[], workspace: WorkFolder, python: string): TreesFile {
  const rows = new Examples(workspace.path("drift-examples"));
  // Towns copy each other, so a pair of words counts for less each time.
  for (const copies of groupBy(examples, ({ rare, usual }) => `${rare} ${usual}`).values())
    for (const { verdict, weight, features } of copies)
      rows.add(verdict !== "meant", features, weight / Math.sqrt(copies.length));
  return rows.fit(python, TREES);
}

/** Prints how the warnings and the hints fare in towns that their trees have not seen. */
function reportHeldOut(
  examples: readonly Example[],
  grow: (examples: readonly Example[]) => TreesFile,
): void {
  const weighed = [...groupBy(examples, ({ document }) => foldOf(document))].flatMap(([fold, heldOut]) => {
    const weigh = boosted(grow(examples.filter(({ document }) => foldOf(document) !== fold)));
    return heldOut.map((example) => ({ ...example, odds: weigh(example.features) }));
  });
  const real = weighed.filter(({ verdict }) => verdict !== "planted");
  const reported = [...groupBy(real, ({ document }) => document).values()].flatMap((doubts) =>
    likeliestAbove(LEAST_ODDS.hint, doubts),
  );
  const groups = {
    candidates: real,
    warnings: reported.filter(({ candidate, odds }) => isSure(candidate, odds)),
    hints: reported.filter(({ candidate, odds }) => !isSure(candidate, odds)),
  };
  for (const [name, all] of Object.entries(groups)) {
    // A slip that twenty towns have copied counts once.
    const nouns = Array.from(
      groupBy(all, ({ rare, usual }) => `${rare} ${usual}`).values(),
      ([first]) => first,
    );
    const count = (kind: Example["verdict"]) => nouns.filter(({ verdict }) => verdict === kind).length;
    console.error(
      `Held out, ${name}: ${nouns.length}, of which ${count("slip")} are slips and ${count("arguable")} arguable`,
    );
  }
}

export async function fitDrift(
  national: readonly string[],
  workspace: WorkFolder,
  { corpora, python }: { readonly corpora: string; readonly python: string },
): Promise<DriftFile> {
  const dictionary = await loadTokenizer(loadAssetFromDisk);
  const documents = [...readCorpus(corpora, `${LOCAL_LAW.corpus}.train`)];
  const mined = mineCompounds(
    documents.map(({ text }) => text),
    national,
    dictionary,
  );
  const [compounds, synonyms, verdicts] = [new Compounds(mined), synonymsIn(mined), readDriftVerdicts()];
  const read = (text: string) => new Vocabulary(new Law(text), dictionary, compounds);
  const examples = documents.flatMap(({ id, text }, seed) => {
    const example = (candidate: DriftCandidate, verdict: Example["verdict"]): Example => {
      const { rare, usual } = candidate;
      const weight = WEIGHTS[verdict] * (verdict === "planted" && usual.definition ? FOR_DEFINED : 1);
      const features = driftFeatures(candidate, compounds);
      return { document: id, candidate, rare: rare.word, usual: usual.word, verdict, weight, features };
    };
    const vocabulary = read(text);
    return [
      ...Array.from(vocabulary.candidates(), (one) => example(one, verdictOn(one, verdicts.get(id) ?? []))),
      ...plantSlips(text, vocabulary, read, synonyms, seed).map((one) => example(one, "planted")),
    ];
  });
  const grow = (some: readonly Example[]) => fitTrees(some, workspace, python);
  reportHeldOut(examples, grow);
  return { ...mined, trees: grow(examples) };
}
