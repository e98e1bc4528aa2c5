import { amendedTitleOf, bodyOf, type Law, type Line } from "../law/index.ts";
import { datesIn } from "../text/dates.ts";
import { unspaced } from "../text/folded.ts";
import { NUMBER, parseNumber } from "../text/numerals.ts";

/** A day as 2026-04-01, in which form days compare as strings. */
export type Day = string;

/** Stands for a day of promulgation that the text does not show, and comes before every other. */
const LONG_AGO: Day = "";

/** A month or a day that is out of range runs on into the next. */
const dayAt = (year: number, month: number, day: number): Day =>
  new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);

/** The day that some words open with, and the words after it. */
function leadingDay(words: string): { day: Day; rest: string } | undefined {
  const [date] = datesIn(words);
  if (!date?.year || date.year > 9999 || date.start > 0 || date.month > 12 || date.day > 31) return undefined;
  const day = dayAt(date.year, date.month, date.day);
  return Number(day.slice(-2)) === date.day ? { day, rest: words.slice(date.end) } : undefined;
}

/** A line that dates another event, or another law. */
const OF_OTHER_DAY = /提出|提案|議決|可決|専決|施行|号\)の一部/;
const OWN_NUMBER = new RegExp(`^[^()。]*(?:条例|規[則程]|法律|令|告示)第${NUMBER}号\\)?$`);

/**
 * The day that a bill shows with its number or the word 公布: above its instructions, in the heading of its
 * supplement or at its foot. The day of its submission is none.
 */
export function dayOfPromulgation({ lines }: Law): Day {
  const end = lines.findIndex(({ scan }) => scan.opensAmendment || scan.form === "instruction");
  const isOwnNote = ({ isForeign, holder, scan }: Line) =>
    !isForeign && bodyOf(holder).kind === "supplement" && !scan.endsSentence;
  const head = lines.slice(0, Math.max(0, end)).map(({ scan }) => unspaced(scan.folded));
  // The amended law may be filed after the bill, with its own day under its title.
  const title = unspaced(amendedTitleOf(lines[end]?.scan.folded ?? ""));
  const attached = lines.findIndex(({ scan }, i) => i > end && unspaced(scan.folded) === title);
  const foot = (attached < 0 ? lines : lines.slice(0, attached))
    .filter(isOwnNote)
    .map(({ scan }) => unspaced(scan.folded));
  const isPromulgated = head.some((line) => line.includes("公布") || OWN_NUMBER.test(line));
  const days = [...head, ...foot].flatMap((line, i) => {
    const { day, rest = "" } = leadingDay(line.slice(datesIn(line)[0]?.start)) ?? {};
    if (!day || OF_OTHER_DAY.test(line)) return [];
    const isNamed = /公布(?!の日)|掲示/.test(line) || OWN_NUMBER.test(rest.replace(/抄$/, ""));
    return isNamed || (i < head.length && isPromulgated && /^\)?$/.test(rest)) ? [day] : [];
  });
  return days[0] ?? LONG_AGO;
}

const COUNTED = new RegExp(`^(?:の翌日|から起算して(${NUMBER})[箇かカヶ]?(日|週|月|年)間?を経過した日)$`);

/** The day after a period whose first day counts. One of months that has no such day ends with its last month. */
function dayAfter(start: Day, count: number, unit: string): Day {
  const [year = 0, month = 0, day = 0] = start.split("-").map(Number);
  if (unit === "日" || unit === "週") return dayAt(year, month, day + count * (unit === "週" ? 7 : 1));
  const last = month + count * (unit === "年" ? 12 : 1);
  return [dayAt(year, last, day), dayAt(year, last + 1, 1)].sort()[0] ?? start;
}

/**
 * The day that a supplement gives in words without spaces. Undefined if an order or an event is to fix it, or if it
 * is counted from a promulgation that is not shown. 同年 is the year of the day `previous`.
 */
export function readDay(when: string, promulgation: Day, previous: Day | undefined): Day | undefined {
  const words = when.replace(/\(以下[^()]*\)$/, "").replace(/^同年/, `${previous?.slice(0, 4) ?? ""}年`);
  const counted = /^(?:この[^の]+の)?公布の日(.*)/.exec(words)?.[1];
  if (counted === undefined) {
    const { day, rest } = leadingDay(words) ?? {};
    return rest === "" ? day : undefined;
  }
  if (counted === "") return promulgation;
  const [isCounted, count = "1", unit = "日"] = COUNTED.exec(counted) ?? [];
  const isKnown = isCounted && promulgation !== LONG_AGO && parseNumber(count) < 1000;
  return isKnown ? dayAfter(promulgation, parseNumber(count), unit) : undefined;
}
