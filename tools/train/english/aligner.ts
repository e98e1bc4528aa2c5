import { ROOT, Trie } from "../../../src/english/statistical/trie.ts";
import { increase } from "./arithmetic.ts";
import type { TrainingPair } from "./examples.ts";
import { type AlignmentGrid, HiddenMarkovModel, inferWithoutOrder } from "./hidden-markov.ts";
import type { WordLink } from "./links.ts";
import { WordNumbers } from "./vocabulary.ts";

/** An example as ids. A cell names the pair of words that meet there, by target word and then by source word. */
interface Sentence {
  readonly source: readonly number[];
  readonly target: readonly number[];
  readonly cells: Int32Array;
}

/** The cells of a placeholder, which is known to go with its counterpart and with nothing else. */
const [FORBIDDEN, FORCED] = [ROOT, -1];

/** Counts added to every word's total, so that a rare word does not explain its whole sentence. */
const DOUBT = 2;
const LEAST = 1e-9;

/** Two words are linked if the two directions' posteriors average this much. */
const SURE = 0.42;

/** With so little text, "notify" and "notification" had better be one word. */
const stem = (token: string) =>
  token
    .toLowerCase()
    .replace(/(?<=...)s$/, "")
    .slice(0, 6);

/** One direction's probabilities: of a word given its partner, by pair, and of a word with no partner. */
class Direction {
  readonly order = new HiddenMarkovModel();
  readonly givenPartner: Float32Array;
  readonly alone: Float64Array;
  readonly #aloneCounts: Float64Array;

  constructor(pairs: number, words: number) {
    this.givenPartner = new Float32Array(pairs).fill(1 / words);
    this.alone = new Float64Array(words).fill(1 / words);
    this.#aloneCounts = new Float64Array(words);
  }

  gridFor(words: readonly number[], columns: number): AlignmentGrid {
    const unaligned = Float64Array.from(words.map((word) => this.alone[word] ?? 0));
    return { rows: words.length, columns, cells: new Float64Array(words.length * columns), unaligned };
  }

  likelihood(cell: number): number {
    return cell > FORBIDDEN ? (this.givenPartner[cell] ?? 0) : cell === FORCED ? 1 : LEAST;
  }

  countAlone(words: readonly number[], { unaligned }: AlignmentGrid): void {
    for (let i = 0; i < words.length; i++) increase(this.#aloneCounts, words[i] ?? 0, unaligned[i]);
  }

  learn(counts: Float64Array, partners: number, partnerOf: (pair: number) => number): void {
    const totals = new Float64Array(partners).fill(DOUBT);
    for (let pair = 1; pair < counts.length; pair++) increase(totals, partnerOf(pair), counts[pair]);
    for (let pair = 1; pair < counts.length; pair++) {
      this.givenPartner[pair] = (counts[pair] ?? 0) / (totals[partnerOf(pair)] ?? 1) + LEAST;
    }
    const total = this.#aloneCounts.reduce((a, b) => a + b);
    this.alone.set(this.#aloneCounts.map((count) => count / total + LEAST));
    this.#aloneCounts.fill(0);
  }
}

/** Aligns words in both directions at once, counting what the two agree on, after Liang et al. */
export class Aligner {
  readonly #japanese: WordNumbers;
  readonly #english: WordNumbers;
  readonly #pairs = new Trie();
  readonly #sentences: readonly Sentence[];
  readonly #toEnglish: Direction;
  readonly #toJapanese: Direction;

  constructor(examples: readonly TrainingPair[]) {
    const sources = examples.map(({ source }) => source.map(({ form }) => form));
    const targets = examples.map(({ target }) => target.map(stem));
    this.#japanese = new WordNumbers(sources);
    this.#english = new WordNumbers(targets);
    this.#sentences = examples.map(({ anchors }, i) =>
      this.#sentenceOf(
        this.#japanese.idsOf(sources[i] ?? []),
        this.#english.idsOf(targets[i] ?? []),
        anchors,
      ),
    );
    this.#toEnglish = new Direction(this.#pairs.size, this.#english.words.length);
    this.#toJapanese = new Direction(this.#pairs.size, this.#japanese.words.length);
  }

  /**
   * One round of expectation and maximisation, which gives each example's links. With `orders`, in which to
   * read each example's source, it uses the hidden Markov model; without, IBM Model 1.
   */
  round(orders?: readonly (readonly number[])[]): WordLink[][] {
    const counts = new Float64Array(this.#pairs.size);
    const links = this.#sentences.map((sentence, i) => this.#align(sentence, orders?.[i], counts));
    this.#toEnglish.learn(counts, this.#japanese.words.length, (pair) => this.#pairs.parentOf(pair));
    this.#toJapanese.learn(counts, this.#english.words.length, (pair) => this.#pairs.wordOf(pair));
    if (orders) for (const { order } of [this.#toEnglish, this.#toJapanese]) order.learn();
    return links;
  }

  #sentenceOf(source: number[], target: number[], anchors: TrainingPair["anchors"]): Sentence {
    const anchored = new Set(anchors.values());
    const cells = new Int32Array(source.length * target.length);
    target.forEach((english, j) => {
      const anchor = anchors.get(j);
      if (anchor !== undefined) cells[j * source.length + anchor] = FORCED;
      for (let i = 0; anchor === undefined && i < source.length; i++) {
        if (!anchored.has(i)) cells[j * source.length + i] = this.#pairs.add(source[i] ?? 0, english);
      }
    });
    return { source, target, cells };
  }

  #align({ source, target, cells }: Sentence, order: readonly number[] | undefined, counts: Float64Array) {
    const places = order ?? [...source.keys()];
    const ordered = places.map((place) => source[place] ?? 0);
    const forward = this.#toEnglish.gridFor(target, source.length);
    const backward = this.#toJapanese.gridFor(ordered, target.length);
    for (let j = 0; j < target.length; j++) {
      for (let i = 0; i < source.length; i++) {
        const cell = cells[j * source.length + (places[i] ?? 0)] ?? FORBIDDEN;
        forward.cells[j * source.length + i] = this.#toEnglish.likelihood(cell);
        backward.cells[i * target.length + j] = this.#toJapanese.likelihood(cell);
      }
    }
    for (const [direction, grid, words] of [
      [this.#toEnglish, forward, target],
      [this.#toJapanese, backward, ordered],
    ] as const) {
      if (order) direction.order.infer(grid);
      else inferWithoutOrder(grid);
      direction.countAlone(words, grid);
    }

    const links: WordLink[] = [];
    for (let j = 0; j < target.length; j++) {
      for (let i = 0; i < source.length; i++) {
        const cell = cells[j * source.length + (places[i] ?? 0)] ?? FORBIDDEN;
        const there = forward.cells[j * source.length + i] ?? 0;
        const back = backward.cells[i * target.length + j] ?? 0;
        if (cell > FORBIDDEN) increase(counts, cell, Math.sqrt(there * back));
        if (cell === FORCED || (cell > FORBIDDEN && there + back > 2 * SURE)) links.push([places[i] ?? 0, j]);
      }
    }
    return links;
  }
}
