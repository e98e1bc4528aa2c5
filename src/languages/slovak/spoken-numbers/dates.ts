import { MONTH_NAME } from "../months.ts";
import { type Numeral, numeralsAt } from "../numerals.ts";
import { joinWritten, matches, openNumberAt, type SpokenWords, type WrittenPhrase } from "./phrase.ts";

export const MONTH = new RegExp(`^${MONTH_NAME}$`);
const YEAR_WORD = /^rok(?:a|u|om|y|ov|och|mi)?$/;
const RANGE_WORD = /^(?:a|až|do)$/;

export const isYear = ({ value }: Pick<Numeral, "value">) => value >= 1800 && value <= 2100;

/** As an ordinal, a year is declined: `roku dvetisícdesiateho`. */
const yearAt = (words: SpokenWords, at: number) =>
  openNumberAt(
    words,
    at,
    (year) =>
      isYear(year) &&
      (year.form === "plain" || (year.form === "ordinal" && matches(/(?:ho|om)$/, words[year.end - 1]))),
  );

const ordinalsUpTo = (most: number, words: SpokenWords, at: number): WrittenPhrase[] =>
  numeralsAt(words, at)
    .filter(({ form, value }) => form === "ordinal" && value <= most)
    .map(({ end, value }) => ({ end, written: `${value}.`, isSure: true }));

function withYear(words: SpokenWords, date: WrittenPhrase): WrittenPhrase | undefined {
  const year = yearAt(words, date.end);
  return year && joinWritten(date, " ", year);
}

/** `tretieho mája`, `tretieho mája dvetisícdva` or `tretieho piaty dvetisícdva`. */
function dayAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  for (const day of ordinalsUpTo(31, words, at)) {
    const name = words[day.end] ?? "";
    if (MONTH.test(name)) {
      const date = joinWritten(day, " ", { end: day.end + 1, written: name, isSure: true });
      return withYear(words, date) ?? date;
    }
    const [month] = ordinalsUpTo(12, words, day.end);
    if (!month) continue;
    const date = joinWritten(day, " ", month);
    if (matches(/^\d{4}$/, words[date.end])) return date;
    // Without a year, two ordinals may be a list.
    const isAnnounced = matches(/^(?:dňa|od|do)$/, words[at - 1]);
    return withYear(words, date) ?? (isAnnounced ? { ...date, isSure: false } : undefined);
  }
  return undefined;
}

/** `od prvého do pätnásteho mája`. */
function daysAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  const [first] = ordinalsUpTo(31, words, at);
  const last = first && matches(RANGE_WORD, words[first.end]) && dayAt(words, first.end + 1);
  return last ? joinWritten(first, ` ${words[first.end]} `, last) : undefined;
}

/** A year, or two, after a word that announces it. */
function yearsAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  const first = (matches(YEAR_WORD, words[at - 1]) || matches(MONTH, words[at - 1])) && yearAt(words, at);
  if (!first) return undefined;
  const last = matches(RANGE_WORD, words[first.end]) && yearAt(words, first.end + 1);
  return last ? joinWritten(first, ` ${words[first.end]} `, last) : first;
}

export const dateAt = (words: SpokenWords, at: number): WrittenPhrase | undefined =>
  dayAt(words, at) ?? daysAt(words, at) ?? yearsAt(words, at);
