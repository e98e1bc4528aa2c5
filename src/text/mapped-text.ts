import type { Range } from "./range.ts";
import { fillOuter, type Split } from "./split.ts";

/** Stands where an inner expression was taken out. */
export const BRACKET_MARK = "\uFFFC";

/** A rewritten view of some text that knows where each of its characters came from. */
export class MappedText {
  readonly text: string;
  readonly #starts: readonly number[];
  readonly #ends: readonly number[];

  private constructor(text: string, starts: readonly number[], ends: readonly number[]) {
    this.text = text;
    this.#starts = starts;
    this.#ends = ends;
  }

  /** The outer text of a split, with a `BRACKET_MARK` for each inner expression and its brackets. */
  static ofOuter(split: Split): MappedText {
    const starts: number[] = [];
    let next = split.from;
    for (const { from, to } of split.inner) {
      while (next < from) starts.push(next++);
      next = to + 1;
    }
    while (next < split.to) starts.push(next++);
    const ends = starts.map((_, i) => starts[i + 1] ?? split.to);
    return new MappedText(
      fillOuter(split, () => BRACKET_MARK),
      starts,
      ends,
    );
  }

  /** Rewrites each non-empty match of a global pattern. A replacement of another length maps to the whole match. */
  replace(pattern: RegExp, rewrite: (match: string) => string): MappedText {
    const matches = [...this.text.matchAll(pattern)];
    if (matches.length === 0) return this;
    let text = "";
    let copied = 0;
    const starts: number[] = [];
    const ends: number[] = [];
    const append = (piece: string, from: number, to: number) => {
      const isAligned = piece.length === to - from;
      for (let i = 0; i < piece.length; i++) {
        starts.push(this.#starts[isAligned ? from + i : from] ?? 0);
        ends.push(this.#ends[isAligned ? from + i : to - 1] ?? 0);
      }
      text += piece;
      copied = to;
    };
    for (const { 0: match, index } of matches) {
      append(this.text.slice(copied, index), copied, index);
      append(rewrite(match), index, index + match.length);
    }
    append(this.text.slice(copied), copied, this.text.length);
    return new MappedText(text, starts, ends);
  }

  /** Where a non-empty range of this view stands in the original. */
  origin({ from, to }: Range): Range {
    return { from: this.#starts[from] ?? 0, to: this.#ends[to - 1] ?? 0 };
  }
}
