import { readSourceWords, type SourceWord } from "../../../src/english/words.ts";
import type { Tokenizer } from "../../../src/languages/japanese/tokenizer.ts";
import { sample } from "../../../src/models/random.ts";
import { countUp } from "../../../src/text/count.ts";
import { withOwnCapitals } from "./capitals.ts";
import type { CorpusPair, TermsDictionary, TextPair } from "./corpus.ts";
import { examplesOf, type TrainingPair } from "./examples.ts";
import { roughTranslator } from "./rough-translator.ts";
import { sentencePairs, splitPairs } from "./splitting.ts";

export interface Material {
  readonly pairs: readonly CorpusPair[];
  readonly dictionary: TermsDictionary;
  readonly tokenizer: Tokenizer;
  /** False leaves the brackets in, as the baseline does. */
  readonly split: boolean;
}

export interface TrainingPairs {
  readonly training: readonly TrainingPair[];
  /** From laws of their own. They join the rest once the weights are set. */
  readonly tuning: readonly TrainingPair[];
}

const TUNING_CHARACTERS = 35_000;

/** Tuning on many short laws suits a new law better than tuning on one long one. */
const LONGEST_TUNING_LAW = 5_000;

function tuningLaws(pairs: readonly CorpusPair[]): Set<string> {
  const sizes = new Map<string, number>();
  for (const { doc, ja } of pairs) countUp(sizes, doc, ja.endsWith("。") ? ja.length : 0);
  const short = [...sizes].filter(([, size]) => size > 0 && size <= LONGEST_TUNING_LAW);
  const laws = new Set<string>();
  let total = 0;
  for (const [law, size] of sample(short, short.length, 1)) {
    total += size;
    if (total <= TUNING_CHARACTERS) laws.add(law);
  }
  return laws;
}

/** Cuts the corpus into sentences, splits those if asked to, and reads the words of each. */
export function preparePairs({ pairs, dictionary, tokenizer, split }: Material): TrainingPairs {
  const known = new Map<string, readonly SourceWord[]>();
  const read = (japanese: string) => {
    const words = known.get(japanese) ?? readSourceWords(japanese, tokenizer);
    known.set(japanese, words);
    return words;
  };
  const examplesIn = (texts: readonly TextPair[]) => texts.flatMap((pair) => examplesOf(pair, read));
  const official = dictionary.pairs.flatMap((pair) => examplesOf(pair, read, true));
  const laws = tuningLaws(pairs);
  const tunes = ({ doc, ja }: CorpusPair) => laws.has(doc) && ja.endsWith("。");
  const training = pairs.filter((pair) => !tunes(pair)).flatMap(sentencePairs);
  const tuning = pairs.filter(tunes).flatMap(sentencePairs);

  const unbracketed = training.filter(({ ja }) => !ja.includes("("));
  const translate = split ? roughTranslator([...official, ...examplesIn(unbracketed)], read) : undefined;
  const finished = (texts: readonly TextPair[]) =>
    examplesIn(translate ? texts.flatMap((pair) => splitPairs(pair, translate)) : texts);
  const forTraining = finished(training);
  const all = withOwnCapitals([...forTraining, ...finished(tuning)]);
  return {
    training: [...all.slice(0, forTraining.length), ...official],
    tuning: all.slice(forTraining.length),
  };
}
