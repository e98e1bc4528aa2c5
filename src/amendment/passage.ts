import type { Edit } from "../text/edit.ts";
import { type Folded, fold } from "../text/folded.ts";
import { byPosition, type Range } from "../text/range.ts";

/** Some characters, and where they stood in the law. Those that an amendment brought in have no `from`. */
export interface TracedPiece {
  readonly text: string;
  readonly from?: number | undefined;
}

/** `note` is no part of the law, such as the history note of a municipal code. */
export type PassageRole = "caption" | "label" | "words" | "cell" | "note";

/** What the rows of one table share. `isMarked` is true if a file told its cells apart, so that each is a line. */
export interface Frame {
  columns: number;
  readonly isMarked: boolean;
}

/** The cell that a passage stands in. */
export interface InCell {
  /** The same object for all the cells of a row. */
  readonly row: { frame: Frame; isHeading: boolean };
  column: number;
  columnSpan: number;
  readonly rowSpan: number;
  /** True of the name of a 部, which stands beside whichever row comes first under it. */
  leads: boolean;
}

/** A caption, a label, or the words of one line. It remembers which of its characters are the law's own. */
export class TracedPassage {
  readonly role: PassageRole;
  /** The white space before it: a space, or line ends and indentation. */
  gap: TracedPiece;
  cell: InCell | undefined;
  /** Called after its text has changed. */
  onChange: (() => void) | undefined;
  #pieces: readonly TracedPiece[];
  #folded: Folded | undefined;
  #unspaced: string | undefined;

  constructor(role: PassageRole, gap: TracedPiece, piece: TracedPiece, cell?: InCell) {
    this.role = role;
    this.gap = gap;
    this.cell = cell;
    this.#pieces = [piece];
  }

  get pieces(): readonly TracedPiece[] {
    return this.#pieces;
  }

  get text(): string {
    return this.#pieces.reduce((text, piece) => text + piece.text, "");
  }

  get folded(): Folded {
    this.#folded ??= fold(this.text);
    return this.#folded;
  }

  /** Its text without widths and spaces. */
  get unspaced(): string {
    this.#unspaced ??= this.folded.text.replaceAll(" ", "");
    return this.#unspaced;
  }

  get opensLine(): boolean {
    return this.gap.text.includes("\n");
  }

  /** Applies disjoint edits, given in offsets of `text`. */
  edit(edits: readonly Edit[]): void {
    const pieces: TracedPiece[] = [];
    let copied = 0;
    for (const { from, to, insert } of edits.toSorted(byPosition)) {
      pieces.push(...this.#slice(copied, from), { text: insert });
      copied = to;
    }
    this.#become([...pieces, ...this.#slice(copied, Infinity)]);
  }

  rewrite(text: string): void {
    this.#become([{ text }]);
  }

  #become(pieces: readonly TracedPiece[]): void {
    this.#pieces = pieces;
    this.#folded = this.#unspaced = undefined;
    this.onChange?.();
  }

  #slice(start: number, end: number): TracedPiece[] {
    let next = 0;
    return this.#pieces.flatMap(({ text, from }) => {
      const skipped = Math.max(0, start - next);
      const kept = text.slice(skipped, Math.max(0, end - next));
      next += text.length;
      return kept ? [{ text: kept, from: from === undefined ? undefined : from + skipped }] : [];
    });
  }
}

/** A stretch of a passage, such as one sentence or one cell of a row. */
export interface Span extends Range {
  readonly passage: TracedPassage;
}

export const spanOf = (passage: TracedPassage): Span => ({ passage, from: 0, to: passage.text.length });

export const isWithin = (inner: Span, outer: Span) =>
  inner.passage === outer.passage && outer.from <= inner.from && inner.to <= outer.to;

export const textOfSpan = ({ passage, from, to }: Span) => passage.text.slice(from, to);

function sharesLine(previous: TracedPassage, passage: TracedPassage): boolean {
  const [left, right] = [previous.cell, passage.cell];
  if (!left || !right) return !left && !right && !passage.opensLine;
  return left.row === right.row || (left.leads && left.column < right.column);
}

/** Passages by the lines that they make, where a row of a table is one line. Notes are left out unless asked for. */
export function splitLines(passages: readonly TracedPassage[], hasNotes = false): TracedPassage[][] {
  const lines: TracedPassage[][] = [];
  for (const passage of passages.filter(({ role }) => hasNotes || role !== "note")) {
    const previous = lines.at(-1)?.at(-1);
    if (previous && sharesLine(previous, passage)) lines.at(-1)?.push(passage);
    else lines.push([passage]);
  }
  return lines;
}

/** What stands before each passage of a line, and after the last: in a row, a tab for each edge of a cell. */
export function gapsIn(line: readonly TracedPassage[]): string[] {
  const tabs = (count: number) => "\t".repeat(Math.max(0, count));
  const gaps = line.map(({ cell, gap, opensLine }, i) => {
    const left = line[i - 1]?.cell?.column;
    if (cell && cell.column !== left) return tabs(cell.column - (left ?? 0));
    return i === 0 ? "" : opensLine ? "　" : gap.text.replaceAll("\t", "　");
  });
  const last = line.at(-1)?.cell;
  return [...gaps, last ? tabs(last.row.frame.columns - 1 - last.column) : ""];
}

export function printLine(line: readonly TracedPassage[], print = ({ text }: TracedPassage) => text): string {
  const gaps = gapsIn(line);
  return line.map((passage, i) => gaps[i] + print(passage)).join("") + gaps.at(-1);
}

/** Passages as the lines that they make, without indentation or notes. */
export const linesOf = (passages: readonly TracedPassage[]) =>
  splitLines(passages).map((line) => printLine(line));
