import { type CellPlace, cellPlace, type Layout, type LineLayout } from "../text/layout.ts";

type Marks = Omit<LineLayout, "line">;

/** The layout of a text, from what is known of each of its lines in turn. */
export function layoutOfLines(lines: readonly (Marks | undefined)[]): Layout {
  return lines.flatMap((marks, line) => {
    const { cell, heading, aside } = marks ?? {};
    if (!cell && !heading && !aside) return [];
    return [{ line, ...(cell && { cell }), ...(heading && { heading }), ...(aside && { aside }) }];
  });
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
    spanned = spanned.filter(({ endRow }) => endRow > row).sort((a, b) => a.from - b.from);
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
