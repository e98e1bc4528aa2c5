import { sumBy } from "es-toolkit/math";
import type { Edit } from "../text/edit.ts";
import { diffStretches } from "../text/match.ts";
import { NUMBER } from "../text/numerals.ts";

// The library's time grows with the square of the number of differences, so it is given only so many.
const MAX_CHANGED_LINES = 2_000;
const MAX_CHANGED_CHARACTERS = 400;
const SMALL = 2_000;

const ANCHOR_LENGTH = 10;
const ANCHOR_TRIES = 64;

const NUMERALS = new RegExp(NUMBER, "g");

/** A stretch of the old text, and what it became. */
interface Change {
  readonly from: number;
  readonly before: string;
  readonly after: string;
}

/** Line ends count as tokens, so that a line changed in place costs less than one dropped and one added. */
const lines = (text: string) => text.split(/(\n)/);

const characters = (text: string) => text.match(/.\p{M}*/gsu) ?? [];

export const isInsideCharacter = (text: string, at: number) =>
  /^[\p{M}\p{Surrogate}]/u.test(text.slice(at, at + 2));

const sizeOf = (changes: readonly Change[]) =>
  sumBy(changes, ({ before, after }) => before.length + after.length);

/**
 * The library's diff. Changes with only `glue` between them are one. Tokens with the same key are matched, and
 * are a change of their own if they differ. Undefined if there are too many changes.
 */
function compare(
  whole: Change,
  tokenise: (text: string) => string[],
  maxEditLength: number,
  glue: RegExp,
  keyOf = (token: string) => token,
): Change[] | undefined {
  const [oldTokens, newTokens] = [tokenise(whole.before), tokenise(whole.after)];
  const stretches = diffStretches(oldTokens.map(keyOf), newTokens.map(keyOf), maxEditLength);
  if (!stretches) return undefined;
  const changes: Change[] = [];
  let { from } = whole;
  let isOpen = false;
  for (const { start, end, newStart, newEnd, isSame } of stretches) {
    const [olds, news] = [oldTokens.slice(start, end), newTokens.slice(newStart, newEnd)];
    const isChange: boolean = !isSame || (isOpen && glue.test(olds.join("")));
    const pairs = isChange ? [[olds.join(""), news.join("")]] : olds.map((old, i) => [old, news[i]]);
    for (const [before = "", after = ""] of pairs) {
      const open = isChange && isOpen ? changes.pop() : undefined;
      if (open) changes.push({ from: open.from, before: open.before + before, after: open.after + after });
      else if (isChange || before !== after) changes.push({ from, before, after });
      from += before.length;
    }
    isOpen = isChange;
  }
  return changes;
}

/** A line with its first short word and its numbers blanked out, which is all that renumbering changes. */
const wording = (line: string) => line.replace(/^\s*\S{1,12}\s+(?=\S)/u, "# ").replace(NUMERALS, "#");

/** Matches the lines that were only renumbered, so that a new article is not taken for an edit of the next. */
const aroundRenumbered = (change: Change) =>
  compare(change, lines, MAX_CHANGED_LINES, /^\n*$/, wording) ?? [change];

/** Without the start and the end that the two sides share. */
function trimmed({ from, before, after }: Change): Change {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start += 1;
  while (start > 0 && (isInsideCharacter(before, start) || isInsideCharacter(after, start))) start -= 1;
  let end = 0;
  while (end < shorter - start && before.at(-end - 1) === after.at(-end - 1)) end += 1;
  while (end > 0 && isInsideCharacter(before, before.length - end)) end -= 1;
  const middle = (text: string) => text.slice(start, text.length - end);
  return { from: from + start, before: middle(before), after: middle(after) };
}

/** The library matches a character as early as it can, also inside a new sentence. This makes that one change again. */
function gathered(whole: Change, changes: readonly Change[]): Change[] {
  const result: Change[] = [];
  for (let change of changes) {
    for (let last = result.at(-1); last; last = result.at(-1)) {
      const gap = whole.before.slice(last.from + last.before.length - whole.from, change.from - whole.from);
      const { from, before, after } = last;
      const joined = trimmed({
        from,
        before: before + gap + change.before,
        after: after + gap + change.after,
      });
      if (sizeOf([joined]) > sizeOf([last, change])) break;
      result.pop();
      change = joined;
    }
    result.push(change);
  }
  return result;
}

/** Cuts a change in two, near its middle, at a few characters that occur exactly once on each side. */
function halves({ from, before, after }: Change): Change[] | undefined {
  const isUnique = (text: string, anchor: string, at: number) =>
    at >= 0 && text.indexOf(anchor) === at && !text.includes(anchor, at + 1);
  for (let attempt = 0; attempt < ANCHOR_TRIES; attempt += 1) {
    const cut = Math.ceil(before.length * (0.5 + ((-1) ** attempt * attempt * 0.4) / ANCHOR_TRIES));
    const anchor = before.slice(cut, cut + ANCHOR_LENGTH);
    if (anchor.length < ANCHOR_LENGTH || isInsideCharacter(before, cut)) continue;
    const partner = after.indexOf(anchor);
    if (!isUnique(after, anchor, partner) || !isUnique(before, anchor, cut)) continue;
    return [
      { from, before: before.slice(0, cut), after: after.slice(0, partner) },
      { from: from + cut, before: before.slice(cut), after: after.slice(partner) },
    ];
  }
  return undefined;
}

/** Each line against its counterpart, if there are several and as many on each side. */
function linePairs({ from, before, after }: Change): Change[] | undefined {
  const oldLines = before.split("\n");
  const newLines = after.split("\n");
  if (oldLines.length === 1 || oldLines.length !== newLines.length) return undefined;
  let next = from;
  return oldLines.map((line, i) => {
    next += line.length + 1;
    return { from: next - line.length - 1, before: line, after: newLines[i] ?? "" };
  });
}

/** A line end may be the edge of a table cell, so keeping them all is worth a somewhat longer diff. */
function keepingLineEnds(change: Change, shortest: Change[]): Change[] {
  if (!shortest.some(({ before }) => before.includes("\n"))) return shortest;
  const byLine = linePairs(change)?.flatMap(refine);
  return byLine && sizeOf(byLine) <= 2 * sizeOf(shortest) + 20 ? byLine : shortest;
}

function refine(coarse: Change): Change[] {
  if (coarse.before === coarse.after) return [];
  const change = trimmed(coarse);
  if (change.before === "" || change.after === "") return [change];
  function byCharacter(): Change[] | undefined {
    const changes = compare(change, characters, MAX_CHANGED_CHARACTERS, /^$/);
    return changes && gathered(change, changes);
  }
  const isSmall = sizeOf([change]) <= SMALL;
  const fine = isSmall ? byCharacter() : undefined;
  if (fine) return keepingLineEnds(change, fine);
  return halves(change)?.flatMap(refine) ?? keepingLineEnds(change, (!isSmall && byCharacter()) || [change]);
}

/**
 * Ordered edits that turn one text into another, each as small as what changed. A long stretch that was
 * rewritten beyond recognition becomes one edit, which keeps the time near linear.
 */
export function editsBetween(before: string, after: string): Edit[] {
  const whole = { from: 0, before, after };
  return (compare(whole, lines, MAX_CHANGED_LINES, /^\n*$/) ?? [whole])
    .flatMap(aroundRenumbered)
    .flatMap(refine)
    .map(({ from, before, after }) => ({ from, to: from + before.length, insert: after }));
}
