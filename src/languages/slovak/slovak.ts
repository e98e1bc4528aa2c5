import type { InnerExpression, Split } from "../../text/split.ts";
import type { BracketUse, Language } from "../language.ts";
import { ABBREVIATIONS } from "./abbreviations.ts";

/** The same words with composed and with decomposed accents. */
const ABBREVIATION = ABBREVIATIONS.flatMap((word) => [word, word.charAt(0).toUpperCase() + word.slice(1)])
  .flatMap((word) => [word, word.normalize("NFD")])
  .join("|");

/** An abbreviation, a title such as JUDr., an initial, or an ordinal number. */
const KEEPS_ITS_DOT = `(?<![\\p{L}\\p{M}\\d])(?:${ABBREVIATION}|\\p{Lu}\\p{L}{1,5}D[r]?|\\p{L}\\p{M}?|[IVX]{2,4}|\\d{1,2})`;

const USES: readonly (readonly [BracketUse, RegExp])[] = [
  ["shortName", /^ďalej (?:len|aj|iba|ako|tiež|spolu)/iu],
  ["exclusion", /^(?:okrem|s výnimkou|bez|mimo) /iu],
  ["inclusion", /^(?:vrátane|včítane|ako aj) /iu],
  ["limit", /^(?:len|iba|výlučne) /iu],
  ["substitution", /^(?:alebo|resp\.|prípadne|v prípade) /iu],
  ["definition", /^(?:t\. ?j\.|to jest|to znamená|tzn\.|teda) /iu],
  ["lawNumber", /^(?:zákon\p{L}* )?č\. ?\d+\/\d+ ?(?:Z\. ?z|Zb)\./iu],
  ["reference", /^(?:pozri|porov|viď|§|čl\.|č\. ?l\.)|ÚS \d|sp\. ?zn\./iu],
];

function useOf(expression: InnerExpression, parent: Split): BracketUse {
  if (parent.outer.trim() === "") return "caption";
  const text = expression.outer.normalize("NFC").trimStart();
  return USES.find(([, pattern]) => pattern.test(text))?.[0] ?? "note";
}

export const slovak: Language = {
  code: "sk",
  sentenceEnd: new RegExp(`(?:[!?]|\\.(?<!${KEEPS_ITS_DOT}\\.))[“”"]?(?:\\s+(?=[„"]?\\p{Lu})|\\s*$)`, "gu"),
  // Not the decimal comma, the one in 300,- or two typed for the opening quotation mark.
  comma: /(?<![\d,]),(?!,)|(?<=\d),(?![\d,–-])/g,
  commaOf: () => ",",
  opensProvision: (paragraph) => /^\s*(?:§\s?\d+[a-z]*|Čl(?:\.|ánok)\s?[\dIVX]+\.?)\s*$/u.test(paragraph),
  useOf,
};
