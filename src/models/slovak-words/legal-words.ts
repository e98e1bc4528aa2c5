import { groupBy } from "../../text/group-by.ts";
import { countWhile } from "../../text/range.ts";
import { soundOf, WordTable } from "./word-table.ts";

export const LEGAL_WORDS_ASSET = "sk/words.bin";

const LETTERS = "aáäbcčdďeéfghiíjklĺľmnňoóôprŕsštťuúvxyýzž";

/** A common word that an unknown one may be a slip for. */
export interface LikelyWord {
  readonly word: string;
  /** `sound`: only accents, or i and y, differ. `space`: words ran together. `key`: one letter is off. */
  readonly slip: "sound" | "space" | "key";
  /** How common it is: the base-2 logarithm of the number of documents that use it. */
  readonly rank: number;
}

/** How many ranks a kind of slip is worth when corrections compete. */
const LIKELIHOOD = { sound: 6, space: 1, key: 0 } as const;

/** Only a short word that is never a prefix is taken to have run into its neighbour. */
const RUNS_INTO_NEXT = /^(?:[aksvz]|aj|ak|ako|je|nie|sa|si|so|sú|vo|zo|že|vyššie|nižšie)$/;
const RUNS_INTO_PREVIOUS = /^(?:[av]|aj|ako|by|je|na|sa|si|sú|že)$/;

/** What may follow such a word in a longer run: its least length, its most words, and their least rank. */
const PHRASE = { length: 10, words: 3, rank: 6 } as const;

function* oneKeyAway(word: string): Generator<string> {
  for (let i = 0; i <= word.length; i++) {
    const [before, here, after] = [word.slice(0, i), word.charAt(i), word.slice(i + 1)];
    yield before + after;
    yield before + after.charAt(0) + here + after.slice(1);
    for (const letter of LETTERS) {
      yield before + letter + after;
      yield before + letter + here + after;
    }
  }
}

/**
 * The lower-case words of Slovak laws and rulings, with how common each is. They add what the general
 * dictionary lacks, and are the source of corrections.
 */
export class LegalWords {
  readonly #byRank: readonly string[];
  /** Where the words of each rank begin in the table's list. */
  readonly #starts: readonly number[];
  readonly #table: WordTable;

  /** Line n of the file holds the words of rank n. */
  static encode(ranks: Iterable<readonly [word: string, rank: number]>): Uint8Array {
    const byRank = groupBy([...ranks], ([, rank]) => rank);
    const lines = Array.from({ length: Math.max(...byRank.keys()) + 1 }, (_, rank) =>
      (byRank.get(rank) ?? [])
        .map(([word]) => word)
        .sort()
        .join(" "),
    );
    return new TextEncoder().encode(lines.join("\n"));
  }

  static decode(bytes: Uint8Array): LegalWords {
    return new LegalWords(new TextDecoder().decode(bytes));
  }

  private constructor(file: string) {
    this.#byRank = file.split("\n");
    this.#starts = Array.from(file.matchAll(/^/gm), ({ index }) => index);
    this.#table = new WordTable(file.replaceAll(" ", "\n"));
  }

  has(word: string, ending?: string): boolean {
    return this.#table.indexOf(word, ending) >= 0;
  }

  /** The base-2 logarithm of the number of documents that use a word, or 0. */
  rank(word: string): number {
    return this.#rankAt(Math.max(0, this.#table.indexOf(word)));
  }

  #rankAt(at: number): number {
    return countWhile(this.#starts, (start) => start <= at) - 1;
  }

  /** The words of at least this rank. */
  commonWords(leastRank: number): string[] {
    return this.#byRank.slice(leastRank).flatMap((line) => (line ? line.split(" ") : []));
  }

  /** The words that differ from this one at most in accents, or in i and y. The commonest comes last. */
  sameInSound(word: string): LikelyWord[] {
    return this.#table
      .find(soundOf(word), soundOf)
      .map((listed) => ({ word: listed.word, slip: "sound", rank: this.#rankAt(listed.at) }));
  }

  /** The likeliest correction of a lower-case word, if any is one slip away. */
  correctionOf(word: string): LikelyWord | undefined {
    const worth = ({ slip, rank }: LikelyWord) => rank + LIKELIHOOD[slip];
    return [...this.#corrections(word)].sort((a, b) => worth(b) - worth(a))[0];
  }

  *#corrections(word: string): Generator<LikelyWord> {
    const alike = this.soundingLike(word);
    if (alike) yield alike;
    for (const other of oneKeyAway(word)) {
      if (other !== word && this.has(other)) yield { word: other, slip: "key", rank: this.rank(other) };
    }
    yield* this.partings(word);
  }

  /** The ways to read a word as several that ran together. */
  *partings(word: string): Generator<LikelyWord> {
    for (let i = 1; i < word.length; i++) {
      const [first, rest] = [word.slice(0, i), word.slice(i)];
      if (!this.has(first) || (!RUNS_INTO_NEXT.test(first) && !RUNS_INTO_PREVIOUS.test(rest))) continue;
      // A letter-spaced formula loses all its spaces at once: sauznávazavinnú.
      const others = this.has(rest)
        ? [rest]
        : i > 1 && rest.length >= PHRASE.length
          ? this.#phraseIn(rest)
          : undefined;
      const parts = others ? [first, ...others] : [];
      if (others)
        yield {
          word: parts.join(" "),
          slip: "space",
          rank: Math.min(...parts.map((part) => this.rank(part))),
        };
    }
  }

  /** Common words of two letters or more that make up these letters, the longest first. */
  #phraseIn(letters: string, room: number = PHRASE.words): string[] | undefined {
    if (letters === "") return [];
    for (let end = letters.length; end > 1 && room > 0; end--) {
      const first = letters.slice(0, end);
      const others = this.rank(first) >= PHRASE.rank && this.#phraseIn(letters.slice(end), room - 1);
      if (others && (end > 2 || others.every(({ length }) => length > 2))) return [first, ...others];
    }
    return undefined;
  }

  /** The commonest other word that differs from this one only in accents, or in i and y. */
  soundingLike(word: string): LikelyWord | undefined {
    const commonest = this.sameInSound(word).at(-1);
    return commonest?.word === word ? undefined : commonest;
  }
}
