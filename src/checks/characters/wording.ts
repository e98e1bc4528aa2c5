import type { Localized } from "../../text/locale.ts";

export const TITLE: Localized = { en: "Characters", ja: "文字", sk: "Znaky" };

export const RADICAL_TITLE: Localized = {
  en: "Radical in place of a kanji",
  ja: "漢字に似た部首記号",
  sk: "Radikál namiesto znaku kandži",
};

export const INVISIBLE_TITLE: Localized = {
  en: "Invisible character",
  ja: "見えない文字",
  sk: "Neviditeľný znak",
};

export const radical = (written: string, code: string, kanji: string): Localized => ({
  en: `This ${written} (${code}) is a radical sign, not ${kanji ? `the kanji ${kanji}` : "a kanji"}, so a search will miss it. Text copied from a PDF often has them.`,
  ja: `この「${written}」（${code}）は漢字${kanji && `の「${kanji}」`}ではなく部首記号で、検索に掛かりません。PDFから写した文章によく混じります。`,
  sk: `Znak ${written} (${code}) je radikál, nie kandži${kanji && ` ${kanji}`}, takže ho vyhľadávanie nenájde. Býva v texte skopírovanom z PDF.`,
});

export const invisible = (code: string): Localized => ({
  en: `An invisible character (${code}) stands here, so a search may miss these words.`,
  ja: `ここに見えない文字（${code}）があり、この語句が検索に掛からないことがあります。`,
  sk: `Tu je neviditeľný znak (${code}), takže vyhľadávanie nemusí tieto slová nájsť.`,
});

export const FORM_TITLE: Localized = {
  en: "Chinese or old form of a kanji",
  ja: "簡体字・繁体字・旧字体",
  sk: "Čínsky alebo starý tvar kandži",
};

export const otherForm = (written: string, kanji: string): Localized => ({
  en: `${written} is a Chinese or old form of ${kanji}, so a search will miss this word.`,
  ja: `「${written}」は「${kanji}」の簡体字、繁体字又は旧字体で、この語が検索に掛かりません。`,
  sk: `${written} je čínsky alebo starý tvar znaku ${kanji}, takže vyhľadávanie toto slovo nenájde.`,
});

export const LETTERS_TITLE: Localized = {
  en: "Letters of another language",
  ja: "他の言語の文字の混入",
  sk: "Písmená iného jazyka",
};

export const strayLetters = (written: string): Localized => ({
  en: `“${written}” is of another language or script. Scanning and machine translation leave such letters.`,
  ja: `「${written}」は他の言語の文字です。文字認識や機械翻訳で混じることがあります。`,
  sk: `„${written}“ je z iného jazyka alebo písma. Také písmená zostávajú po skenovaní či strojovom preklade.`,
});
