import type { Localized } from "../../text/locale.ts";
import type { FaultKind } from "./fault.ts";

export const TITLE: Localized = { en: "Mechanical faults", ja: "形式的な誤り", sk: "Formálne chyby" };

export interface MechanicsDetails {
  readonly kind: FaultKind;
  readonly written: string;
  readonly right: string;
}

export const RULES: Readonly<Record<FaultKind, Localized>> = {
  stop: { en: "Missing 。", ja: "句点の脱落", sk: "Chýbajúca 。" },
  mark: { en: "A doubled or stray mark", ja: "句読点の重複・誤り", sk: "Zdvojené či nesprávne znamienko" },
  count: {
    en: "A count that the list does not have",
    ja: "列記の数の不一致",
    sk: "Počet nesedí so zoznamom",
  },
  date: { en: "A day that never was", ja: "存在しない日付", sk: "Neexistujúci deň" },
  dateForm: { en: "A misshapen date", ja: "年月日の書き誤り", sk: "Chybne zapísaný dátum" },
  weekday: { en: "The wrong day of the week", ja: "曜日の不一致", sk: "Nesprávny deň v týždni" },
  backwards: { en: "A range that runs backwards", ja: "前後が逆の範囲", sk: "Rozsah v opačnom poradí" },
  range: { en: "から with no まで", ja: "「まで」の脱落", sk: "から bez まで" },
  relative: {
    en: "A number where 前条 is due",
    ja: "「前条」「前項」とすべき引用",
    sk: "Číslo namiesto 前条",
  },
  few: { en: "前各号 or 前二号", ja: "「前各号」と「前二号」の使い分け", sk: "前各号 alebo 前二号" },
  same: {
    en: "同項 for what was just cited",
    ja: "「同条」「同項」で受ける引用",
    sk: "同項 pre práve citované",
  },
  omitted: { en: "Missing 第, 条 or 年", ja: "「第」「条」「年」の脱落", sk: "Chýbajúce 第, 条 alebo 年" },
  level: {
    en: "条, 項 or 号 out of place",
    ja: "「条」「項」「号」の取り違え",
    sk: "条, 項 či 号 na nesprávnom mieste",
  },
  garbled: { en: "A garbled number", ja: "番号への文字の混入", sk: "Skomolené číslo" },
  numerals: {
    en: "Kanji and digits in one date or citation",
    ja: "漢数字と算用数字の混在",
    sk: "Kandži a číslice v jednom dátume či odkaze",
  },
  naming: {
    en: "The form 以下「…」という。",
    ja: "略称の定め方「以下「…」という。」",
    sk: "Tvar 以下「…」という。",
  },
  lookalike: { en: "Look-alikes: 口 and ロ", ja: "形の似た文字の取り違え", sk: "Podobné znaky: 口 a ロ" },
  unit: { en: "A unit's symbol: kW, kg", ja: "単位記号の大文字・小文字", sk: "Značka jednotky: kW, kg" },
  ministry: {
    en: "A ministry out of its time",
    ja: "法令番号の年と省名の不一致",
    sk: "Ministerstvo z inej doby",
  },
  phrase: { en: "A set phrase slightly off", ja: "定型の言い回しの誤り", sk: "Nepresný ustálený obrat" },
};

const SCRIPTS: readonly (readonly [RegExp, Localized])[] = [
  [/[ァ-ー]/, { en: "katakana", ja: "片仮名", sk: "katakana" }],
  [/[ぁ-ん]/, { en: "hiragana", ja: "平仮名", sk: "hiragana" }],
  [/[一-鿿]/, { en: "a kanji", ja: "漢字", sk: "kandži" }],
];

const scriptOf = (text: string): Localized =>
  SCRIPTS.find(([pattern]) => pattern.test(text))?.[1] ?? { en: "a letter", ja: "英字", sk: "písmeno" };

