import { VarintReader } from "../varints.ts";

/** Counts and costs are stored as logarithms, in steps of this many nats. A count in these steps is a _level_. */
export const STEP = 0.5;

export const levelOf = (count: number) => Math.round(Math.log(Math.max(1, count)) / STEP);

export const countOf = (level: number) => Math.exp(level * STEP);

/** The empty n-gram. */
export const ROOT = 0;

/**
 * A trie of n-grams, breadth first. The root has a child for every symbol. The _suffix_ of an n-gram is
 * itself without its first symbol. It is always in the trie too, and an n-gram is stored by how it differs
 * from it, which takes about one byte.
 */
export interface NgramsFile {
  /** The number of n-grams of each length, from one up. */
  readonly sizes: readonly number[];
  /** The level of the root, and of each single symbol. */
  readonly firstLevels: Uint8Array;
  /** Varints: the number of children of each n-gram that is neither the root nor of the greatest length. */
  readonly children: Uint8Array;
  /** Varints, for each longer n-gram: how many of its suffix's siblings were passed over since its last sibling. */
  readonly skips: Uint8Array;
  /** For each longer n-gram: how far its level is below that of its parent or its suffix, whichever is lower. */
  readonly drops: Uint8Array;
  /** For each n-gram with children: the cost of going on with a symbol that is none of them. */
  readonly backoffs: Uint8Array;
}

/** How often each run of symbols occurs, and from that a back-off model of which symbol comes next. */
export class Ngrams {
  /** Where the n-grams of each length begin, and where the longest end. */
  readonly #layers = [ROOT, 1];
  readonly #firstChildren: Uint32Array;
  readonly #suffixes: Uint32Array;
  readonly #symbols: Uint16Array;
  readonly #levels: Uint8Array;
  readonly #lengths: Uint8Array;
  readonly #backoffs: Uint8Array;

  constructor({ sizes, firstLevels, drops, backoffs, ...packed }: NgramsFile) {
    for (const size of sizes) this.#layers.push((this.#layers.at(-1) ?? 0) + size);
    const total = this.#layers.at(-1) ?? 0;
    const [children, skips] = [new VarintReader(packed.children), new VarintReader(packed.skips)];
    const firstChildren = new Uint32Array(total + 1);
    const suffixes = new Uint32Array(total);
    const symbols = new Uint16Array(total);
    const levels = new Uint8Array(total);
    this.#backoffs = new Uint8Array(total);
    this.#lengths = new Uint8Array(total);
    for (const [length, from] of this.#layers.entries()) this.#lengths.fill(length, from);

    levels.set(firstLevels);
    firstChildren[ROOT] = 1;
    for (let node = 1; node < firstLevels.length; node++) symbols[node] = node - 1;
    for (let parent = 1, node = firstLevels.length, branch = 0; parent <= total; parent++) {
      const end = children.hasMore ? node + children.next() : node;
      firstChildren[parent] = node;
      if (end === node) continue;
      this.#backoffs[parent] = backoffs[branch++] ?? 0;
      for (let suffix = firstChildren[suffixes[parent] ?? 0] ?? 0; node < end; node++, suffix++) {
        const stored = node - firstLevels.length;
        suffix += skips.next();
        suffixes[node] = suffix;
        symbols[node] = symbols[suffix] ?? 0;
        levels[node] = Math.min(levels[parent] ?? 0, levels[suffix] ?? 0) - (drops[stored] ?? 0);
      }
    }
    this.#firstChildren = firstChildren;
    this.#suffixes = suffixes;
    this.#symbols = symbols;
    this.#levels = levels;
  }

  /** The longest n-gram that ends a text after `symbol` is added, given the longest that ended it before. */
  next(state: number, symbol: number): number {
    const symbols = this.#symbols;
    for (let context = state; context !== ROOT; context = this.#suffixes[context] ?? ROOT) {
      let low = this.#firstChildren[context] ?? 0;
      let high = this.#firstChildren[context + 1] ?? 0;
      while (low < high) {
        const middle = (low + high) >>> 1;
        const found = symbols[middle] ?? 0;
        if (found === symbol) return middle;
        if (found < symbol) low = middle + 1;
        else high = middle;
      }
    }
    return symbol + 1;
  }

  /** How surprising the step from `state` to `next` is, in nats. */
  cost(state: number, next: number): number {
    const length = this.#lengths[next] ?? 0;
    let cost = 0;
    let context = state;
    for (; (this.#lengths[context] ?? 0) >= length; context = this.#suffixes[context] ?? ROOT)
      cost += this.#backoffs[context] ?? 0;
    return (cost + (this.#levels[context] ?? 0) - (this.#levels[next] ?? 0)) * STEP;
  }

  /** How surprising a symbol is with no context, in nats. */
  rarity(symbol: number): number {
    return ((this.#levels[ROOT] ?? 0) - (this.#levels[symbol + 1] ?? 0)) * STEP;
  }

  length(state: number): number {
    return this.#lengths[state] ?? 0;
  }

  /** The level of the last `length` symbols of a state; zero if so long a run was too rare to keep. */
  level(state: number, length: number): number {
    let node = state;
    while ((this.#lengths[node] ?? 0) > length) node = this.#suffixes[node] ?? ROOT;
    return this.#lengths[node] === length ? (this.#levels[node] ?? 0) : 0;
  }

  /** The two symbols after `first` in each run of three that reaches a level, one pair after another. */
  pairsAfter(first: number, least: number): Uint16Array {
    const [firstChildren, symbols, levels] = [this.#firstChildren, this.#symbols, this.#levels];
    const [from = 0, to = 0] = [firstChildren[first + 1], firstChildren[first + 2]];
    const pairs = new Uint16Array(2 * ((firstChildren[to] ?? 0) - (firstChildren[from] ?? 0)));
    let end = 0;
    for (let second = from; second < to; second++) {
      for (let third = firstChildren[second] ?? 0; third < (firstChildren[second + 1] ?? 0); third++) {
        if ((levels[third] ?? 0) < least) continue;
        pairs[end++] = symbols[second] ?? 0;
        pairs[end++] = symbols[third] ?? 0;
      }
    }
    return pairs.subarray(0, end);
  }
}
