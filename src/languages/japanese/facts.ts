import { yenIn } from "../../text/amounts.ts";
import { datesIn, ERA_AND_YEAR, YEAR_NUMBER, yearInEra } from "../../text/dates.ts";
import { ERA } from "../../text/eras.ts";
import { foldedRangeOfMatch } from "../../text/folded.ts";
import { NUMBER, parseNumber } from "../../text/numerals.ts";
import { indexAt } from "../../text/range.ts";
import {
  amountAt,
  type DateFact,
  dayAt,
  type FactGrammar,
  type FileMark,
  type Interest,
  type Sentences,
} from "../facts.ts";

const YEAR = new RegExp(`(${ERA}|同) ?(${YEAR_NUMBER}) ?年|(?<!\\d)((?:19|20)\\d\\d)年|翌年`, "g");

/** Each year that a text names, in the Western calendar. 同15年 is in the era that was named last. */
function yearsIn(text: string): { from: number; year: number | undefined }[] {
  let era: string | undefined;
  return Array.from(text.matchAll(YEAR), ({ 1: name, 2: numeral, 3: western, index: from }) => {
    if (name && name !== "同") era = name;
    if (western) return { from, year: Number(western) };
    return {
      from,
      year: era && numeral ? yearInEra(era, numeral) : undefined,
    };
  });
}

const SAME_MONTH = new RegExp(`同月(${NUMBER})日`, "g");

/** Rulings name a year once and go on with 同年 and 同月, which are followed within the paragraph. */
function daysIn(text: string): DateFact[] {
  const years = yearsIn(text);
  const yearAt = (position: number) => years[indexAt(years, position)]?.year;
  const whole = datesIn(text).map((date) => {
    const same = /同年?$/.exec(text.slice(Math.max(0, date.start - 2), date.start))?.[0];
    return same ? { ...date, start: date.start - same.length, year: yearAt(date.start) } : date;
  });
  const months = whole.map((date) => ({ ...date, from: date.start }));
  const short = [...text.matchAll(SAME_MONTH)].flatMap((match) => {
    const last = months[indexAt(months, match.index)];
    if (!last || text.indexOf("月", last.end) <= match.index) return [];
    return [
      { ...foldedRangeOfMatch(match), year: last.year, month: last.month, day: parseNumber(match[1] ?? "") },
    ];
  });
  return [...whole, ...short].map(dayAt);
}

/** 令和5年(ワ)第123号. */
const FILE_MARK = new RegExp(`${ERA_AND_YEAR} ?\\(([^()\\d]{1,3})\\) ?第? ?(${NUMBER}) ?号`, "g");

const fileMarksIn = (text: string): FileMark[] =>
  Array.from(text.matchAll(FILE_MARK), (match) => {
    const [, era = "", year = "", register, number = ""] = match;
    const filed = yearInEra(era, year);
    const key = `${register} ${filed} ${parseNumber(number)}`;
    return { ...foldedRangeOfMatch(match), kind: "fileMark", key, year: filed };
  });

const YEAR_AND_MONTH = `(${ERA})(${YEAR_NUMBER})年(?:(${NUMBER})月分?|度)?`;
const LONG_PERIOD = new RegExp(`${YEAR_AND_MONTH}から,?${YEAR_AND_MONTH}(?=まで)`, "g");

const longPeriodsIn = (text: string) =>
  Array.from(text.matchAll(LONG_PERIOD), (match) => {
    const [, era = "", year = "", month = "1", lastEra = "", lastYear = "", lastMonth = "12"] = match;
    return {
      ...foldedRangeOfMatch(match),
      first: yearInEra(era, year) * 12 + parseNumber(month),
      last: yearInEra(lastEra, lastYear) * 12 + parseNumber(lastMonth),
    };
  });

const DISMISSED_DEFENDANT =
  /(?<![\p{sc=Han}・])被告(?=の(?:その余の)?請求を(?:いずれも)?棄却する。)(?<=^[\d ()]*被告)/gu;

/** True of the words around a place in the sentence in which this court grants a claim. */
const concludes = (before: string, after: string) =>
  /^(?:\S{1,4} )?(?:よって|以上|したがって|そうすると)|請求は/.test(before) &&
  !/原審|原判決|第?[1一]審/.test(before) &&
  /(?:(?:限度|範囲内?)(?:で|において)|求める[^,]{0,12}請求は),?(?:いずれも|これを)?(?:理由があ|正当|認容(?!した))/.test(
    after,
  );

const UNTIL_PAID = new RegExp(
  `^(から(?:各?支払済み?|右?完済)に?(?:至る)?まで[^年円。]{0,24})(?:年(?:(${NUMBER})分|(\\d+(?:\\.\\d+)?)(?:%|パーセント))(?=の割合))?`,
);

/** In characters, on either side of the first day. */
const SENTENCE_REACH = 300;

