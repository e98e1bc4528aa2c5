import type { Range } from "../../../src/text/range.ts";

/** Knows, from where a sentence's words stand in its English, how many pairs of words each way of reordering it gets wrong. */
export class OrderOracle {
  readonly #side: number;
  /** Summed-area tables of the pairs that English keeps in order, and of those that it swaps. */
  readonly #kept: Int16Array;
  readonly #swapped: Int16Array;
  /** By range: the fewest pairs that cutting and swapping can leave wrong. */
  readonly #least: Int16Array;

  /** A word whose place is `NaN` may go anywhere. */
  constructor(places: readonly number[]) {
    const { length } = places;
    this.#side = length + 1;
    this.#kept = this.#summed(places, (first, second) => first <= second);
    this.#swapped = this.#summed(places, (first, second) => first > second);
    this.#least = new Int16Array(this.#side ** 2);
    for (let from = length - 2; from >= 0; from--) {
      for (let to = from + 2; to <= length; to++) {
        let least = Infinity;
        for (let at = from + 1; at < to; at++) {
          const wrong = Math.min(
            this.#across(this.#swapped, from, at, to),
            this.#across(this.#kept, from, at, to),
          );
          least = Math.min(least, wrong + this.#leastIn(from, at) + this.#leastIn(at, to));
        }
        this.#least[from * this.#side + to] = least;
      }
    }
  }

  /** For each move on a span, how many more pairs must end up wrong than after the best one. */
  regrets({ from, to }: Range): number[] {
    const regrets: number[] = [];
    for (let at = from + 1; at < to; at++) {
      const rest = this.#leastIn(from, at) + this.#leastIn(at, to) - this.#leastIn(from, to);
      regrets.push(
        rest + this.#across(this.#swapped, from, at, to),
        rest + this.#across(this.#kept, from, at, to),
      );
    }
    return regrets;
  }

  #leastIn(from: number, to: number): number {
    return this.#least[from * this.#side + to] ?? 0;
  }

  #summed(places: readonly number[], counts: (first: number, second: number) => boolean): Int16Array {
    const side = this.#side;
    const table = new Int16Array(side ** 2);
    for (let i = 1; i < side; i++) {
      for (let j = 1, inRow = 0; j < side; j++) {
        if (counts(places[i - 1] ?? 0, places[j - 1] ?? 0)) inRow += 1;
        table[i * side + j] = (table[(i - 1) * side + j] ?? 0) + inRow;
      }
    }
    return table;
  }

  /** The pairs of a table that have a word on either side of a cut. */
  #across(table: Int16Array, from: number, at: number, to: number): number {
    const top = from * this.#side;
    const bottom = at * this.#side;
    return (
      (table[bottom + to] ?? 0) - (table[bottom + at] ?? 0) - (table[top + to] ?? 0) + (table[top + at] ?? 0)
    );
  }
}
