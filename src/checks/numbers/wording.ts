import type { NumberKind } from "../../languages/speech.ts";
import type { Localized } from "../../text/locale.ts";

export const TITLE: Localized = { en: "Spoken numbers", ja: "口述の数", sk: "Diktované čísla" };

export const RULE_TITLES: Readonly<Record<NumberKind, Localized>> = {
  citation: { en: "Spoken citation", ja: "口述された条項・番号", sk: "Diktovaná citácia" },
  date: { en: "Spoken date", ja: "口述された日付", sk: "Diktovaný dátum" },
  amount: { en: "Spoken amount", ja: "口述された金額", sk: "Diktovaná suma" },
  percentage: { en: "Spoken percentage", ja: "口述された割合", sk: "Diktované percentá" },
};

export const SURE: Localized = {
  en: "A ruling writes this in figures.",
  ja: "判決では、これを数字で書きます。",
  sk: "V rozhodnutí sa to píše číslicami.",
};

export const AMBIGUOUS: Localized = {
  en: "These words can be read in more than one way. Accept the figures only if they are what you meant.",
  ja: "この語句には複数の読み方があります。意図した数字である場合にだけ採用してください。",
  sk: "Tieto slová možno čítať viacerými spôsobmi. Číslice prijmite, len ak ste to tak mysleli.",
};

export const beside = (said: string, written: string): Localized => ({
  en: `Said: “${said}”. Written: “${written}”.`,
  ja: `口述は「${said}」、表記は「${written}」です。`,
  sk: `Nadiktované: „${said}“. Zapísané: „${written}“.`,
});
