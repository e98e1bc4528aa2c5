import {
  type Paragraph,
  TableCell,
  TableLayoutType,
  TableRow,
  VerticalMergeType,
  WidthType,
  Table as WordTable,
} from "docx";
import { sum } from "es-toolkit/math";
import { type Cell, columnEdges, type Row, type Table } from "../law/index.ts";

/** Word allows no more. */
export const MAX_COLUMNS = 63;

interface Options {
  /** In twentieths of a point. */
  readonly width: number;
  /** What a cell holds, at least one paragraph. `cell` is undefined where the row has none, or a merge covers it. */
  readonly paragraphs: (cell: Cell | undefined, row: Row, column: number) => Paragraph[];
}

/** A ruled table with its merged cells. Its heading is repeated on every page. */
export function wordTable(table: Table, { width, paragraphs }: Options): WordTable {
  const edges = columnEdges(table).map((share) => Math.round(share * width));
  const widths = edges.slice(1).map((edge, column) => edge - (edges[column] ?? 0));
  const grid = table.grid();
  const cellsOf = (row: Row) =>
    (grid[row.index] ?? []).flatMap((cell, column) => {
      if (cell && cell.column !== column) return [];
      const { rowSpan = 1, columnSpan = 1 } = cell ?? {};
      const own = cell && row.cells.includes(cell) ? cell : undefined;
      const size = sum(widths.slice(column, column + columnSpan));
      return new TableCell({
        children: paragraphs(own, row, column),
        width: { size, type: WidthType.DXA },
        ...(columnSpan > 1 && { columnSpan }),
        ...(rowSpan > 1 && { verticalMerge: own ? VerticalMergeType.RESTART : VerticalMergeType.CONTINUE }),
      });
    });
  return new WordTable({
    layout: TableLayoutType.FIXED,
    width: { size: width, type: WidthType.DXA },
    margins: { left: 100, right: 100 },
    columnWidths: widths,
    rows: table.rows.map(
      (row) => new TableRow({ children: cellsOf(row), ...(row.kind === "heading" && { tableHeader: true }) }),
    ),
  });
}
