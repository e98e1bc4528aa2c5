import { availableParallelism, cpus } from "node:os";
import { Option, program } from "commander";
import { CORPORA_FOLDER } from "../corpora.ts";
import { benchAmendments } from "./amendments.ts";
import { benchCommand } from "./command.ts";
import { benchEnglish } from "./english.ts";
import { benchFollow } from "./follow.ts";
import { benchNetwork } from "./network.ts";
import { pickTexts } from "./texts.ts";
import { benchTyping } from "./typing.ts";
import { benchWhole } from "./whole.ts";

const TASKS = {
  command: benchCommand,
  network: benchNetwork,
  amendments: benchAmendments,
  english: benchEnglish,
  follow: benchFollow,
  whole: benchWhole,
  typing: benchTyping,
};

const { corpora, rounds, only, against } = program
  .name("npm run bench --")
  .description("Times the built command and editor beside textlint and kuromoji, and prints Markdown tables.")
  .option("--corpora <folder>", "the folder of the training corpora", CORPORA_FOLDER)
  .option("--rounds <count>", "each figure is the median of this many runs", Number, 3)
  .option("--against <folder>", "the `dist` of another build, to compare whole texts and drafts with")
  .addOption(new Option("--only <tasks...>", "run these tasks").choices(Object.keys(TASKS)))
  .parse()
  .opts<{ corpora: string; rounds: number; only?: readonly string[]; against?: string }>();

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
const texts = pickTexts(corpora);
for (const [name, run] of Object.entries(TASKS)) {
  if (only?.includes(name) ?? true) console.log((await run(texts, rounds, against)).join("\n"));
}
