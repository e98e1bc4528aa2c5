import { type DateFact, dayAt, type Fact } from "../../languages/facts.ts";
import type { LanguageCode } from "../../languages/language.ts";
import { isInCalendar } from "../../text/dates.ts";
import {
  GRAMMARS,
  isOfKind,
  type Ruling,
  roleOf,
  type Statement,
  wordsAfter,
  wordsBefore,
} from "./ruling.ts";
import { type FactSlip, isOneSlipApart, type LineFactSlip, quote, typed } from "./slip.ts";

const [EARLIEST_YEAR, LATEST_YEAR] = [1200, 2100];

/** Up to this many characters between two dates are underlined with them. */
const LONGEST_JOINT = 18;

/** True of a whole date that the calendar has. */
export const isRealDay = (fact: Fact): fact is DateFact =>
  fact.kind === "date" &&
  fact.year !== undefined &&
  fact.year >= EARLIEST_YEAR &&
  fact.year <= LATEST_YEAR &&
  isInCalendar(fact);

/** The check of mechanics finds the Japanese ones, in every kind of text. */
export const impossibleDates = ({ facts }: Statement, language: LanguageCode): LineFactSlip[] =>
  facts
    .filter((fact) => language !== "ja" && fact.kind === "date" && !isRealDay(fact))
    .map(({ start, end }) => ({ kind: "date", start, end }));

export function backwardPeriods({ text, facts }: Statement, language: LanguageCode): LineFactSlip[] {
  const { isPeriod, longPeriodsIn } = GRAMMARS[language];
  const ofDays = facts.filter(isRealDay).flatMap((last, i, days) => {
    const first = days[i - 1];
    if (!first || first.key <= last.key) return [];
    const between = text.slice(first.end, last.start);
    if (!isPeriod(wordsBefore(text, first), between, wordsAfter(text, last))) return [];
    // A long underline would hide which words are meant.
    return between.length > LONGEST_JOINT ? [first, last] : [{ start: first.start, end: last.end }];
  });
  const ofMonths = longPeriodsIn(text).filter(({ first, last }) => last < first);
  return [...ofDays, ...ofMonths].map(({ start, end }) => ({ kind: "period", start, end }));
}

/** Decisions that are dated before the year in which their own file mark says that the case began. */
export const datesBeforeFiling = ({ text, facts }: Statement, language: LanguageCode): LineFactSlip[] =>
  facts.flatMap((date, i): LineFactSlip[] => {
    const mark = facts[i - 1];
    if (mark?.kind !== "fileMark" || !isRealDay(date) || (date.year ?? 0) >= (mark.year ?? 0)) return [];
    if (!GRAMMARS[language].datesDecision(text.slice(mark.end, date.start))) return [];
    return [{ kind: "beforeFiling", start: mark.start, end: date.end }];
  });

/**
 * Dates after the ruling's own, deadlines aside. One is a warning only if it is also a digit off the ruling's date,
 * which makes two signs of one slip.
 */
export function futureDates({ mentions }: Ruling): FactSlip[] {
  const days = mentions.filter(isOfKind("date")).filter(({ fact }) => isRealDay(fact));
  const own = days
    .filter((day) => [day.section, "anywhere"].includes(roleOf(day)?.datesRuling ?? ""))
    .sort((a, b) => a.fact.key.localeCompare(b.fact.key))
    .at(-1);
  if (!own) return [];
  return days
    .filter((day) => day.fact.key > own.fact.key && !roleOf(day)?.mayLieAhead)
    .map(({ line, fact }) => ({
      kind: "future",
      ...line.rangeOf(fact),
      other: typed(own),
      isHint: fact.year === own.fact.year || !isOneSlipApart(fact.key, own.fact.key),
    }));
}

/** In days: dates that belong to one course of events, and those that are about a year or more apart. */
const [CLOSE, FAR] = [31, 300];

/** Among more dates than this, some fall on one day of different years by chance. */
const MOST_DATES = 100;

const dayNumber = ({ year = 0, month, day }: DateFact) => Date.UTC(year, month - 1, day) / 86_400_000;
const daysBetween = (a: DateFact, b: DateFact) => Math.abs(dayNumber(a) - dayNumber(b));

/**
 * Dates that lie far from the one before and the one after them in the text, but close with a digit of the year
 * changed. The changed date must also stand elsewhere, or fall right between the two in one paragraph.
 */
export function strayYears({ mentions, byKey }: Ruling): FactSlip[] {
  const days = mentions.filter(isOfKind("date")).filter(({ fact }) => isRealDay(fact));
  const areFew = new Set(days.map(({ fact }) => fact.key)).size <= MOST_DATES;
  return days.flatMap((own, i): FactSlip[] => {
    const [{ fact, line }, before, after] = [own, days[i - 1], days[i + 1]];
    if (!before || !after || !roleOf(own)?.isOfEvent || byKey.get(fact.key)?.length !== 1) return [];
    if (daysBetween(before.fact, fact) < FAR || daysBetween(fact, after.fact) < FAR) return [];
    const areInRow = before.line === after.line && daysBetween(before.fact, after.fact) <= CLOSE;
    for (const neighbour of [before, after]) {
      const meant = dayAt({ ...fact, year: neighbour.fact.year });
      const endsTerm = meant.key === after.fact.key && meant.key > fact.key && !roleOf(after)?.isOfEvent;
      if (endsTerm || !isOneSlipApart(meant.key, fact.key) || daysBetween(meant, neighbour.fact) > CLOSE)
        continue;
      // Laws, terms and accounts begin and end with the month, in any year.
      const twin = areFew && fact.day > 1 && fact.day < 30 ? byKey.get(meant.key)?.[0] : undefined;
      if (twin || (areInRow && before.fact.key <= meant.key && meant.key <= after.fact.key))
        return [
          { kind: "year", ...line.rangeOf(fact), other: String(meant.year), quote: quote(twin ?? neighbour) },
        ];
    }
    return [];
  });
}
