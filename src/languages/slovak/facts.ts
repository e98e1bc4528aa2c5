import { foldedRangeOfMatch } from "../../text/folded.ts";
import { type Amount, amountAt, type DateFact, dayAt, type FactGrammar, type FileMark } from "../facts.ts";
import { calculationsIn } from "./calculations.ts";
import { interestIn } from "./interest.ts";
import { MONTH_NAME, monthNumber } from "./months.ts";
import { numeralsAt } from "./numerals.ts";
import { PARTY_AGAINST_ITSELF, partiesIn, partiesInWrongRole } from "./parties.ts";
import { latinPattern } from "./pattern.ts";

const CURRENCY = "(?:€|(?:[Ee]ur(?:o|a|á|ami|ách)?|EURO?|Sk|SKK|Kčs?|CZK|USD)(?!\\p{L}))";
const CURRENCY_CODES: Readonly<Record<string, string>> = {
  "€": "EUR",
  E: "EUR",
  S: "SKK",
  K: "CZK",
  C: "CZK",
};

/** 1 250,50 eur, 1.250,- €, 69,99,- Eur or 12.50 EUR. */
const AMOUNT = latinPattern(
  `(?<!\\d|\\d[.,/]|\\d \\.)([1-9]\\d{0,2}(?:(?:[ .]| \\.)\\d{3}){1,4}|\\d{1,12})(?:(?:[.,]|, (?=\\d\\d ?€))(\\d\\d?))? ?(?:[,.]? ?[-–]{1,2} ?|, ?)?(${CURRENCY})`,
  "gu",
);

const amountsIn = (text: string): Amount[] =>
  Array.from(text.matchAll(AMOUNT), (match) => {
    const [, whole = "", fraction = "", currency = ""] = match;
    const cents = Number(whole.replace(/\D/g, "") + fraction.padEnd(2, "0"));
    return amountAt(
      foldedRangeOfMatch(match),
      cents,
      CURRENCY_CODES[currency.charAt(0).toUpperCase()] ?? currency,
    );
  });

const DATE = latinPattern(
  `(?<!\\d|\\d[./])(\\d{1,3}) ?\\. ?(?:(\\d{1,3}) ?\\. ?|(${MONTH_NAME}) ?)(\\d{3,6})(?!\\d|[./]\\d|[.,]?-? ?${CURRENCY})`,
  "giu",
);

const ANNOUNCES_DATE = /(?<!\p{L})(?:dňa|dňu|dňom|deň|od|do|k|zo?|nar\.):? $/iu;

/** 2021, and what a slip of the finger makes of it: 201, 20221, 2201, 1021. */
const LIKE_A_YEAR = /^(?:\d?(?:19|20)\d+|2[12][012]\d|[13]0[012]\d)$/;

/** Clause numbers, sums and streets (1. mája 939) look like dates, so an odd one needs a word such as dňa. */
const datesIn = (text: string): DateFact[] =>
  [...text.matchAll(DATE)].flatMap((match) => {
    const { 1: day = "", 2: month = "", 3: name, 4: year = "", index } = match;
    const isAnnounced = ANNOUNCES_DATE.test(text.slice(Math.max(0, index - 8), index));
    const isPlain = day.length < 3 && month.length < 3;
    const isDate = isPlain
      ? isAnnounced || LIKE_A_YEAR.test(year) || (name && year.length > 3)
      : isAnnounced && year.length === 4;
    const parts = { year: Number(year), month: name ? monthNumber(name) : Number(month), day: Number(day) };
    return isDate ? [dayAt({ ...foldedRangeOfMatch(match), ...parts })] : [];
  });

/** 12C/45/2021, 3 To 101/15 or PL. ÚS 16/95, without the number of the sheet. */
const FILE_MARK =
  /(?<![\p{L}\d/]|§ )(\d{1,3} ?\p{Lu}\p{L}{0,4}|(?:PL|Pl|[IV]{1,3})\. ?ÚS|(?<=(?:zn|k)\. ?)\p{Lu}\p{Ll}{1,3})(?: ?\/ ?| )(\d{1,5}) ?\/ ?((?:19|20)?\d\d)(?!\d)/gu;

