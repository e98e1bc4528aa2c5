import {
  follows,
  type Label,
  type Law,
  type Line,
  labelsAfterNotes,
  type Note,
  notesOpening,
  type Ordinal,
  type Row,
  type RowGroup,
  readNotes,
  type Table,
} from "../law/index.ts";
import type { Range } from "../text/range.ts";
import { findHeadedLists } from "./headed-lists.ts";
import type { Frame, InCell, PassageRole } from "./passage.ts";
import { Unit, type UnitKind } from "./unit.ts";

/** Gives a unit the next stretch of the law's text. */
type AddPassage = (unit: Unit, role: PassageRole, range: Range, cell?: InCell) => void;

export const tablesByLine = ({ tables }: Law) =>
  new Map(tables.flatMap((table) => table.lines.map((line) => [line, table] as const)));

/** True if the labels of some rows count them, and are not amounts that happen to stand in the first cell. */
function areCounted(groups: readonly RowGroup[]): boolean {
  const labels = groups.flatMap(({ label }) => label ?? []);
  const followsLast = ({ number }: Label, i: number) => i === 0 || follows(labels[i - 1]?.last ?? [], number);
  return !labels[0]?.style.startsWith("第") && (labels[0]?.number[0] === 1 || labels.every(followsLast));
}

function begin(kind: UnitKind, parent: Unit, label?: Label): Unit {
  const unit = new Unit(kind);
  if (label) [unit.counting, unit.number, unit.last] = [label, label.number, label.last];
  parent.insert(parent.children.length, [unit]);
  return unit;
}

/** A line of a cell, or one outside any table. */
interface Text {
  readonly line: Line;
  /** Without the spaces around it. */
  readonly range: Range;
  readonly cell?: InCell | undefined;
}

function trimmed(text: string, start: number): Range {
  const from = start + Math.max(0, text.search(/\S/));
  return { from, to: from + text.trim().length };
}

/** 略 is often all that a form has below its heading, and must not be lost with the publisher's notes. */
const isRemark = ({ role, scan }: Line) => role === "note" && scan.form !== "omission";

/** The lines with words in a row. One that has none is a single empty text, so that it is kept. */
function textsOfRow({ cells, lines, kind, to }: Row, frame: Frame): Text[] {
  const row = { frame, isHeading: kind === "heading" };
  const texts = cells.flatMap(({ column, columnSpan, rowSpan, ...cell }) =>
    cell.lines.map((line) => {
      const range = cell.lines.length > 1 ? trimmed(line.text, line.from) : trimmed(cell.text, cell.from);
      return { line, range, cell: { row, column, columnSpan, rowSpan, leads: false } };
    }),
  );
  const filled = texts.filter(({ range }) => range.from < range.to);
  const cell = { row, column: 0, columnSpan: 1, rowSpan: 1, leads: false };
  return filled.length > 0 ? filled : [{ line: lines[0] as Line, range: { from: to, to }, cell }];
}

/**
 * Turns the lines below an appendix's heading, or those of a provision from its first table on, into units: rows
 * nested as their merged cells group them, other lines nested by their labels, and notes.
 */
export class TableBuilder {
  readonly root = new Unit("table");
  readonly #law: Law;
  readonly #add: AddPassage;
  /** The texts of each row that no unit has taken yet. */
  readonly #unread = new Map<Row, Text[]>();
  readonly #entries = new Map<Line, { note: Note; parent: Note | undefined }>();
  readonly #units = new Map<Note | undefined, Unit>();
  /** The unit that the next table, or line with no label, goes into. */
  #open = this.root;

  constructor(law: Law, add: AddPassage) {
    this.#law = law;
    this.#add = add;
  }

  /** Lists are put under their names if there are at least `fewestLists`. */
  read(lines: readonly Line[], fewestLists: number): void {
    const tableAt = this.#law.derive(tablesByLine);
    // The history note at the end is that of the whole, and outlasts the last row or note.
    const end = lines.findLastIndex((line) => tableAt.has(line) || !isRemark(line)) + 1;
    const blocks = [...new Set(lines.slice(0, end).map((line) => tableAt.get(line) ?? line))].flatMap(
      (block): (Table | Text)[] =>
        "rows" in block
          ? [block, ...this.#takeIn(block)]
          : [{ line: block, range: trimmed(block.text, block.from) }],
    );
    const captions = new Set(
      blocks.flatMap((block) => ("rows" in block ? block.captions.map(({ line }) => line) : [])),
    );
    const notes = findNotes(blocks, captions);
    const inNotes = new Set([...notes.values()].flat());
    const texts = blocks.flatMap((block) => ("rows" in block || inNotes.has(block) ? [] : block));
    const { heads, names } = findHeadedLists(
      texts.flatMap(({ line }) => (captions.has(line) ? [] : line)),
      fewestLists,
    );
    const starts = [0, ...texts.flatMap(({ line }, i) => (names.has(line) ? i : []))];
    for (const [i, start] of starts.entries()) this.#nest(texts.slice(start, starts[i + 1]));
    let list = this.root;
    for (const block of blocks) {
      if ("rows" in block)
        this.#addRows(
          this.#open,
          block.rows.filter(({ kind }) => kind !== "notes"),
          block.groups,
        );
      else if (names.has(block.line)) {
        const name = begin("entry", this.root);
        this.#give(name, block);
        name.headsList = heads.has(block.line);
        list = this.#open = name.headsList ? name : this.root;
      } else if (!inNotes.has(block)) this.#addText(block, list, captions.has(block.line));
      const own = "rows" in block ? undefined : notes.get(block);
      // The only notes, at the very end, belong to all the tables.
      if (own) this.#addNotes(own, notes.size === 1 && own.at(-1) === blocks.at(-1) ? this.root : this.#open);
    }
    for (const line of lines.slice(end))
      this.#give(begin("entry", this.root), { line, range: trimmed(line.text, line.from) });
  }

