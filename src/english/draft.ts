import { applyEdits } from "../text/edit.ts";
import type { Range } from "../text/range.ts";

/** English text, in which words that the model does not know are left in Japanese. */
export interface English {
  readonly english: string;
  /** Where in `english` those words stand, in order. */
  readonly untranslated: readonly Range[];
}

/** An entry of the Standard Legal Terms Dictionary. */
export interface OfficialTerm {
  readonly japanese: string;
  /** One translation for each sense, in the dictionary's order. */
  readonly english: readonly string[];
}

/** Words with a legal effect whose English could not be verified: it may be missing, misplaced or a guess. */
export interface UnverifiedWords {
  readonly kind:
    | "duty"
    | "power"
    | "prohibition"
    | "negation"
    | "limit"
    | "quantifier"
    | "number"
    | "month"
    | "party"
    | "predicate";
  /** The Japanese words. */
  readonly source: string;
}

interface Translation extends English {
  /** The legal terms in the source, each once. */
  readonly terms: readonly OfficialTerm[];
  readonly doubts: readonly UnverifiedWords[];
}

/** An outer sentence or an inner expression. Neither its source nor its English has the pieces inside it. */
export interface Piece extends Translation {
  /** 0 for an outer sentence or a caption, 1 for what stood in its brackets, and so on. */
  readonly depth: number;
  /** As it was typed. */
  readonly source: string;
  /** For an inner expression, the offset in its parent's `english` at which it is put back. */
  readonly at?: number;
}

/** The English draft of one paragraph, as plain data. Its terms and doubts are those of all its pieces. */
export interface EnglishDraft extends Translation {
  /** In the order of the source, each before the pieces inside it. */
  readonly pieces: readonly Piece[];
}

/** The English as plain text, with 【】 around what is left in Japanese, and its doubts as 【Check: …】 at the end. */
export function markedText({ english, untranslated, doubts }: Translation): string {
  const text = applyEdits(
    english,
    untranslated.map(({ from, to }) => ({ from, to, insert: `【${english.slice(from, to)}】` })),
  );
  const sources = [...new Set(doubts.map(({ source }) => source))];
  return sources.length > 0 ? `${text} 【Check: ${sources.join("、")}】` : text;
}
