import { writeFileSync } from "node:fs";
import { Option, program } from "commander";
import { sum } from "es-toolkit/math";
import { Engine } from "../../src/engine/engine.ts";
import { ModelLibrary } from "../../src/models/library.ts";
import { loadAssetFromDisk } from "../assets.ts";
import { CORPORA_FOLDER } from "../corpora.ts";
import { table } from "../table.ts";
import { evaluateCommas } from "./commas.ts";
import { freshParagraphs } from "./dev-set.ts";
import { evaluateDictation } from "./dictation.ts";
import { evaluateEnglish } from "./english/evaluate-english.ts";
import { evaluateMistakes, evaluateRules } from "./mistakes.ts";
import { evaluateNoise } from "./noise.ts";
import { plot } from "./plot.ts";
import { evaluateRevisions } from "./revisions.ts";
import { evaluateStaleReferences } from "./stale-references.ts";
import { ALARM_RATES, termCurves } from "./term-curves.ts";
import { tryTerms } from "./term-readers.ts";
import { termTables } from "./terms.ts";

interface Options {
  readonly corpora: string;
  readonly characters: number;
  readonly plot?: string;
}

const COMMA_SETS = [
  { name: "sk-district", language: "sk", genre: "ruling" },
  { name: "sk-constitutional", language: "sk", genre: "ruling" },
  { name: "ja-judgments", language: "ja", genre: "ruling" },
  { name: "ja-statutes", language: "ja", genre: "statute" },
] as const;

const models = new ModelLibrary(loadAssetFromDisk);
const engine = new Engine(loadAssetFromDisk);

const print = (tables: readonly string[]) => console.log(tables.join("\n"));

const TASKS: Record<string, (options: Options) => Promise<void>> = {
  mistakes: async ({ corpora }) => print([await evaluateMistakes(engine, corpora)]),
  rules: async ({ corpora }) => print(await evaluateRules(engine, corpora)),
  noise: async ({ corpora, characters }) => print([await evaluateNoise(engine, corpora, characters)]),
  async terms(options) {
    const paragraphs = freshParagraphs(options.corpora, "ja-statutes", options.characters);
    const characters = sum(paragraphs.map(({ length }) => length));
    const sets = await tryTerms(models, paragraphs);
    const curves = termCurves(sets, characters);
    const rows = curves.map(({ name, points }) => [name, ...points.map(({ y }) => y.toFixed(1))]);
    const caught = table(
      "Terms caught, by false alarms per 10,000 characters",
      ["Reader", ...ALARM_RATES.map(String)],
      rows,
    );
    print([...termTables(sets, characters), caught]);
    if (options.plot) writeFileSync(options.plot, plot(curves));
  },
  async commas({ corpora, characters }) {
    for (const set of COMMA_SETS)
      print(await evaluateCommas(models, set, freshParagraphs(corpora, set.name, characters)));
  },
  dictation: async ({ corpora, characters }) => print([await evaluateDictation(engine, corpora, characters)]),
  revisions: async ({ corpora }) => print([await evaluateRevisions(engine, corpora)]),
  references: async ({ corpora }) => print([evaluateStaleReferences(corpora)]),
  english: ({ corpora }) => evaluateEnglish(corpora),
};

const options = program
  .name("npm run evaluate --")
  .description("Measures the shipped models on the dev sets, and prints Markdown tables.")
  .option("--corpora <folder>", "the folder of *.jsonl.gz files", CORPORA_FOLDER)
  .option("--characters <count>", "read about this much of each set", Number, 1_000_000)
  .option("--plot <file>", "write the plot of terms caught against false alarms, as SVG")
  .addOption(new Option("--only <tasks...>", "run these tasks").choices(Object.keys(TASKS)))
  .parse()
  .opts<Options & { only?: readonly string[] }>();

for (const [name, run] of Object.entries(TASKS)) if (options.only?.includes(name) ?? true) await run(options);
