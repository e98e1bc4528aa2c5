import type { Edit } from "../text/edit.ts";
import { type Range, shift } from "../text/range.ts";

export const CHECK_NAMES = [
  "terms",
  "house",
  "numbers",
  "spoken",
  "commas",
  "sentences",
  "parentheses",
  "references",
  "numbering",
  "facts",
  "amendment",
  "definitions",
  "phrasing",
  "mechanics",
  "spelling",
  "typos",
  "characters",
  "orthography",
] as const;

export type CheckName = (typeof CHECK_NAMES)[number];

/** Certainly wrong, probably wrong, or worth a look. */
export type Severity = "error" | "warning" | "hint";

/** A finding, as plain data. Its range is what is underlined, and is never empty. */
export interface Suggestion<Details = unknown> extends Range {
  readonly check: CheckName;
  /** A stable id, such as `terms/mono`. Rejections and switches are stored by it. */
  readonly rule: string;
  readonly severity: Severity;
  /** What Accept changes; empty if nothing. */
  readonly edits: readonly Edit[];
  /** What the check builds its explanation from. Holds no offsets. */
  readonly details: Details;
}

export function shiftSuggestion<T extends Suggestion>(suggestion: T, distance: number): T {
  return { ...shift(suggestion, distance), edits: suggestion.edits.map((edit) => shift(edit, distance)) };
}

export const MISSING_COMMA_RULE = "commas/missing";
