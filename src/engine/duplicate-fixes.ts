import { traitsOf } from "../checks/checks.ts";
import type { Severity, Suggestion } from "../checks/suggestion.ts";
import { applyEdits, type Edit } from "../text/edit.ts";
import { overlaps, shift } from "../text/range.ts";

/** Reads a stretch of the document. */
export type Slice = (from: number, to: number) => string;

const RANK: Readonly<Record<Severity, number>> = { error: 2, warning: 1, hint: 0 };

const precedenceOf = (suggestion: Suggestion) => traitsOf(suggestion).precedence ?? 0;

interface Fix<T extends Suggestion = Suggestion> {
  readonly suggestion: T;
  /** Its place among the suggestions. */
  readonly order: number;
  readonly edit: Edit;
}

/** True of two edits that leave the same text, as の does before or after the の of ものほか. */
function haveSameResult(one: Edit, other: Edit, slice: Slice): boolean {
  const from = Math.min(one.from, other.from);
  const text = slice(from, Math.max(one.to, other.to));
  return applyEdits(text, [shift(one, -from)]) === applyEdits(text, [shift(other, -from)]);
}

const beats = ({ suggestion: one, order }: Fix, { suggestion: other, order: otherOrder }: Fix) =>
  (RANK[one.severity] - RANK[other.severity] ||
    precedenceOf(one) - precedenceOf(other) ||
    otherOrder - order) > 0;

/**
 * Leaves one fix for each word. Of the suggestions that would make the same change, or change the same characters
 * in different ways, it keeps the surest. Those that change several places always stay.
 */
export function dropDuplicateFixes<T extends Suggestion>(suggestions: readonly T[], slice: Slice): T[] {
  const fixes = suggestions
    .flatMap((suggestion, order) => {
      const [edit, ...others] = suggestion.edits;
      return edit && others.length === 0 ? [{ suggestion, order, edit }] : [];
    })
    .sort((a, b) => a.edit.from - b.edit.from);
  const dropped = new Set<T>();
  let nearby: Fix<T>[] = [];
  for (const fix of fixes) {
    nearby = nearby.filter(
      ({ edit, suggestion }) => edit.to + edit.insert.length >= fix.edit.from && !dropped.has(suggestion),
    );
    const rivals = nearby.filter(
      ({ edit }) => overlaps(edit, fix.edit) || haveSameResult(edit, fix.edit, slice),
    );
    const wins = rivals.every((rival) => beats(fix, rival));
    for (const { suggestion } of wins ? rivals : [fix]) dropped.add(suggestion);
    nearby.push(fix);
  }
  return suggestions.filter((suggestion) => !dropped.has(suggestion));
}
