import { KANJI_NUMERALS, parseNumber } from "./numerals.ts";
import { type Range, rangeOfMatch } from "./range.ts";

/** A sum of money, such as 230万円, 1,200円 or 二百三十万円. */
export interface Yen extends Range {
  readonly value: number;
}

const MYRIADS = [
  ["兆", 1e12],
  ["億", 1e8],
  ["万", 1e4],
] as const;

/** Thousands may be parted by commas, or be named after a figure: 5千円. */
const GROUP = `(?:\\p{Nd}{1,3}(?:[,，]\\p{Nd}{3}){1,4}|\\p{Nd}千|\\p{Nd}{1,13}|[${KANJI_NUMERALS}]{1,8})`;
const YEN = new RegExp(
  `(?<![\\p{Nd}${KANJI_NUMERALS}万億兆]|\\p{Nd}[.．,，])(?!円)${MYRIADS.map(([name]) => `(?:(${GROUP})${name})?`).join("")}(${GROUP})?円`,
  "gu",
);

const groupValue = (group = "0") => parseNumber(group.replace(/[,，]/g, "").replace(/(?<=\p{Nd})千/u, "000"));

/** The whole sums of a text, in kanji or in figures of either width. */
export function yenIn(text: string): Yen[] {
  return Array.from(text.matchAll(YEN), (match) => ({
    ...rangeOfMatch(match),
    value: MYRIADS.reduce((sum, [, size], i) => sum + groupValue(match[i + 1]) * size, groupValue(match[4])),
  }));
}

/** A sum as rulings write it: 123万4567円. */
export function writeYen(value: number): string {
  const groups = [...MYRIADS, ["", 1] as const].map(([name, size]) => {
    const times = Math.floor(value / size) % 1e4;
    return times > 0 ? times + name : "";
  });
  return `${groups.join("") || 0}円`;
}
