import type { Localized } from "../../text/locale.ts";

export const TITLE: Localized = { en: "Spoken marks", ja: "音声入力", sk: "Diktované znamienka" };
export const MARK_TITLE: Localized = { en: "Spoken mark", ja: "読み上げた記号", sk: "Diktované znamienko" };
export const SPELT_LETTERS_TITLE: Localized = {
  en: "Spelt abbreviation",
  ja: "綴りを読んだ略語",
  sk: "Hláskovaná skratka",
};
export const SPACES_TITLE: Localized = {
  en: "Spaces between words",
  ja: "語の間の空白",
  sk: "Medzery medzi slovami",
};

export const command = (said: string): Localized => ({
  en: `“${said}” was said as a command, not as a word.`,
  ja: `「${said}」は、語ではなく記号や改行の指示です。`,
  sk: `„${said}“ zaznelo ako pokyn, nie ako slovo.`,
});

export const perhapsCommand = (said: string): Localized => ({
  en: `“${said}” may be a command or a word. Accept to write the mark, or reject to keep the word.`,
  ja: `「${said}」は、記号や改行の指示とも、語とも読めます。記号にするなら採用し、語のままなら却下してください。`,
  sk: `„${said}“ môže byť pokyn aj slovo. Prijatím sa zapíše znamienko, odmietnutím slovo zostane.`,
});

export const bothReadings = (asMark: string, asWord: string): Localized => ({
  en: `As a command: “${asMark}”. As a word: “${asWord}”.`,
  ja: `指示なら「${asMark}」、語なら「${asWord}」です。`,
  sk: `Ako pokyn: „${asMark}“. Ako slovo: „${asWord}“.`,
});

export const spelt = (said: string): Localized => ({
  en: `“${said}” spells an abbreviation.`,
  ja: `「${said}」は、略語のつづりを読んだものです。`,
  sk: `„${said}“ je hláskovaná skratka.`,
});

export const SPACES: Localized = {
  en: "Japanese has no spaces between words. The fix takes them all out of this line.",
  ja: "語の間に空白は入れません。修正案では、この行の空白をまとめて削ります。",
  sk: "V japončine sa medzi slovami medzery nepíšu. Opravou sa z tohto riadka odstránia.",
};
