import { KANJI } from "../../../text/scripts.ts";
import { type WordPair, wordsIn } from "../../word-table.ts";
import { endingsOf, formsForSuru, rowOf, VOWEL_STEM_ENDINGS } from "./inflection.ts";
import { kanjiIn } from "./lemma.ts";
import mined from "./nouns.json" with { type: "json" };
import type { Authority, SpellingRuling, Variant } from "./variant.ts";

// Statutes write a compound noun with less okurigana than its verb: 申込み and 申込書, but 申し込む.

/** Nouns with okurigana, parted by spaces. Brackets hold the kana that a noun leaves out. */
export interface NounTable {
  /** Those whose verb is in use too. */
  readonly verbalNouns: string;
  readonly nouns: string;
  /** The continuing forms of other verbs in use, on whose nouns the laws show no practice. */
  readonly verbs?: string;
}

/** The lists of 法令における漢字使用等について. Other nouns are mined. */
const OFFICIAL: NounTable = {
  verbalNouns: `
  明[け]渡し 言[い]渡し 入[れ]替え 植[え]付け 受[け]入れ 受[け]持ち 受[け]渡し 打[ち]合[わ]せ 打[ち]切り 移[し]替え
  埋[め]立て 売[り]上げ 売[り]惜しみ 売[り]出し 売[り]払い 売[り]渡し 追[い]越し 買[い]上げ 買[い]入れ 買[い]受け
  買[い]換え 買[い]占め 買[い]取り 買[い]戻し 書[き]換え 貸[し]切り 貸[し]越し 貸[し]出し 貸[し]付け 借[り]入れ
  借[り]受け 借[り]換え 刈[り]取り 切[り]上げ 切[り]替え 切[り]下げ 切[り]捨て 切[り]取り 切[り]離し 組[み]合[わ]せ
  組[み]入れ 組[み]替え 組[み]立て 繰[り]上げ 繰[り]入れ 繰[り]替え 繰[り]越し 繰[り]下げ 繰[り]延べ 繰[り]戻し
  差[し]押[さ]え 差[し]止め 差[し]引き 差[し]戻し 締[め]切り 据[え]置き 据[え]付け 座[り]込み 備[え]置き 備[え]付け
  立[ち]会い 立[ち]入り 立[て]替え 付[き]添い 積[み]卸し 積[み]替え 積[み]込み 積[み]出し 積[み]立て 積[み]付け
  釣[り]合い 問[い]合[わ]せ 取[り]上げ 取[り]扱い 取[り]卸し 取[り]替え 取[り]決め 取[り]崩し 取[り]消し 取[り]壊し
  取[り]下げ 取[り]締[ま]り 取[り]調べ 取[り]立て 取[り]次ぎ 取[り]付け 取[り]戻し 投[げ]売り 抜[き]取り 乗[り]換え
  乗[り]組み 話[し]合い 払[い]込み 払[い]下げ 払[い]出し 払[い]戻し 払[い]渡し 貼[り]付け 引[き]上げ 引[き]揚げ
  引[き]受け 引[き]起[こ]し 引[き]換え 引[き]込み 引[き]下げ 引[き]締め 引[き]継ぎ 引[き]取り 引[き]渡し 吹[き]付け
  振[り]出し 巻[き]上げ 巻[き]取り 見合[わ]せ 見積[も]り 申[し]合[わ]せ 申[し]入れ 申[し]込み 申[し]立て 持[ち]込み
  焼[き]付け 雇[い]入れ 譲[り]受け 譲[り]渡し 呼[び]出し 読[み]替え 割[り]当て 割[り]戻し
  立[ち]退き 申[し]出 届[け]出 受[け]付[け] 取[り]組[み]`,
  nouns: `
  預[か]り金 魚釣[り]用具 受[け]皿 渦巻[き] 内払[い] 売[り]場 売[れ]行き 縁組[み] 置[き]場 贈[り]物 帯留[め] 折[り]詰[め]
  買[い]物 格付[け] 掛[け]金 貸[し]金 貸[し]倒れ 缶切[り] 期限付[き] 切[り]土 靴下留[め] 砂糖漬[け] 下請[け] 条件付[き]
  仕分[け] 捨[て]場 栓抜[き] 染[め]物 田植[え] 竜巻[き] 月払[い] 漬[け]物 釣[り]鐘 釣[り]銭 釣[り]針 手続[き] 飲[み]物
  日雇[い] 船着[き]場 不払[い] 賦払[い] 前払[い] 見習[い] 未払[い] 持[ち]家 持[ち]分 元請[け] 戻[し]入れ 催[し]物
  盛[り]土 雇[い]主
  合[い]図 合[い]間 請[け]負[い] 裏書[き] 卸売[り] 織[り]物 概算払[い] 買[い]手 買[い]主 買[い]値 売[り]手 売[り]主 売[り]値
  書[き]留[め] 過誤払[い] 貸[し]室 貸[し]主 貸[し]家 箇条書[き] 肩書[き] 借[り]主 缶詰[め] くじ引[き] 消[し]印 現金払[い]
  小売[り] 献立[て] 先取[り]特権 作付[け]面積 挿[し]絵 指[し]図 敷[き]金 敷[き]地 敷[き]物 支払[い] 所得割[り] ただし書[き]
  立[ち]場 建[て]具 建[て]物 棚卸[し]資産 積[み]荷 詰[め]所 手当[て] 出入[り]口 出来高払[い] 手付[け]金 取[り]引[き]
  仲買[い] 控[え]室 瓶詰[め] 歩合[い] 踏[み]切[り] 振[り]替[え] 分割払[い] 見舞[い]金 見舞[い]品 見取[り]図 物置[き]
  役割[り] 両替[え] 割[り]合[い] 割[り]引[き] 割[り]増し 割[り]高 割[り]安 受[け]取[り]人 待[ち]合[い]室 見込[み]額 見込[み]数量
  預[け]入[れ]金 受[け]入[れ]額 受[け]入[れ]先 埋[め]立[て]地 埋[め]立[て]区域 売[り]上[げ]高 売[り]掛[け]金 買[い]受[け]人
  買[い]掛[け]金 貸[し]付[け]金 貸[し]出[し]金 借[り]入[れ]金 借[り]受[け]人 切[り]替[え]日 繰[り]上[げ]償還 繰[り]入[れ]金
  繰[り]越[し]金 繰[り]延[べ]資産 差[し]押[さ][え]命令 差[し]出[し]人 締[め]切[り]日 据[え]置[き]期間 立[ち]会[い]人
  立[ち]入[り]検査 立[ち]入[り]調査 立[て]替[え]金 付[き]添[い]人 積[み]立[て]金 取[り]扱[い]所 取[り]扱[い]注意
  取[り]消[し]処分 取[り]締[ま][り]役 取[り]次[ぎ]店 取[り]付[け]工事 荷受[け]人 乗[り]組[み]員 払[い]込[み]金 払[い]戻[し]金
  引[き]当[て]金 引[き]受[け]人 引[き]換[え]券 振[り]込[み]金 振[り]出[し]人 前受[け]金 見積[も][り]書 申[し]込[み]書
  申[し]込[み]者 申[し]立[て]人 譲[り]受[け]人 譲[り]渡[し]人 読[み]替[え]規定 割[り]当[て]額 割[り]増[し]金 割[り]戻[し]金`,
};

