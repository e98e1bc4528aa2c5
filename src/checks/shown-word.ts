import type { Passage } from "../languages/passages.ts";
import { COLUMN, type Grid, UNKNOWN } from "../models/grid.ts";

/** A word as evidence quotes it. Numbers, names and unknown words were counted by kind, so they are left blank. */
export function shownWord(paragraph: string, { tokens }: Passage, grid: Grid, row: number): string {
  const word = tokens[row]?.word;
  if (!word) return "";
  const isTag = !word.term && /^<.+>/.test(word.form);
  return isTag || grid.at(row, COLUMN.form) === UNKNOWN ? "…" : paragraph.slice(word.from, word.to);
}
