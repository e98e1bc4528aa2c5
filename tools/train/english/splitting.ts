import { sentenceBody, splitClauses } from "../../../src/english/clauses.ts";
import { japanese } from "../../../src/languages/japanese/japanese.ts";
import { splitSentences } from "../../../src/languages/sentences.ts";
import { parseBrackets } from "../../../src/text/brackets.ts";
import { type Range, rangeAt } from "../../../src/text/range.ts";
import { type Split, split } from "../../../src/text/split.ts";
import type { TextPair } from "./corpus.ts";
import { matchByErrorRate } from "./matching.ts";
import { lowerCased, tokensOf } from "./tokens.ts";

const SENTENCE_END = /(?<!\b(?:No|Art))\. +(?=[A-Z"])|[;:,.] [Pp]rovided,? however,? that,? |\. However, /g;

/** Rules write these, so the model must not. */
const ENDING = /(?:[;,] ?(?:and|or)|(?<!etc)[.;:,])$/;

const slice = (text: string, { from, to }: Range) => text.slice(from, to);

export const splitWhole = (text: string) =>
  split(text, { from: 0, to: text.length }, parseBrackets(text).brackets);

function englishSentences(english: string): string[] {
  const { brackets } = parseBrackets(english);
  const ends = [...english.matchAll(SENTENCE_END)].filter(({ index }) => !rangeAt(brackets, index));
  const starts = [0, ...ends.map((end) => end.index + end[0].length)];
  return starts.map((from, i) => english.slice(from, ends[i]?.index));
}

const zipped = (ja: readonly string[], en: readonly string[]): TextPair[] | undefined =>
  ja.length === en.length ? ja.map((text, i) => ({ ja: text, en: en[i] ?? "" })) : undefined;

/** A provision as pairs of sentences, or whole if its two sides have not as many. */
export function sentencePairs({ ja, en }: TextPair): TextPair[] {
  const sentences = splitSentences(ja, japanese).map((sentence) => slice(ja, sentence));
  return (zipped(sentences, englishSentences(en)) ?? [{ ja, en }]).map((pair) => ({
    ja: slice(pair.ja, sentenceBody(pair.ja)),
    en: pair.en.trim().replace(ENDING, ""),
  }));
}

/** Lower-cased English words for a Japanese text, in any order. */
export type RoughTranslator = (japanese: string) => string[];

function innerPairs(ja: Split, en: Split, translate: RoughTranslator): TextPair[] {
  const drafts = ja.inner.map(({ outer }) => translate(outer));
  const references = en.inner.map(({ outer }) => lowerCased(tokensOf(outer)));
  return matchByErrorRate(drafts, references).flatMap(([i, j]) => {
    const [source, target] = [ja.inner[i], en.inner[j]];
    if (!source || !target) return [];
    const clauses = splitClauses(source.outer).map((clause) => slice(source.outer, clause));
    const english = target.outer.trim().replace(ENDING, "");
    const own = zipped(clauses, english.split(/[;.] (?=[a-zA-Z])/)) ?? [
      { ja: clauses.join("。"), en: english },
    ];
    return [...own, ...innerPairs(source, target, translate)];
  });
}

/** A pair of sentences as their outer sentences, and as each inner expression that has a counterpart. */
export function splitPairs(pair: TextPair, translate: RoughTranslator): TextPair[] {
  const [ja, en] = [splitWhole(pair.ja), splitWhole(pair.en)];
  return [{ ja: ja.outer, en: en.outer }, ...innerPairs(ja, en, translate)];
}
