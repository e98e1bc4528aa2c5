import type { Range } from "../../text/range.ts";
import { ENTERING, LEAVING, PHRASE_COUNTS, PHRASE_PROBABILITIES, type Weights } from "./features.ts";
import { type LanguageModel, UNKNOWN } from "./language-model.ts";
import type { PhraseTable } from "./phrase-table.ts";
import { ROOT } from "./trie.ts";

export interface TranslationModel {
  readonly phrases: PhraseTable;
  readonly language: LanguageModel;
  readonly weights: Weights;
}

/** One way to translate a range of the source's words. Its scores are weighted. */
export interface Option extends Range {
  /** Its row in the phrase table; none for a word that is passed through. */
  readonly pair: number | undefined;
  readonly words: readonly number[];
  /** What it adds wherever it stands. */
  readonly score: number;
  /** That, and the language model's opinion of it out of context. */
  readonly estimate: number;
  /** By orientation. */
  readonly entering: readonly number[];
  readonly leaving: readonly number[];
}

export const LONGEST_SOURCE_PHRASE = 7;

const OPTIONS_PER_RANGE = 12;

/** A word is passed through only where no phrase around it is known. */
const PASSING_THROUGH = -30;

export const OWN_FEATURES = [...PHRASE_PROBABILITIES, ...PHRASE_COUNTS];

function optionOf(pair: number, from: number, to: number, model: TranslationModel): Option {
  const { phrases, language, weights } = model;
  const words = phrases.wordIds(pair);
  let score = weights.phrases + weights.words * words.length;
  for (const name of OWN_FEATURES) score += weights[name] * phrases.feature(pair, name);
  const estimate = score + weights.languageModel * language.read(ROOT, words).logProbability;
  const entering = ENTERING.map((name) => weights[name] * phrases.feature(pair, name));
  const leaving = LEAVING.map((name) => weights[name] * phrases.feature(pair, name));
  return { from, to, pair, words, score, estimate, entering, leaving };
}

function passingThrough(from: number, { language, weights }: TranslationModel): Option {
  const words = [UNKNOWN];
  const score = PASSING_THROUGH + weights.phrases + weights.words;
  const estimate = score + weights.languageModel * language.read(ROOT, words).logProbability;
  return { from, to: from + 1, pair: undefined, words, score, estimate, entering: [], leaving: [] };
}

/** The best options, best first, by first word and then by length less one. Every word has one of its own. */
export function optionsFor(forms: readonly string[], model: TranslationModel): Option[][][] {
  return forms.map((_, from) => {
    const byLength = model.phrases
      .pairsFrom(forms.slice(from, from + LONGEST_SOURCE_PHRASE))
      .map((pairs, i) =>
        pairs
          .map((pair) => optionOf(pair, from, from + i + 1, model))
          .sort((a, b) => b.estimate - a.estimate)
          .slice(0, OPTIONS_PER_RANGE),
      );
    if (!byLength[0]?.length) byLength[0] = [passingThrough(from, model)];
    return byLength;
  });
}
