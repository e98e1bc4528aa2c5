import { KANJI_NUMERALS } from "../../text/numerals.ts";
import { findQuotes } from "../../text/quotes.ts";
import { byStart } from "../../text/range.ts";
import { amountsIn } from "./amounts.ts";
import { dateLiterals } from "./dates.ts";
import type { KanaOrder } from "./labels.ts";
import { lawNumberLiterals } from "./law-numbers.ts";
import { inWords, parseQuantity, QUANTITY } from "./numbers.ts";
import { partyLiterals } from "./parties.ts";
import { referencesIn } from "./references.ts";
import { type Literal, literalsMatching } from "./template.ts";

/** A longer quotation is read in place, which bounds how deep quotations can nest. */
const LONGEST_QUOTATION = 400;

function quotationsIn(text: string): Literal[] {
  return findQuotes(text)
    .quotes.filter(({ from, to }) => to - from <= LONGEST_QUOTATION)
    .map(({ from, to }) => ({
      from,
      to,
      kind: "quotation",
      template: ['"', { from: from + 1, to: to - 1 }, '"'],
    }));
}

/** Labels such as (1), words in Latin letters, and digits that are a code, not a quantity. */
const SIGN =
  /\((?:\d{1,3}|[a-z]{1,4})\)|\d{0,15}\p{sc=Latin}[\p{sc=Latin}\d]*(?:[-./:'@_ ]{1,3}[\p{sc=Latin}\d]+)*|\d{16,}|\d{1,15}(?:[-:/]\d+)+/gu;

/** Figures, and kanji numerals of two characters or more that are no word. A lone one may begin a word. */
const NUMBER = new RegExp(`(?=\\d|[${KANJI_NUMERALS}万億兆・]{2})(?<!数)${QUANTITY}`, "g");

/** Every date and amount has one of these, so a text with none is spared their many patterns. */
const MAY_COUNT = new RegExp(`[\\d${KANJI_NUMERALS}元零半倍末午]`);

const numberInEnglish = ([quantity]: RegExpExecArray) =>
  /^[\d.]{3,}$/.test(quantity) ? quantity : inWords(parseQuantity(quantity));

/** All that rules translate in a folded text, in order. `breaks` are where its inner expressions stood. */
export function literalsIn(
  text: string,
  breaks: ReadonlySet<number> = new Set(),
  order?: KanaOrder,
): Literal[] {
  const byPrecedence = [
    quotationsIn(text),
    lawNumberLiterals(text),
    referencesIn(text, breaks, order),
    literalsMatching(text, /附 {1,3}則/g, "provision", () => "Supplementary Provisions"),
    ...(MAY_COUNT.test(text) ? [dateLiterals(text), amountsIn(text)] : []),
    partyLiterals(text),
    literalsMatching(text, SIGN, "sign", ([sign]) => sign),
    literalsMatching(text, NUMBER, "number", numberInEnglish),
    literalsMatching(text, /[「」『』]/g, "sign", () => '"'),
  ];
  const isTaken = new Uint8Array(text.length);
  const literals: Literal[] = [];
  for (const literal of byPrecedence.flat()) {
    if (isTaken.subarray(literal.from, literal.to).includes(1)) continue;
    isTaken.fill(1, literal.from, literal.to);
    literals.push(literal);
  }
  return literals.sort(byStart);
}
