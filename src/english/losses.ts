import type { Loss } from "./draft.ts";
import { isNegative, negates } from "./negation.ts";
import { CARDINALS, inRoman, ORDINALS, parseQuantity } from "./rules/numbers.ts";
import { fixedEnglish } from "./rules/template.ts";
import type { SourceWord } from "./words.ts";

const englishWords = (english: string): string[] => english.toLowerCase().match(/[a-z]+|\d+/g) ?? [];

/** A numeral that the rules leave to the model, as in 第二種, may come out as 2, two, second or II. */
function spellingsOf(numeral: string): string[] {
  const value = parseQuantity(numeral);
  return [String(value), inRoman(value), CARDINALS[value] ?? "", ORDINALS[value] ?? ""];
}

/** The numbers and negations among the words of a folded text that its English does not show. */
export function lossesOf(words: readonly SourceWord[], text: string, english: string): Loss[] {
  const said = englishWords(english);
  const unspent = new Map<string, number>();
  for (const word of said) unspent.set(word, (unspent.get(word) ?? 0) + 1);
  const spend = (word: string) => {
    const left = unspent.get(word) ?? 0;
    unspent.set(word, left - 1);
    return left > 0;
  };
  let negatives = said.filter((word) => word === "non" || isNegative(word)).length;

  return words.flatMap(({ from, to, form, literal }, i): Loss | Loss[] => {
    const source = text.slice(from, to);
    const before = words[i - 1];
    const inContext = text.slice(before?.from ?? from, to);
    if (literal) {
      const isKept =
        literal.kind === "quotation" || englishWords(fixedEnglish(literal.template)).every(spend);
      return isKept ? [] : { kind: "number", source };
    }
    if (before?.form === "第" && /^[一二三四五六七八九十]$/.test(form)) {
      return spellingsOf(form).some(spend) ? [] : { kind: "number", source: inContext };
    }
    return negates(form) && negatives-- <= 0 ? { kind: "negation", source: inContext } : [];
  });
}
