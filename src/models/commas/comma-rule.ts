import { sum } from "es-toolkit/math";
import { type Counts, extendKey } from "../counts.ts";
import type { Grid } from "../grid.ts";

/** The context of every gap: its counts are the totals. */
const ANYWHERE = 0;

/** The contexts in which the gap after a row is counted, as [no comma, comma]. */
export function gapKeys(grid: Grid, row: number): [all: number, left: number, right: number, pair: number] {
  const left = extendKey(1, grid.wordAt(row));
  const next = grid.wordAt(row + 1);
  return [ANYWHERE, left, extendKey(2, next), extendKey(left, next)];
}

/** The two figures of Sabo and Beňuš, as base-10 logarithms. */
export interface GapOdds {
  /** Of the second word, given the first. */
  readonly bigram: number;
  /** Of the second word, given the first and a comma. */
  readonly trigram: number;
  /** The natural log-odds of a comma that the same counts imply. */
  readonly comma: number;
}

export interface RuleThresholds {
  readonly bigram: number;
  readonly trigram: number;
}

/** How many sightings the next word's plain frequency counts for, against those of the pair. */
const BACK_OFF = 30;
const UNSEEN = 0.1;

export function gapOdds(grid: Grid, row: number, counts: Counts): GapOdds {
  const [all = [1, 1], left = [], right = [], pair = []] = gapKeys(grid, row).map((key) => counts.get(key));
  const [absent = 0, present = 0] = all.map((total, choice) => {
    const frequency = ((right[choice] ?? 0) + UNSEEN) / total;
    const seen = left[choice] ?? 0;
    // A share of what follows the first word is always new, and pruning has dropped more.
    const spare = BACK_OFF + seen / 10;
    return ((pair[choice] ?? 0) + spare * frequency) / (seen + spare);
  });
  const commaRate = ((left[1] ?? 0) + (all[1] ?? 0) / sum(all)) / (sum(left) + 1);
  const bigram = absent * (1 - commaRate);
  return {
    bigram: Math.log10(bigram),
    trigram: Math.log10(present),
    comma: Math.log((present * commaRate) / bigram),
  };
}

/** The paper's rule: the words are likely with a comma between them, and unlikely without. */
export function ruleInserts({ bigram, trigram }: GapOdds, thresholds: RuleThresholds): boolean {
  return trigram > thresholds.trigram && bigram < thresholds.bigram;
}
