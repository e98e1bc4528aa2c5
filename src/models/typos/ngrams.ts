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

/**
 * Reading a text is mostly waiting for memory, so what is known of an n-gram stands in two numbers side by side.
 * The first holds its first child above its back-off cost, and the second its suffix above its length and its level.
 */
const NODE_SHIFT = 9;
const LENGTH_SHIFT = 6;
const LOW_BITS = (1 << NODE_SHIFT) - 1;
const LEVEL_BITS = (1 << LENGTH_SHIFT) - 1;

const firstChildIn = (nodes: Uint32Array, node: number) => (nodes[2 * node] ?? 0) >>> NODE_SHIFT;
const backoffIn = (nodes: Uint32Array, node: number) => (nodes[2 * node] ?? 0) & LOW_BITS;
const suffixIn = (nodes: Uint32Array, node: number) => (nodes[2 * node + 1] ?? 0) >>> NODE_SHIFT;
const lengthIn = (nodes: Uint32Array, node: number) =>
  ((nodes[2 * node + 1] ?? 0) & LOW_BITS) >>> LENGTH_SHIFT;
const levelIn = (nodes: Uint32Array, node: number) => (nodes[2 * node + 1] ?? 0) & LEVEL_BITS;

/** How often each run of symbols occurs, and from that a back-off model of which symbol comes next. */
export class Ngrams {
  readonly #nodes: Uint32Array;
  readonly #symbols: Uint16Array;

  constructor({ sizes, firstLevels, drops, backoffs, ...packed }: NgramsFile) {
    const total = sizes.reduce((sum, size) => sum + size, 1);
    if (total >= 2 ** (32 - NODE_SHIFT) || sizes.length > LOW_BITS >>> LENGTH_SHIFT)
      throw new RangeError("The n-grams are too many or too long.");
    const [children, skips] = [new VarintReader(packed.children), new VarintReader(packed.skips)];
    const nodes = new Uint32Array(2 * (total + 1));
    const symbols = new Uint16Array(total);

    nodes.set([1 << NODE_SHIFT, firstLevels[ROOT] ?? 0]);
    for (let node = 1; node < firstLevels.length; node++) {
      symbols[node] = node - 1;
      nodes[2 * node + 1] = (1 << LENGTH_SHIFT) | (firstLevels[node] ?? 0);
    }
    for (let parent = 1, node = firstLevels.length, branch = 0; parent <= total; parent++) {
      const end = children.hasMore ? node + children.next() : node;
      nodes[2 * parent] = (node << NODE_SHIFT) | (end > node ? (backoffs[branch++] ?? 0) : 0);
      if (end === node) continue;
      const length = (lengthIn(nodes, parent) + 1) << LENGTH_SHIFT;
      const ceiling = levelIn(nodes, parent);
      for (let suffix = firstChildIn(nodes, suffixIn(nodes, parent)); node < end; node++, suffix++) {
        suffix += skips.next();
        const level = Math.min(ceiling, levelIn(nodes, suffix)) - (drops[node - firstLevels.length] ?? 0);
        nodes[2 * node + 1] = (suffix << NODE_SHIFT) | length | level;
        symbols[node] = symbols[suffix] ?? 0;
      }
    }
    this.#nodes = nodes;
    this.#symbols = symbols;
  }

  /** The longest n-gram that ends a text after `symbol` is added, given the longest that ended it before. */
  next(state: number, symbol: number): number {
    const nodes = this.#nodes;
    const symbols = this.#symbols;
    for (let context = state; context !== ROOT; context = suffixIn(nodes, context)) {
      let low = firstChildIn(nodes, context);
      let high = firstChildIn(nodes, context + 1);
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
    const nodes = this.#nodes;
    const length = lengthIn(nodes, next);
    let cost = 0;
    let context = state;
    for (; lengthIn(nodes, context) >= length; context = suffixIn(nodes, context))
      cost += backoffIn(nodes, context);
    return (cost + levelIn(nodes, context) - levelIn(nodes, next)) * STEP;
  }

  /** How surprising a symbol is with no context, in nats. */
  rarity(symbol: number): number {
    return (levelIn(this.#nodes, ROOT) - levelIn(this.#nodes, symbol + 1)) * STEP;
  }

  length(state: number): number {
    return lengthIn(this.#nodes, state);
  }

  /** The level of the last `length` symbols of a state; zero if so long a run was too rare to keep. */
  level(state: number, length: number): number {
    const nodes = this.#nodes;
    let node = state;
    while (lengthIn(nodes, node) > length) node = suffixIn(nodes, node);
    return lengthIn(nodes, node) === length ? levelIn(nodes, node) : 0;
  }

  /** The two symbols after `first` in each run of three that reaches a level, one pair after another. */
  pairsAfter(first: number, least: number): Uint16Array {
    const [nodes, symbols] = [this.#nodes, this.#symbols];
    const [from, to] = [firstChildIn(nodes, first + 1), firstChildIn(nodes, first + 2)];
    const pairs = new Uint16Array(2 * (firstChildIn(nodes, to) - firstChildIn(nodes, from)));
    let end = 0;
    for (let second = from; second < to; second++) {
      for (let third = firstChildIn(nodes, second); third < firstChildIn(nodes, second + 1); third++) {
        if (levelIn(nodes, third) < least) continue;
        pairs[end++] = symbols[second] ?? 0;
        pairs[end++] = symbols[third] ?? 0;
      }
    }
    return pairs.subarray(0, end);
  }
}
