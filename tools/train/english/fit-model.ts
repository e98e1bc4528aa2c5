import type { EnglishModel } from "../../../src/english/model.ts";
import type { Weights } from "../../../src/english/statistical/features.ts";
import { LanguageModel, MARKERS } from "../../../src/english/statistical/language-model.ts";
import { PhraseTable } from "../../../src/english/statistical/phrase-table.ts";
import { type Alignment, align } from "./align.ts";
import { fitLanguageModel } from "./fit-language-model.ts";
import { fitPhraseTable } from "./fit-phrase-table.ts";
import type { AlignedExample } from "./links.ts";
import { type Material, preparePairs } from "./prepare.ts";
import { withRareWordsCompleted } from "./rare-words.ts";
import { lowerCased } from "./tokens.ts";
import { tune } from "./tune.ts";
import { WordNumbers } from "./vocabulary.ts";

/** Shorter examples are mostly captions, which say little of how to order a sentence. */
const SHORTEST_FOR_TUNING = 7;

const formsOf = ({ source }: AlignedExample) => source.map(({ form }) => form);

export function fitTables(examples: readonly AlignedExample[]) {
  const targets = examples.map(({ target }) => lowerCased(target));
  const english = new WordNumbers(targets, MARKERS);
  // Boilerplate and common captions are repeated from law to law, and would drown the rest.
  const distinct = [...new Map(targets.map((words) => [words.join(" "), english.idsOf(words)])).values()];
  const language = fitLanguageModel(distinct, english.words.length);
  return { phrases: fitPhraseTable(withRareWordsCompleted(examples), english), language };
}

function fitWeights({ training, tuning }: Alignment): Weights {
  const { phrases, language } = fitTables(training);
  const english = new WordNumbers([], phrases.english);
  const seen = new Set(training.map((example) => formsOf(example).join()));
  const sentences = tuning
    .map((example) => ({ forms: formsOf(example), reference: english.idsOf(lowerCased(example.target)) }))
    .filter(({ forms }) => forms.length >= SHORTEST_FOR_TUNING && !seen.has(forms.join()));
  return tune({ phrases: new PhraseTable(phrases), language: new LanguageModel(language) }, sentences);
}

/** Trains a whole model, and tunes its weights unless some are `given`. */
export function fitModel(material: Material, given?: Weights): EnglishModel {
  const alignment = align(preparePairs(material));
  const weights = given ?? fitWeights(alignment);
  const tables = fitTables([...alignment.training, ...alignment.tuning]);
  return {
    order: new Uint8Array(alignment.order),
    ...tables,
    weights,
    glossary: material.dictionary.glossary,
  };
}
