import type { Law } from "../law/index.ts";
import { type DictatedWord, type Dictation, wordRange } from "../models/dictation/dictation-reader.ts";
import type { RewrittenText } from "../text/rewritten-text.ts";
import type { DocumentContext } from "./check.ts";
import type { Suggestion } from "./suggestion.ts";

/** The document read as a dictation, once for all the checks that ask. */
export async function dictationOf(
  { text }: Law,
  { profile, models, unsettled }: DocumentContext,
): Promise<Dictation> {
  const reader = await models.dictation(profile.language);
  return reader.read(text, profile, unsettled);
}

/** A suggestion on the text that the models read, in offsets of the user's. None if it would change a rewrite. */
export function suggestionInOriginal<Details>(
  written: RewrittenText,
  suggestion: Suggestion<Details>,
): Suggestion<Details>[] {
  const edits = suggestion.edits.flatMap((edit) => written.editInOriginal(edit) ?? []);
  return edits.length === suggestion.edits.length
    ? [{ ...suggestion, ...written.origin(suggestion), edits }]
    : [];
}

/** Hardly any abbreviation has this many letters. */
const LONG_WORD = 6;

/** A spoken question mark ends a sentence, and so does a stop said after a number, a spelt abbreviation or a long word. */
export function isSpokenEnd(word: DictatedWord, written: RewrittenText): boolean {
  const last = wordRange(word).to - 1;
  const at = last + written.text.slice(last, last + "a).".length).search(/(?<=^.?\)?)[.?]/);
  if (at < last || !written.isInserted(at)) return false;
  if (written.text[at] === "?") return true;
  const before = written.text.slice(Math.max(0, at - LONG_WORD), at);
  if (before.length === LONG_WORD && /^\p{Ll}+$/u.test(before)) return true;
  // The number of a paragraph comes before its first sentence.
  if (/(?:^|\n)(?:\d{1,3}|[IVX]{1,5})$/.test(before)) return true;
  // The dots of ods. and 5. mája came with the number itself.
  const startOf = (from: number) => written.origin({ from, to: from + 1 }).from;
  return written.isInserted(at - 1) && startOf(at - 1) !== startOf(at);
}
