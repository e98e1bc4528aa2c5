import { Command, InvalidArgumentError, Option } from "commander";
import { MODES, SENSITIVITIES } from "../../src/checks/profile.ts";
import { CHECK_NAMES } from "../../src/checks/suggestion.ts";
import { ENCODINGS, type Encoding } from "../../src/files/encodings.ts";
import type { OpenedFile } from "../../src/files/file.ts";
import { LANGUAGE_CODES } from "../../src/languages/language.ts";
import type { AssetLoader } from "../../src/models/assets.ts";
import { LOCALES } from "../../src/text/locale.ts";
import { loadAssetFromDisk } from "../assets.ts";
import { type CheckFlags, type OtherFile, relatedFiles } from "./check-flags.ts";
import { FORMATS } from "./formats.ts";
import { withNetworkThreads } from "./network-threads.ts";
import type { Terminal } from "./terminal.ts";
import { Thread } from "./threads.ts";

function oneOf<T extends string>(known: readonly T[], given: string): T {
  const choice = known.find((name) => name.toLowerCase() === given.trim().toLowerCase());
  if (choice) return choice;
  throw new InvalidArgumentError(`"${given}" is not one of ${known.join(", ")}.`);
}

/**
 * Gives the files one after another, read in a thread that ends with the last. That hands back the 50 MB which
 * the detector of encodings keeps. The first is read at once, while the checks' code is loading.
 */
function readInTurn(thread: Thread<"files">, names: readonly string[], encoding?: Encoding) {
  function startReading(index: number): Promise<OpenedFile> {
    const reading = thread.run((files) => files.readDocument(names[index] ?? "", encoding));
    // Whoever takes the file reports its failure.
    reading.catch(() => {}).then(() => (index === names.length - 1 ? thread.end() : undefined));
    return reading;
  }
  const first = startReading(0);
  let taken = 0;
  return () => (taken++ === 0 ? first : startReading(taken - 1));
}

async function run(files: readonly string[], flags: CheckFlags, loadAsset: AssetLoader, terminal: Terminal) {
  const thread = new Thread("files");
  try {
    const read = readInTurn(thread, [...relatedFiles(flags), ...files], flags.encoding);
    const [{ Engine }, { checkFiles }] = await Promise.all([
      import("../../src/engine/engine.ts"),
      import("./check-files.ts"),
    ]);
    await withNetworkThreads(loadAsset, (openSession) =>
      checkFiles(files, read, flags, new Engine(loadAsset, openSession), terminal),
    );
  } finally {
    await thread.end();
  }
}

/** The `check` command, to run alone or as a subcommand. */
export function checkCommand(terminal: Terminal, loadAsset: AssetLoader = loadAssetFromDisk): Command {
  const check = new Command("check");
  return check
    .description("Check Japanese and Slovak legal text.")
    .argument("<file...>", `each ${FORMATS}, or a speech recogniser's output`)
    .option("--json", "print one line of JSON per file")
    .addOption(
      new Option("--text", "add the text that the offsets count in to the JSON")
        .implies({ json: true })
        .conflicts("csv"),
    )
    .addOption(new Option("--csv", "print one file's report for Excel").conflicts("json"))
    .addOption(new Option("--mode <mode>", "the kind of text; recognised unless given").choices(MODES))
    .addOption(
      new Option("--lang <language>", "its language; recognised unless given").choices(LANGUAGE_CODES),
    )
    .addOption(
      new Option("--sensitivity <level>", "how much to report").choices(SENSITIVITIES).default("normal"),
    )
    .option("--checks <a,b>", `the checks to run whatever the mode: ${CHECK_NAMES.join(", ")}`, (list) =>
      list.split(",").map((name) => oneOf(CHECK_NAMES, name)),
    )
    .option("--against <file>", "an earlier version, to find the references that now lead somewhere else")
    .option(
      "--with <file>",
      "another law that is cited or amended; may be repeated",
      (file, given: OtherFile[] = []) => [...given, { file }],
    )
    .option(
      "--was <file>",
      "the earlier version of that law, to give citations of it their new numbers",
      (was) => {
        const given: readonly OtherFile[] = check.getOptionValue("with") ?? [];
        const last = given.at(-1);
        if (!last || last.was)
          throw new InvalidArgumentError("Give it once, after the --with of the new version.");
        check.setOptionValue("with", given.with(-1, { ...last, was }));
        return was;
      },
    )
    .option("--encoding <name>", `detected unless given: ${ENCODINGS.join(", ")}`, (name) =>
      oneOf(ENCODINGS, name),
    )
    .addOption(
      new Option("--locale <language>", "the language of the findings").choices(LOCALES).default("en"),
    )
    .showHelpAfterError("Run with --help for usage.")
    .action(async (files: string[], flags: CheckFlags, command: Command) => {
      if (flags.csv && files.length > 1) command.error("error: --csv takes one file");
      await run(files, flags, loadAsset, terminal);
    });
}
