import { fromCost } from "./costs.ts";
import { type PackedTrie, ROOT, Trie } from "./trie.ts";

/** The first words of the English vocabulary. */
export const MARKERS = ["<s>", "</s>", "<unknown>"] as const;
export const [START, END, UNKNOWN] = [0, 1, 2];

/** Every n-gram comes after its own suffix. The costs are by node. */
export interface PackedLanguageModel {
  readonly ngrams: PackedTrie;
  readonly costs: Uint8Array;
  readonly backOffCosts: Uint8Array;
}

/** For each n-gram, the node of the same without its first word. */
export function linkSuffixes(ngrams: Trie): Int32Array {
  const suffixes = new Int32Array(ngrams.size);
  for (let node = 1; node < ngrams.size; node++) {
    const parent = ngrams.parentOf(node);
    if (parent !== ROOT) suffixes[node] = ngrams.child(suffixes[parent] ?? ROOT, ngrams.wordOf(node));
  }
  return suffixes;
}

export interface WordScore {
  readonly logProbability: number;
  /** The longest end of what has been read that the model can extend. */
  readonly state: number;
}

/** A back-off n-gram model of English. */
export class LanguageModel {
  readonly #ngrams: Trie;
  readonly #suffixes: Int32Array;
  readonly #states: Int32Array;
  readonly #costs: Uint8Array;
  readonly #backOffCosts: Uint8Array;

  constructor({ ngrams, costs, backOffCosts }: PackedLanguageModel) {
    this.#ngrams = Trie.unpack(ngrams);
    this.#suffixes = linkSuffixes(this.#ngrams);
    this.#costs = costs;
    this.#backOffCosts = backOffCosts;
    this.#states = new Int32Array(this.#ngrams.size);
    for (let node = 1; node < this.#ngrams.size; node++) {
      const parent = this.#ngrams.parentOf(node);
      this.#states[parent] = parent;
    }
    for (let node = 1; node < this.#ngrams.size; node++) {
      this.#states[node] ||= this.#states[this.#suffixes[node] ?? ROOT] ?? ROOT;
    }
  }

  /** The state at the start of a sentence. `ROOT` is the state with no context at all. */
  get start(): number {
    return this.#ngrams.child(ROOT, START);
  }

  read(from: number, words: readonly number[]): WordScore {
    let state = from;
    let cost = 0;
    for (const word of words) {
      let node = this.#ngrams.child(state, word);
      while (node === ROOT && state !== ROOT) {
        cost += this.#backOffCosts[state] ?? 0;
        state = this.#suffixes[state] ?? ROOT;
        node = this.#ngrams.child(state, word);
      }
      // The root's own cost is that of a word never seen.
      cost += this.#costs[node] ?? 0;
      state = this.#states[node] ?? ROOT;
    }
    return { logProbability: fromCost(cost), state };
  }
}
