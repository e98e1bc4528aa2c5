import type { Range } from "./range.ts";

/** Replaces a range with `insert`. Also a valid CodeMirror change. */
export interface Edit extends Range {
  readonly insert: string;
}

/** Applies disjoint edits, all given in offsets of the original text. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let copied = 0;
  for (const { from, to, insert } of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    result += text.slice(copied, from) + insert;
    copied = to;
  }
  return result + text.slice(copied);
}
