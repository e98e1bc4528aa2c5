import type { ComparedCell } from "./comparison.ts";
import { phrasesOf } from "./facing.ts";
import type { InCell, TracedPassage } from "./passage.ts";

/** The lines of each cell of a row. */
export function cellsOf(
  line: readonly TracedPassage[] | undefined,
): Map<number, { cell: InCell; lines: { text: string }[] }> {
  const cells = new Map<number, { cell: InCell; lines: { text: string }[] }>();
  for (const { cell, text, opensLine, gap } of line ?? []) {
    if (!cell) continue;
    const { lines = [] } = cells.get(cell.column) ?? {};
    lines.push({ text: lines.length > 0 && !opensLine ? lines.pop()?.text + gap.text + text : text });
    cells.set(cell.column, { cell, lines });
  }
  return cells;
}

export const isTall = ({ leads, rowSpan }: InCell) => leads || rowSpan > 1;

type Cell = ComparedCell & { rowSpan: number };

/** A ruled table, as it is filled in row by row. */
export class RuledTable {
  readonly rows: Cell[][] = [];
  readonly #columns: number;
  /** For each column, the last cell if the rows below may be merged into it. */
  readonly #open: (Cell | undefined)[] = [];

  constructor(columns: number) {
    this.#columns = columns;
  }

  /** Adds a row with these cells. Any to their left join the cell above, and any other gap is an empty cell. */
  add(cells: readonly (Omit<Cell, "rowSpan"> & { readonly isTall?: boolean })[]): void {
    const row: Cell[] = [];
    for (let column = 0; column < this.#columns; ) {
      const own = cells.find((cell) => cell.column === column);
      const above = own ? undefined : this.#open[column];
      const next = cells.find((cell) => cell.column > column)?.column ?? this.#columns;
      const isMerged = above?.column === column && column + above.columnSpan <= next;
      const cell = isMerged
        ? above
        : {
            column,
            columnSpan: Math.min(own?.columnSpan ?? 1, next - column),
            rowSpan: 0,
            lines: own?.lines ?? [],
          };
      cell.rowSpan += 1;
      if (!isMerged) {
        row.push(cell);
        this.#open.fill(undefined, column, column + cell.columnSpan);
        this.#open[column] = own?.isTall ? cell : undefined;
      }
      column += cell.columnSpan;
    }
    this.rows.push(row);
  }

  /** Adds a row that only says （略）, （新設） or （削る）, from a column to the edge. */
  mark(text: string, start: number): void {
    const column = Math.min(start, this.#columns - 1);
    this.add([{ column, columnSpan: this.#columns - column, lines: [phrasesOf(text)] }]);
  }
}
