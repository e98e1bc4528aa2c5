import { TERMS } from "../../languages/japanese/term-sets.ts";
import type { Token } from "../../languages/passages.ts";

export const termOf = (token: Token | undefined) => TERMS[token?.word.term?.index ?? -1]?.text ?? "";

const endsSentence = ({ word, isQuoted }: Token) => word.endsSentence && !isQuoted;

/** The rows of the sentence around `row` that hold `term`. */
export function rowsInSentence(tokens: readonly Token[], row: number, term: string): number[] {
  const from = tokens.findLastIndex((token, i) => i < row && endsSentence(token)) + 1;
  const to = tokens.findIndex((token, i) => i > row && endsSentence(token));
  return tokens
    .slice(from, to < 0 ? undefined : to)
    .flatMap((token, i) => (termOf(token) === term ? [from + i] : []));
}