const fileMarksIn = (text: string): FileMark[] =>
  Array.from(text.matchAll(FILE_MARK), (match) => {
    const [, register = "", number, year = ""] = match;
    const key = `${register.replace(/[ .]/g, "").toUpperCase()} ${year.slice(-2)} ${number}`;
    return {
      ...foldedRangeOfMatch(match),
      kind: "fileMark",
      key,
      year: year.length === 4 ? Number(year) : undefined,
    };
  });

/** 3 (tri) roky, 15 /pätnástich/ dní or 500,- eur (slovom päťsto eur). */
const SPELT_NUMBER = latinPattern(
  `(?<![\\d.,/])(\\d{1,3}(?:[ .]\\d{3}){1,3}|\\d{1,9})(?:,00|,-)? ?(?:${CURRENCY},? ?)?[(/] ?(?:slovom:? )?([\\p{L} ]{3,80}?) ?(?:${CURRENCY} ?)?[)/]`,
  "gu",
);

const speltNumbersIn = (text: string) =>
  [...text.matchAll(SPELT_NUMBER)].flatMap((match) => {
    const [, figures = "", spelt = ""] = match;
    const words = spelt.toLowerCase().split(" ");
    const [numeral] = numeralsAt(words, 0);
    if (numeral?.end !== words.length || numeral.form === "ordinal") return [];
    return [
      { ...foldedRangeOfMatch(match), inFigures: Number(figures.replace(/\D/g, "")), inWords: numeral.value },
    ];
  });

/** mája 2015, 5/2015, 2015/5 or roku 2015. */
const MONTH_OR_YEAR = `(?:(?:mesiaca )?(?:${MONTH_NAME} |\\d\\d? ?/ ?)(?:19|20)\\d\\d|(?:19|20)\\d\\d/\\d\\d?|rok[ua] (?:19|20)\\d\\d)`;
const LONG_PERIOD = latinPattern(
  `(?<=(?<!\\p{L})(?:od|obdobie|období|mesiace) )(${MONTH_OR_YEAR})(?: do | až | ?[-–] ?)(${MONTH_OR_YEAR})(?![\\d/])`,
  "giu",
);

/** A count of months. A year by itself stands for `wholeYear`, its first month or its last. */
function monthsUpTo(written: string, wholeYear: number): number {
  const [year = "", name] = [/\d{4}/.exec(written)?.[0], new RegExp(MONTH_NAME, "i").exec(written)?.[0]];
  const month = name ? monthNumber(name) : Number(/\d+/.exec(written.replace(year, ""))?.[0] ?? wholeYear);
  return Number(year) * 12 + month;
}

const longPeriodsIn = (text: string) =>
  Array.from(text.matchAll(LONG_PERIOD), (match) => ({
    ...foldedRangeOfMatch(match),
    first: monthsUpTo(match[1] ?? "", 1),
    last: monthsUpTo(match[2] ?? "", 12),
  }));

const TIME = "(?:(?:v čase )?(?:o |od )?\\d\\d?[.:,]\\d\\d ?(?:h|hod)?\\.? )?";
const UNTIL = latinPattern(`^,? ${TIME}(?:\\(?vrátane\\)? )?(?:až )?(?:do|až|po) ${TIME}(?:dňa )?$`, "u");

