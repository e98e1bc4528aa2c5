import { sum } from "es-toolkit/math";
import { packVarints, VarintReader } from "./varints.ts";

/** How often each choice filled a place, by the key of its context. */
export interface Counts {
  get(key: number): readonly number[] | undefined;
}

const KEY_BITS = 30;

const KEYS_PER_PAGE = 48;

/** Folds one more word into a context's key. Keys are hashes, so a table holds no text. */
export function extendKey(key: number, word: number): number {
  const mixed = Math.imul(Math.imul(key, 0x9e3779b1) ^ (word + 0x7f4a7c15), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - KEY_BITS);
}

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
    const keyBits = KEY_BITS - Math.max(0, Math.round(Math.log2(kept.length / KEYS_PER_PAGE)));
    const pages = Array.from({ length: 2 ** (KEY_BITS - keyBits) }, (): number[] => []);
    for (const key of Uint32Array.from(kept).sort()) pages[key >>> keyBits]?.push(key);
    const steps = pages.map((keys, page) => keys.map((key, i) => key - (keys[i - 1] ?? page << keyBits)));
    return {
      choices: this.#choices,
      keyBits,
      keySteps: packPages(steps),
      counts: packPages(pages.map((keys) => keys.flatMap((key) => this.get(key) ?? []))),
    };
  }
}

/** Varints, with the byte at which each page starts and that at which the last one ends. */
interface Paged {
  readonly bytes: Uint8Array;
  readonly starts: Int32Array;
}

function packPages(pages: readonly (readonly number[])[]): Paged {
  let start = 0;
  const ends = pages.map((numbers) => (start += packVarints(numbers).length));
  return { bytes: packVarints(pages.flat()), starts: Int32Array.from([0, ...ends]) };
}

/** Counts as stored. A look-up reads one short page of them, so they are never unpacked. */
export interface PackedCounts {
  readonly choices: number;
  /** The keys of a page differ in only so many low bits. */
  readonly keyBits: number;
  /** Sorted keys as differences, which compress well. */
  readonly keySteps: Paged;
  /** Each key's counts in turn. */
  readonly counts: Paged;
}

export function readCounts({ choices, keyBits, keySteps, counts }: PackedCounts): Counts {
  const [steps, values] = [new VarintReader(keySteps.bytes), new VarintReader(counts.bytes)];
  return {
    get(key) {
      const page = key >>> keyBits;
      const end = keySteps.starts[page + 1] ?? 0;
      steps.at = keySteps.starts[page] ?? 0;
      for (let index = 0, found = page << keyBits; found <= key && steps.at < end; index++) {
        found += steps.next();
        if (found !== key) continue;
        values.at = counts.starts[page] ?? 0;
        values.skip(index * choices);
        const ofKey = [];
        while (ofKey.length < choices) ofKey.push(values.next());
        return ofKey;
      }
      return undefined;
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
