import { count } from "../../text/count.ts";
import { DIGIT } from "../../text/numerals.ts";
import type { Language } from "../language.ts";
import { japaneseUseOf } from "./bracket-use.ts";
import { JAPANESE_SIGNS } from "./signs.ts";

const COMMA = new RegExp(`(?<!${DIGIT})[、，､,]|[、，､,](?!${DIGIT})`, "g");

const ANNOUNCEMENT = /[次左](?:の|に[掲定])[^、，,。（(]{0,22}/;

const hasKana = (text: string) => count(text, /[ぁ-ヺ]/g) > 0.05 * count(text, /\p{L}/gu);

const isMostlyKanji = (text: string) => count(text, /\p{sc=Han}/gu) > count(text, /\p{sc=Latin}/gu);

const sentencesIn = (text: string) =>
  text
    .split("\n")
    .filter((line) => line.includes("。"))
    .join("");

export const japanese: Language = {
  code: "ja",
  sentenceEnd: /[。｡]+[ 　]*/g,
  comma: COMMA,
  commaOf(document) {
    const commas = document.match(COMMA) ?? [];
    return commas.filter((comma) => comma === "，").length * 2 > commas.length ? "，" : "、";
  },
  commaInterval: 250,
  signs: JAPANESE_SIGNS,
  // A table may be all kanji and figures, so the sentences are also asked alone.
  isLanguageOf: (text) => hasKana(text) || (isMostlyKanji(text) && hasKana(sentencesIn(text))),
  announcementIn: (leadIn) => ANNOUNCEMENT.exec(leadIn)?.[0] ?? "",
  useOf: japaneseUseOf,
};
