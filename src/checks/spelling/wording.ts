import type { Locale, Localized } from "../../text/locale.ts";
import type { Explanation } from "../check.ts";
import type { ConventionName } from "./convention.ts";

export const TITLE: Localized = { en: "Spelling", ja: "用字・表記", sk: "Pravopis" };

export const RULES: Readonly<Record<ConventionName, Localized>> = {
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

export interface Details {
  readonly convention: ConventionName;
  readonly written: string;
  readonly right: string;
  /** How many places the suggestion changes. */
  readonly gathered: number;
}

const official = ({ written, right }: Details): Localized => ({
  en: `Official usage writes 「${right}」, not 「${written}」.`,
  ja: `法令では「${written}」ではなく「${right}」と書きます。`,
  sk: `V právnych predpisoch sa píše 「${right}」, nie 「${written}」.`,
});

const uniform = ({ written, right }: Details): Localized => ({
  en: `Elsewhere this text writes it as 「${right}」, not as 「${written}」.`,
  ja: `他の箇所の書き方にそろえると、「${written}」は「${right}」です。`,
  sk: `Inde sa v tomto texte píše 「${right}」, nie 「${written}」.`,
});

const stop = (): Localized => ({
  en: "Inside brackets, 。 follows a verb but not a noun.",
  ja: "括弧の中は、動詞などで終わるときは句点を付け、名詞で終わるときは付けません。",
  sk: "V zátvorke sa 。 píše za slovesom, no nie za podstatným menom.",
});

const MESSAGES: Readonly<Record<ConventionName, (details: Details) => Localized>> = {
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
  en: `Accept changes all ${count} places like this. If it is your house style, turn the rule off.`,
  ja: `採用すると、同様の${count}か所をまとめて改めます。独自の表記であれば、このルールをオフにしてください。`,
  sk: `Prijatím sa zmenia všetky takéto miesta (${count}). Ak ide o váš zaužívaný štýl, pravidlo vypnite.`,
});

export function messageOf(details: Details, locale: Locale): Explanation {
  const message = MESSAGES[details.convention](details)[locale];
  return details.gathered > 1 ? { message, evidence: gathered(details.gathered)[locale] } : { message };
}
