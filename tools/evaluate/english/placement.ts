import type { EnglishDraft } from "../../../src/english/draft.ts";
import { matchByErrorRate } from "../../train/english/matching.ts";
import { splitWhole } from "../../train/english/splitting.ts";
import { scoredWords } from "./scores.ts";

export interface Placement {
  /** True if it follows the same word as in the reference. */
  readonly isRight: boolean;
  /** False if the draft lacks that word, so that no place could have been right. */
  readonly isPossible: boolean;
}

const singularWords = (text: string) =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/(?<=...)s$/, ""));

/** Judges each of a draft's outermost inner expressions that has a counterpart in the reference. */
export function placementsOf({ pieces }: EnglishDraft, reference: string): Placement[] {
  const placed = pieces.flatMap(({ depth, english, at }, i) => {
    const outer = pieces.slice(0, i).findLast((piece) => piece.depth === 0)?.english ?? "";
    return depth === 1 ? { english, outer, at } : [];
  });
  const { outer, inner } = splitWhole(reference);
  const matches = matchByErrorRate(
    placed.map(({ english }) => scoredWords(english)),
    inner.map((expression) => scoredWords(expression.outer)),
  );
  return matches.map(([i, j]) => {
    const wanted = singularWords(outer.slice(0, inner[j]?.at)).at(-1) ?? "";
    const drafted = placed[i]?.outer ?? "";
    return {
      isRight: singularWords(drafted.slice(0, placed[i]?.at)).at(-1) === wanted,
      isPossible: singularWords(drafted).includes(wanted),
    };
  });
}
