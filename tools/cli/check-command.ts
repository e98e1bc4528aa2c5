import { Command, InvalidArgumentError, Option } from "commander";
import { CHECKS } from "../../src/checks/checks.ts";
import { MODES, type Mode, SENSITIVITIES, type Sensitivity } from "../../src/checks/profile.ts";
import type { CheckName } from "../../src/checks/suggestion.ts";
import { Engine } from "../../src/engine/engine.ts";
import { ENCODINGS, type Encoding } from "../../src/files/encodings.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../../src/languages/language.ts";
import { Law, type LawOptions, type Source } from "../../src/law/index.ts";
import type { AssetLoader } from "../../src/models/assets.ts";
import { LOCALES, type Locale } from "../../src/text/locale.ts";
import { loadAssetFromDisk } from "../assets.ts";
import { withNetworkThreads } from "./network-threads.ts";
import { asCsv, asJson, asLines, type CheckedFile, checkedAs, noticesOf } from "./output.ts";
import { readDocument } from "./read.ts";
import type { Terminal } from "./terminal.ts";

interface Flags {
  readonly json?: boolean;
  readonly text?: boolean;
  readonly csv?: boolean;
  readonly mode?: Mode;
  readonly lang?: LanguageCode;
  readonly sensitivity: Sensitivity;
  readonly checks?: readonly CheckName[];
  readonly encoding?: Encoding;
  readonly locale: Locale;
  readonly against?: string;
  readonly with?: readonly OtherFile[];
}

/** Another law, and the file of its earlier version if one was given. */
interface OtherFile {
  readonly file: string;
  readonly was?: string;
}

const CHECK_NAMES = CHECKS.map(({ name }) => name);

function oneOf<T extends string>(known: readonly T[], given: string): T {
  const choice = known.find((name) => name.toLowerCase() === given.trim().toLowerCase());
  if (choice) return choice;
  throw new InvalidArgumentError(`"${given}" is not one of ${known.join(", ")}.`);
}

async function checkFile(
  file: string,
  flags: Flags,
  related: LawOptions,
  engine: Engine,
): Promise<CheckedFile> {
  const opened = await readDocument(file, flags.encoding);
  const { lang: language, mode, sensitivity } = flags;
  const profile = await engine.recognise(opened.text, { language, mode, sensitivity });
  const suggestions = profile
    ? await engine.check(new Law(opened.text, { ...related, layout: opened.layout }), profile, flags.checks)
    : [];
  return { ...opened, file, profile, suggestions };
}

function print(checked: CheckedFile, { json, text, csv, locale }: Flags, terminal: Terminal): void {
  const notices = noticesOf(checked, locale);
  if (!json && checked.profile) terminal.tell(checkedAs(checked.file, checked.profile));
  if (json) {
    terminal.write(asJson(checked, text));
  } else if (csv) {
    for (const notice of notices) terminal.tell(notice);
    terminal.write(asCsv(checked, locale));
  } else {
    terminal.write(notices.map((notice) => `${notice}\n`).join("") + asLines(checked, locale));
  }
}

async function checkFiles(
  files: readonly string[],
  flags: Flags,
  engine: Engine,
  terminal: Terminal,
): Promise<void> {
  async function reading<T>(file: string, work: Promise<T>): Promise<T | undefined> {
    try {
      return await work;
    } catch (error) {
      terminal.fail(`${file}: ${error instanceof Error ? error.message : error}`);
      return undefined;
    }
  }
  const { against, with: others = [] } = flags;
  const names = [against, ...others.flatMap(({ file, was }) => [file, was])].filter(
    (name) => name !== undefined,
  );
  const sources = new Map<string | undefined, Source>();
  for (const name of names) {
    const source = await reading(name, readDocument(name, flags.encoding));
    if (source) sources.set(name, source);
  }
  // Findings made without a law that was asked for would look complete, and not be.
  if (!names.every((name) => sources.has(name))) return;
  const related = {
    earlier: sources.get(against)?.text,
    others: others.flatMap(({ file, was }) => {
      const [now, earlier] = [sources.get(file), sources.get(was)];
      return now ? [{ ...now, earlier: earlier && [earlier] }] : [];
    }),
  };
  for (const file of files) {
    await reading(
      file,
      checkFile(file, flags, related, engine).then((checked) => print(checked, flags, terminal)),
    );
  }
}

/** The `check` command, to run alone or as a subcommand. */
export function checkCommand(terminal: Terminal, loadAsset: AssetLoader = loadAssetFromDisk): Command {
  const check = new Command("check");
  return check
    .description("Check Japanese and Slovak legal text.")
    .argument("<file...>", "Word files (.docx), plain text or e-Gov law XML")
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
    .action(async (files: string[], flags: Flags, command: Command) => {
      if (flags.csv && files.length > 1) command.error("error: --csv takes one file");
      await withNetworkThreads(loadAsset, (openSession) =>
        checkFiles(files, flags, new Engine(loadAsset, openSession), terminal),
      );
    });
}
