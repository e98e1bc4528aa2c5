import { type Folded, fold } from "../text/folded.ts";
import { KANJI_DIGITS } from "../text/numerals.ts";
import { findQuotes } from "../text/quotes.ts";
import type { Range } from "../text/range.ts";
import { Declined } from "./fault.ts";

/** Folding makes it the comma that parts two places, but it may stand in the name of a row: 5,000円以上の項. */
const BETWEEN_THOUSANDS = new RegExp(`(?<=[\\d${KANJI_DIGITS}])、(?=[\\d${KANJI_DIGITS}]{3})`, "g");

const QUOTATION = /「…*」/y;

/** Reads one instruction from left to right. Patterns see it folded, and with filler inside its quotations. */
export class Cursor {
  position = 0;
  readonly #typed: string;
  readonly #folded: Folded;
  readonly #origin: (range: Range) => Range;
  readonly #text: string;

  /** `origin` tells where a range of `typed` stands in the amendment. */
  constructor(typed: string, origin: (range: Range) => Range) {
    this.#typed = typed;
    this.#folded = fold(typed);
    this.#origin = origin;
    const { text } = this.#folded;
    const outside = findQuotes(text).quotes.reduce(
      (done, { from, to }) => done + text.slice(done.length, from + 1) + "…".repeat(to - from - 2),
      "",
    );
    // Old laws, written in columns, say "on the left" for "below".
    this.#text = (outside + text.slice(outside.length))
      .replace(/(?<=[をにて、])左の/g, "次の")
      .replace(BETWEEN_THOUSANDS, ",");
    this.eat(/ */y);
  }

  /** The next few characters. */
  get ahead(): string {
    return this.#text.slice(this.position, this.position + 120);
  }

  /** True if a sticky pattern matches here. */
  sees(pattern: RegExp): boolean {
    return this.peek(pattern) !== undefined;
  }

  peek(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.position;
    return pattern.exec(this.#text) ?? undefined;
  }

  /** Moves past a sticky pattern, and any spaces after it, if it matches here. */
  eat(pattern: RegExp): RegExpExecArray | undefined {
    const match = this.peek(pattern);
    if (match) this.skip(match[0].length);
    return match;
  }

  skip(length: number): void {
    this.position += length;
    while (this.#text.charAt(this.position) === " ") this.position += 1;
  }

  expect(pattern: RegExp): RegExpExecArray {
    return this.eat(pattern) ?? this.giveUp();
  }

  /** Declines the instruction, at the words from here to the next comma. */
  giveUp(): never {
    const start = Math.max(0, Math.min(this.position, this.#text.trimEnd().length - 1));
    const length = /^.[^、。「]{0,20}/.exec(this.#text.slice(start))?.[0].length ?? 0;
    throw new Declined("unreadable", { at: this.rangeFrom(start, start + length) });
  }

  /** The words inside the quotation that stands here, as typed. */
  quotation(): { readonly words: string; readonly at: Range } {
    const { index, 0: quoted } = this.expect(QUOTATION);
    const { from, to } = this.#folded.rangeOf({ start: index + 1, end: index + quoted.length - 1 });
    const words = this.#typed.slice(from, to);
    return {
      words: words,
      at: this.rangeFrom(index, index + quoted.length),
    };
  }

  /** Where a stretch lies in the amendment. */
  rangeFrom(start: number, end = this.position): Range {
    return this.#origin(this.#folded.rangeOf({ start, end }));
  }

  typedFrom(start: number, end = this.position): string {
    const { from, to } = this.#folded.rangeOf({ start, end });
    return this.#typed.slice(from, to).trim();
  }
}
