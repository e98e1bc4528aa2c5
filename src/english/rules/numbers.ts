import { DIGIT, KANJI_DIGITS, NUMERAL, parseNumber } from "../../text/numerals.ts";

const MYRIADS: Readonly<Record<string, number>> = { 万: 1e4, 億: 1e8, 兆: 1e12 };

const GROUP = `(?:${DIGIT}{1,3}(?:、${DIGIT}{3}){1,4}(?!${NUMERAL})|${NUMERAL}{1,15})(?:[.・]${DIGIT}{1,9})?`;

/** Pattern source for a whole quantity in folded text: 一万六千五百, 十四・六, 1、500, 3億円's 3億. */
export const QUANTITY = `(?<!${NUMERAL})${GROUP}(?:[兆億万](?:${GROUP})?){0,3}(?!${NUMERAL})`;

function groupValue(group: string): number {
  const inKanji = group.replaceAll("、", "").replace(/\d/g, (digit) => KANJI_DIGITS.charAt(Number(digit)));
  const [whole = "", decimals = ""] = inKanji.split(/[.・]/);
  return Number(`${parseNumber(whole)}.${[...decimals].map(parseNumber).join("")}`);
}

export function parseQuantity(quantity: string): number {
  let total = 0;
  for (const [, group = "", myriad = ""] of quantity.matchAll(/([^万億兆]+)(.?)/g)) {
    total += groupValue(group) * (MYRIADS[myriad] ?? 1);
  }
  return total;
}

export const CARDINALS = "zero one two three four five six seven eight nine ten".split(" ");
export const ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

const FIGURES = new Intl.NumberFormat("en-US", { maximumFractionDigits: 9, maximumSignificantDigits: 15 });
const SCALES = [
  ["trillion", 1e12],
  ["billion", 1e9],
  ["million", 1e6],
] as const;

/** 16,500, but 300 million where that is exact. */
export function inFigures(value: number): string {
  const scale = SCALES.find(([, size]) => value >= size && value % (size / 10) === 0);
  return scale ? `${FIGURES.format(value / scale[1])} ${scale[0]}` : FIGURES.format(value);
}

/** Up to ten in words, as the official translations count. */
export const inWords = (value: number) => CARDINALS[value] ?? inFigures(value);

const ROMAN = Object.entries({ m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40 }).concat(
  Object.entries({ x: 10, ix: 9, v: 5, iv: 4, i: 1 }),
);

/** In lower case. A number that Roman numerals cannot write stays in figures. */
export function inRoman(value: number): string {
  const [sign, size] = ROMAN.find(([, size]) => value >= size) ?? [];
  if (!size || value >= 4000) return String(value);
  return sign + (value > size ? inRoman(value - size) : "");
}
