import type { Context } from "../check.ts";
import type { Suggestion } from "../suggestion.ts";

export const WORDS_RULE = "house/words";

export interface WordDetails {
  readonly written: string;
  /** Empty if the list gives no word for it. */
  readonly right: string;
  readonly note: string;
}

/** Where a paragraph has a word that the user's own list calls wrong. */
export const listedWordsIn = (paragraph: string, { models }: Context): Suggestion<WordDetails>[] =>
  models.words.usesIn(paragraph).map(({ from, to, right, word }) => ({
    check: "house",
    rule: WORDS_RULE,
    severity: "warning",
    from,
    to,
    edits: right || word.deletes ? [{ from, to, insert: right }] : [],
    details: { written: paragraph.slice(from, to), right, note: word.note ?? "" },
  }));