  /** Keeps a table's rows to be read, and returns the notes that stand inside its frame. */
  #takeIn({ rows, columns, form }: Table): Text[] {
    const frame = { columns, isMarked: form === "file" };
    for (const row of rows) this.#unread.set(row, textsOfRow(row, frame));
    return rows.flatMap((row) => (row.kind === "notes" ? (this.#unread.get(row) ?? []) : []));
  }

  #addRows(parent: Unit, rows: readonly Row[], groups: readonly RowGroup[]): void {
    const opened = new Map(groups.map((group) => [group.cell.lines[0], group]));
    const isCounted = areCounted(groups);
    for (const row of rows) {
      const texts = this.#unread.get(row)?.splice(0) ?? [];
      const [first] = texts;
      if (!first) continue;
      const group = row.cells
        .map(({ lines }) => opened.get(lines[0]))
        .find((one) => one?.cell.column === first.cell?.column);
      const label = isCounted ? group?.label : undefined;
      const unit = begin("row", parent, label);
      const own = texts.filter(({ cell }) => !group?.rows[1] || cell?.column === group.cell.column);
      for (const [i, text] of own.entries()) {
        if (text.cell) text.cell.leads = own.length < texts.length;
        const end = text.range.from + (group?.name.length ?? 0);
        this.#give(unit, text, i === 0 && label ? { from: text.range.from, to: end } : undefined);
      }
      this.#unread.set(row, texts.slice(own.length));
      if (group?.rows[1]) this.#addRows(unit, group.rows, group.groups);
    }
  }

  /** Works out which of some lines are the items of which. The cells of a typed row are no lines. */
  #nest(texts: readonly Text[]): void {
    const visit = (note: Note, parent?: Note) => {
      this.#entries.set(note.line, { note, parent });
      for (const item of note.items) visit(item, note);
    };
    const lines = texts.flatMap(({ line, cell }) => (cell?.row.frame.isMarked === false ? [] : line));
    for (const note of readNotes(lines).items) visit(note);
  }

  #addNotes(texts: readonly Text[], parent: Unit): void {
    const [{ line, range, cell }, ...rest] = texts as [Text, ...Text[]];
    const outer = this.#open;
    const notes = begin("notes", parent);
    this.#open = notes;
    this.#nest(texts);
    const end = Math.min(
      range.to,
      line.rangeOf({ start: 0, end: notesOpening(line.scan.folded)?.trimEnd().length ?? 0 }).to,
    );
    this.#add(notes, "label", { from: range.from, to: end }, cell);
    const words = { line, range: trimmed(this.#law.text.slice(end, range.to), end), cell };
    if (this.#entries.has(line)) this.#addText(words, notes, false);
    else this.#give(notes, words);
    for (const text of rest) this.#addText(text, notes, false);
    this.#open = outer;
  }

  #addText(text: Text, outermost: Unit, isCaption: boolean): void {
    const { note, parent } = this.#entries.get(text.line) ?? {};
    const open = this.#open;
    // A caption with no label ends the table of the last such caption.
    const holder = note
      ? (this.#units.get(parent) ?? outermost)
      : isCaption && !open.label
        ? (open.parent ?? open)
        : open;
    const unit = begin("entry", holder, note?.label);
    if (note) this.#units.set(note, unit);
    if (note || isCaption) this.#open = unit;
    this.#give(unit, text, note && text.line.rangeOf(note.label));
  }

  #give(unit: Unit, { line, range, cell }: Text, label?: Range): void {
    if (label) this.#add(unit, "label", label, cell);
    const words = label ? trimmed(this.#law.text.slice(label.to, range.to), label.to) : range;
    const role = cell || line.role === "cell" ? "cell" : isRemark(line) ? "note" : "words";
    if (words.from < words.to || unit.passages.length === 0) this.#add(unit, role, words, cell);
  }
}

/** Each run of notes, by its first text. It ends at the next table or caption, or where a list from above goes on. */
function findNotes(blocks: readonly (Table | Text)[], captions: ReadonlySet<Line>): Map<Text, Text[]> {
  const runs = new Map<Text, Text[]>();
  const [above, own] = [new Map<string, Ordinal>(), new Map<string, Ordinal>()];
  const goesOn = (list: ReadonlyMap<string, Ordinal>, label: Label | undefined) =>
    label !== undefined && list.has(label.style) && follows(list.get(label.style) ?? [], label.number);
  let run: Text[] | undefined;
  for (const block of blocks) {
    if ("rows" in block) {
      run = undefined;
      continue;
    }
    const { line } = block;
    const opening = labelsAfterNotes(line.scan.folded);
    const label = opening?.[0] ?? line.scan.spacedLabel;
    if (captions.has(line) || (goesOn(above, label) && !goesOn(own, label))) run = undefined;
    if (opening && !run) {
      run = [];
      runs.set(block, run);
      own.clear();
    }
    run?.push(block);
    if (label) (run ? own : above).set(label.style, label.last);
  }
  return runs;
}
