import { MONTH_NUMBER, WESTERN_YEAR, YEAR_NUMBER, yearInEra } from "../../text/dates.ts";
import { ERA } from "../../text/eras.ts";
import { KANJI_NUMERALS, NUMBER, NUMERAL, parseNumber } from "../../text/numerals.ts";
import { type Range, rangeOfMatch } from "../../text/range.ts";
import { withUnit } from "./amounts.ts";
import { type Literal, literalsMatching } from "./template.ts";

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

const NOT_IN_NUMBER = `(?<![\\d${KANJI_NUMERALS}万])`;
const YEAR = `(?:(?<era>${ERA})(?<year>${YEAR_NUMBER})|(?:西暦)?${NOT_IN_NUMBER}(?<western>${WESTERN_YEAR}))年(?!間)`;
const MONTH = `${NOT_IN_NUMBER}(?<month>${MONTH_NUMBER})月`;
const DAY = `(?<day>${NUMBER})日`;

const DATE = new RegExp(`${YEAR}(?:(?<fiscal>度)|${MONTH}(?:${DAY})?)?`, "g");

/** The words after 三月 that make it three months: 三月以内, 三月を経過, 三月ごと. */
const AS_DURATION =
  /^(?:間|半(?!ば)|以[上下内]|未満|ごと|毎|[前後]|経過|を(?:経|超|こ|越|下|過|限)|に(?:満|つき|達|わた|[一1]|短縮|延)|の(?:期間|間|範囲|猶予)|(?:から|まで)[^、。]{0,8}(?:範囲|延長|短縮))/;

/** The words after 三月 that make it March, alone or at the end of a list: 三月に, 三月末, 三月及び九月に. */
const AS_MONTH = new RegExp(
  `^(?:(?:、|及び|又は|若しくは)[^月]{1,2}月)*(?:${NUMBER}日|に|から|まで|[末初中期]|[上下]旬|現在|以[降後]|の(?:[第初末最]|各月))`,
);

/** 毎年三月 is March, 一年三月 is a year and three months, and 期間は、三月とする is three months. */
const YEAR_BEFORE = /[毎同翌前本のる]年度?の?、?$/;
const YEARS_BEFORE = new RegExp(`${NUMERAL}年$`);
const LENGTH_BEFORE = /期間|任期|猶予/;

/** How far around 三月 its context is read. */
const CONTEXT = 30;

/** A statute writes both March and three months as 三月. Undefined where the words around it do not tell. */
function readingOfMonth(text: string, { from, to }: Range): "month" | "duration" | undefined {
  const before = text.slice(Math.max(0, from - CONTEXT), from);
  const after = text.slice(to, to + CONTEXT);
  if (AS_DURATION.test(after) || YEARS_BEFORE.test(before)) return "duration";
  if (YEAR_BEFORE.test(before) || AS_MONTH.test(after)) return "month";
  return LENGTH_BEFORE.test(before) ? "duration" : undefined;
}

const BARE_MONTH = new RegExp(MONTH, "g");
const MONTH_AND_DAY = new RegExp(MONTH + DAY, "g");

/** 三月 as March, or as three months with a doubt. Where it is surely a duration, it is left to `amountsIn`. */
function monthsIn(text: string): Literal[] {
  return [...text.matchAll(BARE_MONTH)].flatMap((match): Literal | Literal[] => {
    const range = rangeOfMatch(match);
    const reading = readingOfMonth(text, range);
    if (reading === "duration") return [];
    if (reading === "month") return { ...range, kind: "date", template: [writeDate(match.groups ?? {})] };
    const length = withUnit("month")(parseNumber(match.groups?.month ?? ""));
    return { ...range, kind: "period", template: [length], isGuess: true };
  });
}

const MONTH_LIST = new RegExp(
  `(?:${NUMERAL}{1,2}月(?:、|及び|又は|若しくは)){1,11}${NUMERAL}{1,2}月(?!${NUMERAL})`,
  "g",
);

/** 六月及び十二月 is one literal, since the model could make it "June to December". */
function monthListsIn(text: string): Literal[] {
  return [...text.matchAll(MONTH_LIST)].flatMap((match): Literal | Literal[] => {
    const range = rangeOfMatch(match);
    const names = [...match[0].matchAll(BARE_MONTH)].map(({ groups }) => writeDate(groups ?? {}));
    if (names.length !== match[0].split("月").length - 1 || readingOfMonth(text, range) !== "month")
      return [];
    const last = `${/又は|若しくは/.test(match[0]) ? "or" : "and"} ${names.pop()}`;
    return { ...range, kind: "date", template: [`${names.join(", ")} ${last}`] };
  });
}