/** 100万円及びこれに対する令和3年4月1日から支払済みまで年3分の割合. */
const interestIn = ({ text, facts, sentenceAt }: Sentences): Interest[] =>
  facts.flatMap((since, i) => {
    const principal = facts[i - 1];
    if (since.kind !== "date" || since.year === undefined || principal?.kind !== "amount") return [];
    const { start, end } = sentenceAt(since.start);
    const after = text.slice(since.end, Math.min(end, since.end + SENTENCE_REACH));
    const [whole, lead = "", inBu, inPercent] = UNTIL_PAID.exec(after) ?? [];
    if (!whole || !/^[^。]{0,8}に対する[^。]{0,40}$/.test(text.slice(principal.end, since.start))) return [];
    const key = String(inBu ? parseNumber(inBu) : Number(inPercent));
    const rate =
      whole === lead ? undefined : { start: since.end + lead.length, end: since.end + whole.length, key };
    const before = text.slice(Math.max(start, since.start - SENTENCE_REACH), since.start);
    return [{ principal, since, rate, isAwarded: concludes(before, after) }];
  });

export const japaneseFacts: FactGrammar = {
  factsIn: (text) => [
    ...(text.includes("円") ? yenIn(text) : []).map(({ from, to, value }) =>
      amountAt({ start: from, end: to }, value * 100, "JPY"),
    ),
    ...daysIn(text),
    ...fileMarksIn(text),
  ],
  // Japanese names of parties have no gender, and a ruling gives each number once.
  partiesIn: () => [],
  speltNumbersIn: () => [],
  calculationsIn: () => [],
  partiesInWrongRole: (text) => Array.from(text.matchAll(DISMISSED_DEFENDANT), foldedRangeOfMatch),
  partyAgainstItself: /(?<![\p{sc=Han}・])(原告|被告|被?控訴人|被?上告人)は,?(\1)(?=に対し)/gu,
  longPeriodsIn,
  datesDecision: (between) => /^[,・]?$/.test(between),
  marksDecision: () => false,
  misshapen: /(?<![\d,.])(?:\d{1,4}万\d{5}|\d{1,4}億\d{5}万\d{0,4}|\d{1,4}万\d{1,4}万\d{0,4})円/g,
  isPeriod: (_, between, after) =>
    /^ ?[~〜] ?$/.test(between) ||
    (/^から,?$/.test(between) &&
      /^(?:まで|迄|の間|にかけ)(?![にへ]?と?,?(?:変更|繰り?上げ|短縮|前倒|早め|改め))/.test(after)),
  roleOfDate: (before, after) => ({
    datesRuling:
      /^ *$|号 *$|事件 *$/.test(before) &&
      /^ ?(?:判決言渡|宣告|(?:(?:第.小|大)法廷)?(?:判決|決定)(?: |$))/.test(after)
        ? "head"
        : undefined,
    mayLieAhead:
      /(?:終期|期限|満了|満期|弁済期)日?は,?$/.test(before) ||
      /^(?:まで|限り|から|以[降後]|を|が|の経過|[~〜])|予定|期限|満了|満期|弁済期/.test(after),
    // Japanese rulings often have one event on the same day of several years.
    isOfEvent: false,
    occasion: /^(?:付け?の?|に?,?)(\p{sc=Han}[^,。\d]{4})/u.exec(after)?.[1],
  }),
  total:
    /(?:合計|総計|総額|合算した|加算した|加えた|合わせて|(?<![\p{sc=Han}])計)(?:額|金額?)?(?:は|である|で)?,? ?金?$|= ?$/u,
  breakdown: /^ ?\(/,
  nextItem: /^(?:,|,?及び|,?並びに|と| ?\+)[^,。()]{0,24}$/,
  closesList: /^(?:と?の|,|を加えた|を合わせた|と?を合計した)?,?(?:以上の?)?総?$/,
  otherReckoning:
    /[%割÷]|分の|控除|切り?[捨上]|差額|差し?引|相殺|[うの]ち|内金|[約各]\d|円[余等]|ほか|など|月額|日額|ずつ|当たり|消費税|税[込抜]|円 ?[-−]/,
  times: /(?<![\d,.])(\d{1,3}) ?(?:[×名人回個通件口日]|[かヶ箇]月)|× ?(\d{1,3})(?![\d,.])/g,
  ordersPayment: /支払え/,
  interestIn,
  refuses: /棄却|却下|変更|取り?消|破棄/,
  isAwarded: (before, after) =>
    !before.includes("円") && /^(?!.*合計)(?:及び|並びに|と|,|\(|の)/.test(after) && concludes(before, after),
  stockPhrase:
    /(?:最後まで)?(?:ご|御)(?:視聴|清聴|覧)(?:いただき|頂き)?,?(?:誠に|本当に)?(?:ありがとう|有り?難う)ございま(?:した|す)|チャンネル登録[^。]{0,14}お願い(?:いた)?します|(?:次回?の動画|また次回)でお会いしましょう|[Aa]mara\.org|[Tt]hank(?:s| you) for watching/g,
};
