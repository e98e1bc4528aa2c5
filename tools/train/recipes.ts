import type { LanguageCode } from "../../src/languages/language.ts";

/** One of the networks whose scores are averaged. Members that were trained differently err differently. */
export interface Member {
  readonly dropout: number;
  /** The share of words shown only by their kind and traits, as unknown words are. */
  readonly wordDropout: number;
  /** How fast weights shrink, as a multiple of the usual rate. */
  readonly decay: number;
  /** What guessing the endings of Slovak words counts for, beside restoring commas. */
  readonly guessWeight: number;
  /** Of about 3,000 tokens each. */
  readonly steps: number;
}

/** `network.py` reads these by name. */
export interface NetworkRecipe {
  readonly vocabularySize: number;
  readonly embeddingSize: number;
  /** Embeddings are shipped as whole numbers from minus this to plus this. */
  readonly embeddingLevels: number;
  /** Of each direction of the first layer, and of the second. */
  readonly contextSize: number;
  readonly readerSize: number;
  readonly members: readonly Member[];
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
      contextSize: 96,
      readerSize: 128,
      members: [{ dropout: 0.06, wordDropout: 0.05, decay: 1, guessWeight: 0, steps: 38_000 }],
    },
    commas: { sure: 0.75, statuteAlarms: 0.4, rulingAlarms: 0.4 },
  },
  sk: {
    network: {
      vocabularySize: 50_000,
      embeddingSize: 64,
      embeddingLevels: 5,
      contextSize: 96,
      readerSize: 96,
      // There are few rulings, and one member alone learns them by heart.
      members: [
        { dropout: 0.12, wordDropout: 0.15, decay: 1, guessWeight: 0, steps: 8000 },
        { dropout: 0.12, wordDropout: 0.15, decay: 1.5, guessWeight: 0.04, steps: 9000 },
        { dropout: 0.15, wordDropout: 0.2, decay: 1, guessWeight: 0.1, steps: 18_000 },
      ],
    },
    commas: { sure: 0.875, statuteAlarms: 0.5, rulingAlarms: 1 },
  },
};