const CLOCK_TIME = new RegExp(
  `(?<half>午[前後])(?<hour>${NUMBER}|零)時(?!間)(?:(?<minute>${NUMBER})分|(?<thirty>半))?`,
  "g",
);

function clockTimesIn(text: string): Literal[] {
  return [...text.matchAll(CLOCK_TIME)].map((match) => {
    const { half, hour = "", minute = "0", thirty } = match.groups ?? {};
    const hours = hour === "零" ? 0 : parseNumber(hour);
    const minutes = String(thirty ? 30 : parseNumber(minute)).padStart(2, "0");
    // 午後十二時 is midnight, which English calls 12:00 a.m.
    const isMorning = (half === "午前") !== (hours === 12);
    const time = `${hours % 12 || 12}:${minutes} ${isMorning ? "a.m." : "p.m."}`;
    return { ...rangeOfMatch(match), kind: "date", template: [time] };
  });
}

/** 毎月十日 is the 10th day, not ten days. */
const DAY_OF_MONTH = new RegExp(`(?<=[毎同翌々前当の]月の?)${DAY}(?!間|以[上下内])`, "g");

const ORDINAL_RULES = new Intl.PluralRules("en", { type: "ordinal" });
const ORDINAL_ENDINGS: Readonly<Record<string, string>> = { one: "st", two: "nd", few: "rd" };

const dayOfMonth = (day: number) => `the ${day}${ORDINAL_ENDINGS[ORDINAL_RULES.select(day)] ?? "th"} day`;

function writeDate({ era, year, western, fiscal, month, day }: Partial<Record<string, string>>): string {
  const eraYear = era && year && yearInEra(era, year);
  const fullYear = western ? parseNumber(western) : eraYear;
  if (!month && day) return dayOfMonth(parseNumber(day));
  if (!month) return fiscal ? `fiscal year ${fullYear}` : String(fullYear);
  const name = MONTHS[parseNumber(month) - 1];
  if (!day) return [name, fullYear].filter(Boolean).join(" ");
  return [`${name} ${parseNumber(day)}`, fullYear].filter(Boolean).join(", ");
}

const WHICH: Readonly<Record<string, string>> = {
  翌: "the following",
  前: "the preceding",
  毎: "each",
  同: "that",
  当: "that",
};
const POINTER = `(?:その)?(?<which>[${Object.keys(WHICH).join("")}])`;

/** A day of a year that is only pointed at, which the model would part from it: 翌年の三月三十一日, 毎年五月末日. */
const DAY_OF_YEAR = new RegExp(
  `(?:(?<![一-鿿]|の)${POINTER}年(?<fiscal>度)?の?|(?<![一-鿿\\d]))${MONTH}(?:${DAY}|(?<last>末日?))`,
  "g",
);

function dayOfYear({ groups = {} }: RegExpExecArray): string {
  const { which, fiscal, month, day, last } = groups;
  const date = `${last ? "the last day of " : ""}${writeDate({ month, day })}`;
  return which ? `${date} of ${WHICH[which]} ${fiscal ? "fiscal " : ""}year` : date;
}

const END_OF_MONTH = new RegExp(`(?<![一-鿿]|の)${POINTER}月の?末日?`, "g");

const endOfMonth = ({ groups }: RegExpExecArray) => `the last day of ${WHICH[groups?.which ?? ""]} month`;

/** 令和五年四月一日 is April 1, 2023. Of two that overlap, the better reading comes first. */
export function dateLiterals(text: string): Literal[] {
  const matches = [DATE, MONTH_AND_DAY, DAY_OF_MONTH].flatMap((pattern) => [...text.matchAll(pattern)]);
  const dates = matches.map(
    (match): Literal => ({ ...rangeOfMatch(match), kind: "date", template: [writeDate(match.groups ?? {})] }),
  );
  return [
    ...literalsMatching(text, DAY_OF_YEAR, "date", dayOfYear),
    ...literalsMatching(text, END_OF_MONTH, "date", endOfMonth),
    ...dates,
    ...monthListsIn(text),
    ...monthsIn(text),
    ...clockTimesIn(text),
    ...literalsMatching(text, /正午/g, "date", () => "noon"),
  ];
}
