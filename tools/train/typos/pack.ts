import {
  BUCKETS,
  bucketOf,
  bucketStarts,
  COST_STEP,
  EMPTY_HASH,
  extendHash,
  fingerprintOf,
  type NgramTable,
} from "../../../src/models/typos/ngrams.ts";
import type { Pruned } from "./smoothing.ts";

const quantise = (probability = 1) => Math.max(0, Math.round(-Math.log(probability) / COST_STEP));

function hashOf(text: Uint16Array, end: number, length: number): number {
  let hash = EMPTY_HASH;
  for (let at = end; at > end - length; at--) hash = extendHash(hash, text[at] ?? 0);
  return hash;
}

/** Lays out the kept n-grams by hash. Of two that collide, the commoner comes first and is the one found. */
export function pack(text: Uint16Array, layers: readonly Pruned[]): NgramTable {
  const entries: { hash: number; count: number; cost: number; backoff: number }[] = [];
  layers.forEach(({ isKept, ends, counts, probabilities, backoffs }, i) => {
    isKept.forEach((kept, id) => {
      if (!kept) return;
      const hash = hashOf(text, ends[id] ?? 0, i + 1);
      entries.push({
        hash,
        count: counts[id] ?? 0,
        cost: quantise(probabilities[id]),
        backoff: quantise(backoffs[id]),
      });
    });
  });
  const bucketSizes = new Uint8Array(BUCKETS);
  for (const { hash } of entries) bucketSizes[bucketOf(hash)] = (bucketSizes[bucketOf(hash)] ?? 0) + 1;
  const next = bucketStarts(bucketSizes);
  const column = () => new Uint8Array(entries.length);
  const [fingerprints, costs, backoffs] = [column(), column(), column()];
  for (const { hash, cost, backoff } of entries.sort((a, b) => b.count - a.count)) {
    const at = next[bucketOf(hash)] ?? 0;
    next[bucketOf(hash)] = at + 1;
    fingerprints[at] = fingerprintOf(hash);
    costs[at] = cost;
    backoffs[at] = backoff;
  }
  return { bucketSizes, fingerprints, costs, backoffs };
}
