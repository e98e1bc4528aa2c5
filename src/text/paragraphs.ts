import type { Range } from "./range.ts";

/** One line of a document, without its line end. */
export interface Paragraph extends Range {
  readonly text: string;
}

/** Splits a document whose line ends are `\n`. An empty document has one empty paragraph. */
export function paragraphsOf(document: string): Paragraph[] {
  let next = 0;
  return document.split("\n").map((text) => {
    const from = next;
    next += text.length + 1;
    return { from, to: from + text.length, text };
  });
}