/** A decision, a letter or an invoice takes effect, is delivered or falls due after its date. */
const LATER_STEP =
  /^(?: ?,? (?:sp\. ?zn|č\. ?k|č)\.[^,]{3,22}?| (?:na sumu|vo výške|v sume) [\d ,.-]+\S{1,4})? ?,? \(?(?:ktor\p{L}+ (?:\p{L}+ ){0,4}|so |s dátumom |a |podan\p{L}+ a )?(?:právoplatn|doručen|vykonateľn|splatn|prevzat)\p{L}+ (?:(?!zo? |od )\p{L}+ ){0,5}$/u;

const DAY_OF_SITTING =
  /(?:zasadnutí|pojednávaní)[^,\d]{0,60},?(?: konanom)?(?: dňa)? $|^(?:(?:nález|uznesenie|rozsudok)[\p{L} ]* )?z(?:o dňa)? $/iu;
const PLACE_OF_SIGNING = /^ *V \p{Lu}[\p{L} ]{2,30},? (?:dňa )?$/u;

const OF_DOCUMENT_OR_PERIOD = latinPattern(
  "(?<!\\p{L})(?:(?:zo?|odo?|do|až|k|nar\\.|naroden\\p{L}+|[-–](?! dňa))(?: dňa)?|\\d\\.? a):? ?$",
  "iu",
);

const DATED_THING =
  /(?<!\p{L})(\p{L}{2,})(?: č\. ?(\S+?))?,?(?: (?:konan|uzavret|uzatvoren)\p{L}+)? (?:zo dňa|dňa|z) $/u;
const MARK_BEFORE = /(\d+ ?\/ ?\d{2,4}(?: ?[-–] ?\d+)?),? z(?:o dňa)? $/;
const MARK_AFTER = /^,? (?:sp\. ?zn|č\. ?k)\..{2,9}?[ /](\d+ ?\/ ?\d{2,4})/;

/** Letters of a word that stay the same in all its cases. */
const STEM_LENGTH = 5;

function occasion(before: string, after: string): string | undefined {
  if (after.startsWith(" do zaplatenia")) return "interest";
  const [, word = "", number] = DATED_THING.exec(before) ?? [];
  const mark = MARK_BEFORE.exec(before) ?? (/ z(?:o dňa)? $/.test(before) ? MARK_AFTER.exec(after) : null);
  const stem = /^(?:do|zo|ku)?$/.test(word) ? undefined : word.toLowerCase().slice(0, STEM_LENGTH);
  return mark?.[1]?.replaceAll(" ", "") ?? number ?? stem;
}

const AWARDS = /(?<!\p{L})(?:zaviazal|priznal|uložil|vyhovel)(?!\p{L})/u;
const OTHER_COURT =
  /prv(?:ého stupňa|ej inštancie|ostupňov|oinštančn)|napadnut|rozkaz|by |sa (?:\p{L}+ ){0,3}zaviazal/iu;

export const slovakFacts: FactGrammar = {
  factsIn: (text) => [...amountsIn(text), ...datesIn(text), ...fileMarksIn(text)],
  misshapen: latinPattern(
    [
      `(?<=(?:výške|sume|sum[ua]|sumy|hodnote|[Ee]ur,|€,) )\\d{1,3}(?:[ .]\\d{3})*[ .]\\d{4}(?:,\\d\\d|,-)? ?${CURRENCY}`,
      // A company's number has eight digits, or six if its leading zeros are left out.
      "(?<=IČO:? ?)(?:\\d ?){8,10}\\d(?!\\d| \\d)(?<!IČO:? ?\\d\\d ?\\d{3} ?\\d{3} \\d+)",
    ].join("|"),
    "gu",
  ),
  isPeriod: (before, between) =>
    (/(?<!\p{L})odo? (?:\S+ h(?:od)?\.? )?(?:dňa )?$/iu.test(before) && UNTIL.test(between)) ||
    /^ ?(?:[-–]|až) ?$/.test(between) ||
    (/(?<!\p{L})(?:zo dňa|z|(?:vystaven|vydan|vyhotoven|uzavret|uzatvoren)\p{L}+ dňa) $/u.test(before) &&
      LATER_STEP.test(between)),
  longPeriodsIn,
  datesDecision: (between) => /^(?: ?[-–] ?\d+)?,? z(?:o dňa)? $/.test(between),
  marksDecision: (between) => /^,? (?:sp\. ?zn|č\. ?k)\.:? ?$/.test(between),
  partiesIn,
  partiesInWrongRole,
  partyAgainstItself: PARTY_AGAINST_ITSELF,
  speltNumbersIn,
  calculationsIn,
  interestIn,
  roleOfDate: (before, after) => ({
    datesRuling: DAY_OF_SITTING.test(before)
      ? "head"
      : PLACE_OF_SIGNING.test(before) && after.trim().length < 2
        ? "anywhere"
        : undefined,
    mayLieAhead:
      !/(?<!\p{L})(?:dňa|z) $/iu.test(before) || /(?:do|odo?|splat\p{L}+|počnúc) dňa $/iu.test(before),
    isOfEvent: !OF_DOCUMENT_OR_PERIOD.test(before) && !/^,? (?:do|až|[-–]) /.test(after),
    occasion: occasion(before, after),
  }),
  total:
    /(?<!\p{L})(?:spolu(?! so? )|celkom|celkov\p{L}+|dohromady|úhrn\p{L}+)(?: \p{L}+){0,5}:? $|= ?$|, (?:t\. ?j\.|teda|čiže) (?:sum[ua] )?$|škod[ua] (?:\p{L}+ )?vo výške $/iu,
  breakdown:
    /^,? ?\(?(?:ktor\p{L}+ )?(?:pozostáva\p{L}* zo?|sa sklad\p{L}+ zo?|tvor\p{L}+ súčet|predstavuj\p{L}+ súčet) |^ ?\(/u,
  nextItem: /^(?:,| a| ?\+) ?[^,.;:()]{0,70}$/,
  closesList: /^,? ?(?:[-–] )?(?:(?:teda|čiže|t\. ?j\.|to je|čo je),? )?(?:\p{L}+ )?$/u,
  otherReckoning:
    /%|DPH|(?<!\p{L})(?:odpočít|odrát|započít|zníž|mínus|rozdiel|z toho|zaokrúhl|približne|cca|asi |najmenej|minimálne|denne|ročne|vrátane|okrem|ďalši|atď|(?<!\d ?(?:[x×]|ks|kus|úkon|splát|mesia)\D{0,60}|\d (?:\p{L}{4,} ){1,3})(?:po|[áà]) [\d ,.-]+(?:€|eur))|\d ?[-–:/] ?\d[\d,]* ?(?:€|eur)/iu,
  times:
    /(?<![\d,.])(\d{1,3}) ?(?:[x×]|ks|kus|krát|-krát|úkon|splát|mesia|mesačn|dní|(?<= )(?!eur)(?:\p{L}{4,} ){1,3}(?:po|[áà]) \d)|[x×] ?(\d{1,3})(?![\d,])/giu,
  ordersPayment: /povinn\p{L}+ .{0,120}(?:zaplatiť|nahradiť|uhradiť|vrátiť|vydať)|priznáva/u,
  refuses: /z ?a ?m ?i ?e ?t|z ?a ?s ?t ?a ?v ?u|m ?e ?n ?í|z ?r ?u ?š|p ?o ?t ?v ?r ?d/,
  isAwarded: (before) =>
    /súd/i.test(before) &&
    !OTHER_COURT.test(before) &&
    AWARDS.test(before.slice(-140)) &&
    !/\d ?(?:€|eur|%)/i.test(before.slice(before.search(AWARDS))),
  stockPhrase:
    /(?:ďakujeme?|vďaka) (?:vám )?za (?:pozornosť|pozretie|pozeranie|sledovanie)|titulky (?:vytvoril|pripravil|preložil)\p{L}*|(?:prihláste sa na|nezabudnite na) odber|odoberajte (?:náš|môj) kanál|amara\.org|thank(?:s| you) for watching/giu,
};
