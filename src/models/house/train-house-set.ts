import type { Lexer } from "../../languages/word.ts";
import { bestChoice, blend, fitBlend, type Judged, objectionTo } from "../blend.ts";
import { Chooser } from "../terms/chooser.ts";
import { type Example, fitChooser, TREES_PER_FITTING } from "../terms/fit-chooser.ts";
import { surroundingsOfPhrase, type TrainedHouseSet } from "./house-model.ts";
import type { HouseSet } from "./house-set.ts";

export type HouseTraining =
  | { readonly outcome: "tooFew"; readonly counts: readonly number[]; readonly needed: number }
  | {
      readonly outcome: "trained";
      readonly counts: readonly number[];
      readonly trained: TrainedHouseSet;
      /** Cross-validated. Always choosing the commonest term would score `baseline`. */
      readonly accuracy: number;
      readonly baseline: number;
    };

const MIN_EXAMPLES_PER_TERM = 10;
const FOLDS = 4;
/** Documents are cut into runs of neighbouring phrases, so that even one document can be cross-validated. */
const RUNS = 20;

/** At most this share of the user's own, correct uses would be reported. */
const FALSE_ALARM_SHARE = 0.01;
const LOWEST_THRESHOLD = Math.log(5);

function distinctExamples(set: HouseSet, lex: Lexer): Omit<Example, "isHeldOut">[] {
  // A copied sentence would be tested on itself.
  const phrases = [...new Map(set.phrases.flat().map((phrase) => [JSON.stringify(phrase), phrase])).values()];
  return set.terms.flatMap((_, term) =>
    phrases
      .filter(({ choice }) => choice === term)
      .map((phrase, i, { length }) => ({
        place: surroundingsOfPhrase(phrase, set, lex),
        choice: term,
        document: Math.floor((RUNS * i) / length),
      })),
  );
}

/** Fits a forest with the code of the built-in sets. `onProgress` gets the share done. */
export function trainHouseSet(set: HouseSet, lex: Lexer, onProgress: (done: number) => void): HouseTraining {
  const { id, language, terms } = set;
  const examples = distinctExamples(set, lex);
  const counts = terms.map((_, term) => examples.filter(({ choice }) => choice === term).length);
  if (Math.min(...counts) < MIN_EXAMPLES_PER_TERM)
    return { outcome: "tooFew", counts, needed: MIN_EXAMPLES_PER_TERM };

  let trees = 0;
  const onTree = () => onProgress(++trees / ((FOLDS + 1) * TREES_PER_FITTING));
  const chooserOf = (some: typeof examples) =>
    fitChooser(
      some.map((example, i) => ({ ...example, isHeldOut: i % 5 === 0 })),
      { choices: terms.length, minimumCount: 1, onTree },
    ).chooser;

  const judged = Array.from({ length: FOLDS }, (_, fold) => {
    const isTested = ({ document }: { document: number }) => Math.floor((FOLDS * document) / RUNS) === fold;
    const tested = examples.filter(isTested);
    const chooser = new Chooser(chooserOf(examples.filter((example) => !isTested(example))));
    return tested.map(({ place, choice }): Judged => ({ choice, opinions: chooser.judge(place) }));
  }).flat();

  const weights = fitBlend(judged, [0.5, 0.5, 0], 5);
  const trials = judged.map(({ opinions, choice }) => ({ probabilities: blend(opinions, weights), choice }));
  const objections = trials.map(objectionTo).sort((a, b) => b - a);
  const threshold = Math.max(
    LOWEST_THRESHOLD,
    objections[Math.floor(FALSE_ALARM_SHARE * trials.length)] ?? 0,
  );
  return {
    outcome: "trained",
    counts,
    trained: { id, language, terms, chooser: chooserOf(examples), weights, threshold },
    accuracy:
      trials.filter(({ probabilities, choice }) => bestChoice(probabilities) === choice).length /
      trials.length,
    baseline: Math.max(...counts) / examples.length,
  };
}
