import { writeYen, yenIn } from "../../text/amounts.ts";
import { count } from "../../text/count.ts";
import { datesIn, YEAR_NUMBER } from "../../text/dates.ts";
import { ERA } from "../../text/eras.ts";
import {
  KANJI_DIGITS,
  KANJI_NUMERALS,
  kanjiNumeral,
  NUMBER,
  parseNumber,
  toFullWidth,
} from "../../text/numerals.ts";
import { byStartLongestFirst, overlaps, type Range, rangeOfMatch } from "../../text/range.ts";
import type { NumberKind, Rewrite } from "../speech.ts";

const IN_KANJI = new RegExp(`[${KANJI_NUMERALS}]+`, "g");

const WRITTEN_BY_PLACE = new RegExp(
  `^[一二][〇九][${KANJI_DIGITS}]{2}$|^(?!〇)[${KANJI_DIGITS}]+〇[${KANJI_DIGITS}]*$`,
);

/** 二百三十 and 二〇二二 are numbers, but 五六 is "five or six", or two numbers that have run together. */
const isOneNumber = (numeral: string) =>
  numeral === "〇" ||
  WRITTEN_BY_PLACE.test(numeral) ||
  kanjiNumeral(parseNumber(numeral)) === numeral.replace(/一(?=[百千])/g, "");

/** After these, a number is a guess (数十万円, 二、三万円) or the tail of another (三点五万円). */
const BEFORE_NO_NUMBER = new RegExp(
  `(?:[数何幾\\p{Nd}${KANJI_NUMERALS}万億・]|(?<![第の甲乙丙])[零${KANJI_NUMERALS}](?:[、，点]|てん))$`,
  "u",
);

/** The の of 第三条の二 is followed by a number of its own, which that of 第三条の一部 is not. */
const BRANCHES = `(?:の${NUMBER}(?=第|及び|又は|並びに|${NUMBER}項|[^\\p{sc=Han}\\p{sc=Katakana}つ]|$)){0,3}`;

/** The units, where they do not start a word such as 条件 or 項目. */
const ARTICLE = "条(?![件約例項文])";
const LOWER_UNIT = "(?:項(?!目)|号)";
const LOWER_LEVELS = `(?:第?${NUMBER}${LOWER_UNIT}${BRANCHES}){0,2}`;

/** A citation, and what leads to the next in a list: 七百九条、七百十五条一項及び二項. */
const IN_LIST = `(?<=${NUMBER}[条項号](?:の${NUMBER})?(?:本文|ただし書|[前後]段)?(?:[、，]|てん|及び|並びに|又は|若しくは|ないし|から|と)?)`;

/** Without its 第, the number of an article follows the name of a law or has a paragraph, unlike the street 四条. */
const CITATION = [
  `(?<=[甲乙丙])第?${NUMBER}号証${BRANCHES}`,
  `(?:第|(?<=[法令則例約款])|(?<=同)(?!一条)|(?=${NUMBER}条)${IN_LIST}|(?=${NUMBER}条(?:の${NUMBER})?第?${NUMBER}項))${NUMBER}${ARTICLE}${BRANCHES}${LOWER_LEVELS}`,
  `(?:第|(?<=[同前]条)|(?=${NUMBER}[項号])${IN_LIST})${NUMBER}${LOWER_UNIT}${BRANCHES}${LOWER_LEVELS}`,
  `(?<=同項|[甲乙丙])${NUMBER}号`,
  // Exhibits in a bracket: 証拠（甲一、乙二の三）.
  `(?<=(?:[（(、，]|かっこ|てん|及び)[甲乙丙])${NUMBER}(?:の${NUMBER})?(?=[、，）)]|かっこ|てん|及び)`,
].join("|");

