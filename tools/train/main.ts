import { existsSync, writeFileSync } from "node:fs";
import { Option, program } from "commander";
import { LANGUAGE_CODES, type LanguageCode } from "../../src/languages/language.ts";
import { STAGES, type TrainingOptions } from "./stages.ts";
import { WorkFolder } from "./workspace.ts";

interface Options extends TrainingOptions {
  readonly work: string;
  readonly lang?: LanguageCode;
  readonly only?: readonly string[];
}

const STAGE_NAMES = [...new Set(Object.values(STAGES).flatMap(Object.keys))];

const options = program
  .name("npm run train --")
  .description("Rebuilds public/models. A run that was stopped goes on where it left off.")
  .requiredOption("--corpora <folder>", "the folder of *.train.jsonl.gz files")
  .option("--law-xml <folder>", "e-Gov law XML files to add to the statutes")
  .option("--work <folder>", "where stages keep their results; delete it to start afresh", ".training")
  .option("--python <program>", "a Python with the packages of tools/train/environment.yml", "python")
  .addOption(new Option("--lang <code>", "one language only").choices(LANGUAGE_CODES))
  .addOption(new Option("--only <stages...>", "run these stages, even if finished").choices(STAGE_NAMES))
  .option("--steps <count>", "train each network for this many steps, for experiments", Number)
  .option("--no-split", "read brackets in place, to measure what splitting gains")
  .parse()
  .opts<Options>();

for (const language of options.lang ? [options.lang] : LANGUAGE_CODES) {
  const workspace = new WorkFolder(options.work, language);
  for (const [name, run] of Object.entries(STAGES[language])) {
    const finished = workspace.path(`${name}.done`);
    if (options.only ? !options.only.includes(name) : existsSync(finished)) continue;
    console.error(`== ${language}: ${name}`);
    await run(workspace, options);
    writeFileSync(finished, "");
  }
}
