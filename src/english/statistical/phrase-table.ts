import { fromCost } from "./costs.ts";
import { PHRASE_COUNTS, type TableFeature, type Weights } from "./features.ts";
import { type PackedTrie, ROOT, Trie } from "./trie.ts";

/** Stored by column, which compresses best. A pair is known by its row. */
export interface PackedPhraseTable {
  readonly japanese: readonly string[];
  readonly english: readonly string[];
  readonly sources: PackedTrie;
  /** By pair: its node in `sources`, less that of the pair before. */
  readonly sourceSteps: readonly number[];
  /** By pair: the number of its English words. */
  readonly lengths: Uint8Array;
  readonly features: Readonly<Record<TableFeature, Uint8Array>>;
  /** By English word of every pair in turn: its index in `english`. */
  readonly words: readonly number[];
  /** Likewise: twice the place, from 1, of the source word that it translates, plus 1 for a capital. */
  readonly notes: Uint8Array;
}

export interface TargetWord {
  readonly text: string;
  readonly isCapitalised: boolean;
  /** The place in the source phrase of the word that it translates, if any. */
  readonly origin: number | undefined;
}

const NO_PAIR = -1;
const IS_COUNT: ReadonlySet<TableFeature> = new Set(PHRASE_COUNTS);

/** Japanese phrases with their English translations. */
export class PhraseTable {
  readonly #packed: PackedPhraseTable;
  readonly #ids: ReadonlyMap<string, number>;
  readonly #sources: Trie;
  /** The pairs of a source phrase are a linked list. */
  readonly #firstPairs: Int32Array;
  readonly #nextPairs: Int32Array;
  readonly #starts: Int32Array;

  constructor(packed: PackedPhraseTable) {
    this.#packed = packed;
    this.#ids = new Map(packed.japanese.map((form, id) => [form, id]));
    this.#sources = Trie.unpack(packed.sources);
    this.#firstPairs = new Int32Array(this.#sources.size).fill(NO_PAIR);
    this.#nextPairs = new Int32Array(packed.lengths.length);
    this.#starts = new Int32Array(packed.lengths.length + 1);
    let source = ROOT;
    packed.sourceSteps.forEach((step, pair) => {
      source += step;
      this.#nextPairs[pair] = this.#firstPairs[source] ?? NO_PAIR;
      this.#firstPairs[source] = pair;
      this.#starts[pair + 1] = (this.#starts[pair] ?? 0) + (packed.lengths[pair] ?? 0);
    });
  }

  /** The source phrases that are the first of `forms`, the first two, and so on while one begins that way. */
  sourcesFrom(forms: readonly string[]): number[] {
    const byLength: number[] = [];
    let source = ROOT;
    for (const form of forms) {
      source = this.#sources.child(source, this.#ids.get(form) ?? -1);
      if (source === ROOT) break;
      byLength.push(source);
    }
    return byLength;
  }

  pairsOf(source: number): number[] {
    const pairs: number[] = [];
    for (
      let pair = this.#firstPairs[source] ?? NO_PAIR;
      pair !== NO_PAIR;
      pair = this.#nextPairs[pair] ?? NO_PAIR
    )
      pairs.push(pair);
    return pairs;
  }

  feature(pair: number, name: TableFeature): number {
    const stored = this.#packed.features[name][pair] ?? 0;
    return IS_COUNT.has(name) ? stored : fromCost(stored);
  }

  /** Gives a function for the weighted sum of some features of a pair. */
  weigher(names: readonly TableFeature[], weights: Weights): (pair: number) => number {
    const columns = names.map((name) => this.#packed.features[name]);
    const factors = names.map((name) => weights[name] * (IS_COUNT.has(name) ? 1 : fromCost(1)));
    return (pair) => {
      let sum = 0;
      for (let i = 0; i < columns.length; i++) sum += (factors[i] ?? 0) * (columns[i]?.[pair] ?? 0);
      return sum;
    };
  }

  /** The English of a pair, as the language model knows its words. */
  wordIds(pair: number): number[] {
    return this.#packed.words.slice(this.#starts[pair], this.#starts[pair + 1]);
  }

  words(pair: number): TargetWord[] {
    return this.wordIds(pair).map((id, i) => {
      const note = this.#packed.notes[(this.#starts[pair] ?? 0) + i] ?? 0;
      const origin = note > 1 ? (note >> 1) - 1 : undefined;
      return { text: this.#packed.english[id] ?? "", isCapitalised: note % 2 === 1, origin };
    });
  }
}