/** What `datesIn` leaves: a year or month without its day, a day of 同月, and a time of day. */
const PART_OF_DATE = [
  `(?:(?<=${ERA})${YEAR_NUMBER}|[一二][〇九][${KANJI_DIGITS}]{2}|(?:二千|千九百)[${KANJI_DIGITS}十]{0,3}(?=年[^間]))年(?:${NUMBER}月)?`,
  `(?<=[同翌]年)${NUMBER}月`,
  `(?<=[同翌毎]月)${NUMBER}日`,
  `(?<=午[前後])${NUMBER}時(?:${NUMBER}分)?`,
].join("|");

/** With the rate of interest as an order gives it: 年五分の割合. */
const PERCENTAGE = [
  `(?:零|${NUMBER})(?:[・点][零${KANJI_DIGITS}]{1,3})?(?=パーセント|[%％])`,
  `(?<=年)(?:${NUMBER}[割分厘]){1,3}(?=の割合)`,
].join("|");

/** The term of a sentence: 懲役三年六月. */
const TERM = `(?<=懲役|禁[錮固]|拘禁刑)(?:${NUMBER}年(?:${NUMBER}[かカヶ箇]?月)?|${NUMBER}[かカヶ箇]?月)`;

const PATTERNS = (
  [
    ["citation", CITATION],
    ["date", PART_OF_DATE],
    ["date", TERM],
    ["percentage", PERCENTAGE],
  ] as const
).map(([kind, source]) => [kind, new RegExp(source, "gu")] as const);

const inFigures = (said: string) =>
  said
    .replace(/[・点](.+)/, (_, decimals: string) => `.${Array.from(decimals, parseNumber).join("")}`)
    .replace(IN_KANJI, (numeral) => String(parseNumber(numeral)));

interface Found extends Range {
  readonly kind: NumberKind;
  readonly written?: string;
}

function numbersIn(text: string): Found[] {
  const dates = datesIn(text).map(({ start, end }): Found => ({ from: start, to: end, kind: "date" }));
  const sums = yenIn(text)
    // 関東一円 is a region, and 千円札 a thing.
    .filter(
      ({ from, to, value }) => (value > 1 || text[from - 1] === "金") && !/[札玉]/.test(text.charAt(to)),
    )
    .map(({ from, to, value }): Found => ({ from, to, kind: "amount", written: writeYen(value) }));
  const others = PATTERNS.flatMap(([kind, pattern]) =>
    Array.from(text.matchAll(pattern), (match): Found => ({ ...rangeOfMatch(match), kind })),
  );
  const numbers: Found[] = [];
  for (const found of [...dates, ...sums, ...others].sort(byStartLongestFirst)) {
    const last = numbers.at(-1);
    if (!last || !overlaps(last, found)) numbers.push(found);
  }
  return numbers;
}

/** Writes figures full-width, unless the text mostly has the others. */
export function inWidthOf(text: string): (figures: string) => string {
  const isHalfWidth = count(text, /\d/g) > count(text, /[０-９]/g);
  return (figures) => (isHalfWidth ? figures : toFullWidth(figures).replace(".", "．"));
}

/** The citations, dates, sums and percentages that a dictation gives in kanji, with the figures that rulings use. */
export function spokenNumbersIn(text: string): Rewrite[] {
  const write = inWidthOf(text);
  return numbersIn(text).flatMap(({ from, to, kind, written }): Rewrite[] => {
    const said = text.slice(from, to).replaceAll("零", "〇");
    const numerals = said.replace(/[・点].*/, "").match(IN_KANJI);
    const isPart = /^[^第]/.test(said) && BEFORE_NO_NUMBER.test(text.slice(Math.max(0, from - 4), from));
    if (!numerals?.every(isOneNumber) || isPart || (written && /\p{Nd}/u.test(said))) return [];
    const figures = written ?? inFigures(said);
    const insert = write(figures);
    // A figure that would touch the next one would read as one with it.
    const touchesNext = /\d$/.test(figures) && /[\p{Nd}]/u.test(text.charAt(to));
    return [{ from, to, insert, kind, likelihood: touchesNext ? "remote" : "certain" }];
  });
}
