import { bestChoice } from "../../models/blend.ts";
import type { SourceWord } from "../words.ts";
import { type CutRange, Cuts, FEATURES_PER_CUT } from "./cuts.ts";

/** Room for the features of any span of a sentence. */
export const keysFor = (words: number) => new Int32Array(words * FEATURES_PER_CUT);

/** A move is twice the place of a cut in its span, plus 1 if the halves change places. */
export function scoresOfMoves(
  { from, to }: CutRange,
  keys: Int32Array,
  weights: Float32Array | Int8Array,
): number[] {
  const scores: number[] = [];
  for (let at = from + 1, k = 0; at < to; at++) {
    let kept = 0;
    let swapped = 0;
    for (const end = k + FEATURES_PER_CUT; k < end; k++) {
      const index = keys[k] ?? 0;
      kept += weights[index] ?? 0;
      swapped += weights[index + 1] ?? 0;
    }
    scores.push(kept, swapped);
  }
  return scores;
}

/** Cuts `length` words in two, and each half again, as `choose` says. Gives their indexes in the new order. */
export function orderByCuts(length: number, choose: (span: CutRange) => number): number[] {
  function orderOf(span: CutRange): number[] {
    if (span.to - span.from === 1) return [span.from];
    const move = choose(span);
    const at = span.from + 1 + (move >> 1);
    const swaps = move & 1;
    const left = orderOf({ from: span.from, to: at, role: 1 + swaps });
    const right = orderOf({ from: at, to: span.to, role: 3 + swaps });
    return swaps ? right.concat(left) : left.concat(right);
  }
  return length === 0 ? [] : orderOf({ from: 0, to: length, role: 0 });
}

/** The indexes of Japanese words in the order in which English would say them. */
export function englishOrder(words: readonly SourceWord[], weights: Float32Array | Int8Array): number[] {
  const cuts = new Cuts(words);
  const keys = keysFor(words.length);
  return orderByCuts(words.length, (span) => {
    cuts.describe(span, keys);
    return bestChoice(scoresOfMoves(span, keys, weights));
  });
}
