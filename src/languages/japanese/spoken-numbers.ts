import { writeYen, yenIn } from "../../text/amounts.ts";
import { count } from "../../text/count.ts";
import { datesIn } from "../../text/dates.ts";
import { ERA } from "../../text/eras.ts";
import {
  KANJI_DIGITS,
  KANJI_NUMERALS,
  kanjiNumeral,
  NUMBER,
  parseNumber,
  toFullWidth,
} from "../../text/numerals.ts";
import { overlaps, type Range, rangeOfMatch } from "../../text/range.ts";
import type { NumberKind, Rewrite } from "../speech.ts";

const IN_KANJI = new RegExp(`[${KANJI_NUMERALS}]+`, "g");

const WRITTEN_BY_PLACE = new RegExp(
  `^[一二][〇九][${KANJI_DIGITS}]{2}$|^(?!〇)[${KANJI_DIGITS}]+〇[${KANJI_DIGITS}]*$`,
);

/** 二百三十 and 二〇二二 are numbers, but 五六 is "five or six", or two numbers that have run together. */
const isOneNumber = (numeral: string) =>
  WRITTEN_BY_PLACE.test(numeral) ||
  kanjiNumeral(parseNumber(numeral)) === numeral.replace(/一(?=[百千])/g, "");

/** After these, a number is a guess (数十万円) or the tail of another. */
const BEFORE_NO_NUMBER = new RegExp(`[数何幾\\p{Nd}${KANJI_NUMERALS}万億・]`, "u");

/** The の of 第三条の二 is followed by a number of its own, which that of 第三条の一部 is not. */
const BRANCHES = `(?:の${NUMBER}(?=第|${NUMBER}項|[^\\p{sc=Han}\\p{sc=Katakana}つ]|$)){0,3}`;
const LOWER_LEVELS = `(?:第?${NUMBER}[項号]${BRANCHES}){0,2}`;

/** Without its 第, the number of an article follows the name of a law or has a paragraph, unlike the street 四条. */
const CITATION = [
  `(?:第|(?<=[法令則例約款同])|(?=${NUMBER}条(?:の${NUMBER})?第?${NUMBER}項))${NUMBER}条${BRANCHES}${LOWER_LEVELS}`,
  `(?:第|(?<=[同前]条))${NUMBER}[項号]${BRANCHES}${LOWER_LEVELS}`,
  `(?<=同項|[甲乙丙])${NUMBER}号`,
].join("|");

/** What `datesIn` leaves: a year or month without its day, a day of 同月, and a time of day. */
const PART_OF_DATE = [
  `(?:(?<=${ERA})${NUMBER}|(?<=${ERA})元|[一二][〇九][${KANJI_DIGITS}]{2}|(?:二千|千九百)[${KANJI_DIGITS}十]{0,3}(?=年[^間]))年(?:${NUMBER}月)?`,
  `(?<=[同翌]年)${NUMBER}月`,
  `(?<=[同翌毎]月)${NUMBER}日`,
  `(?<=午[前後])${NUMBER}時(?:${NUMBER}分)?`,
].join("|");

const PERCENTAGE = `${NUMBER}(?:[・点][${KANJI_DIGITS}]{1,3})?(?=パーセント|[%％])`;

const PATTERNS = (
  [
    ["citation", CITATION],
    ["date", PART_OF_DATE],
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
  for (const found of [...dates, ...sums, ...others].sort((a, b) => a.from - b.from || b.to - a.to)) {
    const last = numbers.at(-1);
    if (!last || !overlaps(last, found)) numbers.push(found);
  }
  return numbers;
}

/** The citations, dates, sums and percentages that a dictation gives in kanji, with the figures that rulings use. */
export function spokenNumbersIn(text: string): Rewrite[] {
  const isHalfWidth = count(text, /\d/g) > count(text, /[０-９]/g);
  return numbersIn(text).flatMap(({ from, to, kind, written }): Rewrite[] => {
    const said = text.slice(from, to);
    const numerals = said.replace(/[・点].*/, "").match(IN_KANJI);
    const isPart = /^[^第]/.test(said) && BEFORE_NO_NUMBER.test(text.charAt(from - 1));
    if (!numerals?.every(isOneNumber) || isPart || (written && /\p{Nd}/u.test(said))) return [];
    const figures = written ?? inFigures(said);
    const insert = isHalfWidth ? figures : toFullWidth(figures).replace(".", "．");
    // A figure that would touch the next one would read as one with it.
    const touchesNext = /\d$/.test(figures) && /[\p{Nd}]/u.test(text.charAt(to));
    return [{ from, to, insert, kind, likelihood: touchesNext ? "remote" : "certain" }];
  });
}