const OFFICIAL_KANJI = new Set(Object.values(OFFICIAL).flatMap(wordsIn).map(kanjiIn));

/** True if an official list gives the okurigana of a noun with these kanji. It outranks any count. */
export const isOnOfficialList = (word: string) => OFFICIAL_KANJI.has(kanjiIn(word));

/** Before these a continuing form is a noun. Before a comma it may as well be a verb (支払い、), unless の leads to it. */
const AFTER_NOUN = "[のをがはにでともへや等・)]|する|から|より|その他|及び|又は|並びに|若しくは|$";
const AS_NOUN = `(?<!を)_(?=${AFTER_NOUN}|(?![得難易続始終忘直]|方[^法式針])${KANJI})(?!ながら|はしな|にく[いく]|やす[いく])|(?<=の)_(?=、)`;

/**
 * A verb may run on with no comma, after a particle or after another verb with the same object: 直ちに取り消し又は
 * 変更する, 事業所に立ち入り必要な調査をする. The words that most often end a compound noun are still taken for one.
 */
const LEADS_TO_VERB = "[^めも]に|から|[^こ]と|を[^、。の]{1,8}[いきしちみりえけげせてめれ](?:又は|若しくは)";
const NEXT_CLAUSE = `又は|若しくは|その他|(?!手続|期[間限日]|方[法針]|内容|状況|[検調]査|禁止|[書者人金額日先等及並])${KANJI}`;

