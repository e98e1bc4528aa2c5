// Gives a file's tables the rows of the edited text. New rows go in empty: their words are written like any others.
import { columnEdges, type Law, type Row, type Table } from "../../law/index.ts";
import type { Edit } from "../../text/edit.ts";
import { byStart, byStartLongestFirst, countWhile, indexAt, type Range, rangeAt } from "../../text/range.ts";
import { findNests } from "../layout.ts";
import { childAt, childrenOf, type XmlElement } from "../xml.ts";
import type { PlacedPiece } from "./content.ts";
import { asDeleted, type Leaf, Markup } from "./markup.ts";
import { SPACER_STYLE } from "./own-styles.ts";
import { matchRows } from "./row-match.ts";
import { isMark, type Segment } from "./segments.ts";
import type { WordFile } from "./word-file.ts";

/** The width of a new table in twentieths of a point, which Word stretches to the page. */
const NOMINAL_WIDTH = 9000;

const RULES = ["top", "left", "bottom", "right", "insideH", "insideV"]
  .map((side) => `<w:${side} w:val="single" w:sz="4" w:space="0" w:color="auto"/>`)
  .join("");

/** The properties that a new row or cell does not take over from its neighbour. */
const NOT_COPIED =
  /^(?:ins|del|cell(?:Ins|Del|Merge)|t[rc]PrChange|tblHeader|grid\w+|w(?:Before|After)|[hv]Merge|cnfStyle|tcW)$/;

const markedTables = ({ tables }: Law) => tables.filter(({ form }) => form === "file");

const isAside = ({ lines }: Table) => lines[0]?.layout?.aside !== undefined;

/** The lines of the tables that could not be made anew: those that hold others, and those in a note or a text box. */
function fixedTables(law: Law): Range[] {
  const nests = findNests(law.lines.map(({ layout }) => layout));
  const others = markedTables(law)
    .filter(isAside)
    .map(({ lines }) => ({ from: lines[0]?.index ?? 0, to: (lines.at(-1)?.index ?? 0) + 1 }))
    .filter(({ from }) => !rangeAt(nests, from));
  return [...nests, ...others].sort(byStart);
}

const at = (position: number, insert: string): Edit => ({ from: position, to: position, insert });

/** Writes the markup of rows and tables into the source of one version of a file. */
export class RowWriter {
  readonly #file: WordFile;
  readonly #pieces: readonly PlacedPiece[];
  readonly #markup: Markup;
  readonly #isTracked: boolean;
  readonly #children = new Map<XmlElement, XmlElement[]>();

  constructor(file: WordFile, signature: string, isTracked: boolean) {
    this.#file = file;
    this.#pieces = file.content.pieces;
    this.#markup = new Markup(file.source, signature);
    this.#isTracked = isTracked;
  }

  /** The innermost element of that name around the paragraph that a position of the text is in. */
  around(position: number, name: "p" | "tc" | "tr" | "tbl"): XmlElement {
    const path = this.#pathTo(position);
    return path.findLast((element) => element.name === name) ?? (path.at(-1) as XmlElement);
  }

  /** What has a position in the body: its outermost table, or else its paragraph. */
  blockAt(position: number): XmlElement {
    return this.#pathTo(position).find(({ name }) => name === "tbl" || name === "p") as XmlElement;
  }

