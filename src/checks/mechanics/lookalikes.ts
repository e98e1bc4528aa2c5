import { KANJI_NUMERALS, kanjiBetween } from "../../text/numerals.ts";
import { KATAKANA } from "../../text/scripts.ts";
import { type FaultFinder, faultsMatching } from "./fault.ts";

/** Each kanji is followed by the kana that looks the same. */
const TWINS = "口ロ力カ工エ卜ト夕タ才オ二ニ八ハ一ー";

const twinIn = (pairs: string, character: string) => pairs.charAt(pairs.indexOf(character) ^ 1);

const KANJI_NUMERAL = `[${KANJI_NUMERALS}]`;

/** What 一 is followed by when it is a number or begins a word. */
const AFTER_ONE = `${KANJI_NUMERAL}|[万億〇つ式台個件本枚基通覧般部体定律括元環層貫時次方致人名回年月日週箇かカヶ点棟戸隻両頭羽組種類品袋箱単立平号項条口区等級切丸丁杯・、.]|[員連対国][のをにとで及又、]|${KATAKANA}|に(?:つ|対)`;

/** Whole words that follow a real 力 or 口, as in ブランド力アップ. */
const AFTER_KANJI = "アップ|ダウン|チェック|テスト|トレーニング|ゲート|ホール|ロビー|エレベ|ドア";

const LOOKALIKES = [
  // The sign of a subitem, cited or as a label.
  `[口力工卜才二八](?<=[\\d${KANJI_NUMERALS}]号.)(?=[にの(中]|から|及び|又は|若しくは|並びに|まで)`,
  "[口力工卜才](?<=^ *.)(?= )",
  // Kanji inside a word in katakana.
  `[口力工卜夕](?<=${KATAKANA}.)(?=${KATAKANA})(?!${AFTER_KANJI})`,
  `一(?<=${KATAKANA}{2}[カサザタダナヤャラギピリィュョ] ?.)(?!${AFTER_ONE})`,
  // Katakana inside a number or a word in kanji.
  `[ニハー](?<=[第前]${KANJI_NUMERAL}{0,4}.)(?=${KANJI_NUMERAL}{0,4}[条項号章節])`,
  `(?:カ(?<=[努協電効出能権圧風水火暴].)|ロ(?<=[窓人入出].)|エ(?<=[施着竣加人].)|ー(?<=[同統均唯].))(?!${KATAKANA})`,
  "ー(?<![ァ-ヺー].)(?=メートル|キロ|センチ|パーセント|平方)",
  `(?:ー(?=[部般定体括時致])|エ(?=[事作場程])|ロ(?=[座頭]))(?<![ぁ-ヺー号] ?.)`,
];

/** These three look the same in hiragana and katakana. */
const KANA_TWINS = "へヘべベぺペ";

const KANA_LOOKALIKES = [
  // Hiragana inside a word in katakana. A real へ may stand between two such words.
  `[べぺ](?<=${KATAKANA}.)(?=${KATAKANA})|[へべぺ](?=ー|ッ)`,
  // Katakana for a particle or an ending. A subitem ヘ follows its item, or stands in a list of signs.
  "ヘ(?<=[^号及又並若表欄記)(\\0-ヿ].)(?=の|[一-鿿](?<![及又並若中]))",
  "ベ(?<=[す述].)(?=[きくてる])",
];

/** Characters that were typed or scanned for another of the same shape. */
export const LOOKALIKE_FAULTS: readonly FaultFinder[] = [
  faultsMatching("lookalike", new RegExp(LOOKALIKES.join("|"), "g"), (written) => twinIn(TWINS, written)),
  faultsMatching("lookalike", new RegExp(KANA_LOOKALIKES.join("|"), "g"), (written) =>
    twinIn(KANA_TWINS, written),
  ),
  // The dash between the articles of a chapter, and the minus of a formula.
  faultsMatching(
    "lookalike",
    new RegExp(`一(?<=[\\d${KANJI_NUMERALS}]条(?:の\\d{1,2})?.)(?=第[^()]{1,12}\\))`, "g"),
    () => "―",
  ),
  faultsMatching("lookalike", /一(?<=[積額数量率].)(?=[^ぁ-ん()、。]{2,20}\) ?[×÷])/g, () => "－"),
  // A circle for the numeral zero. A row of circles is a blank to fill in.
  faultsMatching(
    "lookalike",
    new RegExp(`[○◯](?<=[${kanjiBetween(1, 9)}].)(?=${KANJI_NUMERAL}?[年月日号条項円人])`, "g"),
    () => "〇",
  ),
  // A digit for the litre that a weight or a price is given by.
  faultsMatching("lookalike", /1(?<=(?:g|円)\/1)(?=[)、]| *$)/g, () => "l"),
  // A letter among the digits of an amount or a citation.
  faultsMatching("lookalike", /(?<=(?<![A-Za-z\d])\d{1,9}、?)[Oo]+(?=\d*[条項号円年月日人])/g, (letters) =>
    "0".repeat(letters.length),
  ),
];
