import { byPosition, type Range } from "./range.ts";

/** Replaces a range with `insert`. Also a valid CodeMirror change. */
export interface Edit extends Range {
  readonly insert: string;
}

/** Applies disjoint edits, all given in offsets of the original text. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let copied = 0;
  for (const { from, to, insert } of edits.toSorted(byPosition)) {
    result += text.slice(copied, from) + insert;
    copied = to;
  }
  return result + text.slice(copied);
}

/** Where a position is after some disjoint edits. One inside an edit goes to the end of what that puts in. */
export const positionAfter = (position: number, edits: readonly Edit[]) =>
  edits.reduce(
    (at, { from, to, insert }) =>
      from < position ? at + insert.length - (Math.min(to, position) - from) : at,
    position,
  );

/** An edit without what it leaves as it was at either end, so that 施工 → 施行 becomes 工 → 行. */
export function narrowed({ from, to, insert }: Edit, replaced: string): Edit {
  const shorter = Math.min(replaced.length, insert.length);
  let [start, end] = [0, 0];
  while (start < shorter && replaced[start] === insert[start]) start++;
  while (start + end < shorter && replaced.at(-1 - end) === insert.at(-1 - end)) end++;
  return { from: from + start, to: to - end, insert: insert.slice(start, insert.length - end) };
}
