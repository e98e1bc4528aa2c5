import { Law, labelsOf, numeralsIn, type Ordinal, type Scheme, withNumbers } from "../law/index.ts";
import type { Edit } from "../text/edit.ts";
import { fold } from "../text/folded.ts";
import { cellPlace, type LineLayout } from "../text/layout.ts";
import { numeralLike } from "../text/numerals.ts";
import { gapsIn, type InCell, splitLines, TracedPassage, type TracedPiece } from "./passage.ts";
import { tablesByLine } from "./table-units.ts";
import { descendantsOf, Unit } from "./unit.ts";
import { buildUnits } from "./units.ts";

/** 1 for an item, 2 for its sub-items, and so on down. */
export const listDepth = ({ kind, parent }: Unit): number =>
  parent && (kind === "item" || kind === "subitem" || (kind === "entry" && parent.kind !== "table"))
    ? 1 + listDepth(parent)
    : 0;

/** Lines with the same key are laid out alike. */
const layoutKeyOf = (unit: Unit, passage: TracedPassage) =>
  `${unit.kind} ${listDepth(unit)} ${passage.role} ${passage === unit.passages[0]}`;

/** A law that is being amended. What is put into it is laid out as the law lays out its own provisions. */
export class WorkingCopy {
  readonly root: Unit;
  /** True of an old law, and of rules that leave the paragraphs of an article unnumbered. */
  readonly hasUnnumberedParagraphs: boolean;
  readonly #law: Law;
  readonly #scheme: Scheme;
  /** The line ends and indentation before each kind of line. */
  readonly #gaps = new Map<string, string>();
  /** For each article, what stood between its label and its first paragraph, and whether that had a label too. */
  readonly #openings = new Map<Unit, { gap: string; isLabelled: boolean }>();
  readonly #paragraphLabel: string | undefined;
  readonly #end: number;

