import type { Scan } from "../../law/index.ts";
import { datesIn, type WrittenDate } from "../../text/dates.ts";
import type { Fault } from "./fault.ts";

const A_LEAP_YEAR = 2000;

/** True of a date in 令和元年 before 1 May, when the era began. */
const isBeforeItsEra = ({ start, year, month }: WrittenDate, folded: string) =>
  year === 2019 && month < 5 && folded.startsWith("令和", start);

function exists({ year, month, day }: WrittenDate): boolean {
  // Without a year, a month past the twelfth is a length of time, and 〇 is a blank.
  if (month === 0 || day === 0 || (month > 12 && year === undefined)) return true;
  return month <= 12 && day <= new Date(Date.UTC(year ?? A_LEAP_YEAR, month, 0)).getUTCDate();
}

export const impossibleDates = ({ folded }: Scan): Fault[] =>
  datesIn(folded)
    .filter(
      (date) =>
        (!exists(date) || isBeforeItsEra(date, folded)) &&
        !/^(?:間|分|以上|以内)/.test(folded.slice(date.end, date.end + 2)),
    )
    .map(({ start, end }) => ({ kind: "date", start, end }));
