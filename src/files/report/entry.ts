import { explain } from "../../checks/checks.ts";
import type { Suggestion } from "../../checks/suggestion.ts";
import { applyEdits } from "../../text/edit.ts";
import type { Localized } from "../../text/locale.ts";
import { type Range, shift } from "../../text/range.ts";

/** What the user has made of a suggestion. */
export type Decision = "open" | "accepted" | "rejected";

/**
 * What the report says of one suggestion. It holds words and not the check's data, so that it can be stored,
 * and read after the text or the check has changed. Its range is in the text being reported.
 */
export interface ReportEntry extends Range {
  readonly decision: Decision;
  /** The underlined words in 【】, with a few on each side. */
  readonly written: string;
  /** The same with the suggestion accepted; empty if that changes nothing. */
  readonly proposed: string;
  readonly reason: Localized;
}

const CONTEXT = 20;
const LONGEST_QUOTE = 200;

/** Cutting by offsets can leave half a character at an edge. */
const whole = (text: string) => text.replace(/\p{Surrogate}/gu, "");

const shortened = (text: string) =>
  text.length > LONGEST_QUOTE ? `${whole(text.slice(0, LONGEST_QUOTE))}…` : text;

type Change = Pick<Suggestion, "from" | "to" | "edits">;

/** The edits in or beside the underlined words. A renumbering has others, all over the document. */
export const localEdits = ({ from, to, edits }: Change) =>
  edits.filter((edit) => edit.from <= to && from <= edit.to);

/** The underlined words, widened over their `localEdits`, and as those leave them. `changed` is undefined if there are none. */
export function previewChange(
  text: string,
  change: Change,
): Range & { words: string; changed: string | undefined } {
  const edits = localEdits(change);
  const from = Math.min(change.from, ...edits.map((edit) => edit.from));
  const to = Math.max(change.to, ...edits.map((edit) => edit.to));
  const words = text.slice(from, to);
  const own = edits.map((edit) => shift(edit, -from));
  return { from, to, words, changed: own.length > 0 ? applyEdits(words, own) : undefined };
}

export const reasonFor = (suggestion: Suggestion): Localized => ({
  en: explain(suggestion, "en").message,
  ja: explain(suggestion, "ja").message,
  sk: explain(suggestion, "sk").message,
});

export function quotesOf(text: string, suggestion: Change): Pick<ReportEntry, "written" | "proposed"> {
  const { from, to, words, changed } = previewChange(text, suggestion);
  const before =
    text
      .slice(Math.max(0, from - CONTEXT), from)
      .split("\n")
      .at(-1) ?? "";
  const [after = ""] = text.slice(to, to + CONTEXT).split("\n");
  const quote = (words: string) => `${whole(before)}【${shortened(words)}】${whole(after)}`;
  return { written: quote(words), proposed: changed === undefined ? "" : quote(changed) };
}

/** `text` is the one that the suggestion was made for, before any accepting. */
export function entryOf(text: string, suggestion: Suggestion, decision: Decision = "open"): ReportEntry {
  const { from, to } = suggestion;
  return { from, to, decision, ...quotesOf(text, suggestion), reason: reasonFor(suggestion) };
}
