import { sum } from "es-toolkit/math";
import { bestChoice, logOdds, type Trial } from "../src/models/blend.ts";

export interface PrecisionAndRecall {
  readonly precision: number;
  readonly recall: number;
}

export const share = (part: number, whole: number) => (whole === 0 ? 0 : part / whole);

export function precisionAndRecall<Gap extends { readonly hasComma: boolean }>(
  gaps: readonly Gap[],
  inserts: (gap: Gap) => boolean,
): PrecisionAndRecall {
  const inserted = gaps.filter(inserts);
  const right = inserted.filter(({ hasComma }) => hasComma).length;
  return {
    precision: share(right, inserted.length),
    recall: share(right, gaps.filter(({ hasComma }) => hasComma).length),
  };
}

/** Recall counts `beta` times as much as precision. */
export function fMeasure({ precision, recall }: PrecisionAndRecall, beta = 1): number {
  return share((1 + beta ** 2) * precision * recall, beta ** 2 * precision + recall);
}

/** The share of one set's terms that would be put back if swapped for another, drawn by its frequency. */
export function recallAt(trials: readonly Trial[], threshold: number): number {
  const frequencies = (trials[0]?.probabilities ?? []).map(
    (_, term) => trials.filter(({ choice }) => choice === term).length + 1,
  );
  const caught = trials.map(({ probabilities, choice }) => {
    if (bestChoice(probabilities) !== choice) return 0;
    const chances = frequencies.map((frequency, term) => (term === choice ? 0 : frequency));
    const isCaught = (term: number) =>
      logOdds(probabilities[choice] ?? 0, probabilities[term] ?? 0) > threshold;
    return sum(chances.filter((_, term) => isCaught(term))) / sum(chances);
  });
  return share(sum(caught), trials.length);
}

/** The lowest threshold over which `margins`, of correct text, raise at most `rate` alarms per 10,000 characters. */
export function thresholdWithin(margins: readonly number[], rate: number, characters: number): number {
  return Float64Array.from(margins).sort().reverse()[Math.floor((rate * characters) / 10_000)] ?? 0;
}
