import { unspaced } from "../../text/folded.ts";
import { endColumn } from "../../text/layout.ts";
import { parseNumber } from "../../text/numerals.ts";
import type { Range } from "../../text/range.ts";
import type { Line } from "../line.ts";
import type { Holder } from "../tree/provision.ts";
import { answersTo, groupRows, type Named, type RowGroup } from "./names.ts";
import type { Notes } from "./notes.ts";

export interface Cell extends Range {
  /** With `\n` between its lines. A typed cell's text has no bars or spaces around it. */
  readonly text: string;
  /** The cells of a typed row share one line. */
  readonly lines: readonly Line[];
  /** The first of its columns, from 0. */
  readonly column: number;
  /** Only a file or a paste can say that cells are merged. Typed text shows an empty cell instead. */
  readonly rowSpan: number;
  readonly columnSpan: number;
}

/** Its range is that of its lines. */
export interface Row extends Range {
  readonly index: number;
  /** A `heading` names the columns. `notes` are 備考 set inside the table's frame. */
  readonly kind: "heading" | "body" | "notes";
  /** Word keeps an empty line where a merged cell covers the row. That line is here, and in no cell. */
  readonly lines: readonly Line[];
  /** In order, without those that reach down from a row above. */
  readonly cells: readonly Cell[];
}

/** A line that names one table, or several, within an appendix: 「2　武道場」, 「屋内施設」. */
export interface Caption extends Named {
  readonly line: Line;
}

/** What told its cells apart: the layout of a file or a paste, or what was typed between them. */
export type TableForm = "file" | "tabs" | "bars" | "spaces";

/** A table of a law, however it was written. Its range is that of its rows, and is not followed through edits. */
export class Table implements Range {
  readonly form: TableForm;
  /** Those of its rows, and the line of dashes under a Markdown table's heading. */
  readonly lines: readonly Line[];
  readonly rows: readonly Row[];
  readonly columns: number;
  readonly from: number;
  readonly to: number;
  /** The outermost first. Tables that stand under the same caption share it. */
  captions: readonly Caption[] = [];
  notes: Notes | undefined;
  #groups: readonly RowGroup[] | undefined;

  constructor(form: TableForm, lines: readonly Line[], rows: readonly Row[]) {
    this.form = form;
    this.lines = lines;
    this.rows = rows;
    this.columns = rows.reduce((most, { cells }) => Math.max(most, ...cells.slice(-1).map(endColumn)), 0);
    this.from = lines[0]?.from ?? 0;
    this.to = lines.at(-1)?.to ?? 0;
  }

  /** The provision or the appendix that it stands in. */
  get holder(): Holder {
    return (this.lines[0] as Line).holder;
  }

  /** The first rows, if they seem to name the columns. */
  get heading(): Row[] {
    const end = this.rows.findIndex(({ kind }) => kind !== "heading");
    return this.rows.slice(0, Math.max(0, end));
  }

  /** Its 部 or 項. A heading is only a guess, so its rows are among them. */
  get groups(): readonly RowGroup[] {
    this.#groups ??= groupRows(
      this.rows.filter(({ kind }) => kind !== "notes"),
      this.columns,
    );
    return this.#groups;
  }

  /** One text for each column, with the lines of a cell run together. It is empty where a merge covers the row. */
  texts({ cells }: Row): string[] {
    const texts = Array.from({ length: this.columns }, () => "");
    for (const { column, text } of cells) texts[column] = text.replace(/\s*\n\s*/g, "").trim();
    return texts;
  }

  /** For each row, the cell at each column, which may begin further up or left. Undefined where there is none. */
  grid(): (Cell | undefined)[][] {
    const grid = this.rows.map(() => Array.from<Cell | undefined>({ length: this.columns }));
    for (const { index, cells } of this.rows)
      for (const cell of cells)
        for (const row of grid.slice(index, index + cell.rowSpan))
          row.fill(cell, cell.column, endColumn(cell));
    return grid;
  }

  /** True if one of its captions is cited so: 2, 武道場 or 2武道場. */
  isNamed(name: string): boolean {
    return this.captions.some((caption) => answersTo(caption, name));
  }

  /** The index of 金額の欄 by its heading, or of 上欄, 下欄 or 第三欄. It is −1 unless exactly one column fits. */
  columnNamed(name: string): number {
    const cited = unspaced(name);
    const heading = this.heading.length > 0 ? this.heading : this.rows.slice(0, 1);
    const [cell, twin] = heading
      .flatMap(({ cells }) => cells)
      .filter(({ text }) => [cited, cited.replace(/の?欄$/, "")].includes(unspaced(text)));
    if (cell) return twin ? -1 : cell.column;
    if (/^[上左]欄$/.test(cited)) return 0;
    if (/^[下右]欄$/.test(cited)) return this.columns - 1;
    if (cited === "中欄") return this.columns === 3 ? 1 : -1;
    const place = parseNumber(/^第(.+)欄$/.exec(cited)?.[1] ?? "0");
    return place <= this.columns ? place - 1 : -1;
  }
}
