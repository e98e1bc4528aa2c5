import type { Suggestion } from "../../checks/suggestion.ts";
import { applyEdits } from "../../text/edit.ts";
import { shift } from "../../text/range.ts";

export type Decision = "open" | "accepted" | "rejected";

/** A suggestion with the words that it was about, so that it can be reported after they have changed. */
export interface Finding {
  readonly suggestion: Suggestion;
  readonly decision: Decision;
  /** Where it stands in the text being reported. Whoever keeps a finding moves this with each edit. */
  readonly at: number;
  /** The underlined words in 【】, with a few on each side. */
  readonly written: string;
  /** The same with the suggestion accepted; empty if that changes nothing. */
  readonly proposed: string;
}

const CONTEXT = 20;
const LONGEST_QUOTE = 200;

/** Cutting by offsets can leave half a character at an edge. */
const whole = (text: string) => text.replace(/\p{Surrogate}/gu, "");

const shortened = (text: string) =>
  text.length > LONGEST_QUOTE ? `${whole(text.slice(0, LONGEST_QUOTE))}…` : text;

/** Records a suggestion. `text` is the one that it was made for, before any accepting. */
export function findingOf(text: string, suggestion: Suggestion, decision: Decision = "open"): Finding {
  // Renumbering edits the whole document, but only the underlined place is quoted.
  const edits = suggestion.edits.filter(({ from, to }) => from <= suggestion.to && suggestion.from <= to);
  const from = Math.min(suggestion.from, ...edits.map((edit) => edit.from));
  const to = Math.max(suggestion.to, ...edits.map((edit) => edit.to));
  const before =
    text
      .slice(Math.max(0, from - CONTEXT), from)
      .split("\n")
      .at(-1) ?? "";
  const [after = ""] = text.slice(to, to + CONTEXT).split("\n");
  const quote = (words: string) => `${whole(before)}【${shortened(words)}】${whole(after)}`;
  const words = text.slice(from, to);
  const proposed =
    edits.length > 0
      ? quote(
          applyEdits(
            words,
            edits.map((edit) => shift(edit, -from)),
          ),
        )
      : "";
  return { suggestion, decision, at: suggestion.from, written: quote(words), proposed };
}
