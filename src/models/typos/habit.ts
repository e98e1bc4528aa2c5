import { sumBy } from "es-toolkit/math";
import type { Range } from "../../text/range.ts";
import { SLIPS, type Wording } from "./candidate.ts";
import type { Correction } from "./corrections.ts";

/** A number for each of a wording's phrases: the wording alone, with the word before it, after it, and both. */
type ByPhrase = Readonly<Record<"alone" | "withBefore" | "withAfter" | "withBoth", number>>;

/** How often a document has the phrases of a place, as written and as corrected. */
export interface Habit {
  readonly written: ByPhrase;
  readonly corrected: ByPhrase;
}

/** The hashes of the phrases to count. Its range in the view is that of the longest. */
export interface Phrases extends Habit, Range {
  /** How rare the written words are in the corpora, in nats. */
  readonly rarity: number;
}

/** In words. A longer phrase is known by its beginning. */
const LONGEST_PHRASE = 5;

const EMPTY_HASH = 0x2545f491;

/** Hashes are kept to 30 bits, which a Map holds without boxing them. */
function extend(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

export function habitPhrases(written: Wording, corrected: Wording): Phrases {
  const { symbols, ngrams } = written.reading.words;
  const before = symbols.slice(written.from - 1, written.from);
  const after = symbols.slice(written.to, written.to + 1);
  const wordsOf = ({ reading, from, to }: Wording) => reading.words.symbols.slice(from, to);
  const hash = (...parts: number[][]) => parts.flat().slice(0, LONGEST_PHRASE).reduce(extend, EMPTY_HASH);
  const hashesOf = (words: number[]) => ({
    alone: hash(words),
    withBefore: hash(before, words),
    withAfter: hash(words, after),
    withBoth: hash(before, words, after),
  });
  return {
    from: written.reading.starts[written.from - before.length] ?? 0,
    to: written.reading.starts[written.to + after.length] ?? 0,
    written: hashesOf(wordsOf(written)),
    corrected: hashesOf(wordsOf(corrected)),
    rarity: sumBy(wordsOf(written), (word) => ngrams.rarity(word)),
  };
}

/** How often a document has each phrase. */
export class Habits {
  readonly #counts = new Map<number, number>();
  #paragraphs: readonly Uint16Array[] = [];

  /** Takes the words of the document's paragraphs as they are now, and counts only those that have changed. */
  follow(paragraphs: readonly Uint16Array[]): this {
    const before = this.#paragraphs;
    const shorter = Math.min(before.length, paragraphs.length);
    let [start, end] = [0, 0];
    while (start < shorter && before[start] === paragraphs[start]) start++;
    while (start + end < shorter && before.at(-1 - end) === paragraphs.at(-1 - end)) end++;
    const gone = new Set(before.slice(start, before.length - end));
    for (const words of paragraphs.slice(start, paragraphs.length - end))
      if (!gone.delete(words)) this.#count(words, 1);
    for (const words of gone) this.#count(words, -1);
    this.#paragraphs = paragraphs;
    return this;
  }

  of({ phrases }: Correction): Habit {
    const countOf = (hash: number) => this.#counts.get(hash) ?? 0;
    const countsOf = ({ alone, withBefore, withAfter, withBoth }: ByPhrase) => ({
      alone: countOf(alone),
      withBefore: countOf(withBefore),
      withAfter: countOf(withAfter),
      withBoth: countOf(withBoth),
    });
    return { written: countsOf(phrases.written), corrected: countsOf(phrases.corrected) };
  }

  #count(words: Uint16Array, step: 1 | -1): void {
    for (let from = 0; from < words.length; from++) {
      const end = Math.min(words.length, from + LONGEST_PHRASE);
      for (let at = from, hash = EMPTY_HASH; at < end; at++) {
        hash = extend(hash, words[at] ?? 0);
        const count = (this.#counts.get(hash) ?? 0) + step;
        if (count > 0) this.#counts.set(hash, count);
        else this.#counts.delete(hash);
      }
    }
  }
}

/** The row of features from which trees weigh a correction against the document's habit. */
export function habitFeatures(correction: Correction, habit: Habit): number[] {
  const { score, slip, from, to, insert, fixProbability, phrases } = correction;
  const [written, corrected] = [Object.values(habit.written), Object.values(habit.corrected)];
  const ratios = written.map((count, i) => ((corrected[i] ?? 0) + 0.5) / (count + 0.5));
  // A slip may be copied whole, but a wording that also stands in other company is a habit.
  const inOtherCompany = written.slice(0, -1).map((count) => count - habit.written.withBoth);
  const edit = [SLIPS.indexOf(slip), to - from, insert.length, fixProbability, phrases.rarity];
  return [score, ...edit, ...written, ...corrected, ...ratios, ...inOtherCompany];
}
