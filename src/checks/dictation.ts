import type { Law } from "../law/index.ts";
import type { Dictation } from "../models/dictation/dictation-reader.ts";
import type { RewrittenText } from "../text/rewritten-text.ts";
import type { Context } from "./check.ts";
import type { Suggestion } from "./suggestion.ts";

/** The document read as a dictation, once for all the checks that ask. */
export async function dictationOf({ lines }: Law, { profile, models }: Context): Promise<Dictation> {
  const reader = await models.dictation(profile.language);
  return reader.read(lines.map(({ text }) => text).join("\n"), profile.comma);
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