export const MESSAGES: Readonly<Record<FaultKind, (details: MechanicsDetails) => Localized>> = {
  stop: () => ({
    en: "This sentence ends without 。.",
    ja: "文の終わりに句点がありません。",
    sk: "Táto veta sa končí bez 。.",
  }),
  count: ({ written, right }) => ({
    en: `The sentence announces ${written}, but the list has ${right}. Either the number is wrong or the list is.`,
    ja: `「${written}」とありますが、列記されているのは${right}件です。数か列記のいずれかが誤っています。`,
    sk: `Veta ohlasuje ${written}, no zoznam má ${right}. Chyba je v čísle alebo v zozname.`,
  }),
  date: ({ written }) => ({
    en: `The calendar has no 「${written}」.`,
    ja: `「${written}」という日は存在しません。`,
    sk: `Deň 「${written}」 v kalendári nie je.`,
  }),
  mark: ({ written, right }) => ({
    en: right
      ? `「${written}」 should be 「${right}」.`
      : `Only one of the marks 「${written}」 belongs here.`,
    ja: right
      ? `「${written}」は「${right}」の誤りと思われます。`
      : `「${written}」は、どちらか一方が余分です。`,
    sk: right
      ? `Namiesto 「${written}」 tu má byť 「${right}」.`
      : `Zo znamienok 「${written}」 sem patrí len jedno.`,
  }),
  dateForm: ({ written }) => ({
    en: `A date gives 年, 月 and 日 in that order. In 「${written}」 one is wrong or missing.`,
    ja: `日付は年、月、日の順に書きます。「${written}」は、そのいずれかが誤っているか、抜けています。`,
    sk: `Dátum uvádza 年, 月 a 日 v tomto poradí. V 「${written}」 je jedno z nich chybné alebo chýba.`,
  }),
  weekday: ({ written }) => ({
    en: `In 「${written}」 the date and the day of the week do not agree.`,
    ja: `「${written}」は、日付と曜日が合っていません。`,
    sk: `V 「${written}」 dátum nesedí s dňom v týždni.`,
  }),
  backwards: ({ written }) => ({
    en: `This range ends at 「${written}」, which comes before its start.`,
    ja: `範囲の終わりの「${written}」が始まりより前になっています。`,
    sk: `Rozsah sa končí pri 「${written}」, teda pred svojím začiatkom.`,
  }),
  level: ({ written, right }) => ({
    en: right
      ? `The number of a law or a form ends in 「${right}」, not 「${written}」.`
      : `「${written}」 does not fit what stands before it. Its 条, 項 or 号 is wrong, or a word between them is missing.`,
    ja: right
      ? `法令番号や様式の番号は、「${written}」ではなく「${right}」です。`
      : `「${written}」が直前の引用とつながりません。条・項・号の取り違えか、間の語句の脱落と思われます。`,
    sk: right
      ? `Číslo predpisu či vzoru sa končí na 「${right}」, nie na 「${written}」.`
      : `「${written}」 nenadväzuje na to, čo je pred ním. Chybné je 条, 項 či 号, alebo medzi nimi chýba slovo.`,
  }),
  ministry: ({ written }) => ({
    en: `The ministry in 「${written}」 did not exist in that year. The ministries were remade in 2001.`,
    ja: `「${written}」の年には、この名称の府省はありません。府省は、平成13年に再編されました。`,
    sk: `Ministerstvo v 「${written}」 v tom roku neexistovalo. Ministerstvá sa reorganizovali v roku 2001.`,
  }),
  garbled: ({ written }) => ({
    en: `The number in 「${written}」 has a stray character in it.`,
    ja: `「${written}」の番号に、余計な文字が混じっています。`,
    sk: `Do čísla v 「${written}」 sa dostal cudzí znak.`,
  }),
  numerals: ({ written, right }) => ({
    en: `The other numbers here are written as 「${right}」 is, not as 「${written}」.`,
    ja: `前後の数字に合わせて、「${written}」は「${right}」と書きます。`,
    sk: `Ostatné čísla sú tu napísané ako 「${right}」, nie ako 「${written}」.`,
  }),
  naming: () => ({
    en: "A short name is given as （以下「…」という。）, with its 「」 and its という。",
    ja: "略称は、かぎ括弧と「という。」を付けて、（以下「…」という。）の形で定めます。",
    sk: "Skratka sa zavádza v tvare （以下「…」という。）, so znakmi 「」 aj s という。",
  }),
  range: ({ right }) => ({
    en: `A range that opens with から closes with まで: 「${right}」.`,
    ja: `「から」で始めた範囲は、「${right}」のように「まで」で結びます。`,
    sk: `Rozsah, ktorý otvára から, uzatvára まで: 「${right}」.`,
  }),
  relative: ({ written, right }) => ({
    en: `「${written}」 stands next to this provision, and laws call it 「${right}」. If another was meant, the number is wrong.`,
    ja: `「${written}」は、隣り合う規定なので「${right}」と書きます。別の規定を指すつもりであれば、番号が誤っています。`,
    sk: `「${written}」 susedí s týmto ustanovením, teda 「${right}」. Ak ide o iné, číslo je nesprávne.`,
  }),
  few: ({ right }) => ({
    en: `Up to three provisions are counted, and 前各 stands for all of four or more. Here it is 「${right}」.`,
    ja: `三つまでは数で示し、四つ以上の全てを指すときは「前各」を用います。ここでは「${right}」です。`,
    sk: `Najviac tri ustanovenia sa uvádzajú počtom a 前各 znamená všetky zo štyroch a viac. Sem patrí 「${right}」.`,
  }),
  same: ({ written, right }) => ({
    en: `The provision that was just cited is called 「${right}」, not 「${written}」.`,
    ja: `直前に引用した規定は、「${written}」ではなく「${right}」で受けます。`,
    sk: `Na práve citované ustanovenie sa odkazuje slovom 「${right}」, nie 「${written}」.`,
  }),
  omitted: ({ written, right }) => ({
    en: `A law writes this in full: 「${right}」, not 「${written}」.`,
    ja: `法令では省略せず、「${written}」ではなく「${right}」と書きます。`,
    sk: `V predpise sa to píše celé: 「${right}」, nie 「${written}」.`,
  }),
  lookalike: ({ written, right }) => ({
    en: `「${written}」 here is ${scriptOf(written).en} that only looks like 「${right}」.`,
    ja: `この「${written}」は${scriptOf(written).ja}です。形の似た「${right}」ではありませんか。`,
    sk: `「${written}」 je tu ${scriptOf(written).sk} a na 「${right}」 sa len podobá.`,
  }),
  unit: ({ written, right }) => ({
    en: `The symbol of this unit is 「${right}」, not 「${written}」.`,
    ja: `この単位の記号は「${written}」ではなく「${right}」です。`,
    sk: `Značka tejto jednotky je 「${right}」, nie 「${written}」.`,
  }),
  phrase: ({ written, right }) => ({
    en: `In this phrase laws write 「${right}」, not 「${written}」.`,
    ja: `この言い回しは、法令では「${written}」ではなく「${right}」と書きます。`,
    sk: `V tomto obrate sa v predpisoch píše 「${right}」, nie 「${written}」.`,
  }),
};
