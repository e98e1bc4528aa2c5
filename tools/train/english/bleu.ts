import { sumBy } from "es-toolkit/math";
import { countUp } from "../../../src/text/count.ts";

export const BLEU_ORDER = 4;

/**
 * What BLEU needs of a sentence, which adds up over a corpus: the matched n-grams for each n, the draft's
 * n-grams for each n, and the length of the reference.
 */
export type BleuCounts = readonly number[];

const ngramsOf = (words: readonly (string | number)[], n: number) =>
  words.slice(n - 1).map((_, i) => words.slice(i, i + n).join(" "));

/** Gives a function that counts a draft against this reference. */
export function bleuCounter<Word extends string | number>(reference: readonly Word[]) {
  const orders = Array.from({ length: BLEU_ORDER }, (_, i) => i + 1);
  const allowed = new Map<string, number>();
  for (const ngram of orders.flatMap((n) => ngramsOf(reference, n))) {
    countUp(allowed, ngram);
  }
  return (draft: readonly Word[]): BleuCounts => {
    const unused = new Map(allowed);
    const spend = (ngram: string) => {
      const left = unused.get(ngram) ?? 0;
      if (left > 0) unused.set(ngram, left - 1);
      return left > 0;
    };
    const ngrams = orders.map((n) => ngramsOf(draft, n));
    return [
      ...ngrams.map((all) => all.filter(spend).length),
      ...ngrams.map(({ length }) => length),
      reference.length,
    ];
  };
}

export function totalCounts(sentences: readonly BleuCounts[]): number[] {
  return Array.from({ length: 2 * BLEU_ORDER + 1 }, (_, i) => sumBy(sentences, (counts) => counts[i] ?? 0));
}

/** Papineni et al.'s score, from 0 to 100, without smoothing. */
export function bleu(counts: BleuCounts): number {
  let logPrecision = 0;
  for (let n = 0; n < BLEU_ORDER; n++) {
    if (!counts[n]) return 0;
    logPrecision += Math.log((counts[n] ?? 0) / (counts[BLEU_ORDER + n] ?? 1)) / BLEU_ORDER;
  }
  const brevity = Math.min(0, 1 - (counts.at(-1) ?? 0) / (counts[BLEU_ORDER] ?? 1));
  return 100 * Math.exp(brevity + logPrecision);
}
