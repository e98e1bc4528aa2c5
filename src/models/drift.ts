import { type BoostedTrees, boosted, type TreesFile } from "./trees.ts";

/** How two morphemes behave in the compounds of laws. Both figures are in thousandths. */
export type MorphemeLikeness = readonly [
  /** How far they fill the same places, as 施設 and 設備 do in 発電＿. */
  similarity: number,
  /** The share of laws with one that have the other there too. It is high for opposites, and low for synonyms. */
  together: number,
];

/** What the laws say of compounds. */
export interface CompoundsFile {
  /** For each morpheme, the like ones that sort after it. */
  readonly likenesses: Readonly<Record<string, Readonly<Record<string, MorphemeLikeness>>>>;
  /** At index n, the compounds that about 2ⁿ national laws have, parted by spaces. */
  readonly byFrequency: readonly string[];
}

export interface DriftFile extends CompoundsFile {
  readonly trees: TreesFile;
}

export class Compounds {
  readonly #likenesses: CompoundsFile["likenesses"];
  readonly #frequencies = new Map<string, number>();

  constructor({ likenesses, byFrequency }: CompoundsFile) {
    this.#likenesses = likenesses;
    for (const [frequency, words] of byFrequency.entries())
      for (const word of words.split(" ")) this.#frequencies.set(word, frequency);
  }

  /** Undefined for two morphemes that seldom fill the same place. */
  likeness(a: string, b: string): MorphemeLikeness | undefined {
    return a < b ? this.#likenesses[a]?.[b] : this.#likenesses[b]?.[a];
  }

  /** The binary logarithm of the number of national laws that have a compound; 0 for a rare one. */
  frequency(word: string): number {
    return this.#frequencies.get(word) ?? 0;
  }
}

/** Weighs the evidence that a rare compound is a slip for a usual one. The training stage `drift` makes it. */
export interface DriftModel {
  readonly compounds: Compounds;
  readonly odds: BoostedTrees;
}

export const openDriftModel = (file: DriftFile): DriftModel => ({
  compounds: new Compounds(file),
  odds: boosted(file.trees),
});