  #pathTo(position: number): XmlElement[] {
    const { element } = rangeAt(this.#pieces, position) as PlacedPiece;
    const path: XmlElement[] = [];
    for (let next = rangeAt(this.#file.roots, element.from); next; ) {
      path.push(next);
      const children = this.#children.get(next) ?? childrenOf(next);
      this.#children.set(next, children);
      next = rangeAt(children, element.from);
    }
    return path;
  }

  paragraph(model?: PlacedPiece["paragraph"], dropsNumber = false): string {
    const layout = this.#markup.layout(model?.properties, dropsNumber);
    return this.#markup.newParagraph("", layout, model?.properties, this.#isTracked);
  }

  /** A paragraph that Word needs and the text has no line for. */
  spacer(): string {
    return this.#markup.newParagraph("", `<w:pStyle w:val="${SPACER_STYLE}"/>`, undefined, this.#isTracked);
  }

  /** The rows of a table that the file has not got, in a plain frame. */
  table(table: Table): string {
    const edges = columnEdges(table).map((share) => Math.round(share * NOMINAL_WIDTH));
    const columns = edges.slice(1).map((edge, i) => `<w:gridCol w:w="${edge - (edges[i] ?? 0)}"/>`);
    const grid = table.grid();
    const rows = table.rows.map((row) => this.row(row, grid[row.index] ?? []));
    const properties = `<w:tblW w:w="5000" w:type="pct"/><w:tblBorders>${RULES}</w:tblBorders>`;
    return `<w:tbl><w:tblPr>${properties}</w:tblPr><w:tblGrid>${columns.join("")}</w:tblGrid>${rows.join("")}</w:tbl>`;
  }

  /** An empty row with the cells of `row`, each of which looks like the cell of `model` in its column. */
  row(row: Row, slots: ReturnType<Table["grid"]>[number], model?: Row): string {
    const cells = slots.flatMap((cell, column) => {
      if (cell && cell.column !== column) return [];
      const { rowSpan = 1, columnSpan = 1, text = "" } = cell ?? {};
      const isOwn = cell !== undefined && row.cells.includes(cell);
      const like = model?.cells.findLast((other) => other.column <= column);
      const properties = like && childAt(this.around(like.to, "tc"), "tcPr");
      const isAsWide = like?.column === column && like.columnSpan === columnSpan;
      const all =
        (isAsWide ? this.#markup.copy(childAt(properties, "tcW")) : "") +
        (columnSpan > 1 ? `<w:gridSpan w:val="${columnSpan}"/>` : "") +
        (rowSpan > 1 ? `<w:vMerge${isOwn ? ' w:val="restart"' : ""}/>` : "") +
        this.#copied(properties);
      const hasLine = isOwn || row.lines.some(({ layout }) => layout?.cell?.column === column);
      const look = like && rangeAt(this.#pieces, like.from)?.paragraph;
      const content = hasLine
        ? this.paragraph(look, Boolean(look?.label) && (!isOwn || text === ""))
        : this.spacer();
      return `<w:tc><w:tcPr>${all}</w:tcPr>${content}</w:tc>`;
    });
    const properties = this.#copied(model && childAt(this.around(model.to, "tr"), "trPr"));
    const mark = this.#isTracked ? this.#markup.revision("ins") : "";
    return `<w:tr><w:trPr>${properties}${mark}</w:trPr>${cells.join("")}</w:tr>`;
  }

  /** The edits that take some rows out of a table, or all of it. */
  removal(table: Table, rows: readonly Row[]): Edit[] {
    if (this.#isTracked) return rows.flatMap((row) => this.#strike(row));
    const isWhole = rows.length === table.rows.length;
    const elements = isWhole ? [this.around(table.to, "tbl")] : rows.map(({ to }) => this.around(to, "tr"));
    return elements.map(({ from, to }) => ({ from, to, insert: "" }));
  }

  #strike(row: Row): Edit[] {
    const markup = this.#markup;
    const element = this.around(row.to, "tr");
    const old = childAt(element, "trPr");
    const start = childrenOf(element).find(({ name }) => name !== "tblPrEx")?.from ?? 0;
    const [kept, record] = [
      childrenOf(old).filter(({ name }) => name !== "trPrChange"),
      childAt(old, "trPrChange"),
    ];
    const properties = markup.copy(...kept) + markup.revision("del") + markup.copy(record);
    return [
      { from: start, to: old?.to ?? start, insert: `<w:trPr>${properties}</w:trPr>` },
      ...this.paragraphRemoval(row),
    ];
  }

  /** The edits that take out the whole paragraphs of some lines. None if one of them ends a section. */
  paragraphRemoval({ from, to }: Range): Edit[] {
    const markup = this.#markup;
    const pieces = this.#pieces.slice(
      countWhile(this.#pieces, (piece) => piece.from < from),
      indexAt(this.#pieces, to) + 1,
    );
    if (pieces.some(({ paragraph }) => paragraph.barrier === "section")) return [];
    const edits: Edit[] = [];
    const leaves: Leaf[] = [];
    for (const piece of pieces) {
      const { kind, element, wrappers } = piece;
      if (kind === "mark") {
        const change = { layout: markup.layout(childAt(element, "pPr")), isDeleted: true, isTracked: true };
        const insert = this.#isTracked
          ? markup.paragraph(element, markup.nest(leaves.splice(0)), change)
          : "";
        edits.push({ from: element.from, to: element.to, insert });
      } else if (wrappers.at(-1)?.name === "r") {
        leaves.push({
          xml: asDeleted(markup.copy(element)),
          wrappers: wrappers.toSpliced(-1, 0, markup.deletion),
        });
      } else if (kind !== "label") leaves.push({ xml: markup.copy(element), wrappers });
    }
    return edits;
  }

  #copied(properties: XmlElement | undefined): string {
    return this.#markup.copy(...childrenOf(properties).filter(({ name }) => !NOT_COPIED.test(name)));
  }
}

const isPlain = (line: Law["lines"][number] | undefined) => line && !line.layout?.cell && !line.layout?.aside;

/** True if the line above (−1) or below (1) that of a position is a paragraph of the body. */
const hasLine = (law: Law, position: number, step: -1 | 1) =>
  isPlain(law.lines[law.lineAt(position).index + step]);

/** Where a new table goes: after the paragraph that stands nearest above it in both texts, within a stretch of the file's. */
function placeOfTable(writer: RowWriter, old: Law, now: Law, table: Table, from: number, to: number): number {
  const stretch = old.lines.slice(old.lineAt(from).index, old.lineAt(to).index + 1).filter(isPlain);
  const byText = new Map(stretch.toReversed().map((line) => [line.text, line]));
  const above = now.lines.findLast(
    (line) => line.to < table.from && line.text !== "" && isPlain(line) && byText.has(line.text),
  );
  const line = above && byText.get(above.text);
  if (line) return writer.around(line.to, "p").to;
  return from > 0 ? writer.blockAt(from).to : writer.blockAt(old.lines[0]?.to ?? 0).from;
}

export function rowEdits(writer: RowWriter, old: Law, now: Law): Edit[] {
  const [before, after] = [markedTables(old), markedTables(now)];
  const matched = matchRows(before, after, fixedTables(old));
  const firstMatch = ({ rows }: Table) => rows.map((row) => matched.get(row)).find(Boolean);
  const edits: Edit[] = [];
  let [textPlace, sourcePlace] = [0, 0];
  for (const [i, table] of after.entries()) {
    let neighbour = firstMatch(table);
    if (!neighbour) {
      const end =
        after
          .slice(i + 1)
          .map(firstMatch)
          .find(Boolean)?.table.from ?? old.text.length;
      sourcePlace = Math.max(sourcePlace, placeOfTable(writer, old, now, table, textPlace, end));
      // Word would join two tables in a row, and ends no document with one.
      const [above, below] = [hasLine(now, table.from, -1) || table.from === 0, hasLine(now, table.to, 1)];
      edits.push(
        at(
          sourcePlace,
          (above ? "" : writer.spacer()) + writer.table(table) + (below ? "" : writer.spacer()),
        ),
      );
      continue;
    }
    const grid = table.grid();
    let place = writer.around(neighbour.row.to, "tr").from;
    for (const row of table.rows) {
      const match = matched.get(row);
      neighbour = match ?? neighbour;
      // A row under the heading looks like the rows below it.
      const model = neighbour.table.rows[Math.max(neighbour.row.index, neighbour.table.heading.length)];
      if (match) place = writer.around(match.row.to, "tr").to;
      else edits.push(at(place, writer.row(row, grid[row.index] ?? [], model ?? neighbour.row)));
    }
    textPlace = neighbour.table.to;
  }
  const kept = new Set(Array.from(matched.values(), ({ row }) => row));
  const removals = before.flatMap((table) =>
    writer.removal(
      table,
      table.rows.filter((row) => !kept.has(row)),
    ),
  );
  // A table inside a removed cell goes with it.
  let removedTo = 0;
  for (const removal of removals.sort(byStartLongestFirst)) {
    if (removal.from >= removedTo) edits.push(removal);
    removedTo = Math.max(removedTo, removal.to, removal.from + 1);
  }
  return edits;
}

/** The lines of the body above each table, and those below the last. Undefined where there are none. */
function stretchesAround(law: Law, tables: readonly Table[]): (Range | undefined)[] {
  const end = law.lines.findLast(({ layout }) => !layout?.aside)?.to ?? 0;
  return [...tables, undefined].map((table, i) => {
    const [from, to] = [(tables[i - 1]?.to ?? -1) + 1, table ? table.from - 1 : end];
    return from <= to ? { from, to } : undefined;
  });
}

/** An edit of words cannot bring the first paragraph beside a table, nor take away the last. These edits do. */
export function paragraphEdits(writer: RowWriter, old: Law, now: Law): Edit[] {
  const [before = [], after = []] = [old, now].map((law) => markedTables(law).filter((one) => !isAside(one)));
  if (before.length !== after.length || before.length === 0) return [];
  const wanted = stretchesAround(now, after);
  return stretchesAround(old, before).flatMap((stretch, i) => {
    if (Boolean(stretch) === Boolean(wanted[i])) return [];
    const above = before[i - 1];
    const place = above ? writer.blockAt(above.to).to : writer.blockAt(before[0]?.to ?? 0).from;
    if (!stretch) return [at(place, writer.paragraph())];
    const spacers = above ? [at(writer.around(stretch.to, "p").to, writer.spacer())] : [];
    return [...writer.paragraphRemoval(stretch), ...spacers];
  });
}

/**
 * Takes out the paragraphs after a section break or a control, where all are deleted up to a table or the end. None is
 * then left to be joined to, so an edit of words would have to remove the break.
 */
export function strandedEdits(writer: RowWriter, segments: readonly Segment[]): Edit[] {
  const edits: Edit[] = [];
  let start: number | undefined;
  for (const segment of segments.filter(({ text, fate }) => text !== "" && fate !== "inserted")) {
    const { fate, piece } = segment;
    const barrier = isMark(segment) && piece.paragraph.barrier;
    if (barrier && start !== undefined && fate === "kept" && barrier !== "section") {
      const removal = writer.paragraphRemoval({ from: start, to: piece.from });
      edits.push(...removal, at(piece.element.to, writer.spacer()));
    }
    if (barrier)
      start = fate === "deleted" && (barrier === "section" || barrier === "control") ? piece.to : undefined;
    else if (fate === "kept") start = undefined;
  }
  return edits;
}
