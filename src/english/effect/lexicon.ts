import type { PhraseTable } from "../statistical/phrase-table.ts";

/** A translation chosen less often than one time in thirty is mostly an accident of alignment. */
const RAREST = Math.log(1 / 30);

/** A pair seen only twice counts if each side is the other's usual translation. */
const USUAL = Math.log(1 / 6);

const FUNCTION_WORD =
  /^(?:an?|the|of|to|in|on|at|by|for|as|and|or|is|are|be|been|ha[sd]|have|do|does|shall|that|wh(?:om?|ose|ich)|it|\W+|'s)$/;

export const isFunctionWord = (word: string) => FUNCTION_WORD.test(word);

/** "Notify", "notifies" and "notification" are one translation. */
const stem = (word: string) =>
  word
    .toLowerCase()
    .replace(/(?<=...)(?:e?s|ed|ing|e|y)$/, "")
    .slice(0, 5);

/** Tells the translations that the dictionary or repeated use bears out from those that the model guesses. */
export class AttestedWords {
  readonly #phrases: PhraseTable;
  readonly #stems = new Map<string, ReadonlySet<string>>();

  constructor(phrases: PhraseTable) {
    this.#phrases = phrases;
  }

  isEstablished(pair: number): boolean {
    const feature = this.#phrases.feature.bind(this.#phrases, pair);
    if (feature("official")) return true;
    if (feature("seenOnce")) return false;
    return feature("seenTwice")
      ? Math.min(feature("englishGivenJapanese"), feature("japaneseGivenEnglish")) >= USUAL
      : feature("englishGivenJapanese") >= RAREST;
  }

  /** True if the word has an established translation at all. */
  knows(form: string): boolean {
    return this.#stemsFor(form).size > 0;
  }

  translatesAs(form: string, english: string): boolean {
    return this.#stemsFor(form).has(stem(english));
  }

  #stemsFor(form: string): ReadonlySet<string> {
    const known = this.#stems.get(form);
    if (known) return known;
    const pairs = this.#phrases.sourcesFrom([form]).flatMap((source) => this.#phrases.pairsOf(source));
    const words = pairs
      .filter((pair) => this.isEstablished(pair))
      .flatMap((pair) => this.#phrases.words(pair));
    const own = words.filter(({ text, origin }) => origin !== undefined && !isFunctionWord(text));
    const stems = new Set(own.map(({ text }) => stem(text)));
    // Only the model's own words are remembered, which bounds the memory.
    if (pairs.length > 0) this.#stems.set(form, stems);
    return stems;
  }
}
