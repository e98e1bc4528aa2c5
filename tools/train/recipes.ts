import type { LanguageCode } from "../../src/languages/language.ts";

/** The Python in `network/` reads these by name. */
export interface NetworkRecipe {
  readonly vocabularySize: number;
  readonly embeddingSize: number;
  /** Embeddings are shipped as whole numbers from minus this to plus this. */
  readonly embeddingLevels: number;
  /** Of each direction of the first layer, and of the second. */
  readonly contextSize: number;
  readonly readerSize: number;
  /** Of the layer that scores marks, which runs for every word. */
  readonly markHeadSize: number;
  readonly dropout: number;
  /** The share of words shown only by their kind and traits, as unknown words are. */
  readonly wordDropout: number;
  /** The share of rarer Slovak words shown only by their grammar, or the few rulings would be learnt by heart. */
  readonly rareDropout: number;
  /** What guessing the inflection of Slovak words counts for, beside restoring marks. */
  readonly guessWeight: number;
  /** The highest share of words that a speaker pauses after where no mark belongs. */
  readonly breathRate: number;
  readonly steps: number;
  /** Further steps at a lower rate, with each source's `polishShare`. */
  readonly polishSteps: number;
  /** What they change of the settings above. */
  readonly polishDropouts: Partial<Pick<NetworkRecipe, "dropout" | "wordDropout" | "rareDropout">>;
  /** The last weights are averaged with this step's, since late steps fit the rulings at other text's cost. */
  readonly averagedStep: number;
  /** Of about 1,500 tokens each. */
  readonly batchesPerStep: number;
}

export interface CommaPolicy {
  /** In text without commas, the probability above which a comma is sure. */
  readonly sure: number;
  /** The false alarms allowed in finished text, per 10,000 characters. */
  readonly statuteAlarms: number;
  readonly rulingAlarms: number;
}

export const RECIPES: Readonly<Record<LanguageCode, { network: NetworkRecipe; commas: CommaPolicy }>> = {
  ja: {
    network: {
      vocabularySize: 30_000,
      embeddingSize: 96,
      embeddingLevels: 31,
      guessWeight: 0,
      breathRate: 0.02,
      contextSize: 64,
      readerSize: 80,
      markHeadSize: 80,
      dropout: 0.04,
      wordDropout: 0.05,
      rareDropout: 0,
      steps: 66_000,
      polishSteps: 14_000,
      polishDropouts: { dropout: 0.08, wordDropout: 0.1 },
      averagedStep: 66_000,
      batchesPerStep: 2,
    },
    commas: { sure: 0.75, statuteAlarms: 0.3, rulingAlarms: 0.4 },
  },
  sk: {
    network: {
      vocabularySize: 56_000,
      embeddingSize: 96,
      embeddingLevels: 31,
      guessWeight: 0.1,
      breathRate: 0.1,
      contextSize: 160,
      readerSize: 128,
      markHeadSize: 128,
      dropout: 0.15,
      wordDropout: 0.15,
      rareDropout: 0.2,
      steps: 25_000,
      polishSteps: 5000,
      polishDropouts: { dropout: 0.25, wordDropout: 0.2, rareDropout: 0.4 },
      averagedStep: 17_500,
      batchesPerStep: 3,
    },
    commas: { sure: 0.855, statuteAlarms: 0.5, rulingAlarms: 1 },
  },
};
