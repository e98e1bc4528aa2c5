import { traitsOf } from "../checks/checks.ts";
import type { Severity, Suggestion } from "../checks/suggestion.ts";
import { type Edit, narrowed } from "../text/edit.ts";
import { overlaps } from "../text/range.ts";

/** Reads a stretch of the document. */
export type Slice = (from: number, to: number) => string;

const RANK: Readonly<Record<Severity, number>> = { error: 2, warning: 1, hint: 0 };

const precedenceOf = (suggestion: Suggestion) => traitsOf(suggestion).precedence ?? 0;

interface Fix<T extends Suggestion = Suggestion> {
  readonly suggestion: T;
  /** Its place among the suggestions. */
  readonly order: number;
  readonly edit: Edit;
  readonly change: string;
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
      return edit && others.length === 0
        ? [{ suggestion, order, edit, change: JSON.stringify(narrowed(edit, slice(edit.from, edit.to))) }]
        : [];
    })
    .sort((a, b) => a.edit.from - b.edit.from);
  const dropped = new Set<T>();
  let nearby: Fix<T>[] = [];
  for (const fix of fixes) {
    nearby = nearby.filter(({ edit, suggestion }) => edit.to >= fix.edit.from && !dropped.has(suggestion));
    const rivals = nearby.filter(({ edit, change }) => change === fix.change || overlaps(edit, fix.edit));
    const wins = rivals.every((rival) => beats(fix, rival));
    for (const { suggestion } of wins ? rivals : [fix]) dropped.add(suggestion);
    nearby.push(fix);
  }
  return suggestions.filter((suggestion) => !dropped.has(suggestion));
}
