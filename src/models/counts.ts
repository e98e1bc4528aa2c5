import { packVarints, unpackVarints } from "./varints.ts";

/** How often each choice filled a place, by the key of its context. */
export interface Counts {
  get(key: number): readonly number[] | undefined;
}

/** Folds one more word into a context's key. Keys are hashes, so a table holds no text. */
export function extendKey(key: number, word: number): number {
  const mixed = Math.imul(Math.imul(key, 0x9e3779b1) ^ (word + 0x7f4a7c15), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 2;
}

export const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);

/** Counts while they are being gathered. */
export class Counter implements Counts {
  readonly #counts = new Map<number, number[]>();
  readonly #choices: number;

  constructor(choices: number) {
    this.#choices = choices;
  }

  add(key: number, choice: number): void {
    let counts = this.#counts.get(key);
    if (!counts) {
      counts = new Array<number>(this.#choices).fill(0);
      this.#counts.set(key, counts);
    }
    counts[choice] = (counts[choice] ?? 0) + 1;
  }

  get(key: number): readonly number[] | undefined {
    return this.#counts.get(key);
  }

  /** The counts that `pack(minimum)` would keep had those of `own` never been added. */
  without(own: Counts, minimum: number): Counts {
    return {
      get: (key) => {
        const ownCounts = own.get(key);
        const counts = this.get(key)?.map((count, choice) => count - (ownCounts?.[choice] ?? 0));
        return counts && sum(counts) >= minimum ? counts : undefined;
      },
    };
  }

  /** The contexts seen at least `minimum` times. */
  pack(minimum: number): PackedCounts {
    const kept = [...this.#counts.keys()].filter((key) => sum(this.get(key) ?? []) >= minimum);
    const keys = [...Uint32Array.from(kept).sort()];
    return {
      keySteps: packVarints(keys.map((key, i) => key - (keys[i - 1] ?? 0))),
      counts: packVarints(keys.flatMap((key) => this.get(key) ?? [])),
    };
  }
}

/** Counts as stored: sorted keys as differences, which compress well, and each key's counts in turn. */
export interface PackedCounts {
  readonly keySteps: Uint8Array;
  readonly counts: Uint8Array;
}

export function unpackCounts(packed: PackedCounts): Counts {
  const keys = unpackVarints(packed.keySteps);
  const counts = unpackVarints(packed.counts);
  const choices = counts.length / keys.length;
  for (let i = 1; i < keys.length; i++) keys[i] = (keys[i] ?? 0) + (keys[i - 1] ?? 0);
  return {
    get(key) {
      let low = 0;
      let high = keys.length;
      while (low < high) {
        const middle = (low + high) >>> 1;
        if ((keys[middle] ?? 0) < key) low = middle + 1;
        else high = middle;
      }
      if (keys[low] !== key) return undefined;
      const found = [];
      for (let choice = 0; choice < choices; choice++) found.push(counts[low * choices + choice] ?? 0);
      return found;
    },
  };
}

/** The distribution that counts suggest, leaning on `prior` as if it had been seen `strength` times. */
export function smoothed(
  counts: readonly number[] | undefined,
  prior: readonly number[],
  strength: number,
): readonly number[] {
  if (!counts) return prior;
  const total = sum(counts) + strength;
  return prior.map((probability, choice) => ((counts[choice] ?? 0) + strength * probability) / total);
}
