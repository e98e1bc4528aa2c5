import { decode, tracePhrases } from "../../../src/english/statistical/decoder.ts";
import { byFeature, FEATURES, type Weights } from "../../../src/english/statistical/features.ts";
import type { TranslationModel } from "../../../src/english/statistical/options.ts";
import { bleu, bleuCounter, totalCounts } from "./bleu.ts";
import { sampleTranslations, translationFeatures } from "./candidates.ts";
import { maximiseExpectedBleu, type ScoredTranslation } from "./expected-bleu.ts";

export interface TuningSentence {
  /** In English order. */
  readonly forms: readonly string[];
  readonly reference: readonly number[];
}

const ROUNDS = 5;
const SAMPLES = 40;

/** On so few sentences, a smaller gain in BLEU over the first weights is chance, and does not carry over. */
const LEAST_GAIN = 0.5;

/** Where tuning starts. */
const FIRST_WEIGHTS: Weights = {
  ...byFeature(FEATURES, () => 0.5),
  englishGivenJapanese: 0.7,
  englishWords: 0.2,
  japaneseWords: 0.1,
  seenOnce: 0,
  seenTwice: 0,
  official: 1,
  droppedWords: -1,
  addedWords: -1,
  unsaid: -0.5,
  languageModel: 1,
  words: 2,
  phrases: -0.3,
  distortion: -0.15,
};

/** By sentence: every translation met so far, by its words. */
type Pools = readonly Map<string, ScoredTranslation>[];

/** Translates the sentences and adds samples to their pools. Gives the BLEU of the first choices. */
function explore(sentences: readonly TuningSentence[], model: TranslationModel, pools: Pools): number {
  const firstChoices = sentences.map(({ forms, reference }, i) => {
    const pool = pools[i] ?? new Map();
    const count = bleuCounter(reference);
    const best = decode(forms, model);
    for (const options of best
      ? [tracePhrases(best), ...sampleTranslations(best, SAMPLES, i + pool.size)]
      : []) {
      const words = options.flatMap((option) => option.words);
      const key = words.join();
      if (!pool.has(key))
        pool.set(key, { features: translationFeatures(options, model), counts: count(words) });
    }
    return count(tracePhrases(best).flatMap((option) => option.words));
  });
  return bleu(totalCounts(firstChoices));
}

function climb(from: Weights, pools: Pools): Weights {
  const start = FEATURES.map((name) => from[name]);
  const climbed = maximiseExpectedBleu(
    start,
    pools.map((pool) => [...pool.values()]),
  );
  // The beam's margins are in the language model's units.
  const unit = climbed[FEATURES.indexOf("languageModel")] ?? 1;
  return byFeature(FEATURES, (_, i) => (climbed[i] ?? 0) / unit);
}

/** The weights with the best BLEU on sentences that the tables have not seen: translate, climb, repeat. */
export function tune(
  tables: Omit<TranslationModel, "weights">,
  sentences: readonly TuningSentence[],
): Weights {
  const pools = sentences.map(() => new Map<string, ScoredTranslation>());
  const first = {
    weights: FIRST_WEIGHTS,
    score: explore(sentences, { ...tables, weights: FIRST_WEIGHTS }, pools),
  };
  let best = first;
  for (let round = 1; round <= ROUNDS; round++) {
    const weights = climb(best.weights, pools);
    const score = explore(sentences, { ...tables, weights }, pools);
    console.error(`Tuning, round ${round} of ${ROUNDS}: BLEU ${score.toFixed(2)}`);
    if (score > best.score) best = { weights, score };
  }
  return (best.score - first.score >= LEAST_GAIN ? best : first).weights;
}
