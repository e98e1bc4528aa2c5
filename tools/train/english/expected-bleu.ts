import { increase, softmax } from "./arithmetic.ts";
import { BLEU_ORDER, type BleuCounts } from "./bleu.ts";

export interface ScoredTranslation {
  readonly features: readonly number[];
  readonly counts: BleuCounts;
}

const STEPS = 25;
const RATE = 0.01;

/** How hard the weights are held to where they started, since the candidates only describe that neighbourhood. */
const TETHER = 0.15;

/** Scores are multiplied by this, so that the expected translation is much like the best one. */
const SHARPNESS = 2;

function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}

/** How the logarithm of BLEU changes with each count. The corner of the brevity penalty is rounded off. */
function slopesOf(totals: Float64Array): Float64Array {
  const slopes = totals.map((total, i) => (i < BLEU_ORDER ? 1 : -1) / (BLEU_ORDER * total));
  const [length = 1, referenceLength = 1] = [totals[BLEU_ORDER], totals.at(-1)];
  const shortness = 1 / (1 + Math.exp(100 * (length / referenceLength - 1)));
  increase(slopes, BLEU_ORDER, (shortness * referenceLength) / length ** 2);
  return slopes;
}

function gradientAt(
  weights: Float64Array,
  sentences: readonly (readonly ScoredTranslation[])[],
): Float64Array {
  const totals = new Float64Array(2 * BLEU_ORDER + 1);
  const chances = sentences.map((candidates) => {
    const chance = softmax(candidates.map(({ features }) => SHARPNESS * dot(features, weights)));
    candidates.forEach(({ counts }, c) => {
      for (let i = 0; i < totals.length; i++) increase(totals, i, (chance[c] ?? 0) * (counts[i] ?? 0));
    });
    return chance;
  });
  const slopes = slopesOf(totals);
  const gradient = new Float64Array(weights.length);
  sentences.forEach((candidates, s) => {
    const gains = candidates.map(({ counts }) => dot(counts, slopes));
    const expected = dot(gains, chances[s] ?? []);
    candidates.forEach(({ features }, c) => {
      const pull = SHARPNESS * (chances[s]?.[c] ?? 0) * ((gains[c] ?? 0) - expected);
      for (let i = 0; i < gradient.length; i++) increase(gradient, i, pull * (features[i] ?? 0));
    });
  });
  return gradient;
}

/** Weights near `start` under which the candidates' expected BLEU is highest, found by Adam. */
export function maximiseExpectedBleu(
  start: readonly number[],
  sentences: readonly (readonly ScoredTranslation[])[],
) {
  const weights = Float64Array.from(start);
  const means = new Float64Array(start.length);
  const squares = new Float64Array(start.length);
  for (let step = 1; step <= STEPS; step++) {
    gradientAt(weights, sentences).forEach((slope, i) => {
      const gradient = slope - TETHER * ((weights[i] ?? 0) - (start[i] ?? 0));
      means[i] = 0.8 * (means[i] ?? 0) + 0.2 * gradient;
      squares[i] = 0.99 * (squares[i] ?? 0) + 0.01 * gradient ** 2;
      const spread = Math.sqrt((squares[i] ?? 0) / (1 - 0.99 ** step)) + 1e-9;
      increase(weights, i, (RATE * (means[i] ?? 0)) / (1 - 0.8 ** step) / spread);
    });
  }
  return [...weights];
}
