import type { Scan } from "../../law/index.ts";
import { ERA } from "../../text/eras.ts";
import { foldedRangeOfMatch } from "../../text/folded.ts";
import { NUMBER } from "../../text/numerals.ts";
import type { Fault, Kind } from "./fault.ts";

/** Each kanji is followed by the kana that looks the same. */
const TWINS = "口ロ力カ工エ卜ト夕タ才オ二ニ八ハ一ー";

const twinOf = (character: string) => TWINS.charAt(TWINS.indexOf(character) ^ 1);

const KATAKANA = "[ァ-ヺー]";
const NUMERAL = "[一二三四五六七八九十百千]";

/** What 一 is followed by when it is a number or begins a word. */
const AFTER_ONE = `${NUMERAL}|[万億〇つ式台個件本枚基通覧般部体定律括元環層貫時次方致人名回年月日週箇かカヶ点棟戸隻両頭羽組種類品袋箱単立平号項条口区等級切丸丁杯・、.]|[員連対国][のをにとで及又、]|${KATAKANA}|に(?:つ|対)`;

/** Whole words that follow a real 力 or 口, as in ブランド力アップ. */
const AFTER_KANJI = "アップ|ダウン|チェック|テスト|トレーニング|ゲート|ホール|ロビー|エレベ|ドア";

const LOOKALIKES = [
  // The sign of a subitem, cited or as a label.
  "[口力工卜才二八](?<=[\\d一二三四五六七八九十]号.)(?=[にの(]|から|及び|又は|若しくは|並びに|まで)",
  "[口力工卜才](?<=^ *.)(?= )",
  // Kanji inside a word in katakana.
  `[口力工卜夕](?<=${KATAKANA}.)(?=${KATAKANA})(?!${AFTER_KANJI})`,
  `一(?<=${KATAKANA}{2}[カサザタダナヤャラギピリィュョ] ?.)(?!${AFTER_ONE})`,
  // Katakana inside a number or a word in kanji.
  `[ニハー](?<=[第前]${NUMERAL}{0,4}.)(?=${NUMERAL}{0,4}[条項号章節])`,
  `(?:カ(?<=[努協電効出能権圧風水火暴].)|ロ(?<=[窓人入出].)|エ(?<=[施着竣加人].)|ー(?<=[同統均唯].))(?!${KATAKANA})`,
  `(?:ー(?=[部般定体括時致])|エ(?=[事作場程])|ロ(?=[座頭]))(?<![ぁ-ヺー号] ?.)`,
];

const PATTERNS: readonly (readonly [Kind, RegExp, (written: string) => string])[] = [
  ["lookalike", new RegExp(LOOKALIKES.join("|"), "g"), twinOf],
  ["unit", /(?<=\d ?)(?:kw|KW|Kw)(?=h?(?![A-Za-z]))/g, () => "kW"],
  [
    "omitted",
    new RegExp(
      `${ERA}${NUMBER}(?=[^ぁ-ん\\d年、。()]{0,8}(?:法律|[政省]令|条例|規則)第)(?!${NUMERAL}|〇)`,
      "g",
    ),
    (year) => `${year}年`,
  ],
  ["phrase", /限りでは(?<=この ?.{4})(?=ない)/g, () => "限りで"],
  ["phrase", /継承(?<=(?:地位|権利|義務|効力|債務)[をの]..)/g, () => "承継"],
  [
    "phrase",
    /現状(?=(?:[にへ]|どおりに)?(?:回復|復[旧帰元すしさ]|戻[さしすせ]|もど[さしすせ]))/g,
    () => "原状",
  ],
];

/** The faults that a pattern alone can tell. */
export const patternFaults = ({ folded }: Scan): Fault[] =>
  PATTERNS.flatMap(([kind, pattern, mend]) =>
    Array.from(folded.matchAll(pattern), (match) => ({
      kind,
      ...foldedRangeOfMatch(match),
      right: mend(match[0]),
    })),
  );
