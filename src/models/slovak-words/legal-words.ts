export const LEGAL_WORDS_ASSET = "sk/words.bin";

const LETTERS = "aáäbcčdďeéfghiíjklĺľmnňoóôprŕsštťuúvxyýzž";

/** A common word that an unknown one may be a slip for. */
export interface Correction {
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

/** A word without its accents, and with i for y. */
export const soundOf = (word: string) => word.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("y", "i");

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
  readonly #ranks: ReadonlyMap<string, number>;
  #commonestBySound: Map<string, string> | undefined;

  /** Line n of the file holds the words of rank n. */
  static decode(bytes: Uint8Array): LegalWords {
    const ranks = new Map<string, number>();
    for (const [rank, line] of new TextDecoder().decode(bytes).split("\n").entries()) {
      for (const word of line ? line.split(" ") : []) ranks.set(word, rank);
    }
    return new LegalWords(ranks);
  }

  constructor(ranks: ReadonlyMap<string, number>) {
    this.#ranks = ranks;
  }

  has(word: string): boolean {
    return this.#ranks.has(word);
  }

  /** The base-2 logarithm of the number of documents that use a word, or 0. */
  rank(word: string): number {
    return this.#ranks.get(word) ?? 0;
  }

  /** The words of at least this rank. */
  commonWords(leastRank: number): string[] {
    return [...this.#ranks.keys()].filter((word) => this.rank(word) >= leastRank);
  }

  /** The likeliest correction of a lower-case word, if any is one slip away. */
  correctionOf(word: string): Correction | undefined {
    const worth = ({ slip, rank }: Correction) => rank + LIKELIHOOD[slip];
    return [...this.#corrections(word)].sort((a, b) => worth(b) - worth(a))[0];
  }

  *#corrections(word: string): Generator<Correction> {
    const alike = this.soundingLike(word);
    if (alike) yield alike;
    for (const other of oneKeyAway(word)) {
      const rank = this.#ranks.get(other);
      if (rank !== undefined && other !== word) yield { word: other, slip: "key", rank };
    }
    yield* this.partings(word);
  }

  /** The ways to read a word as several that ran together. */
  *partings(word: string): Generator<Correction> {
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
  soundingLike(word: string): Correction | undefined {
    if (!this.#commonestBySound) {
      const words = [...this.#ranks].sort(([, a], [, b]) => a - b).map(([known]) => known);
      // In one string, which is many times faster than word by word.
      const sounds = soundOf(words.join(" ")).split(" ");
      this.#commonestBySound = new Map(words.map((known, i) => [sounds[i] ?? "", known]));
    }
    const alike = this.#commonestBySound.get(soundOf(word)) ?? word;
    return alike === word ? undefined : { word: alike, slip: "sound", rank: this.#ranks.get(alike) ?? 0 };
  }
}
