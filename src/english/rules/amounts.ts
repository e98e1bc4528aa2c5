import { kanjiBetween } from "../../text/numerals.ts";
import { rangeOfMatch } from "../../text/range.ts";
import { inFigures, inWords, ORDINALS, parseQuantity, QUANTITY } from "./numbers.ts";
import { fixedEnglish, type Literal, literalsMatching } from "./template.ts";

type Unit = readonly [pattern: string, kind: Literal["kind"], write: (value: number) => string];

export const withUnit = (unit: string) => (value: number) =>
  `${inWords(value)} ${unit}${value === 1 ? "" : "s"}`;

const TIMES: Readonly<Record<number, string>> = { 1: "once", 2: "twice" };

/** Units and counters with one English noun whatever they count. 頭 and 本 have none, and are doubted. */
const COUNTERS: Readonly<Record<string, string>> = {
  トン: "ton",
  グラム: "gram",
  ミリグラム: "milligram",
  ミリリットル: "milliliter",
  キロリットル: "kiloliter",
  平方キロメートル: "square kilometer",
  アール: "are",
  デシベル: "decibel",
  ボルト: "volt",
  ワット: "watt",
  キロワット時: "kilowatt-hour",
  ドル: "dollar",
  ユーロ: "euro",
  ページ: "page",
  単位: "credit",
  世帯: "household",
  "[箇かカヶケ]所": "place",
  "(?<!半)期": "term",
  週: "week",
  泊: "night",
  枚: "sheet",
  冊: "volume",
  台: "unit",
  室: "room",
  棟: "building",
  席: "seat",
  株: "share",
  票: "vote",
};

/** A counter is not followed by a kanji, which rules out 二期工事, unless that kanji begins a limit. */
const ENDS_WORD = "(?=$|[^一-鿿ァ-ー]|以[上下内]|未満|[超当又及若分])";

const UNITS: readonly Unit[] = [
  ["円", "amount", (value) => `${inFigures(value)} yen`],
  ["パーセント|%", "amount", (value) => `${inFigures(value)} percent`],
  [`割(?![合当り${kanjiBetween(1, 9)}\\d])`, "amount", (value) => `${inFigures(value * 10)} percent`],
  ["[箇かカヶケ]?年間?(?![度生])", "period", withUnit("year")],
  ["[箇かカヶケ]?月間?", "period", withUnit("month")],
  ["週間", "period", withUnit("week")],
  ["日間?", "period", withUnit("day")],
  ["時間", "period", withUnit("hour")],
  ["分間|分(?=以[上下内]|未満|ごと|前|を[超経]|につき)", "period", withUnit("minute")],
  ["回(?=につき|当たり)", "amount", withUnit("occasion")],
  ["回(?![目転答収])", "amount", (value) => TIMES[value] ?? `${inWords(value)} times`],
  ["平方メートル|m2", "amount", withUnit("square meter")],
  ["立方メートル|m3", "amount", withUnit("cubic meter")],
  ["キロメートル", "amount", withUnit("kilometer")],
  ["センチメートル", "amount", withUnit("centimeter")],
  ["ミリメートル", "amount", withUnit("millimeter")],
  ["メートル", "amount", withUnit("meter")],
  ["ヘクタール", "amount", withUnit("hectare")],
  ["キログラム", "amount", withUnit("kilogram")],
  ["キロワット(?!時)", "amount", withUnit("kilowatt")],
  ["リットル", "amount", withUnit("liter")],
  ["営業日", "period", withUnit("business day")],
  ["秒間?", "period", withUnit("second")],
  ["倍", "amount", (value) => TIMES[value] ?? `${inWords(value)} times`],
  ["℃|°C", "amount", (value) => `${inFigures(value)} degrees Celsius`],
  ...Object.entries(COUNTERS).map(
    ([counter, unit]): Unit => [`(?:${counter})${ENDS_WORD}`, "amount", withUnit(unit)],
  ),
  ["[歳才]", "period", (value) => `${inFigures(value)} year${value === 1 ? "" : "s"} of age`],
];

/** 同一, 第一 and 数十 do not count anything. */
const COUNT = `(?<![第数]|[同均唯統単](?=一))(${QUANTITY})`;

const MEASURE = new RegExp(`${COUNT}(?:${UNITS.map(([pattern]) => `(${pattern})`).join("|")})`, "g");
const YEARS_AND_MONTHS = new RegExp(`${COUNT}年(${QUANTITY})[箇かカヶケ]?月間?`, "g");
const HOURS_AND_MINUTES = new RegExp(`${COUNT}時間(${QUANTITY})分間?(?!の)`, "g");
const AND_A_HALF = new RegExp(`${COUNT}(年|[箇かカヶケ]?月|時間)半(?!ば|数|額)`, "g");
const FRACTION = new RegExp(`${COUNT}分の(${QUANTITY})`, "g");
const TENTHS_AND_HUNDREDTHS = new RegExp(`${COUNT}割(${QUANTITY})分`, "g");

/** 三十度 is an angle or a temperature, but 二度 may be twice. Small ones are left to be doubted. */
const DEGREES = new RegExp(`(摂氏)?(零下|氷点下|マイナス)?${COUNT}度(?![目数])`, "g");
const FEWEST_SURE_DEGREES = 6;