  constructor(law: Law) {
    this.root = buildUnits(law);
    this.#law = law;
    this.#scheme = law.scheme;
    const units = descendantsOf(this.root).filter(({ kind }) => kind !== "row");
    for (const unit of units) {
      this.#noteOpening(unit);
      for (const passage of unit.passages) {
        const key = layoutKeyOf(unit, passage);
        const isNew = passage.opensLine && passage.gap.from !== undefined && !this.#gaps.has(key);
        if (isNew) this.#gaps.set(key, passage.gap.text.replace(/^[^\n]*/, ""));
      }
    }
    const later = units.filter(({ kind, number }) => kind === "paragraph" && number[0] !== 1);
    this.hasUnnumberedParagraphs = later.some(({ label }) => !label);
    const usual = later.length > 0 ? undefined : numeralLike(this.#scheme.numeral(1).replace("一", "１"), 2);
    this.#paragraphLabel = later.find(({ label }) => label)?.label?.text ?? usual;
    const last = this.root.allPassages.at(-1);
    const end = (last?.pieces[0]?.from ?? 0) + (last?.text.length ?? 0);
    this.#end = Math.max(end, (last?.cell && law.derive(tablesByLine).get(law.lineAt(end))?.to) || 0);
  }

  /** Puts new units among the children of `parent`, and reads their labels as their neighbours' are read. */
  insert(parent: Unit, index: number, units: readonly Unit[]): void {
    const style = parent.children[0]?.counting?.style;
    parent.insert(index, units);
    for (const unit of units) {
      if (unit.kind === "item" && listDepth(parent) > 0) unit.kind = "subitem";
      const reading = labelsOf(fold(unit.label?.text ?? "").text).find((label) => label.style === style);
      if (reading?.alphabet)
        [unit.counting, unit.number, unit.last] = [reading, reading.number, reading.last];
    }
    for (const unit of units.flatMap(descendantsOf).filter(({ kind }) => kind !== "row")) {
      this.#noteOpening(unit);
      this.layOut(unit, unit.passages);
    }
  }

  /** Indents new passages of a unit. */
  layOut(unit: Unit, passages: readonly TracedPassage[]): void {
    for (const passage of passages.filter(({ opensLine }) => opensLine))
      passage.gap = { text: this.#gaps.get(layoutKeyOf(unit, passage)) ?? "\n" };
  }

  renumber(unit: Unit, number: Ordinal, name?: string): void {
    const { label, counting, parent } = unit;
    unit.number = unit.last = number;
    const stem = counting?.style === "1.1" ? (parent?.number ?? []) : [];
    label?.rewrite(name ?? this.#labelLike(label.text, [...stem, ...number], unit));
    for (const child of unit.children)
      if (child.counting?.style === "1.1") this.renumber(child, child.number);
  }

  removeLabel(paragraph: Unit): void {
    const [{ label }, [words]] = [paragraph, paragraph.wording];
    if (!label || !words) return;
    paragraph.dropPassages((passage) => passage === label);
    words.gap = { text: label.gap.text };
  }

  /** 備考を備考1とする: all that the notes say becomes their first. False if they open with a number already. */
  numberNotes(notes: Unit): boolean {
    const held = notes.children.filter(({ isRemark }) => !isRemark);
    const opening = notes.wording.length > 0 ? notes : held[0];
    const [words] = opening?.wording ?? [];
    if (!opening || !words || (opening !== notes && opening.label)) return false;
    const label = new TracedPassage("label", { text: "\n" }, { text: this.#scheme.numeral(1) }, words.cell);
    const note = new Unit("entry");
    [note.counting] = labelsOf(`${label.folded.text} ${words.folded.text}`);
    note.number = note.last = [1];
    note.passages = [label, ...opening.wording];
    words.gap = { text: "　" };
    notes.dropPassages((passage) => note.passages.includes(passage));
    for (const unit of held) unit.detach();
    note.insert(
      0,
      held.flatMap((unit) => (unit === opening ? unit.children : unit)),
    );
    notes.insert(0, [note]);
    return true;
  }

  /** 備考1を備考とする: the only note loses its number. */
  unnumberNotes(notes: Unit, note: Unit): void {
    const [words] = note.wording;
    if (words) words.gap = { text: "　" };
    notes.passages.push(...note.wording);
    note.detach();
    notes.insert(0, note.children);
  }

  /** An article's first paragraph has no label and the others have, so labels come and go as paragraphs do. */
  settleParagraphs(holder: Unit): void {
    const paragraphs = holder.children.filter(({ kind }) => kind === "paragraph");
    const opening = this.#openings.get(holder);
    for (const [i, paragraph] of paragraphs.entries()) {
      const isFirst = i === 0 && paragraph.number[0] === 1;
      const isBare = opening ? isFirst && !opening.isLabelled : isFirst && paragraphs.length === 1;
      const [{ label }, [words]] = [paragraph, paragraph.wording];
      if (!words) continue;
      if (isBare) this.removeLabel(paragraph);
      else if (!label && (opening || holder.kind === "supplement")) this.#addLabel(paragraph, words);
      const [first] = paragraph.passages;
      if (!first || !opening) continue;
      if (isFirst && first.gap.text !== opening.gap) first.gap = { text: opening.gap };
      if (!isFirst && !first.opensLine)
        first.gap = { text: this.#gaps.get(layoutKeyOf(paragraph, first)) ?? "\n" };
    }
  }

  /** The edits that turn the law's text into this copy's. All that was left alone lies outside them. */
  edits(): Edit[] {
    const edits: Edit[] = [];
    let [copied, insert] = [0, ""];
    const keep = (from: number, length: number) => {
      if (from > copied || insert) edits.push({ from: copied, to: from, insert });
      [copied, insert] = [from + length, ""];
    };
    for (const { text, from } of this.#pieces(false)) {
      if (from === undefined || from < copied) insert += text;
      else keep(from, text.length);
    }
    keep(this.#end, 0);
    return edits.filter(({ from, to, insert }) => this.#law.text.slice(from, to) !== insert);
  }

  /** The whole text, with each row of a table as one line of tab-parted cells. */
  print(): string {
    return (
      this.#pieces(true)
        .map(({ text }) => text)
        .join("") + this.#law.text.slice(this.#end)
    );
  }

  /** The copy as a law of its own, with the cells and headings that its file marked. */
  toLaw(): Law {
    const edited = this.#law.copy();
    edited.update([{ edits: this.edits() }]);
    const marks = new Map(
      edited.layout.flatMap(({ cell, ...mark }) => (cell ? [] : [[mark.line, mark as LineLayout]])),
    );
    let [line, table, row] = [0, -1, 0];
    let above: InCell | undefined;
    for (const { text, cell, opensRow } of this.#pieces(false)) {
      line += text.split("\n").length - 1;
      if (!cell?.row.frame.isMarked) continue;
      if (cell.row.frame !== above?.row.frame) [table, row] = [table + 1, 0];
      else if (opensRow) row += 1;
      // The name of a 部 reaches down to the next cell with words, however many rows it has now.
      const rowSpan = cell.leads && cell.rowSpan > 1 ? edited.lines.length : cell.rowSpan;
      marks.set(line, {
        line,
        cell: cellPlace({ table, row, column: cell.column, columnSpan: cell.columnSpan, rowSpan }),
      });
      above = cell;
    }
    return new Law(edited.text, { layout: [...marks.values()].sort((a, b) => a.line - b.line) });
  }

  /** The text in order. The gap before a cell's line says which cell that is. */
  #pieces(asRows: boolean): (TracedPiece & { cell?: InCell | undefined; opensRow?: boolean })[] {
    const lines = splitLines(this.root.allPassages, true);
    return lines.flatMap((line, n) => {
      const frame = line[0]?.cell?.row.frame;
      const hasCellLines = frame?.isMarked && !asRows;
      const gaps = frame ? gapsIn(line) : [];
      const gapOf = ({ gap, cell, opensLine }: TracedPassage, i: number): string => {
        if (!cell) return gap.text;
        const follows = lines[n - 1]?.[0]?.cell;
        const lead =
          i > 0
            ? ""
            : follows
              ? follows.row.frame === frame || !frame?.isMarked || asRows
                ? "\n"
                : "\n\n"
              : gap.text.replace(/[^\n]*$/, "") || "\n";
        if (!hasCellLines) return lead + gaps[i];
        return lead || (opensLine || cell.column !== line[i - 1]?.cell?.column ? "\n" : gap.text);
      };
      const pieces = line.flatMap((passage, i) => {
        const text = n + i === 0 ? gapOf(passage, i).replace("\n", "") : gapOf(passage, i);
        const from = text === passage.gap.text ? passage.gap.from : undefined;
        return [{ text, from, cell: passage.cell, opensRow: i === 0 }, ...passage.pieces];
      });
      return frame && !hasCellLines ? [...pieces, { text: gaps.at(-1) ?? "" }] : pieces;
    });
  }

  #noteOpening(unit: Unit): void {
    const [first] = unit.children;
    const gap = first?.passages[0]?.gap.text;
    if (unit.kind === "article" && gap !== undefined)
      this.#openings.set(unit, { gap, isLabelled: first?.label !== undefined && first.number[0] === 1 });
  }

  #addLabel(paragraph: Unit, words: TracedPassage): void {
    if (!this.#paragraphLabel) return;
    const text = this.#labelLike(this.#paragraphLabel, paragraph.number, paragraph);
    const label = new TracedPassage("label", { text: "\n" }, { text });
    paragraph.passages.splice(paragraph.passages.indexOf(words), 0, label);
    this.layOut(paragraph, [label]);
    words.gap = { text: "　" };
  }

  #labelLike(sample: string, number: Ordinal, { counting, kind, siblings }: Unit): string {
    // Many laws write ９ wide and 10 narrow, so a neighbour with as many digits is the better sample.
    const digits = String(number[0]).length;
    const alike = (
      (kind === "paragraph" || kind === "row") && numeralsIn(sample)[0]?.length !== digits ? siblings : []
    ).find(({ label }) => numeralsIn(label?.text ?? "")[0]?.length === digits);
    return withNumbers(alike?.label?.text ?? sample, number, counting?.alphabet, this.#scheme);
  }
}
