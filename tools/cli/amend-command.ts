import { Command, Option } from "commander";
import type { Version } from "../../src/amendment/index.ts";
import type { DraftFlags } from "./amend-files.ts";
import { type BillFlags, parseDay, withBillOptions } from "./bill-options.ts";
import { FORMATS } from "./formats.ts";
import type { Terminal } from "./terminal.ts";

/** Loaded when one is run, so that the other commands start without them. */
const actions = () => import("./amend-files.ts");

/** The `amend` command, to run alone or as a subcommand. */
export function amendCommand(terminal: Terminal): Command {
  const report = (error: Error) => terminal.fail(error.message);
  const command = new Command("amend")
    .description("Apply or draft an amendment (改め文), or write a comparison table (新旧対照表).")
    .showHelpAfterError("Run with --help for usage.");
  const ofVersions = (name: string) =>
    command
      .command(name)
      .argument("<old>", `the law as it stands: ${FORMATS}`)
      .argument("<new>", "the law as it is to be");
  command
    .command("apply")
    .description("Print a law as amended.")
    .argument("<law>", FORMATS)
    .argument("<amendment>", "the amending bill, or only its instructions")
    .option("--on <day>", "only what is in force on a day, such as 2026-04-01", parseDay)
    .option("--supplement", "add the amendment's own 附則, as a code prints it")
    .action((law: string, amendment: string, flags: { on?: string; supplement?: boolean }) =>
      actions()
        .then(({ applyFile }) => applyFile(law, amendment, flags, terminal))
        .catch(report),
    );
  const drafting = ofVersions("draft")
    .description("Print the amendment that turns one version into the other.")
    .argument("[more...]", "the old and the new version of each further law")
    .option("--out <file>", "write a .docx file instead")
    .option("--bill", "the whole bill (議案), with ○ for what the options below do not give");
  withBillOptions(drafting).action((old: string, next: string, more: string[], flags: DraftFlags) =>
    actions()
      .then(({ draftFiles }) => draftFiles([old, next, ...more], flags, terminal))
      .catch(report),
  );
  ofVersions("table")
    .description("Write the comparison table of two versions as a Word file.")
    .requiredOption("--out <file>", "the .docx file to write")
    .addOption(
      new Option("--left <version>", "the left column").choices(["after", "before"]).default("after"),
    )
    .action((old: string, next: string, flags: { out: string; left: Version }) =>
      actions()
        .then(({ writeTable }) => writeTable(old, next, flags))
        .catch(report),
    );
  withBillOptions(ofVersions("follow"))
    .description(
      "Write the bills that give other laws' citations of a changed law their new numbers (条ずれ).",
    )
    .argument("<file...>", "the laws that may cite it, or folders of them")
    .requiredOption("--out <folder>", "the folder for the bills and their comparison tables")
    .action((old: string, next: string, files: string[], flags: BillFlags & { out: string }) =>
      import("./follow.ts")
        .then(({ followChange }) => followChange(old, next, files, flags, terminal))
        .catch(report),
    );
  return command;
}
