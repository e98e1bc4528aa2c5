import type { Suggestion } from "../checks/suggestion.ts";

/** A suggestion that the user turned down, described so that it is known again after edits and reloads. */
export interface Rejection {
  readonly rule: string;
  /** What was underlined. */
  readonly text: string;
  readonly replacement: string;
  /** The text on either side. Without it, the rejection holds wherever the same change is suggested. */
  readonly context?: { readonly before: string; readonly after: string };
}

/** Reads a document. Offsets beyond its end are allowed. */
export type Slice = (from: number, to: number) => string;

const CONTEXT_LENGTH = 24;

/** Spaces and commas come and go as a text is corrected, which must not bring a rejected suggestion back. */
const essenceOf = (text: string) => text.replace(/[\s,、，､]/g, "");

const replacementOf = ({ edits }: Suggestion) => edits[0]?.insert ?? "";

const keyOf = (rule: string, text: string, replacement: string) =>
  [rule, essenceOf(text), replacement].join("\n");

function contextOf({ from, to }: Suggestion, slice: Slice) {
  const reach = CONTEXT_LENGTH * 3;
  return {
    before: essenceOf(slice(Math.max(0, from - reach), from)).slice(-CONTEXT_LENGTH),
    after: essenceOf(slice(to, to + reach)).slice(0, CONTEXT_LENGTH),
  };
}

/** Rejects the same change to the same words, wherever they stand. */
export function rejectionOfAllLike(suggestion: Suggestion, slice: Slice): Rejection {
  const { rule, from, to } = suggestion;
  return { rule, text: slice(from, to), replacement: replacementOf(suggestion) };
}

/** Rejects a suggestion in this one place. */
export function rejectionOf(suggestion: Suggestion, slice: Slice): Rejection {
  return { ...rejectionOfAllLike(suggestion, slice), context: contextOf(suggestion, slice) };
}

/** A test for rejected suggestions. A place is known while the text on one side of it is unchanged. */
export function rejectedBy(
  rejections: readonly Rejection[],
  slice: Slice,
): (suggestion: Suggestion) => boolean {
  const byKey = new Map<string, Rejection["context"][]>();
  for (const { rule, text, replacement, context } of rejections) {
    const key = keyOf(rule, text, replacement);
    byKey.set(key, [...(byKey.get(key) ?? []), context]);
  }
  return (suggestion) => {
    const { rule, from, to } = suggestion;
    const contexts = byKey.get(keyOf(rule, slice(from, to), replacementOf(suggestion)));
    if (!contexts) return false;
    const { before, after } = contextOf(suggestion, slice);
    return contexts.some((context) => !context || context.before === before || context.after === after);
  };
}
