import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Hypothesis } from "../../../src/english/statistical/beam.ts";
import { orientationOf } from "../../../src/english/statistical/decoder.ts";
import { byFeature, ENTERING, FEATURES, LEAVING } from "../../../src/english/statistical/features.ts";
import { END } from "../../../src/english/statistical/language-model.ts";
import {
  type Option,
  OWN_FEATURES,
  type TranslationModel,
} from "../../../src/english/statistical/options.ts";

/** Above 1, so that the samples differ from the best translation in more than a word. */
const TEMPERATURE = 2;
const LOTS = 2 ** 30;

/** Translations drawn from all that a search found, the better ones more often. */
export function sampleTranslations(best: Hypothesis, count: number, seed: number): Option[][] {
  const random = xoroshiro128plus(seed);
  random.jump();

  function draw(winner: Hypothesis): Hypothesis {
    const { rivals = [] } = winner;
    const odds = rivals.map(({ score }) => Math.exp((score - winner.score) / TEMPERATURE));
    let lot = (uniformInt(random, 0, LOTS) / LOTS) * odds.reduce((a, b) => a + b, 1);
    for (const [i, rival] of rivals.entries()) {
      lot -= odds[i] ?? 0;
      if (lot < 0) return rival;
    }
    return winner;
  }

  return Array.from({ length: count }, () => {
    const options: Option[] = [];
    for (let step = draw(best); step.option && step.previous; step = draw(step.previous))
      options.push(step.option);
    return options.reverse();
  });
}

/** The values that the weights multiply to give a translation's score, in the order of `FEATURES`. */
export function translationFeatures(
  options: readonly Option[],
  { phrases, language }: TranslationModel,
): number[] {
  const values = byFeature(FEATURES, () => 0);
  const words = options.flatMap((option) => option.words);
  values.languageModel = language.read(language.start, [...words, END]).logProbability;
  values.words = words.length;
  values.phrases = options.length;
  options.forEach(({ from, to, pair }, i) => {
    const previous = options[i - 1];
    const orientation = orientationOf(previous, from, to);
    const [entering, leaving] = [ENTERING[orientation], LEAVING[orientation]];
    values.distortion += Math.abs(from - (previous?.to ?? 0));
    if (leaving && previous?.pair !== undefined) values[leaving] += phrases.feature(previous.pair, leaving);
    if (!entering || pair === undefined) return;
    for (const name of [...OWN_FEATURES, entering]) values[name] += phrases.feature(pair, name);
  });
  return FEATURES.map((name) => values[name]);
}
