import type { Tokenizer } from "../../languages/japanese/tokenizer.ts";
import { countUp } from "../../text/count.ts";
import { type Cut, type Shape, shapeOf } from "./shapes.ts";

/** Under each key, the terms that have it, each with the cut that gives it. */
type Filing = Map<string, Map<string, Cut | undefined>>;

const NONE: ReadonlyMap<string, Cut | undefined> = new Map();

function refile(filing: Filing, key: string, word: string, isFiled: boolean, cut?: Cut): void {
  if (!key) return;
  const words = filing.get(key) ?? new Map<string, Cut | undefined>();
  if (!isFiled) words.delete(word);
  else if (!words.has(word)) words.set(word, cut);
  if (words.size > 0) filing.set(key, words);
  else filing.delete(key);
}

/** The nouns of a text by the keys of their shapes. It lasts through edits, which change only a few nouns. */
export class NounIndex {
  readonly #tokenizer: Tokenizer;
  readonly #nouns = new Map<string, { readonly shape: Shape; isTerm: boolean }>();
  readonly #spreads = new Map<string, number>();
  readonly #filings: Readonly<Record<"frame" | "rest" | "kanji", Filing>> = {
    frame: new Map(),
    rest: new Map(),
    kanji: new Map(),
  };

  constructor(tokenizer: Tokenizer) {
    this.#tokenizer = tokenizer;
  }

  /** Notes that the text has a noun, and gives its shape. Only a term can be found by its keys. */
  note(word: string, isTerm: boolean): Shape {
    let noun = this.#nouns.get(word);
    if (!noun) {
      noun = { shape: shapeOf(word, this.#tokenizer), isTerm: false };
      this.#nouns.set(word, noun);
      this.#spread(noun.shape, 1);
    }
    if (noun.isTerm !== isTerm) {
      noun.isTerm = isTerm;
      refile(this.#filings.kanji, noun.shape.kanji, word, isTerm);
      for (const cut of noun.shape.cuts) {
        refile(this.#filings.frame, cut.frame, word, isTerm, cut);
        refile(this.#filings.rest, cut.rest, word, isTerm, cut);
      }
    }
    return noun.shape;
  }

  /** Forgets all nouns but `present`, which must all have been noted. */
  keepOnly(present: ReadonlyMap<string, unknown>): void {
    if (present.size === this.#nouns.size) return;
    for (const word of this.#nouns.keys()) {
      if (present.has(word)) continue;
      this.#spread(this.note(word, false), -1);
      this.#nouns.delete(word);
    }
  }

  isTerm(word: string): boolean {
    return !!this.#nouns.get(word)?.isTerm;
  }

  termsWith(kind: "frame" | "rest" | "kanji", key: string): ReadonlyMap<string, Cut | undefined> {
    return this.#filings[kind].get(key) ?? NONE;
  }

  /** How many nouns have a morpheme; at least 1. */
  spreadOf(morpheme: string): number {
    return this.#spreads.get(morpheme) || 1;
  }

  #spread({ morphemes }: Shape, by: 1 | -1): void {
    for (const morpheme of morphemes) countUp(this.#spreads, morpheme, by);
  }
}
