import type { Scan } from "../../law/index.ts";
import { datesIn, ERA_YEAR, isInCalendar, type WrittenDate, YEAR_NUMBER } from "../../text/dates.ts";
import { ERA } from "../../text/eras.ts";
import { KANJI_DIGITS, NUMBER } from "../../text/numerals.ts";
import { type FaultFinder, faultsMatching, type MechanicalFault } from "./fault.ts";

/** True of a date in 令和元年 before 1 May, when the era began. */
const isBeforeItsEra = ({ start, year, month }: WrittenDate, folded: string) =>
  year === 2019 && month < 5 && folded.startsWith("令和", start);

function exists({ year, month, day }: WrittenDate): boolean {
  // Without a year, a month past the twelfth is a length of time, and 〇 is a blank.
  if (month === 0 || day === 0 || (month > 12 && year === undefined)) return true;
  return isInCalendar({ year, month, day });
}

const impossibleDates = ({ folded }: Scan): MechanicalFault[] =>
  datesIn(folded)
    .filter(
      (date) =>
        (!exists(date) || isBeforeItsEra(date, folded)) &&
        !/^(?:間|分|以上|以内)/.test(folded.slice(date.end, date.end + 2)),
    )
    .map(({ start, end }) => ({ kind: "date", start, end }));

const WEEKDAYS = "日月火水木金土";

/** 令和7年4月1日（月）, which was a Tuesday. Either the day or its name may be the slip. */
function wrongWeekdays({ folded }: Scan): MechanicalFault[] {
  return datesIn(folded).flatMap((date): MechanicalFault[] => {
    const { start, end, year, month, day } = date;
    const [written, name = ""] = /^ ?\(([日月火水木金土])(?:曜日?)?\)/.exec(folded.slice(end, end + 6)) ?? [];
    if (!written || !year || !month || !day || !exists(date)) return [];
    const isRight = WEEKDAYS[new Date(Date.UTC(year, month - 1, day)).getUTCDay()] === name;
    return isRight ? [] : [{ kind: "weekday", start, end: end + written.length }];
  });
}

const UNITS = "年月日";

/** Three numbers after an era's name, each with some unit of the calendar. */
const THREE_PARTS = new RegExp(
  `(?:${ERA} ?${YEAR_NUMBER}|(?<!\\d)(?:19|20)\\d\\d)[${UNITS}](?:${NUMBER}[${UNITS}]){2}`,
  "g",
);

/** 令和7年6年1日. The fault is the number with the wrong unit. */
function wrongUnits({ folded }: Scan): MechanicalFault[] {
  return [...folded.matchAll(THREE_PARTS)].flatMap(({ 0: date, index }) =>
    [...date.matchAll(new RegExp(`(${YEAR_NUMBER})([${UNITS}])`, "g"))].flatMap(
      (part, i): MechanicalFault[] => {
        const start = index + part.index;
        const right = `${part[1]}${UNITS[i]}`;
        return part[0] === right ? [] : [{ kind: "dateForm", start, end: start + right.length, right }];
      },
    ),
  );
}

/** Dates that never were, or that are not written as year, month and day. */
export const DATE_FAULTS: readonly FaultFinder[] = [
  impossibleDates,
  wrongWeekdays,
  wrongUnits,
  faultsMatching(
    "dateForm",
    new RegExp(
      `(?<=月)${NUMBER}(?=から|まで|以[前後降]|付|に[施公])(?<=${ERA_YEAR}${NUMBER}月${NUMBER})`,
      "g",
    ),
    (day) => `${day}日`,
  ),
  faultsMatching(
    "dateForm",
    new RegExp(
      `(?![年度${KANJI_DIGITS}十])[一-鿿](?=${NUMBER}月${NUMBER}日)(?<=${ERA}${NUMBER}[^月日])`,
      "g",
    ),
    () => "年",
  ),
  // 令和7年41日 has lost its 月, and 令和74月1日 its 年. Where they stood cannot be told.
  faultsMatching(
    "dateForm",
    new RegExp(`${ERA_YEAR}${NUMBER}日(?=から|まで)|${ERA}${NUMBER}月${NUMBER}日`, "g"),
  ),
];
