import type { Profile } from "../src/checks/profile.ts";
import type { Suggestion } from "../src/checks/suggestion.ts";
import type { Engine } from "../src/engine/engine.ts";
import { Law, type LawOptions } from "../src/law/index.ts";
import { applyEdits, type Edit } from "../src/text/edit.ts";
import type { Range } from "../src/text/range.ts";

/** Where a range lies after the edits, grown to hold whatever they put in at its ends. */
function rangeAfter({ from, to }: Range, edits: readonly Edit[]): Range {
  const growth = (some: readonly Edit[]) =>
    some.reduce((sum, edit) => sum + edit.insert.length - (edit.to - edit.from), 0);
  const before = edits.filter((edit) => edit.from < from && edit.to <= from);
  const within = edits.filter((edit) => !before.includes(edit) && (edit.from < to || edit.to <= to));
  const start = Math.min(from, ...within.map((edit) => edit.from));
  const end = Math.max(to, ...within.map((edit) => edit.to));
  return { from: start + growth(before), to: end + growth(before) + growth(within) };
}

/** An empty range, as a deletion leaves, meets what runs across it. */
const meets = (a: Range, b: Range) => a.from < b.to && b.from < a.to;

/**
 * What is wrong after a suggestion is accepted: the finding is still there, or an alarm stands at a changed place
 * that did not before. `all` are the text's suggestions before.
 */
export async function harmOfFix(
  engine: Engine,
  { text, ...options }: LawOptions & { readonly text: string },
  profile: Profile,
  fix: Suggestion,
  all: readonly Suggestion[],
): Promise<string[]> {
  const mended = applyEdits(text, fix.edits);
  const own = rangeAfter(fix, fix.edits);
  const places = [own, ...fix.edits.map((edit) => rangeAfter(edit, fix.edits))];
  const isTheFix = ({ rule, from }: Suggestion) => rule === fix.rule && from === fix.from;
  const stoodBefore = (found: Suggestion) =>
    all.some((old) => !isTheFix(old) && old.rule === found.rule && meets(rangeAfter(old, fix.edits), found));
  const isHarm = (found: Suggestion) =>
    (found.rule === fix.rule && meets(found, own)) ||
    (found.severity !== "hint" && places.some((place) => meets(found, place)));
  return (await engine.check(new Law(mended, options), profile))
    .filter((found) => isHarm(found) && !stoodBefore(found))
    .map(({ rule, from, to }) => `${rule} on ${mended.slice(from, to)}`);
}
