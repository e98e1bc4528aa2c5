import type { Edit } from "../text/edit.ts";
import type { Word } from "./word.ts";

export type NumberKind = "citation" | "date" | "amount" | "percentage";

/**
 * How likely a rewrite is to be meant, by the dictionary and grammar alone. A `certain` one is always made, and a
 * `remote` one is only ever offered. Between them, the network and the speaker's habit decide.
 */
export type Likelihood = "certain" | "likely" | "even" | "unlikely" | "remote";

/** Something that was said, and how it would be written. */
export interface Rewrite extends Edit {
  /** A `pause` is a comma, a stop or the like, a `sign` is a bracket or a dash, and `letters` spell an abbreviation. */
  readonly kind: "pause" | "paragraph" | "sign" | "letters" | "space" | NumberKind;
  readonly likelihood: Likelihood;
}

/** A word with the probabilities that a comma and a stop follow it. A written one has 1. */
export interface WeighedWord {
  readonly word: Word;
  readonly comma: number;
  readonly stop: number;
  /** True at the end of a line, and in Japanese before a space. */
  readonly isBeforePause: boolean;
}

/** Below this probability no mark is offered, so there is nothing to correct. */
export const NEGLIGIBLE = 0.2;

/** The probabilities that grammar puts in place of the models', by the index of their word. */
export type Corrections = ReadonlyMap<number, { readonly comma?: number; readonly stop?: number }>;

/** A row of a table that was pasted as text. Nobody dictated it, so its spaces and line breaks stay. */
export const isTableRow = (line: string) => line.split(/[|│｜]|(?<=\S)\t/, 3).length > 2;

/** What is particular to dictation in one language. */
export interface Speech {
  /** The characters of an average word with its space. Windows are sized by it. */
  readonly wordLength: number;
  readonly stop: string;
  /** What stands between two words. */
  readonly space: string;
  /** Matches the start of a word that goes on with a capital, as the file mark 12C/45/2019 does. */
  readonly beforeCapital?: RegExp;
  /** Finds the abbreviations whose letters take no capital, though they look like initials: s. r. o. */
  readonly lowerCase?: RegExp;
  /** In order, and never overlapping. `comma` is the one that the document uses. */
  rewritesIn(text: string, comma: string): Rewrite[];
  /** True if a text gives its citations or dates as they are said, and no finished ruling would. */
  saysNumbers(text: string, rewrites: readonly Rewrite[]): boolean;
  byGrammar(words: readonly WeighedWord[]): Corrections;
  /** False of the words of a title or an address, which take no stop. */
  mayBeSentence(words: readonly Word[]): boolean;
  /** True if a sentence may end at a pause between these words, though the network expects no stop. */
  mayEndAtPause(word: Word, next: Word): boolean;
  /** A word that needs a capital, as it is written: Súd, but JUDr. */
  capitalise(word: string): string;
}

/** A spoken bracket or quotation mark. One that does not say whether it `opens` does so unless its pair is open. */
export interface PairedSign {
  readonly at: number;
  readonly pair: string;
  readonly opens?: boolean | undefined;
}

/** In characters. A sign that is not closed by then was a word. */
const LONGEST_PAIR = 1000;

/**
 * What each sign of a text would write, and how likely that is: only a sign with a partner can be sure. Where
 * neither says that it closes, both must be unlike a word.
 */
export function pairSigns<T extends PairedSign>(
  signs: readonly T[],
  mayBeWord: (sign: T, opens: boolean) => boolean = () => false,
): Map<T, Pick<Rewrite, "insert" | "likelihood">> {
  const written = new Map<T, Pick<Rewrite, "insert" | "likelihood">>();
  const openByPair = new Map<string, T[]>();
  for (const sign of signs) {
    const open = openByPair.get(sign.pair) ?? [];
    openByPair.set(sign.pair, open);
    if (sign.at - (open.at(-1)?.at ?? sign.at) > LONGEST_PAIR) open.length = 0;
    const opens = sign.opens ?? open.length === 0;
    const partner = opens ? undefined : open.pop();
    const isClosed = sign.opens === false;
    const isPair = partner && (isClosed || !(mayBeWord(partner, true) || mayBeWord(sign, false)));
    const likelihood = !isPair ? "remote" : isClosed ? "certain" : "likely";
    written.set(sign, { insert: sign.pair.charAt(opens ? 0 : 1), likelihood });
    if (opens) open.push(sign);
    if (partner) written.set(partner, { insert: sign.pair.charAt(0), likelihood });
  }
  return written;
}
