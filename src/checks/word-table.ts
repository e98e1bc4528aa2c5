import type { FoldedRange } from "../text/folded.ts";

/** A word that is wrong in some company, and the word that belongs there. */
export interface WordPair {
  readonly wrong: string;
  readonly right: string;
  /** A pattern with `_` for the word, between lookarounds that say in which company. */
  readonly context: string;
}

export const wordsIn = (list: string) => list.trim().split(/\s+/);

/** Reads pairs written `wrong→right`, parted by spaces, under the contexts that they need. */
export const pairsIn = (pairsByContext: Readonly<Record<string, string>>): WordPair[] =>
  Object.entries(pairsByContext).flatMap(([context, pairs]) =>
    wordsIn(pairs).map((pair) => {
      const [wrong = "", right = ""] = pair.split("→");
      return { wrong, right, context };
    }),
  );

const NO_SECOND = -1;

/** Finds any number of wrong words in one pass. A context is compiled and tried only where its word stands. */
export class WrongWords<Pair extends WordPair> {
  /** By the codes of a word's first and second characters. Codes are far quicker to look up than strings. */
  readonly #byOpening = new Map<number, Map<number, Pair[]>>();
  readonly #patterns = new Map<Pair, RegExp>();

  constructor(pairs: readonly Pair[]) {
    // The longest first, so that 但し書き is one word and not 但し.
    for (const pair of pairs.toSorted((a, b) => b.wrong.length - a.wrong.length)) {
      const [first, second] = [pair.wrong.charCodeAt(0), pair.wrong.charCodeAt(1) || NO_SECOND];
      const bySecond = this.#byOpening.get(first) ?? new Map<number, Pair[]>();
      this.#byOpening.set(first, bySecond.set(second, [...(bySecond.get(second) ?? []), pair]));
    }
  }

  #standsAt(pair: Pair, text: string, at: number): boolean {
    if (!text.startsWith(pair.wrong, at)) return false;
    const pattern = this.#patterns.get(pair) ?? new RegExp(pair.context.replaceAll("_", pair.wrong), "y");
    this.#patterns.set(pair, pattern);
    pattern.lastIndex = at;
    return pattern.test(text);
  }

  #firstAt(pairs: readonly Pair[] | undefined, text: string, at: number): Pair | undefined {
    return pairs?.find((pair) => this.#standsAt(pair, text, at));
  }

  findIn(text: string): (FoldedRange & { readonly pair: Pair })[] {
    const found = [];
    for (let start = 0; start < text.length; start++) {
      const bySecond = this.#byOpening.get(text.charCodeAt(start));
      if (!bySecond) continue;
      const pair =
        this.#firstAt(bySecond.get(text.charCodeAt(start + 1)), text, start) ??
        this.#firstAt(bySecond.get(NO_SECOND), text, start);
      if (!pair) continue;
      found.push({ start, end: start + pair.wrong.length, pair });
      start += pair.wrong.length - 1;
    }
    return found;
  }
}
