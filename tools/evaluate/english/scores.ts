import { sum } from "es-toolkit/math";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { type BleuCounts, bleu, bleuCounter, totalCounts } from "../../train/english/bleu.ts";
import { ribes } from "./ribes.ts";

/** Both measures read lower-cased words, with each sign as a word of its own. */
export const scoredWords = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+|\S/gu) ?? [];

export interface SentenceScore {
  readonly counts: BleuCounts;
  readonly ribes: number;
}

export function scoreOf(draft: string, reference: string): SentenceScore {
  const [words, wanted] = [scoredWords(draft), scoredWords(reference)];
  return { counts: bleuCounter(wanted)(words), ribes: ribes(words, wanted) };
}

export type Measure = (scores: readonly SentenceScore[]) => number;

export const MEASURES = {
  BLEU: (scores) => bleu(totalCounts(scores.map(({ counts }) => counts))),
  RIBES: (scores) => sum(scores.map(({ ribes }) => ribes)) / scores.length,
} satisfies Record<string, Measure>;

const RESAMPLES = 1000;

/** Koehn's paired bootstrap: the 95% interval of what `second` gains over `first` on the same sentences. */
export function gainInterval(
  measure: Measure,
  first: readonly SentenceScore[],
  second: readonly SentenceScore[],
): [low: number, high: number] {
  const random = xoroshiro128plus(1);
  random.jump();
  const gains = Float64Array.from({ length: RESAMPLES }, () => {
    const drawn = first.map(() => uniformInt(random, 0, first.length - 1));
    const of = (scores: readonly SentenceScore[]) => measure(drawn.flatMap((i) => scores[i] ?? []));
    return of(second) - of(first);
  }).sort();
  return [gains[0.025 * RESAMPLES] ?? 0, gains[0.975 * RESAMPLES - 1] ?? 0];
}
