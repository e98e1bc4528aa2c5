import { TERMS, type TermSet } from "../../languages/japanese/term-sets.ts";
import type { Grid } from "../grid.ts";
import type { NetworkScores } from "../network.ts";

/** A term that another could replace, with what the network makes of it. */
export interface TermPlace {
  readonly grid: Grid;
  readonly row: number;
  readonly set: TermSet;
  readonly written: number;
  readonly byNetwork: readonly number[];
}

export function termPlacesOf(grid: Grid, scores: NetworkScores): TermPlace[] {
  return grid.termRows().flatMap((row, i) => {
    const index = grid.termAt(row);
    const term = TERMS[index];
    if (!term) return [];
    const first = index - term.choice;
    const byNetwork = [...(scores.terms[i]?.subarray(first, first + term.set.terms.length) ?? [])];
    return [{ grid, row, set: term.set, written: term.choice, byNetwork }];
  });
}
