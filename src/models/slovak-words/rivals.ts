import { nearKeys } from "../../text/near-words.ts";
import type { LegalWords } from "./legal-words.ts";

/** The endings of nouns, adjectives, pronouns and verbs. Each list can follow one stem. */
const ENDINGS = [
  "- a u e i y o om ou ovi ov ovia ia ie iu í ím am ám iam ach ách iach och ami mi iami ý á é ú ého ému ým ej ých ými eho emu ieho iemu ích ími ich im imi ym ych ymi",
  "ť l la lo li - jú ú ia",
].map((list) => list.split(" ").map((ending) => ending.replace("-", "")));

/** The words that are most often left out, left in by mistake, or typed for each other. */
export const SHORT_WORDS: readonly string[] =
  "sa si je že a o v vo na s so z zo k do od za po pre pri pred podľa §".split(" ");

/** A word that is a letter away is a rival only if it has this rank. */
const COMMON = 7;
const SHORTEST_STEM = 2;

/** How a rival differs: in accents or i and y, in its ending, by one letter, or as one short word from another. */
export type RivalKind = "sound" | "ending" | "letter" | "short";

/** Finds the words of laws and rulings that may have been meant where another is written. */
export class Rivals {
  readonly #legal: LegalWords;
  readonly #byLetters = new Map<string, string[]>();

  constructor(legal: LegalWords) {
    this.#legal = legal;
    for (const word of legal.commonWords(COMMON)) {
      for (const key of nearKeys(word))
        this.#byLetters.get(key)?.push(word) ?? this.#byLetters.set(key, [word]);
    }
  }

  /** The rivals of a lower-case word, each with the slightest of its differences. */
  of(word: string): Map<string, RivalKind> {
    const alike = this.#legal.sameInSound(word);
    const found: [RivalKind, readonly string[]][] = [
      ["short", SHORT_WORDS.includes(word) ? SHORT_WORDS : []],
      ["letter", nearKeys(word).flatMap((key) => this.#byLetters.get(key) ?? [])],
      ["ending", this.#otherForms(word)],
      ["sound", alike.filter(({ rank }) => rank >= COMMON).map((other) => other.word)],
    ];
    const rivals = new Map<string, RivalKind>();
    for (const [difference, words] of found) {
      for (const rival of words)
        rivals.set(rival, alike.some((other) => other.word === rival) ? "sound" : difference);
    }
    rivals.delete(word);
    return rivals;
  }

  #otherForms(word: string): string[] {
    const forms: string[] = [];
    for (const endings of ENDINGS) {
      for (const ending of endings) {
        if (!word.endsWith(ending) || word.length - ending.length < SHORTEST_STEM) continue;
        const stem = word.slice(0, word.length - ending.length);
        for (const other of endings) if (this.#legal.has(stem, other)) forms.push(stem + other);
      }
    }
    return forms;
  }
}
