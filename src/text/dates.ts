import { ERA, westernYear } from "./eras.ts";
import { type FoldedRange, foldedRangeOfMatch } from "./folded.ts";
import { KANJI_DIGITS, kanjiBetween, NUMBER, parseNumber } from "./numerals.ts";

/** A month and a day, such as 令和7年4月1日 or 毎年三月三十一日. They need not exist. */
export interface WrittenDate extends FoldedRange {
  /** In the Western calendar. Undefined if it is not given. */
  readonly year: number | undefined;
  readonly month: number;
  readonly day: number;
}

const A_LEAP_YEAR = 2000;

/** True if the calendar has this day. Without a year, 29 February counts. */
export const isInCalendar = ({ year, month, day }: Omit<WrittenDate, keyof FoldedRange>) =>
  month >= 1 &&
  month <= 12 &&
  day >= 1 &&
  day <= new Date(Date.UTC(year ?? A_LEAP_YEAR, month, 0)).getUTCDate();

/** Pattern source for the number of a year, which is 元 for the first of an era. */
export const YEAR_NUMBER = `(?:${NUMBER}|元)`;

/** Pattern source for a year of an era, such as 令和元年. */
export const ERA_YEAR = `${ERA} ?${YEAR_NUMBER} ?年`;

/** `ERA_YEAR` with two groups, the era and the number, which `yearInEra` takes. */
export const ERA_AND_YEAR = `(${ERA}) ?(${YEAR_NUMBER}) ?年`;

/** Pattern source for the number of a year from 1800 to 2099: 2025, 二〇二五, 二千二十五. */
export const WESTERN_YEAR = `(?:(?:1[89]|20)\\d\\d|(?:一[八九]|二〇)[${KANJI_DIGITS}]{2}|(?:千[八九]百|二千)[${kanjiBetween(1, 10)}]{0,3})`;

/** Pattern source for the number of a month that exists. */
export const MONTH_NUMBER = `(?:1[0-2]|0?[1-9]|十[一二]?|一[〇一二]|[${kanjiBetween(1, 9)}])`;

/** Pattern source for a year of an era with its month and day, as far as they are given, and no spaces. */
export const TIGHT_ERA_DATE = `${ERA}${YEAR_NUMBER}年(?:${NUMBER}月(?:${NUMBER}日)?)?`;

/** The value of a `YEAR_NUMBER`. */
export const parseYear = (numeral: string) => (numeral === "元" ? 1 : parseNumber(numeral));

/** The Western year for an era and a `YEAR_NUMBER`: 2019 for 令和 and 元. */
export const yearInEra = (era: string, numeral: string) => westernYear(era, parseYear(numeral));

const DATE = new RegExp(`(?:(?:(${ERA}) ?)?(${YEAR_NUMBER}) ?年 ?)?(${NUMBER}) ?月 ?(${NUMBER}) ?日`, "g");

function fullYear(era: string | undefined, numeral: string | undefined): number | undefined {
  if (!numeral) return undefined;
  if (era) return yearInEra(era, numeral);
  const year = parseYear(numeral);
  return year > 1000 ? year : undefined;
}

/** The dates of a folded text. One whose month or day was left blank is not among them. */
export function datesIn(folded: string): WrittenDate[] {
  if (!folded.includes("月")) return [];
  return Array.from(folded.matchAll(DATE), (match) => {
    const [, era, year, month = "", day = ""] = match;
    return {
      ...foldedRangeOfMatch(match),
      year: fullYear(era, year),
      month: parseNumber(month),
      day: parseNumber(day),
    };
  });
}
