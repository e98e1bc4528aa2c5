import { type CellPlace, cellPlace, type Layout, type LineLayout } from "../text/layout.ts";
import { byStart, type Range } from "../text/range.ts";

type Marks = Omit<LineLayout, "line">;

/** The layout of a text, from what is known of each of its lines in turn. */
export function layoutOfLines(lines: readonly (Marks | undefined)[]): Layout {
  return lines.flatMap((marks, line) => {
    const { cell, heading, aside } = marks ?? {};
    if (!cell && !heading && !aside) return [];
    return [{ line, ...(cell && { cell }), ...(heading && { heading }), ...(aside && { aside }) }];
  });
}

/**
 * The indexes of the lines of each table that holds others, with the lines of those. Tables are numbered as they start,
 * and a cell goes on after a table in it, so a lower number straight after a higher one shows a nest.
 */
export function findNests(lines: readonly (Marks | undefined)[]): Range[] {
  const nests: Range[] = [];
  /** The tables that may still go on, outermost first, each from its first line. */
  let open: { table: number; from: number; isOuter: boolean }[] = [];
  for (const [i, line] of lines.entries()) {
    const table = line?.cell?.table;
    if (table === undefined) {
      open = [];
      continue;
    }
    let from = i;
    while ((open.at(-1)?.table ?? -1) > table) from = open.pop()?.from ?? from;
    if (open.at(-1)?.table !== table) open.push({ table, from, isOuter: false });
    const own = open.at(-1) as (typeof open)[number];
    own.isOuter ||= from < i;
    if (!own.isOuter) continue;
    while ((nests.at(-1)?.to ?? 0) > own.from) nests.pop();
    nests.push({ from: own.from, to: i + 1 });
  }
  return nests;
}

/** The most columns that a web page lets one cell take. A larger number would only cost memory. */
const WIDEST_SPAN = 1000;

/** The number of columns in an attribute, or `usual` if it holds none. */
export function spanIn(attribute: string | undefined, usual = 1): number {
  const span = Math.floor(Number(attribute));
  return span > 0 ? Math.min(span, WIDEST_SPAN) : usual;
}

/** Gives each cell of a table in law XML or a web page its place. A cell that spans rows is absent from those below. */
export function* placeCells<T>(
  table: number,
  rows: readonly (readonly T[])[],
  attribute: (cell: T, name: "rowspan" | "colspan") => string | undefined,
): Generator<[cell: T, place: CellPlace]> {
  let spanned: { from: number; to: number; endRow: number }[] = [];
  for (const [row, cells] of rows.entries()) {
    spanned = spanned.filter(({ endRow }) => endRow > row).sort(byStart);
    const above = [...spanned];
    let column = 0;
    for (const cell of cells) {
      while ((above[0]?.from ?? Infinity) <= column) column = Math.max(column, above.shift()?.to ?? 0);
      const rowSpan = Math.min(Math.floor(Number(attribute(cell, "rowspan"))) || 1, rows.length - row);
      const columnSpan = spanIn(attribute(cell, "colspan"));
      yield [cell, cellPlace({ table, row, column, rowSpan, columnSpan })];
      spanned.push({ from: column, to: column + columnSpan, endRow: row + rowSpan });
      column += columnSpan;
    }
  }
}
