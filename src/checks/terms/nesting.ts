import { TERMS } from "../../languages/japanese/term-sets.ts";
import type { Token } from "../../languages/passages.ts";

/** 並びに needs an 及び under it, and 若しくは an 又は over it. */
const PARTNERS = new Map([
  ["並びに", "及び"],
  ["若しくは", "又は"],
]);

const termOf = (token: Token | undefined) => TERMS[token?.word.term?.index ?? -1]?.text ?? "";

/**
 * If the conjunction at `row` has no partner in its sentence, the rows of all that are like it there. One of
 * them should be the partner.
 */
export function unpartnered(tokens: readonly Token[], row: number): number[] {
  const term = termOf(tokens[row]);
  const partner = PARTNERS.get(term);
  if (!partner) return [];
  const endsSentence = ({ word, isQuoted }: Token) => word.endsSentence && !isQuoted;
  const from = tokens.findLastIndex((token, i) => i < row && endsSentence(token)) + 1;
  const to = tokens.findIndex((token, i) => i > row && endsSentence(token));
  const sentence = tokens.slice(from, to < 0 ? undefined : to).map(termOf);
  return sentence.includes(partner) ? [] : sentence.flatMap((other, i) => (other === term ? [from + i] : []));
}
