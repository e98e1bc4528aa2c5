import { scan } from "../../law/index.ts";
import type { Cell, Layout } from "../../text/layout.ts";

/** Word allows no more. */
const MAX_COLUMNS = 63;

/** The paragraphs of each cell, row by row. A cell without any has no line in the text. */
export interface TableBlock {
  readonly rows: readonly (readonly (readonly string[] | undefined)[])[];
  /** True if each row is one line of the text, with tabs between its cells. */
  readonly isTabbed: boolean;
}

/** A table, or the index of a line that is a paragraph. */
export type Block = TableBlock | number;

/** Neighbouring indexes with the same key, together. One with no key stands alone. */
function runsOf(length: number, keyOf: (index: number) => string | undefined): number[][] {
  const runs: number[][] = [];
  let previous: string | undefined;
  for (let index = 0; index < length; index++) {
    const key = keyOf(index);
    if (key === undefined || key !== previous) runs.push([]);
    runs.at(-1)?.push(index);
    previous = key;
  }
  return runs;
}

/** How many cells a line has if it is a row. The tab after a label, as in `1.⇥` or `第１条⇥`, parts none. */
function columnsOf(line: string): number | undefined {
  const count = line.split("\t").length;
  if (count < 2 || count > MAX_COLUMNS) return undefined;
  const [first = "", ...rest] = line.trimStart().split("\t");
  const isLabel =
    /^(?:\W?\w{1,4}[.)]|§ ?\w+|[^\p{L}\p{N}])$/u.test(first) ||
    scan(`${first} ${rest[0]}`).spacedLabel !== undefined;
  return rest.length === 1 && isLabel ? undefined : count;
}

function tabbedTable(lines: readonly string[]): TableBlock | undefined {
  const rows = lines.map((line) => line.split("\t"));
  // Tabs that only indent every line, or trail it, make no column.
  const isUsed = (column: number) => rows.some((cells) => cells.at(column)?.trim());
  if (rows.length < 2 || !isUsed(0) || !isUsed(-1)) return undefined;
  return { rows: rows.map((cells) => cells.map((cell) => [cell])), isTabbed: true };
}

function markedTable(lines: readonly { text: string; cell: Cell }[]): TableBlock | undefined {
  if (lines.some(({ cell }) => cell.column >= MAX_COLUMNS)) return undefined;
  const rows: (string[] | undefined)[][] = [];
  let previous: Cell | undefined;
  for (const { text, cell } of lines) {
    if (cell.row !== previous?.row || cell.column < previous.column) rows.push([]);
    const row = rows.at(-1) ?? [];
    if (!row[cell.column]?.push(text)) row[cell.column] = [text];
    previous = cell;
  }
  return { rows, isTabbed: false };
}

/** A text's paragraphs and tables. A table is what its file marked as one, or lines with the same number of tabs. */
export function blocksOf(lines: readonly string[], layout: Layout): Block[] {
  const cells = new Map(layout.map(({ line, cell }) => [line, cell]));
  function keyOf(index: number): string | undefined {
    const cell = cells.get(index);
    return cell ? `table ${cell.table}` : columnsOf(lines[index] ?? "")?.toString();
  }
  return runsOf(lines.length, keyOf).flatMap((run): Block | Block[] => {
    const own = run.map((index) => ({ text: lines[index] ?? "", cell: cells.get(index) }));
    const marked = own.flatMap(({ text, cell }) => (cell ? [{ text, cell }] : []));
    return (marked.length > 0 ? markedTable(marked) : tabbedTable(own.map(({ text }) => text))) ?? run;
  });
}
