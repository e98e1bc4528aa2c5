/** Where a table cell stands. All three count from 0. */
export interface CellPlace {
  /** Tables are counted in the order in which they start. One inside a cell is a table of its own. */
  readonly table: number;
  readonly row: number;
  /** A merged cell has the first of its columns, so the next cell may skip a number. */
  readonly column: number;
  /** How many rows and columns a merged cell takes up; 1 unless given. */
  readonly rowSpan?: number | undefined;
  readonly columnSpan?: number | undefined;
}

/** A place with only the spans that say something. */
export const cellPlace = ({ table, row, column, rowSpan = 1, columnSpan = 1 }: CellPlace): CellPlace => ({
  table,
  row,
  column,
  ...(rowSpan > 1 && { rowSpan }),
  ...(columnSpan > 1 && { columnSpan }),
});

/** The column after a cell's last. */
export const endColumn = ({ column, columnSpan = 1 }: Pick<CellPlace, "column" | "columnSpan">) =>
  column + columnSpan;

/** A text that stands beside the body of a Word file. Each kind is numbered from 1. */
export interface Aside {
  readonly kind: "footnote" | "endnote" | "textBox";
  readonly number: number;
}

/** The place in the body that an aside belongs to. */
export interface AsideAnchor extends Aside {
  readonly at: number;
}

/** What a file says about one line of its text. */
export interface LineLayout {
  /** The line's index, from 0. */
  readonly line: number;
  /** Set if the line is in a table. A cell may have several lines. In a stored document an empty one may have none. */
  readonly cell?: CellPlace | undefined;
  /** Set if the file marks the line as a heading: 1 for the highest level. */
  readonly heading?: number | undefined;
  /** Set if the line is in a footnote, an endnote or a text box. Such lines come last in the text. */
  readonly aside?: Aside | undefined;
}

/** The lines that a file marks as table cells, headings or asides, in order. Empty for plain text. */
export type Layout = readonly LineLayout[];
