import type { FoldedRange } from "../../../text/folded.ts";
import { pairsIn, type WordPair } from "../../word-table.ts";

export type WordRule = "kana" | "kanji" | "oldWords" | "okurigana" | "variant";

/**
 * Who says so.
 * - `joyo`: 常用漢字表. `okurigana`: 送り仮名の付け方.
 * - `statutes`: 法令における漢字使用等について. `documents`: 公用文における漢字使用等について, which it adopts.
 * - `practice`: no list names the word, but recent enacted law keeps to one form.
 */
export type Authority = "joyo" | "okurigana" | "statutes" | "documents" | "practice";

/** What some spellings have in common. */
export interface SpellingRuling {
  readonly rule: WordRule;
  readonly authority: Authority;
  /** True if the other spelling was the official one until the lists of 2010. */
  readonly isSince2010?: boolean;
  /** True if careful drafters write it either way, so that it is worth only a hint. */
  readonly isTolerated?: boolean;
}

/** A spelling that official usage does not have. */
export interface Variant extends SpellingRuling, WordPair {}

/** A word as official usage would not write it. */
export interface Departure extends FoldedRange {
  /** What all places with this fault share, however the word is inflected. */
  readonly word: string;
  /** Absent if the word merely holds a kanji outside the table. */
  readonly ruling?: SpellingRuling;
  /** What to write instead. There are several where the sound alone does not tell which word is meant. */
  readonly choices: readonly string[];
}

export const variantsOf = (
  ruling: SpellingRuling,
  pairsByContext: Readonly<Record<string, string>>,
): Variant[] => pairsIn(pairsByContext).map((pair) => ({ ...ruling, ...pair }));
