import type { Reading } from "../../models/reader.ts";
import type { PhraseReach } from "../../models/terms/contexts.ts";
import { shownWord } from "../shown-word.ts";

const BLANK = "＿＿";

/** The words that were counted around a term, with a blank for the term. Commas count as words. */
export function phraseAround(
  paragraph: string,
  { passage, grid }: Reading,
  row: number,
  [left, right]: PhraseReach,
): string {
  const wordsOf = (from: number, to: number) =>
    passage.tokens.slice(from, to).flatMap(({ gap }, i) => {
      const word = from + i === row ? BLANK : shownWord(paragraph, passage, grid, from + i);
      return gap?.comma ? [word, "、"] : [word];
    });
  const before = wordsOf(Math.max(0, row - left), row);
  return [
    ...before.slice(Math.max(0, before.length - left)),
    ...wordsOf(row, row + right + 1).slice(0, right + 1),
  ].join("");
}