/** Pattern source that fails where the word may be such a verb. */
const unlessVerb = (word: string) => `(?!(?<=${LEADS_TO_VERB})${word}(?:${NEXT_CLAUSE}))`;

/** After its object and before a comma or 又は, it can only be a verb: 許可を取り消し、. */
const ENDS_CLAUSE =
  "(?<=[をて]|を[^、。]{1,6}[いきしみりえけ]、|[長事]に|(?:区域|土地|場所|事[務業]所)内?に)_(?=、)|(?<=を)_(?=又は|若しくは)";

/** No verb ends in these, so they are nouns before a comma too. */
const NEVER_VERB = new RegExp(`(?:${KANJI}|(?:手続|書|下請)\\[.\\])$`);

/** Without their okurigana these are words of their own. */
const READ_OTHERWISE = new Set(["譲渡", "譲渡し", "組合", "貼付", "戻入", "預金"]);

const OMITTED = /\[(.)\]/;

/** The word with each choice of its bracketed kana. The first has none of them, and the last has all. */
function spellingsOf(entry: string): string[] {
  return OMITTED.test(entry)
    ? ["", "$1"].flatMap((kana) => spellingsOf(entry.replace(OMITTED, kana)))
    : [entry];
}

/** The word with some of its okurigana left out, those with the last kana first: 引抜き, 引き抜, 引抜. */
export function withLessOkurigana(word: string): string[] {
  const spellings = word.split(/(?<=[ぁ-ん])(?=[一-鿿])/).reduceRight(
    (ends, part) => {
      const kanji = part.replace(/(?<=[一-鿿])[ぁ-ん]+$/, "");
      const parts = new Set([part, kanji + part.slice(kanji.length).slice(-1), kanji]);
      return ends.flatMap((end) => [...parts].map((start) => start + end));
    },
    [""],
  );
  return spellings.slice(1);
}

/** A wrong spelling. Its authority is that of its noun's list, unless it has one of its own. */
type Misspelling = WordPair & Partial<Pick<SpellingRuling, "authority" | "isTolerated">>;

const variant = (wrong: string, right: string, context: string): Misspelling => ({ wrong, right, context });

/** 申し込み for 申込み. */
function longNouns(entry: string, isVerbal: boolean): Misspelling[] {
  const [noun = "", ...longer] = spellingsOf(entry);
  return longer.map((wrong) =>
    variant(wrong, noun, !isVerbal && NEVER_VERB.test(entry) ? "_" : `${unlessVerb(wrong)}(?:${AS_NOUN})`),
  );
}

/** A compound may be written short as a name or a heading (借受申込), but 当該 and 等 make none. */
export const STARTS_NOUN = `(?:(?<!${KANJI})|(?<=当該|等))`;

