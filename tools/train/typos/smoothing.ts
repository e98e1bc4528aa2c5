import type { Layer } from "./counts.ts";

/** A layer with its interpolated Kneser-Ney probabilities. */
export interface Smoothed extends Layer {
  readonly probabilities: Float32Array;
  /** How much worse the training text would be predicted without each n-gram, in nats. */
  readonly worths: Float32Array;
}

/** The n-grams that survive pruning, with the weight of backing off from each. */
export interface Pruned extends Smoothed {
  readonly isKept: Uint8Array;
  readonly backoffs: Float32Array;
}

/** For counts of one, two, and more. */
const discountOf = (count: number) => (count < 1 ? 0 : count < 2 ? 0.7 : count < 3 ? 1.1 : 1.4);

/** An n-gram no likelier than its suffix still tells that its context allows little else. */
const WORTH_OF_CONTEXT = 0.1;

const UNIFORM = Float32Array.of(1 / 2 ** 16);

function add(values: Float64Array | Int32Array, at: number, amount: number): void {
  values[at] = (values[at] ?? 0) + amount;
}

/** Below the top layer, an n-gram counts once for each character seen before it. */
function continuationCounts(layer: Layer, above: Layer | undefined): Int32Array {
  if (!above) return layer.counts;
  const counts = new Int32Array(layer.size);
  for (const suffix of above.suffixes) add(counts, suffix, 1);
  return counts;
}

export function smooth(layers: readonly Layer[]): Smoothed[] {
  let lower: Float32Array = UNIFORM;
  return layers.map((layer, i) => {
    const counts = continuationCounts(layer, layers[i + 1]);
    const [totals, discounted] = [new Float64Array(lower.length), new Float64Array(lower.length)];
    layer.prefixes.forEach((prefix, id) => {
      add(totals, prefix, counts[id] ?? 0);
      add(discounted, prefix, discountOf(counts[id] ?? 0));
    });
    const [probabilities, worths] = [new Float32Array(layer.size), new Float32Array(layer.size)];
    layer.prefixes.forEach((prefix, id) => {
      const count = counts[id] ?? 0;
      const total = totals[prefix] ?? 0;
      const fallback = lower[layer.suffixes[id] ?? 0] ?? 0;
      const probability =
        total > 0 ? (count - discountOf(count) + (discounted[prefix] ?? 0) * fallback) / total : fallback;
      probabilities[id] = probability;
      worths[id] =
        ((layer.counts[id] ?? 0) - 1) * (Math.abs(Math.log(probability / fallback)) + WORTH_OF_CONTEXT);
    });
    lower = probabilities;
    return { ...layer, probabilities, worths };
  });
}

/** Keeps the n-grams worth more than `threshold` and all that they are built on. */
function keep(layers: readonly Smoothed[], threshold: number): Uint8Array[] {
  const kept = layers.map(({ size }) => new Uint8Array(size));
  for (const [i, { worths, prefixes, suffixes }] of [...layers.entries()].reverse()) {
    const [here = new Uint8Array(), below = new Uint8Array(1)] = [kept[i], kept[i - 1]];
    worths.forEach((worth, id) => {
      if (worth <= threshold && !here[id]) return;
      here[id] = 1;
      below[prefixes[id] ?? 0] = 1;
      below[suffixes[id] ?? 0] = 1;
    });
  }
  return kept;
}

/** The weights that make the probabilities after each n-gram of `layer` add up to one again. */
function backoffsOf(
  layer: Smoothed,
  above: Smoothed | undefined,
  isKeptAbove: Uint8Array | undefined,
): Float32Array {
  const [taken, takenBelow] = [new Float64Array(layer.size), new Float64Array(layer.size)];
  above?.prefixes.forEach((prefix, id) => {
    if (!isKeptAbove?.[id]) return;
    add(taken, prefix, above.probabilities[id] ?? 0);
    add(takenBelow, prefix, layer.probabilities[above.suffixes[id] ?? 0] ?? 0);
  });
  const left = (mass = 0) => Math.max(1e-7, 1 - mass);
  return Float32Array.from(taken, (mass, id) => left(mass) / left(takenBelow[id]));
}

/** Prunes to at most `budget` n-grams. One that occurs only once is never kept. */
export function prune(layers: readonly Smoothed[], budget: number): Pruned[] {
  const sizeOf = (kept: readonly Uint8Array[]) =>
    kept.reduce((sum, flags) => flags.reduce((a, b) => a + b, sum), 0);
  let kept = keep(layers, 0);
  for (let threshold = 4; sizeOf(kept) > budget; threshold *= 1.15) kept = keep(layers, threshold);
  return layers.map((layer, i) => ({
    ...layer,
    isKept: kept[i] ?? new Uint8Array(),
    backoffs: backoffsOf(layer, layers[i + 1], kept[i + 1]),
  }));
}
