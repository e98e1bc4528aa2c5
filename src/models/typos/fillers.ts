import type { Ngrams } from "./ngrams.ts";

/** What follows one symbol, hashed by the last symbol. In flat arrays, since a Map is slow to build. */
class Followers {
  readonly #pairs: Uint16Array;
  /** For each pair, where the one before it in its bucket ends; then for each bucket, where its last one does. */
  readonly #links: Int32Array;

  constructor(pairs: Uint16Array) {
    this.#pairs = pairs;
    this.#links = new Int32Array(pairs.length);
    for (let end = 2; end <= pairs.length; end += 2) {
      const bucket = this.#bucketFor(pairs[end - 1] ?? 0);
      this.#links[end / 2 - 1] = this.#links[bucket] ?? 0;
      this.#links[bucket] = end;
    }
  }

  before(last: number): number[] {
    const middles: number[] = [];
    if (this.#pairs.length === 0) return middles;
    for (let end = this.#links[this.#bucketFor(last)] ?? 0; end > 0; end = this.#links[end / 2 - 1] ?? 0)
      if (this.#pairs[end - 1] === last) middles.push(this.#pairs[end - 2] ?? 0);
    return middles;
  }

  #bucketFor(last: number): number {
    const count = this.#pairs.length >> 1;
    return count + (last % count);
  }
}

/** The symbols that often stand between two others. Those after a symbol are indexed when it is first asked about. */
export class Fillers {
  readonly #followers = new Map<number, Followers>();
  readonly #ngrams: Ngrams;
  readonly #least: number;

  /** From the runs of three symbols that reach the level `least`. */
  constructor(ngrams: Ngrams, least: number) {
    this.#ngrams = ngrams;
    this.#least = least;
  }

  between(before: number, after: number): number[] {
    const followers =
      this.#followers.get(before) ?? new Followers(this.#ngrams.pairsAfter(before, this.#least));
    this.#followers.set(before, followers);
    return followers.before(after);
  }
}