/** 申込 for 申込み, where it is a word of a sentence. In a bare list, as in a table, it may be written short. */
function shortNouns(entry: string, isVerbal: boolean): Misspelling[] {
  const [noun = ""] = spellingsOf(entry);
  return withLessOkurigana(noun).flatMap((short) => {
    const next = `[のをがはにへ]|と[すなし]|及び|又は|等(?!${KANJI})|(?<=[のびは]${short})\\)|(?<=の${short})、`;
    // One kanji may be the end of せん定 or 2割, unless what it follows describes it.
    const start = short.length > 1 ? STARTS_NOUN : "(?<=[のるたない])";
    const alone = variant(short, noun, `${start}(?<!を)_(?=${next})`);
    // At the end of a compound, drafters differ: 一時差止をする.
    const inCompound = variant(short, noun, `(?<=${KANJI})_(?=[をがは]|及び|又は|に係|等?\\)$)`);
    return isVerbal ? [alone, { ...inCompound, isTolerated: true }] : [alone];
  });
}

/** 申込む for 申し込む, and 届出る for 届け出る. */
function shortVerbs(entry: string): Misspelling[] {
  const spellings = spellingsOf(entry.replace(/\[(.)\]$/, "$1"));
  const full = spellings.pop() ?? "";
  const row = rowOf(full.slice(-1));
  const stemOf = (word: string) => (row ? word.slice(0, -1) : word);
  const context = `(?<!(?![中等上後時])${KANJI})_(?=${row ? endingsOf(row) : VOWEL_STEM_ENDINGS})`;
  return spellings
    .flatMap((short) => [variant(stemOf(short), stemOf(full), context), variant(short, full, ENDS_CLAUSE)])
    .map((verb) => ({ ...verb, authority: "okurigana" }));
}

/** 受付する for 受け付ける, and 引継ぎした for 引き継いだ: the noun with する, where the verb itself is due. */
function nounsWithSuru(entry: string): Misspelling[] {
  const stem = spellingsOf(entry).at(-1) ?? "";
  const nouns = spellingsOf(entry).filter((noun) => !READ_OTHERWISE.has(noun));
  return nouns.flatMap((noun) =>
    formsForSuru(stem).map(
      ([suru, verb, next]): Misspelling => ({
        ...variant(noun + suru, verb, `(?<!${KANJI})_${next}`),
        authority: "practice",
      }),
    ),
  );
}

/** 取扱い者 for 取扱者: before these suffixes a noun drops its last kana too. */
function nounsWithSuffix(entry: string): Misspelling[] {
  const [noun = ""] = spellingsOf(entry);
  const stem = noun.slice(0, -1);
  const context = `(?<!を)_(?=[書者金額人](?!${KANJI}))`;
  return /[ぁ-ん]$/.test(noun) && !READ_OTHERWISE.has(stem) ? [variant(noun, stem, context)] : [];
}

function variantsIn({ verbalNouns, nouns, verbs }: NounTable, authority: Authority): Variant[] {
  const misspellings = [
    ...wordsIn(verbalNouns).flatMap((entry) => [
      ...longNouns(entry, true),
      ...shortNouns(entry, true),
      ...shortVerbs(entry),
      ...nounsWithSuru(entry),
      ...nounsWithSuffix(entry),
    ]),
    ...wordsIn(nouns).flatMap((entry) => [
      // 模様替え follows the general rules, and only practice is against it.
      ...longNouns(entry, false).map((long) => ({ ...long, isTolerated: authority === "practice" })),
      ...shortNouns(entry, false),
    ]),
    ...(verbs ? wordsIn(verbs) : []).flatMap(shortVerbs),
  ];
  return misspellings
    .filter(({ wrong }) => !READ_OTHERWISE.has(wrong))
    .map((misspelling) => ({ rule: "okurigana", authority, ...misspelling }));
}

export const COMPOUNDS: readonly Variant[] = [
  ...variantsIn(OFFICIAL, "statutes"),
  ...variantsIn(mined, "practice"),
];
