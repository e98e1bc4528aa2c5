import { capitalised } from "../../text/capitals.ts";
import { count } from "../../text/count.ts";
import type { InnerExpression, Split } from "../../text/split.ts";
import type { BracketUse, Language } from "../language.ts";
import { ABBREVIATIONS } from "./abbreviations.ts";

/** The same words with composed and with decomposed accents. */
const ABBREVIATION = ABBREVIATIONS.flatMap((word) => [word, capitalised(word)])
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

/** Slovak has both long vowels and carons, as does Czech, which its own letters give away. */
function isLanguageOf(text: string): boolean {
  const letters = count(text, /\p{L}/gu);
  const typical = count(
    text,
    /[čďľňôšťž]|(?:ut|[ae]n)ie |(?<!\p{L})(?:súd|ktor|alebo|zmluv|sved[ok]|(?:sa|zo|vo|aj|sú|ako|kto|pre|pri|bol[aio]?) )/giu,
  );
  const foreign = count(
    text,
    /[ěřůąęłśżőűöüßćđñãõāēī]|(?<!\p{L})(?:se|jsou|nebo|da|ki|ni|nije|što|kter\p{L}+|soud\p{L}*) /giu,
  );
  // A short text may have no long vowel, and then needs spellings and words that are rare in Slovene and Croatian.
  const own = count(
    text,
    /[áéíúýľôďťň]|[čšž]i[ae]|(?<!\p{L})(?:že|aj|alebo|(?:ne)?bol[aio]?|bodka|(?:vy|žalob|uvied)\p{L}+)(?!\p{L})/giu,
  );
  return typical > Math.max(0.005 * letters, 4 * foreign) && own > 0.005 * letters;
}

export const slovak: Language = {
  code: "sk",
  sentenceEnd: new RegExp(`(?:[!?]|\\.(?<!${KEEPS_ITS_DOT}\\.))[“”"]?(?:\\s+(?=[„"]?\\p{Lu})|\\s*$)`, "gu"),
  // Not the decimal comma, the one in 300,- or two typed for the opening quotation mark.
  comma: /(?<![\d,]),(?!,)|(?<=\d),(?![\d,–-])/g,
  commaOf: () => ",",
  commaInterval: 600,
  signs: {
    rules: /^[ \t]{0,9}(?:(?:§ ?\d+[a-z]*|Čl(?:\.|ánok) ?[\dIVX]+\.?) ?$|\(\d+\) )/gm,
    prose: /žalob|sťažovateľ|navrhovateľ|obvinen|odôvodnen|uvied[lo]|rozhod[lo]/gi,
    ruling: /v mene Slovenskej republiky|^\s{0,20}o ?d ?ô ?v ?o ?d ?n ?e ?n ?i ?e ?:?$/im,
    law: /(?:tento zákon|táto vyhláška|toto nariadenie|toto opatrenie)/i,
    government: /tohto (?:zákona|nariadenia)|tejto vyhlášky|ministerstv|vláda|národná rada/gi,
    parties:
      /zmluvn(?:[áé]|ých|ej) str[aá]n|(?:táto|tejto|túto|touto) zmluv|(?:tieto|týchto) (?:stanov|(?:všeobecn\S+ )?obchodn)/gi,
  },
  isLanguageOf,
  announcementIn: () => "",
  useOf,
};
