import { numbered } from "../history.ts";
import type { Law } from "../law.ts";
import { Line } from "../line.ts";
import { isFirst } from "../ordinal.ts";
import { Scan } from "../scan/scan.ts";
import { bodyOf, type Holder } from "../tree/provision.ts";
import { readName } from "./names.ts";
import { opensNotes, readNotes } from "./notes.ts";
import { assembleTable, findTables, splitRow } from "./rows.ts";
import type { Caption, Table } from "./table.ts";

const LONGEST_CAPTION = 80;

/** What may stand between a caption and its table. */
const UNIT_OF_AMOUNTS = /^ *\(?単位|^ *\(.*(?:円|あたり|当たり|につき)\) *$/;

const isBetween = ({ role, scan }: Line) =>
  role === "blank" || role === "note" || UNIT_OF_AMOUNTS.test(scan.folded);

/** The captions that `above` ends with, the outermost first. Notes go on up to the nearest, which may be numbered too. */
function ownCaptions(above: readonly Line[]): Caption[] {
  const captions: Caption[] = [];
  const hasNotes = above.some(({ scan }) => opensNotes(scan.folded));
  for (const line of above.toReversed().filter((line) => !isBetween(line))) {
    const { folded, endsSentence } = line.scan;
    if (endsSentence || folded.length > LONGEST_CAPTION || opensNotes(folded)) break;
    const caption = { ...readName(line.text.replace(/^[\s#]+/, "")), line };
    const inner = captions[0]?.label;
    // Only a caption that opens a list has a wider one right above it.
    const isWider = inner && isFirst(inner.number) && inner.style !== caption.label?.style;
    if (captions.length > 0 && !isWider && (hasNotes || inner || !caption.label)) break;
    captions.unshift(caption);
  }
  return captions;
}

/** Adds the wider captions of the table before, where the first of `own` goes on with a list under them. */
function withInherited(own: readonly Caption[], before: readonly Caption[]): readonly Caption[] {
  const style = own[0]?.label?.style;
  const depth = own.length > 0 ? before.findIndex(({ label }) => label?.style === style) : 0;
  return [...before.slice(0, Math.max(0, depth)), ...own];
}

/** The lines next to a table, in one direction, as far as they are in its provision and in no other table. */
function linesBeside(lines: readonly Line[], table: Table, step: -1 | 1, other: Table | undefined): Line[] {
  const beside: Line[] = [];
  const [edge, limit] =
    step < 0 ? [table.lines[0], other?.lines.at(-1)] : [table.lines.at(-1), other?.lines[0]];
  for (let line = lines[(edge?.index ?? 0) + step]; line && line !== limit; line = lines[line.index + step]) {
    if (line.holder !== table.holder || line.label || line === bodyOf(line.holder).heading) break;
    beside.push(line);
  }
  return step < 0 ? beside.reverse() : beside;
}

/** The tables of a law, in order, each with its captions and its notes. */
export function readTables({ lines }: Law): Table[] {
  const tables = findTables(lines);
  for (const [i, table] of tables.entries()) {
    const before = tables[i - 1];
    const own = ownCaptions(linesBeside(lines, table, -1, before));
    table.captions = withInherited(own, before?.holder === table.holder ? before.captions : []);
  }
  for (const [i, table] of tables.entries()) {
    const next = tables[i + 1];
    const captions = new Set(next?.captions.map(({ line }) => line));
    const below = linesBeside(lines, table, 1, next);
    const end = below.findIndex((line) => captions.has(line));
    const after = [
      ...table.rows.flatMap((row) => (row.kind === "notes" ? row.lines : [])),
      ...below.slice(0, end < 0 ? undefined : end),
    ].filter(({ scan }) => scan.hasWords);
    const start = after.findIndex(({ scan }) => opensNotes(scan.folded));
    table.notes = start < 0 ? undefined : readNotes(after.slice(start));
  }
  return tables;
}

function byHolder({ tables }: Law): Map<Holder, Table[]> {
  const held = new Map<Holder, Table[]>();
  for (const table of tables)
    for (const holder of new Set([table.holder, bodyOf(table.holder)]))
      if (!held.get(holder)?.push(table)) held.set(holder, [table]);
  return held;
}

/** The tables that stand directly in a provision or an appendix, or anywhere in a body. */
export const tablesIn = (law: Law, holder: Holder): readonly Table[] =>
  law.derive(byHolder).get(holder) ?? [];

/**
 * Reads texts that are known to be rows, such as those that an amendment quotes, however few they are. The table's
 * offsets count in the texts joined by line ends, and it has no holder.
 */
export function tableOfRows(texts: readonly string[]): Table {
  const lines = numbered(texts.map((text) => new Line(new Scan(text))));
  const forms = lines.map((line) => line.derive(splitRow).form);
  return assembleTable(forms.find((form) => form !== "spaces") ?? "spaces", lines);
}
