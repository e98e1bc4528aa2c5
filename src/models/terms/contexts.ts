import { sum } from "es-toolkit/math";
import { type Counts, extendKey, smoothed } from "../counts.ts";
import type { Surroundings } from "./surroundings.ts";

/** A phrase around a place, by the number of words it takes on each side. */
export type PhraseReach = readonly [left: number, right: number];

/** Each chain runs from short to long, and a longer phrase backs off to the one before it. */
const LEFT: readonly PhraseReach[] = [1, 2, 3, 4].map((words) => [words, 0]);
const RIGHT: readonly PhraseReach[] = [1, 2, 3, 4].map((words) => [0, words]);
const AROUND: readonly PhraseReach[] = [1, 2, 3].map((words) => [words, words]);
const SPANS = [...LEFT, ...RIGHT, ...AROUND];

/** The context of every place: its counts are the set's totals. */
const ANYWHERE = 0;

function phraseKey({ left, right }: Surroundings, [before, after]: PhraseReach): number {
  return right.slice(0, after).reduce(extendKey, left.slice(0, before).reduce(extendKey, 8 * before + after));
}

export const phraseKeys = (place: Surroundings) => [ANYWHERE, ...SPANS.map((span) => phraseKey(place, span))];

const bagKeysOf = (words: readonly number[], side: number, window: number) =>
  [...new Set(words.slice(0, window))].map((word) => extendKey(side, word));

/** One key for each word within the window, whatever its distance. */
export function bagKeys({ left, right }: Surroundings, window: number): [number[], number[]] {
  return [bagKeysOf(left, 1, window), bagKeysOf(right, 2, window)];
}

export interface TermTables {
  readonly phrases: Counts;
  readonly bags: Counts;
  readonly window: number;
  readonly choices: number;
}

const PHRASE_SMOOTHING = 4;
const BAG_SMOOTHING = 30;

const logs = (probabilities: readonly number[]) => probabilities.map(Math.log);

function backOff(
  place: Surroundings,
  chain: readonly PhraseReach[],
  phrases: Counts,
  start: readonly number[],
) {
  let probabilities = start;
  let support = 0;
  for (const span of chain) {
    const counts = phrases.get(phraseKey(place, span));
    if (!counts) break;
    probabilities = smoothed(counts, probabilities, PHRASE_SMOOTHING);
    support += 1;
  }
  return { probabilities, support };
}

/** What the tables make of a place. */
export interface Tally {
  /** The forest's input. */
  readonly features: readonly number[];
  /** Each choice's log-probability by the phrases around the place. */
  readonly byPhrases: readonly number[];
  /** Each choice's log-probability anywhere. */
  readonly byFrequency: readonly number[];
}

export function tally(place: Surroundings, { phrases, bags, window, choices }: TermTables): Tally {
  const prior = smoothed(phrases.get(ANYWHERE), new Array<number>(choices).fill(1 / choices), 1);
  const left = backOff(place, LEFT, phrases, prior);
  const right = backOff(place, RIGHT, phrases, prior);
  const product = prior.map((p, i) => ((left.probabilities[i] ?? 0) * (right.probabilities[i] ?? 0)) / p);
  const bothSides = product.map((p) => p / sum(product));
  const around = backOff(place, AROUND, phrases, bothSides);
  const byBag = bagKeys(place, window).map((keys) => {
    const byWord = keys.map((key) => smoothed(bags.get(key), prior, BAG_SMOOTHING));
    return prior.map((p, choice) => sum(byWord.map((word) => Math.log((word[choice] ?? 0) / p))));
  });
  const chains = [left, right, around];
  const scores = [...chains.map(({ probabilities }) => logs(probabilities)), logs(bothSides), ...byBag];
  // Rounding keeps the trees' thresholds short in the model file.
  const logOdds = scores.flatMap(([first = 0, ...others]) =>
    others.map((score) => Math.round(16 * (score - first)) / 16),
  );
  return {
    features: [...logOdds, ...chains.map(({ support }) => support), ...place.distant],
    byPhrases: logs(around.probabilities),
    byFrequency: logs(prior),
  };
}

/** The longest phrase around the place that was counted, preferring one that has both sides. */
export function longestPhrase(
  place: Surroundings,
  phrases: Counts,
): { span: PhraseReach; counts: readonly number[] } | undefined {
  const known = SPANS.flatMap((span) => {
    const counts = phrases.get(phraseKey(place, span));
    return counts ? [{ span, counts }] : [];
  });
  const reach = ([left, right]: PhraseReach) => left + right + Math.min(left, right);
  return known.sort((a, b) => reach(a.span) - reach(b.span)).at(-1);
}
