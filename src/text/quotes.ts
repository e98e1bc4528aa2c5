import type { Range } from "./range.ts";

export interface Quotes {
  /** The outermost quotations in order, with their marks. */
  readonly quotes: readonly Range[];
  /** Positions of the marks that have no partner. */
  readonly unmatched: readonly number[];
}

/** Finds the 「」 quotations of a paragraph. They may nest. */
export function findQuotes(paragraph: string): Quotes {
  const quotes: Range[] = [];
  const open: number[] = [];
  const strayClosers: number[] = [];
  for (const { 0: mark, index } of paragraph.matchAll(/[「」｢｣]/g)) {
    if (mark === "「" || mark === "｢") {
      open.push(index);
      continue;
    }
    const from = open.pop();
    if (from === undefined) {
      strayClosers.push(index);
      continue;
    }
    while ((quotes.at(-1)?.from ?? -1) > from) quotes.pop();
    quotes.push({ from, to: index + 1 });
  }
  return { quotes, unmatched: [...strayClosers, ...open] };
}
