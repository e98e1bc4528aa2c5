import { parseYear, YEAR_NUMBER } from "../../text/dates.ts";
import { ERA } from "../../text/eras.ts";
import { type FoldedRange, foldedRangeOfMatch } from "../../text/folded.ts";
import { NUMBER } from "../../text/numerals.ts";

/**
 * Whose provision a citation names, as far as the words before it tell. `main` and `supplement` are this law's;
 * `unclear` follows a word that may or may not name a law.
 */
export type Owner = "unsaid" | "main" | "supplement" | "other" | "unclear";

const KIND_OF_TEXT =
  "則|法律?|[政省府庁訓]令|条例|告示|規[則程定約]|[細会学社]則|要[綱領項]|契約書?|約款|定款|覚書|協定|利用規約|就業規則|特約|合意書|指針|方針|ポリシー|ガイドライン";
const THIS_LAW = new RegExp(`(?<!改正前の)(?:この|(?<![一-鿿])[本当])(?:${KIND_OF_TEXT})の? ?$`);
const OTHER_LAW =
  /(?:[法律令則例約定程章書表式準針示綱領款記紙欄新旧」』ァ-ヺーA-Za-zⅠ-ⅿ](?<![上前下後]記)|[典規]範|する件|布告|要項|(?:改正[前後]|[法律令則例表欄]|規程|契約書?|規約|[定約]款|要綱|法上)の|[法律令則例表欄]中) ?$/;
/** Rules that go by a number instead of a title: 人事院規則九―四〇. */
const NUMBERED_RULES = new RegExp(`規則${NUMBER}[―—-]${NUMBER} ?$`);
/** A body's own rules may call themselves after it, and so may its other rules: 本会会則, 当社規約. */
const OWN_BODYS_LAW = new RegExp(`(?<![一-鿿])[本当](?:会|社|法人|サービス)(?:${KIND_OF_TEXT})の? ?$`);
const SUPPLEMENT = /[附付]則 ?$/;

/** No pattern here looks further back. */
const REACH = 16;

/** The owner that is named by the text just before a citation. */
export function ownerNamedBy(text: string): Owner {
  const before = text.slice(-REACH);
  if (SUPPLEMENT.test(before)) {
    const law = before.replace(SUPPLEMENT, "");
    // 同附則 is that of whichever law was cited last.
    if (law.endsWith("同")) return "unclear";
    return ownerNamedBy(law) === "other" ? "other" : "supplement";
  }
  if (THIS_LAW.test(before)) return "main";
  if (OWN_BODYS_LAW.test(before)) return "unclear";
  if (OTHER_LAW.test(before) || NUMBERED_RULES.test(before)) return "other";
  // A bracket is left in only if it opened on an earlier line, perhaps after a law's name.
  return /[一-鿿\d]$|[号。]\) ?$/.test(before) &&
    !/(?:その他|当該|[上前下後]記|以下|乃至|場合|事項|期間|[者日後際額])$/.test(before)
    ? "unclear"
    : "unsaid";
}

/** 昭和二十二年法律第六十七号. A year or a number that was left blank is undefined. */
export interface LawNumber extends FoldedRange {
  readonly era: string;
  readonly year: number | undefined;
  /** Who made it and what it is: 法律, 政令, 甲市条例. */
  readonly kind: string;
  readonly number: number | undefined;
}

const LAW_NUMBER = new RegExp(
  `(${ERA}) ?(${YEAR_NUMBER}| *) ?年(?: ?${NUMBER}月(?:${NUMBER}日)?)? ?([^ぁ-ん。()「」度]{0,40}?[律令則例示告約程]) ?第? ?(${NUMBER}| *) ?号`,
  "g",
);

const numberIn = (numeral: string) => (numeral.trim() ? parseYear(numeral) : undefined);

export function lawNumbersIn(folded: string): LawNumber[] {
  return Array.from(folded.matchAll(LAW_NUMBER), (match) => {
    const [, era = "", year = "", kind = "", number = ""] = match;
    return { ...foldedRangeOfMatch(match), era, year: numberIn(year), kind, number: numberIn(number) };
  });
}
