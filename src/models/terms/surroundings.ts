import { TERMS } from "../../languages/japanese/term-sets.ts";
import { COLUMN, COMMA, type Grid } from "../grid.ts";

/** The windows among which each set's forest chooses, as in Yamakoshi et al. */
export const WINDOWS = [2, 5, 10, 15] as const;
const WIDEST = Math.max(...WINDOWS);

const EDGE = -1;
export const COMMA_WORD = -2;

/** What the counts and forests know of a place. */
export interface Surroundings {
  /** Numbers that stand for words, nearest first. Commas are words, and so is the edge of the passage. */
  readonly left: readonly number[];
  readonly right: readonly number[];
  /** Facts from beyond the window. */
  readonly distant: readonly number[];
}

const hasComma = (grid: Grid, row: number) => grid.at(row, COLUMN.comma) === COMMA.written;

function wordsFrom(grid: Grid, row: number, step: 1 | -1, wordAt: (row: number) => number): number[] {
  const words = [];
  for (let next = row + step; words.length < WIDEST; next += step) {
    if (next < 0 || next >= grid.length) return [...words, EDGE];
    if (hasComma(grid, Math.min(next, next - step))) words.push(COMMA_WORD);
    words.push(wordAt(next));
  }
  return words;
}

/** Which term of the same set comes next in this direction, and how far off. Nesting shows in this. */
function nearestOfSet(grid: Grid, row: number, step: 1 | -1): number[] {
  const set = TERMS[grid.termAt(row)]?.set;
  for (let next = row + step; set && next >= 0 && next < grid.length; next += step) {
    const term = TERMS[grid.termAt(next)];
    if (term?.set === set) return [term.choice, Math.abs(next - row)];
  }
  return [-1, 999];
}

export function surroundingsOf(
  grid: Grid,
  row: number,
  wordAt = (at: number) => grid.wordAt(at),
): Surroundings {
  return {
    left: wordsFrom(grid, row, -1, wordAt),
    right: wordsFrom(grid, row, 1, wordAt),
    distant: [...nearestOfSet(grid, row, -1), ...nearestOfSet(grid, row, 1)],
  };
}
