import { Command, InvalidArgumentError, Option } from "commander";
import {
  type Amendment,
  amendmentsIn,
  amendmentsOf,
  apply,
  comparisonOf,
  describeFault,
  draft,
  inForceOn,
  isFatal,
  type Version,
} from "../../src/amendment/index.ts";
import { Law, titleOf } from "../../src/law/index.ts";
import { followChange } from "./follow.ts";
import { readDocument } from "./read.ts";
import type { Terminal } from "./terminal.ts";
import { writeOutputs } from "./write.ts";

const FORMATS = "a Word file (.docx), plain text or e-Gov law XML";

const inFile = (file: string) => (error: Error) => {
  throw new Error(`${file}: ${error.message}`, { cause: error });
};

async function readLaw(file: string): Promise<Law> {
  const { text, layout } = await readDocument(file).catch(inFile(file));
  return new Law(text, { layout });
}

/** The parts of a bill that name the law, or name none. A law that shows no title takes a bill that amends only one. */
function chosenFor(law: Law, amendments: readonly Amendment[], file: string): readonly Amendment[] {
  if (amendments.every(({ instructions }) => instructions.length === 0))
    throw new Error(`${file}: This has no instructions.`);
  const titles = [...new Set(amendments.flatMap(({ title }) => title ?? []))];
  const own = titleOf(law);
  if (titles.length === 0 || (titles.length === 1 && !own)) return amendments;
  const named = amendmentsOf(law, amendments);
  if (named.length === 0)
    throw new Error(
      `${file}: This amends ${titles.join(", ")}. The law given ${own ? `is ${own}` : "has no title"}.`,
    );
  return amendments.filter((amendment) => named.includes(amendment) || amendment.title === undefined);
}

function parseDay(day: string): string {
  if (new Date(day).toJSON()?.slice(0, 10) !== day)
    throw new InvalidArgumentError("Write a day as 2026-04-01.");
  return day;
}

async function applyFile(
  lawFile: string,
  file: string,
  day: string | undefined,
  terminal: Terminal,
): Promise<void> {
  const [law, bill] = [await readLaw(lawFile), await readLaw(file)];
  const chosen = chosenFor(law, amendmentsIn(bill), file);
  const dated = day ? inForceOn(day, bill, chosen) : { amendments: chosen, faults: [] };
  const { copy, faults } =
    dated.faults.length > 0 ? { ...dated, copy: undefined } : apply(law, dated.amendments);
  for (const fault of faults) {
    const { from, to } = fault.at;
    const line = bill.lineAt(from);
    const message = describeFault({ ...fault, words: bill.text.slice(from, to) }, "en");
    terminal[isFatal(fault) ? "fail" : "tell"](
      `${file}:${line.index + 1}:${from - line.from + 1}: ${message}`,
    );
  }
  if (copy) terminal.write(copy.print().replace(/\n?$/, "\n"));
}

async function draftFiles(oldFile: string, newFile: string, terminal: Terminal): Promise<void> {
  const { lines, unsaid } = draft(await readLaw(oldFile), await readLaw(newFile));
  for (const place of unsaid)
    terminal.fail(`${newFile}: ${place}: This change cannot be put into instructions.`);
  if (unsaid.length > 0) return;
  if (lines.length === 0) terminal.tell("The two versions do not differ.");
  else terminal.write(`${lines.join("\n")}\n`);
}

async function writeTable(
  oldFile: string,
  newFile: string,
  { out, left }: { out: string; left: Version },
): Promise<void> {
  const comparison = comparisonOf(await readLaw(oldFile), await readLaw(newFile));
  // The library takes longer to load than the other two actions take to run.
  const { writeComparison } = await import("../../src/files/amendment-docx.ts");
  await writeOutputs({ [out]: await writeComparison(comparison, left) }, [oldFile, newFile]);
}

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
    .action((law: string, amendment: string, { on }: { on?: string }) =>
      applyFile(law, amendment, on, terminal).catch(report),
    );
  ofVersions("draft")
    .description("Print the amendment that turns one version into the other.")
    .action((old: string, next: string) => draftFiles(old, next, terminal).catch(report));
  ofVersions("table")
    .description("Write the comparison table of two versions as a Word file.")
    .requiredOption("--out <file>", "the .docx file to write")
    .addOption(
      new Option("--left <version>", "the left column").choices(["after", "before"]).default("after"),
    )
    .action((old: string, next: string, flags: { out: string; left: Version }) =>
      writeTable(old, next, flags).catch(report),
    );
  ofVersions("follow")
    .description(
      "Write the bills that give other laws' citations of a changed law their new numbers (条ずれ).",
    )
    .argument("<file...>", "the laws that may cite it, or folders of them")
    .requiredOption("--out <folder>", "the folder for the bills and their comparison tables")
    .action((old: string, next: string, files: string[], { out }: { out: string }) =>
      followChange(old, next, files, out, terminal).catch(report),
    );
  return command;
}
