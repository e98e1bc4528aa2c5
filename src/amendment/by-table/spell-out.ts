// An amendment by table is carried out in four steps. Its old column is found in the law (`find`), each row's columns
// are paired (`face`), the new column takes the old one's place (`merge`), and the instructions for that change are
// drafted. Underlines are not read: whatever differs between the columns changes.
import { Law, type Scheme } from "../../law/index.ts";
import { unspaced } from "../../text/folded.ts";
import { groupBy } from "../../text/group-by.ts";
import { NUMBER } from "../../text/numerals.ts";
import type { Range } from "../../text/range.ts";
import { type CarriedOut, carryOutAll } from "../carry-out.ts";
import type { WorkingCopy } from "../copy.ts";
import { draft } from "../draft.ts";
import { Declined, isFatal } from "../fault.ts";
import { type Instruction, readAmendments } from "../parse.ts";
import type { Unit } from "../unit.ts";
import { face, withoutDittos } from "./face.ts";
import { findColumn } from "./find.ts";
import { type ColumnLine, type LawLine, readCell, readLaw, standsAlone } from "./lines.ts";
import { merge } from "./merge.ts";
import type { AmendingTable } from "./read.ts";

type Rows = readonly {
  readonly olds: ColumnLine[];
  readonly news: ColumnLine[];
  readonly isRemoved: boolean;
}[];

function amendedLines(rows: Rows, lines: readonly LawLine[], scheme: Scheme): string[] {
  const column = rows.flatMap(({ olds }) => olds);
  const byEntry = groupBy(findColumn(column, lines), ({ entry }) => entry);
  const faced = rows
    .map((row) => ({ ...row, olds: row.olds.flatMap((entry) => byEntry.get(entry) ?? []) }))
    .map((row) => ({ ...row, olds: withoutDittos(row, lines) }));
  const fresh = faced.flatMap((row) => face(row, lines, scheme));
  return merge(
    lines,
    faced.flatMap(({ olds }) => olds),
    fresh,
  );
}

/** The article or appendix that an instruction begins with. */
const NAMED_FIRST = new RegExp(`^(?:第${NUMBER}条|別表(?:第${NUMBER})?)(?:の${NUMBER})*`);

/** A line's cells without their spaces. Empty cells at its end are not typed alike everywhere. */
const cellsIn = (line: string) => line.split("\t").map(unspaced).join("\t").trimEnd();

/**
 * Declines unless the law now has the `wanted` lines, parted into the same cells. The instructions were drafted on plain
 * lines, and the law's own merges and frames can give them another effect.
 */
function checkResult(root: Unit, wanted: readonly string[]): void {
  const lines = readLaw(root).map(({ text }) => text);
  const longer = lines.length > wanted.length ? lines : wanted;
  const other = longer.find((_, i) => cellsIn(lines[i] ?? "") !== cellsIn(wanted[i] ?? ""));
  if (other !== undefined) throw new Declined("unclearTable", {}, other.trim());
}

/**
 * The ordinary instructions that do to a law what a table does, each placed at the line of the table that it concerns.
 * `wanted` are the lines that the law must then have. Declines if the table does not fit the law.
 */
function spellOut(table: AmendingTable, root: Unit, scheme: Scheme) {
  if (table.broken) throw new Declined("unreadable", { at: table.broken });
  const rows = table.rows.map(({ before, after }) => {
    const news = readCell(after);
    return { olds: readCell(before), news, isRemoved: after.length > 0 && news.length === 0 };
  });
  const lines = readLaw(root);
  // Both versions are laid out alike, so that only what the table changes differs.
  const before = new Law(lines.map(({ text }) => text).join("\n"));
  const wanted = amendedLines(rows, lines, scheme);
  const drafted = draft(before, new Law(wanted.join("\n")));
  if (drafted.unsaid.length > 0) throw new Declined("unclearTable", {}, drafted.unsaid.join("、"));
  if (drafted.lines.length === 0) throw new Declined("sameColumns");
  const labelled = [...rows.flatMap(({ news }) => news), ...rows.flatMap(({ olds }) => olds)].filter(
    standsAlone,
  );
  const ranges = new Map<string | undefined, Range>(labelled.map(({ label, at }) => [unspaced(label), at]));
  const law = new Law(drafted.lines.join("\n"));
  const origin = ({ from }: Range) =>
    ranges.get(NAMED_FIRST.exec(unspaced(law.lineAt(from).text))?.[0]) ?? table.lead;
  return { instructions: readAmendments({ law, origin }).flatMap((one) => one.instructions), wanted };
}

/** Carries out the amendment by table that `instruction` announces. */
export function carryOutTable(
  copy: WorkingCopy,
  instruction: Instruction,
  table: AmendingTable,
  scheme: Scheme,
): CarriedOut {
  let outcome: CarriedOut | undefined;
  const faults = Declined.catch(table.lead, () => {
    const { instructions, wanted } = spellOut(table, copy.root, scheme);
    outcome = carryOutAll(copy, instructions);
    if (!outcome.faults.some(isFatal)) checkResult(copy.root, wanted);
  });
  if (!outcome) return carryOutAll(copy, [{ ...instruction, faults }]);
  return { ...outcome, faults: [...outcome.faults, ...faults] };
}
