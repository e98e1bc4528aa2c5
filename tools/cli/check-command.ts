import { readFile } from "node:fs/promises";
import { Command, InvalidArgumentError, Option } from "commander";
import { MODES, type Mode, SENSITIVITIES, type Sensitivity } from "../../src/checks/profile.ts";
import type { CheckName } from "../../src/checks/suggestion.ts";
import { Engine } from "../../src/engine/engine.ts";
import { recognise } from "../../src/engine/recognise.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../../src/languages/language.ts";
import { loadAssetFromDisk } from "../assets.ts";
import { type CheckedFile, jsonLine, linesForPerson } from "./output.ts";
import type { Terminal } from "./terminal.ts";

interface Flags {
  readonly json?: boolean;
  readonly mode?: Mode;
  readonly lang?: LanguageCode;
  readonly sensitivity: Sensitivity;
  readonly checks?: readonly CheckName[];
}

const CHECK_NAMES: readonly CheckName[] = [
  "terms",
  "commas",
  "parentheses",
  "references",
  "numbering",
  "definitions",
  "spelling",
  "typos",
];

function parseCheckNames(list: string): CheckName[] {
  return list.split(",").map((given) => {
    const name = CHECK_NAMES.find((known) => known === given.trim());
    if (name) return name;
    throw new InvalidArgumentError(`There is no check "${given}". The checks are ${CHECK_NAMES.join(", ")}.`);
  });
}

async function checkFile(file: string, flags: Flags, engine: Engine): Promise<CheckedFile> {
  const text = (await readFile(file, "utf8")).replace(/\r\n?/g, "\n");
  const profile = recognise(text, { language: flags.lang, mode: flags.mode, sensitivity: flags.sensitivity });
  return { file, text, profile, suggestions: profile ? await engine.check(text, profile, flags.checks) : [] };
}

async function checkFiles(files: readonly string[], flags: Flags, terminal: Terminal): Promise<void> {
  const engine = new Engine(loadAssetFromDisk);
  for (const file of files) {
    try {
      const checked = await checkFile(file, flags, engine);
      for (const line of flags.json ? [jsonLine(checked)] : linesForPerson(checked)) terminal.print(line);
    } catch (error) {
      terminal.fail(`${file}: ${error instanceof Error ? error.message : error}`);
    }
  }
}

/** The `check` command, to run alone or as a subcommand. */
export function checkCommand(terminal: Terminal): Command {
  return new Command("check")
    .description("Check Japanese and Slovak legal text.")
    .argument("<file...>", "files to check")
    .option("--json", "print one line of JSON per file")
    .addOption(new Option("--mode <mode>", "the kind of text, if not to be recognised").choices(MODES))
    .addOption(
      new Option("--lang <language>", "its language, if not to be recognised").choices(LANGUAGE_CODES),
    )
    .addOption(
      new Option("--sensitivity <level>", "how much to report").choices(SENSITIVITIES).default("normal"),
    )
    .option(
      "--checks <a,b>",
      `run these checks, whatever the mode: ${CHECK_NAMES.join(", ")}`,
      parseCheckNames,
    )
    .showHelpAfterError("Run with --help for usage.")
    .action((files: string[], flags: Flags) => checkFiles(files, flags, terminal));
}
