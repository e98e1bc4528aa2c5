import type { Locale, Localized } from "../../text/locale.ts";
import type { Explanation } from "../check.ts";
import type { ConventionName } from "./convention.ts";
import type { Authority, WordRule } from "./official/variant.ts";

export type SpellingRule = ConventionName | WordRule | "unlisted";

export const TITLE: Localized = { en: "Spelling", ja: "用字・表記", sk: "Pravopis" };

export const RULES: Readonly<Record<SpellingRule, Localized>> = {
  conjunctions: {
    en: "及び and 又は in kanji",
    ja: "「及び」「又は」などは漢字",
    sk: "及び a 又は znakmi kandži",
  },
  kana: {
    en: "おそれ and できる in kana",
    ja: "「おそれ」「できる」などは仮名",
    sk: "おそれ a できる v kane",
  },
  kanji: {
    en: "当たり and 速やかに in kanji",
    ja: "「当たり」「速やかに」などは漢字",
    sk: "当たり a 速やかに znakmi kandži",
  },
  okurigana: {
    en: "Okurigana: 手続, 届け出る",
    ja: "送り仮名「手続」「届け出る」など",
    sk: "Okurigana: 手続, 届け出る",
  },
  variant: {
    en: "The official kanji: 附属, 押印",
    ja: "法令で用いる漢字「附属」「押印」など",
    sk: "Úradné kandži: 附属, 押印",
  },
  unlisted: {
    en: "Kanji outside the 常用漢字表",
    ja: "常用漢字表にない漢字",
    sk: "Kandži mimo tabuľky 常用漢字表",
  },
  oldWords: {
    en: "Old spellings 但し, 且つ, 虞",
    ja: "旧表記「但し」「且つ」「虞」",
    sk: "Staré zápisy 但し, 且つ, 虞",
  },
  smallTsu: {
    en: "あつて or あって throughout",
    ja: "促音「つ」「っ」の統一",
    sk: "Jednotne あつて alebo あって",
  },
  comma: { en: "、 or ， throughout", ja: "読点「、」「，」の統一", sk: "Jednotne 、 alebo ，" },
  digitWidth: { en: "One width of digits", ja: "数字の全角・半角の統一", sk: "Jednotná šírka číslic" },
  numerals: {
    en: "第三条 or 第3条 throughout",
    ja: "漢数字・算用数字の統一",
    sk: "Jednotne 第三条 alebo 第3条",
  },
  bracketStop: { en: "。 inside brackets", ja: "括弧内の句点", sk: "。 v zátvorke" },
};

export interface SpellingDetails {
  readonly name: SpellingRule;
  /** Absent where the text is only held to its own habit. */
  readonly authority?: Authority | undefined;
  readonly written: string;
  /** What to write instead: several words where only the drafter can tell which is meant. */
  readonly choices: readonly string[];
  /** How many places the suggestion changes. */
  readonly gathered: number;
}

const quoted = (words: readonly string[], or: string) => words.map((word) => `「${word}」`).join(or);

const official = ({ written, choices }: SpellingDetails): Localized => ({
  en: `Official usage writes ${quoted(choices, " or ")}, not 「${written}」.`,
  ja: `法令では「${written}」ではなく${quoted(choices, "か")}と書きます。`,
  sk: `V právnych predpisoch sa píše ${quoted(choices, " alebo ")}, nie 「${written}」.`,
});

const uniform = ({ written, choices: [right] }: SpellingDetails): Localized => ({
  en: `Elsewhere this text writes it as 「${right}」, not as 「${written}」.`,
  ja: `他の箇所の書き方にそろえると、「${written}」は「${right}」です。`,
  sk: `Inde sa v tomto texte píše 「${right}」, nie 「${written}」.`,
});

const stop = (): Localized => ({
  en: "Inside brackets, 。 follows a verb but not a noun.",
  ja: "括弧の中は、動詞などで終わるときは句点を付け、名詞で終わるときは付けません。",
  sk: "V zátvorke sa 。 píše za slovesom, no nie za podstatným menom.",
});

const unlisted = ({ written }: SpellingDetails): Localized => ({
  en: `「${written}」 has a kanji that is not in the table. Unless it is a name, use kana or another word, or give its reading.`,
  ja: `「${written}」には常用漢字表にない漢字があります。固有名詞でなければ、仮名書き、言換え又は振り仮名を検討してください。`,
  sk: `「${written}」 obsahuje kandži, ktoré v tabuľke nie je. Ak nejde o meno, použite kanu či iné slovo, alebo uveďte čítanie.`,
});

const MESSAGES: Readonly<Record<SpellingRule, (details: SpellingDetails) => Localized>> = {
  kanji: official,
  okurigana: official,
  variant: official,
  unlisted,
  conjunctions: official,
  kana: official,
  oldWords: official,
  smallTsu: uniform,
  comma: uniform,
  digitWidth: uniform,
  numerals: uniform,
  bracketStop: stop,
};

const gathered = (count: number): Localized => ({
  en: `The fix changes all ${count} places like this. It may also be a house style.`,
  ja: `修正案では、同様の${count}か所をまとめて改めます。独自の表記である場合もあります。`,
  sk: `Opravou sa zmenia všetky takéto miesta (${count}). Môže však ísť o zaužívaný štýl.`,
});

const source = (title: string): Localized => ({
  en: `Authority: ${title}.`,
  ja: `根拠：${title}`,
  sk: `Zdroj: ${title}.`,
});

const AUTHORITIES: Readonly<Record<Authority, Localized>> = {
  joyo: source("常用漢字表（平成22年内閣告示第2号）"),
  okurigana: source("送り仮名の付け方（昭和48年内閣告示第2号）"),
  statutes: source("法令における漢字使用等について（平成22年11月30日内閣法制局長官決定）"),
  documents: source("公用文における漢字使用等について（平成22年内閣訓令第1号）"),
  practice: {
    en: "Authority: the practice of recent laws.",
    ja: "根拠：近年制定された法令の用例",
    sk: "Zdroj: prax novších predpisov.",
  },
};

export function messageOf(details: SpellingDetails, locale: Locale): Explanation {
  const message = MESSAGES[details.name](details)[locale];
  const evidence = [
    ...(details.gathered > 1 ? [gathered(details.gathered)[locale]] : []),
    ...(details.authority ? [AUTHORITIES[details.authority][locale]] : []),
  ].join(" ");
  return evidence ? { message, evidence } : { message };
}
