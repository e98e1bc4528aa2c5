import {
  type Amendment,
  addSupplement,
  amendmentsIn,
  amendmentsNaming,
  apply,
  comparisonOf,
  composeBill,
  describeFault,
  draftPart,
  inForceOn,
  isFatal,
  printBlock,
  unsaidIn,
  type Version,
} from "../../src/amendment/index.ts";
import { Law, titleOf } from "../../src/law/index.ts";
import { type BillFlags, readForm } from "./bill-options.ts";
import { readDocument } from "./read.ts";
import type { Terminal } from "./terminal.ts";
import { writeOutputs } from "./write.ts";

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
  const named = amendmentsNaming(law, amendments);
  if (named.length === 0)
    throw new Error(
      `${file}: This amends ${titles.join(", ")}. The law given ${own ? `is ${own}` : "has no title"}.`,
    );
  return amendments.filter((amendment) => named.includes(amendment) || amendment.title === undefined);
}

export async function applyFile(
  lawFile: string,
  file: string,
  { on: day, supplement }: { on?: string; supplement?: boolean },
  terminal: Terminal,
): Promise<void> {
  const [law, bill] = [await readLaw(lawFile), await readLaw(file)];
  const amendments = amendmentsIn(bill);
  const chosen = chosenFor(law, amendments, file);
  const others = new Set(
    amendments.flatMap((amendment) => (chosen.includes(amendment) ? [] : (amendment.title ?? []))),
  );
  if (others.size > 0)
    terminal.tell(`${file}: Not applied, since it amends another law: ${[...others].join(", ")}.`);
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
  if (!copy) return;
  const heading = supplement ? addSupplement(copy, law, bill, chosen) : "";
  if (heading === undefined) throw new Error(`${file}: This has no 附則 to add.`);
  if (heading.includes("○")) terminal.tell(`${file} does not show its day or number. Fill in ${heading}.`);
  terminal.write(copy.print().replace(/\n?$/, "\n"));
}

/** The library takes longer to load than most actions take to run. */
const wordWriter = () => import("../../src/files/amendment-docx.ts");

export type DraftFlags = BillFlags & { bill?: boolean; out?: string };

/** `files` are the old and the new version of each law in turn. */
export async function draftFiles(
  files: readonly string[],
  flags: DraftFlags,
  terminal: Terminal,
): Promise<void> {
  if (files.length % 2 > 0) throw new Error("Give an old and a new version of each law.");
  const parts = [];
  for (let i = 0; i < files.length; i += 2) {
    const [oldFile = "", newFile = ""] = files.slice(i);
    const part = draftPart(await readLaw(oldFile), await readLaw(newFile), flags.asTable);
    for (const place of part.unsaid)
      terminal.fail(
        `${newFile}: ${place}: This change cannot be put into ${flags.asTable ? "a table" : "instructions"}.`,
      );
    if (part.blocks.length + part.unsaid.length > 0) parts.push(part);
    else terminal.tell(`${files.length > 2 ? `${newFile}: ` : ""}The two versions do not differ.`);
  }
  if (parts.length === 0 || parts.some(({ unsaid }) => unsaid.length > 0)) return;
  const kinds = [...new Set(parts.map(({ kind }) => kind))];
  if (flags.bill && kinds.length > 1)
    throw new Error(`${kinds.join(" and ")} cannot be amended in one bill.`);
  if (flags.bill && unsaidIn(parts).length > 0)
    throw new Error("The new versions add different 附則, and a bill has only one.");
  const blocks = flags.bill
    ? composeBill(parts, await readForm(flags))
    : parts.flatMap((part) => [...part.blocks, ...(part.supplement ?? [])]);
  if (!flags.out) return terminal.write(`${blocks.flatMap(printBlock).join("\n")}\n`);
  const inputs = files.concat(flags.wording ?? []);
  await writeOutputs({ [flags.out]: await (await wordWriter()).writeAmendment(blocks) }, inputs);
}

export async function writeTable(
  oldFile: string,
  newFile: string,
  { out, left }: { out: string; left: Version },
): Promise<void> {
  const comparison = comparisonOf(await readLaw(oldFile), await readLaw(newFile));
  const { writeComparison } = await wordWriter();
  await writeOutputs({ [out]: await writeComparison(comparison, left) }, [oldFile, newFile]);
}
