import { ERA, westernYear } from "./eras.ts";
import { type FoldedRange, foldedRangeOfMatch } from "./folded.ts";
import { NUMBER, parseNumber } from "./numerals.ts";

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

/** Pattern source for a year of an era, such as 令和元年. */
export const ERA_YEAR = `${ERA} ?(?:${NUMBER}|元) ?年`;

const DATE = new RegExp(`(?:(?:(${ERA}) ?)?(${NUMBER}|元) ?年 ?)?(${NUMBER}) ?月 ?(${NUMBER}) ?日`, "g");

function yearOf(era: string | undefined, numeral: string | undefined): number | undefined {
  if (!numeral) return undefined;
  const year = numeral === "元" ? 1 : parseNumber(numeral);
  if (era) return westernYear(era, year);
  return year > 1000 ? year : undefined;
}

/** The dates of a folded text. One whose month or day was left blank is not among them. */
export function datesIn(folded: string): WrittenDate[] {
  if (!folded.includes("月")) return [];
  return Array.from(folded.matchAll(DATE), (match) => {
    const [, era, year, month = "", day = ""] = match;
    return {
      ...foldedRangeOfMatch(match),
      year: yearOf(era, year),
      month: parseNumber(month),
      day: parseNumber(day),
    };
  });
}
