import type { Edit } from "../text/edit.ts";
import { type Folded, fold } from "../text/folded.ts";
import type { CellPlace } from "../text/layout.ts";
import type { Range } from "../text/range.ts";

/** Some characters, and where they stood in the law. Those that an amendment brought in have no `from`. */
export interface Piece {
  readonly text: string;
  readonly from?: number | undefined;
}

/** `note` is no part of the law, such as the history note of a municipal code. */
export type PassageRole = "caption" | "label" | "words" | "cell" | "note";

/** A caption, a label, or the words of one line. It remembers which of its characters are the law's own. */
export class Passage {
  readonly role: PassageRole;
  /** What parts it from the passage before: a space, or line ends and indentation. */
  gap: Piece;
  readonly cell: CellPlace | undefined;
  #pieces: readonly Piece[];
  #folded: Folded | undefined;

  constructor(role: PassageRole, gap: Piece, piece: Piece, cell?: CellPlace) {
    this.role = role;
    this.gap = gap;
    this.cell = cell;
    this.#pieces = [piece];
  }

  get pieces(): readonly Piece[] {
    return this.#pieces;
  }

  get text(): string {
    return this.#pieces.reduce((text, piece) => text + piece.text, "");
  }

  get folded(): Folded {
    this.#folded ??= fold(this.text);
    return this.#folded;
  }

  get opensLine(): boolean {
    return this.gap.text.includes("\n");
  }

  /** Applies disjoint edits, given in offsets of `text`. */
  edit(edits: readonly Edit[]): void {
    const pieces: Piece[] = [];
    let copied = 0;
    for (const { from, to, insert } of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
      pieces.push(...this.#slice(copied, from), { text: insert });
      copied = to;
    }
    this.#pieces = [...pieces, ...this.#slice(copied, Infinity)];
    this.#folded = undefined;
  }

  rewrite(text: string): void {
    this.#pieces = [{ text }];
    this.#folded = undefined;
  }

  #slice(start: number, end: number): Piece[] {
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
  readonly passage: Passage;
}

export const spanOf = (passage: Passage): Span => ({ passage, from: 0, to: passage.text.length });

export const isWithin = (inner: Span, outer: Span) =>
  inner.passage === outer.passage && outer.from <= inner.from && inner.to <= outer.to;

export const textOfSpan = ({ passage, from, to }: Span) => passage.text.slice(from, to);

/**
 * What to write before each of some lines, given the cells that they stand in. A row whose cells hold a line each
 * becomes one line, with tabs between its cells.
 */
export function lineBreaksOf(cells: readonly (CellPlace | undefined)[]): string[] {
  const rowOf = (cell: CellPlace | undefined) => cell && `${cell.table} ${cell.row}`;
  const columnBefore = (i: number) =>
    rowOf(cells[i - 1]) === rowOf(cells[i]) ? cells[i - 1]?.column : undefined;
  const tall = new Set(cells.filter((cell, i) => cell && cell.column === columnBefore(i)).map(rowOf));
  return cells.map((cell, i) => {
    if (!cell || tall.has(rowOf(cell))) return "\n";
    const column = columnBefore(i);
    return (column === undefined ? "\n" : "") + "\t".repeat(Math.max(0, cell.column - (column ?? 0)));
  });
}

/** What is printed before each of some passages. */
export function gapsOf(passages: readonly Passage[]): string[] {
  const breaks = lineBreaksOf(passages.map(({ cell }) => cell));
  return passages.map(({ opensLine, gap }, i) => (opensLine ? (breaks[i] ?? "") : gap.text));
}

/** Passages as the lines that they make, without indentation or notes. */
export function linesOf(passages: readonly Passage[]): string[] {
  const kept = passages.filter(({ role }) => role !== "note");
  const gaps = gapsOf(kept);
  const text = kept.map((passage, i) => gaps[i] + passage.text).join("");
  return text.trim() === "" ? [] : text.replace(/^[\n 　]+/, "").split("\n");
}