/** With no noun beside it to count, 二十名 is "20 persons". */
const PERSONS = new RegExp(
  `(?<=^|[^一-鿿ァ-ー]|以上)${COUNT}[人名](?!(?:以[上下内]|未満)?の)${ENDS_WORD}`,
  "g",
);
const STORIES = new RegExp(`(?<!地下)(地上)?${COUNT}階(?:建て?|(?=以[上下]の建|を超える建))`, "g");

const SHARES: Readonly<Record<string, string>> = {
  半額: "half the amount",
  半分: "half",
  半年: "six months",
  倍額: "twice the amount",
};
const SHARE = new RegExp(`(?<![一-鿿\\d])(?:${Object.keys(SHARES).join("|")})`, "g");

const PARTS: Readonly<Record<number, string>> = { 2: "half", 4: "quarter" };

function fraction(denominator: number, numerator: number): string {
  if (denominator === 100) return `${inFigures(numerator)} percent`;
  const part = PARTS[denominator] ?? ORDINALS[denominator];
  const isPlain = part && Number.isInteger(numerator) && numerator > 0 && numerator < denominator;
  if (!isPlain) return `${inFigures(numerator)}/${inFigures(denominator)}`;
  return `${inWords(numerator)}-${part}${numerator > 1 ? "s" : ""}`;
}

function pairsIn(
  text: string,
  pattern: RegExp,
  kind: Literal["kind"],
  write: (first: number, second: number) => string,
): Literal[] {
  return literalsMatching(text, pattern, kind, (match) => {
    const [first = 0, second = 0] = match.slice(1).map(parseQuantity);
    return write(first, second);
  });
}

function writeMeasure(match: RegExpExecArray): Literal[] {
  const [, quantity = "", ...units] = match;
  return UNITS.filter((_, i) => units[i]).map(([, kind, write]) => ({
    ...rangeOfMatch(match),
    kind,
    template: [write(parseQuantity(quantity))],
  }));
}

function writeAndAHalf(match: RegExpExecArray): Literal {
  const [, quantity = "", unit] = match;
  const units = unit === "年" ? "years" : unit === "時間" ? "hours" : "months";
  const template = [`${inWords(parseQuantity(quantity))} and a half ${units}`];
  return { ...rangeOfMatch(match), kind: "period", template };
}

function writeDegrees(match: RegExpExecArray): Literal[] {
  const [, celsius, minus, quantity = ""] = match;
  const value = parseQuantity(quantity);
  if (!celsius && !minus && value < FEWEST_SURE_DEGREES) return [];
  const english = [minus && "minus", withUnit("degree")(value), celsius && "Celsius"]
    .filter(Boolean)
    .join(" ");
  return [{ ...rangeOfMatch(match), kind: "amount", template: [english] }];
}

function storiesIn([, aboveGround, quantity = ""]: RegExpExecArray): string {
  return `${withUnit("floor")(parseQuantity(quantity))}${aboveGround ? " above ground" : ""}`;
}

const per = (period: string) => (amount: string) => `${amount} per ${period}`;

/** Words before an amount that belong to it. The model would make 年二回 "twice of the year". */
const PREFIXES: readonly (readonly [pattern: string, write: (amount: string) => string])[] = [
  ["毎?年[利額に]?", per("year")],
  ["毎?月額?", per("month")],
  ["毎?週に?", per("week")],
  ["日額", per("day")],
  ["時速", per("hour")],
  ["最[高大長]で?", (amount) => `a maximum of ${amount}`],
  ["最[低小少短]で?", (amount) => `a minimum of ${amount}`],
  ["金", (amount) => amount],
  ["約", (amount) => `about ${amount}`],
];
const PREFIX = new RegExp(`(?<![一-鿿\\d])(?:${PREFIXES.map(([pattern]) => `(${pattern})`).join("|")})$`);
const PREFIX_CONTEXT = 5;

function withPrefix(literal: Literal, text: string): Literal {
  const [prefix = "", ...groups] =
    PREFIX.exec(text.slice(Math.max(0, literal.from - PREFIX_CONTEXT), literal.from)) ?? [];
  const [, write] = PREFIXES[groups.findIndex(Boolean)] ?? [];
  if (!write) return literal;
  return {
    ...literal,
    from: literal.from - prefix.length,
    template: [write(fixedEnglish(literal.template))],
  };
}

/** Sums of money, shares and lengths of time. Of two that overlap, the better reading comes first. */
export function amountsIn(text: string): Literal[] {
  const both = (large: string, small: string) => (first: number, second: number) =>
    `${withUnit(large)(first)} and ${withUnit(small)(second)}`;
  return [
    ...pairsIn(text, FRACTION, "amount", fraction),
    ...pairsIn(text, TENTHS_AND_HUNDREDTHS, "amount", (tenths, rest) => fraction(100, tenths * 10 + rest)),
    ...pairsIn(text, YEARS_AND_MONTHS, "period", both("year", "month")),
    ...pairsIn(text, HOURS_AND_MINUTES, "period", both("hour", "minute")),
    ...[...text.matchAll(AND_A_HALF)].map(writeAndAHalf),
    ...[...text.matchAll(DEGREES)].flatMap(writeDegrees),
    ...literalsMatching(text, STORIES, "amount", storiesIn),
    ...literalsMatching(text, PERSONS, "amount", ([, count = ""]) =>
      withUnit("person")(parseQuantity(count)),
    ),
    ...literalsMatching(text, SHARE, "amount", ([share]) => SHARES[share] ?? share),
    ...[...text.matchAll(MEASURE)].flatMap(writeMeasure).map((literal) => withPrefix(literal, text)),
  ];
}
