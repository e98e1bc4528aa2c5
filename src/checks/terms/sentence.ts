import { TERMS, type TermSurroundings } from "../../languages/japanese/term-sets.ts";
import type { Token } from "../../languages/passages.ts";
import { fold } from "../../text/folded.ts";

const endsSentence = ({ word, isQuoted }: Token) => word.endsSentence && !isQuoted;

/** The sentence that a term stands in, without its inner expressions. */
export class Sentence {
  readonly #tokens: readonly Token[];
  readonly #first: number;
  readonly #before: string;
  readonly #after: string;

  constructor(paragraph: string, tokens: readonly Token[], row: number) {
    const last = tokens.findIndex((token, i) => i > row && endsSentence(token));
    this.#first = tokens.findLastIndex((token, i) => i < row && endsSentence(token)) + 1;
    this.#tokens = tokens.slice(this.#first, last < 0 ? undefined : last + 1);
    const pieces = this.#tokens.flatMap(({ word, gap }) => [
      paragraph.slice(word.from, word.to),
      gap?.comma ? "、" : "",
    ]);
    const plain = (from: number, to?: number) =>
      fold(pieces.slice(from, to).join("")).text.replaceAll(" ", "");
    const own = 2 * (row - this.#first);
    this.#before = plain(0, own);
    this.#after = plain(own + 1);
  }

  /** The rows of the passage at which this sentence holds one of `terms`. */
  rowsOf(...terms: readonly string[]): number[] {
    return this.#tokens.flatMap(({ word }, i) =>
      terms.includes(TERMS[word.term?.index ?? -1]?.text ?? "") ? [this.#first + i] : [],
    );
  }

  /** True if the term stands at one of `places`. */
  hasTermAt(places: readonly TermSurroundings[] = []): boolean {
    return places.some(
      ({ after, before }) => (after?.test(this.#before) ?? true) && (before?.test(this.#after) ?? true),
    );
  }
}
