/** The longest n-gram. */
export const ORDER = 5;

/** Costs are negative log probabilities, stored in steps of this many nats. */
export const COST_STEP = 0.5;

const UNSEEN_COST = 16 / COST_STEP;
const BUCKET_BITS = 21;

export const BUCKETS = 2 ** BUCKET_BITS;

/** An n-gram is hashed from its last character back, so that each longer one extends the hash of the last. */
export const EMPTY_HASH = 0x2545f491;

export function extendHash(hash: number, code: number): number {
  const mixed = Math.imul(hash ^ code, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}

export const bucketOf = (hash: number) => hash >>> (32 - BUCKET_BITS);

export const fingerprintOf = (hash: number) => hash & 0xff;

/** A back-off model that keeps one byte of each n-gram's hash and none of its text. Entries go by bucket. */
export interface NgramTable {
  readonly bucketSizes: Uint8Array;
  readonly fingerprints: Uint8Array;
  /** Of an n-gram's last character after the others. */
  readonly costs: Uint8Array;
  /** Of going on from the n-gram with a character that was not kept after it. */
  readonly backoffs: Uint8Array;
}

/** Where each bucket's entries begin, and where the last one's end. */
export function bucketStarts(bucketSizes: Uint8Array): Uint32Array {
  const starts = new Uint32Array(BUCKETS + 1);
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    starts[bucket + 1] = (starts[bucket] ?? 0) + (bucketSizes[bucket] ?? 0);
  }
  return starts;
}

export class Ngrams {
  readonly #table: NgramTable;
  readonly #starts: Uint32Array;

  constructor(table: NgramTable) {
    this.#table = table;
    this.#starts = bucketStarts(table.bucketSizes);
  }

  /** How surprising the character at `at` is after those before it, in nats. */
  costAt(text: string, at: number): number {
    const { costs, backoffs } = this.#table;
    let cost = UNSEEN_COST;
    let matched = 0;
    for (let hash = EMPTY_HASH; matched < ORDER && matched <= at; matched++) {
      hash = extendHash(hash, text.charCodeAt(at - matched));
      const entry = this.#find(hash);
      if (entry < 0) break;
      cost = costs[entry] ?? 0;
    }
    if (matched === ORDER) return cost * COST_STEP;
    for (let length = 1, hash = EMPTY_HASH; length < ORDER && length <= at; length++) {
      hash = extendHash(hash, text.charCodeAt(at - length));
      if (length < matched) continue;
      const entry = this.#find(hash);
      if (entry < 0) break;
      cost += backoffs[entry] ?? 0;
    }
    return cost * COST_STEP;
  }

  #find(hash: number): number {
    const bucket = bucketOf(hash);
    const end = this.#starts[bucket + 1] ?? 0;
    for (let entry = this.#starts[bucket] ?? 0; entry < end; entry++) {
      if (this.#table.fingerprints[entry] === fingerprintOf(hash)) return entry;
    }
    return -1;
  }
}
