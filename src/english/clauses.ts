import { findQuotes } from "../text/quotes.ts";
import { type Range, rangeAt } from "../text/range.ts";

/** The clauses of a folded text with no brackets in it, without their 。 and the spaces around them. */
export function splitClauses(text: string): Range[] {
  const { quotes } = findQuotes(text);
  const stops = [...text.matchAll(/。/g)].map(({ index }) => index).filter((at) => !rangeAt(quotes, at));
  return [...stops, text.length]
    .map((to, i) => trimmed(text, { from: (stops[i - 1] ?? -1) + 1, to }))
    .filter(({ from, to }) => from < to);
}

function trimmed(text: string, { from, to }: Range): Range {
  const stretch = text.slice(from, to);
  const start = to - stretch.trimStart().length;
  return { from: start, to: start + stretch.trim().length };
}

/** What the model reads of a sentence. Rules write the rest: its last stop, and the opening of a proviso. */
export interface SentenceBody extends Range {
  readonly isProviso: boolean;
  readonly hasStop: boolean;
}

export function sentenceBody(sentence: string): SentenceBody {
  const proviso = /^ *(?:ただし|但し)、?/.exec(sentence)?.[0] ?? "";
  let to = sentence.length;
  while (to > proviso.length && /[。 ]/.test(sentence.charAt(to - 1))) to -= 1;
  const range = trimmed(sentence, { from: proviso.length, to });
  return { ...range, isProviso: proviso !== "", hasStop: sentence.includes("。", to) };
}
