import { type Bracket, parseBrackets } from "../text/brackets.ts";
import { indexAt, type Range, rangeAt } from "../text/range.ts";
import { type Split, split } from "../text/split.ts";
import type { Language } from "./language.ts";

/** Cuts a paragraph into sentences, which cover it exactly, and splits each at its brackets. */
export function splitSentences(paragraph: string, language: Language): Split[] {
  const { brackets, quotes } = parseBrackets(paragraph);
  const starts = [...paragraph.matchAll(language.sentenceEnd)]
    .filter(({ index }) => !rangeAt(brackets, index) && !rangeAt(quotes, index))
    .map((end) => end.index + end[0].length);
  const sentences = [0, ...starts]
    .map((from, i): Range & { brackets: Bracket[] } => ({
      from,
      to: starts[i] ?? paragraph.length,
      brackets: [],
    }))
    .filter(({ from, to }) => from < to);
  for (const bracket of brackets) sentences[indexAt(sentences, bracket.from)]?.brackets.push(bracket);
  return sentences.map((sentence) => split(paragraph, sentence, sentence.brackets));
}
