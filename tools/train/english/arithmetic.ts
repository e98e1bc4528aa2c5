import { sum } from "es-toolkit/math";

export function increase(values: Float64Array, index: number, amount = 1): void {
  values[index] = (values[index] ?? 0) + amount;
}

/** Scores as probabilities. */
export function softmax(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = sum(odds);
  return odds.map((value) => value / total);
}
