import type { KuromojiToken, Tokenizer } from "../../languages/japanese/tokenizer.ts";
import { type Range, rangeOfMatch } from "../../text/range.ts";
// Each Chinese or old form of a kanji is followed by that of the 常用漢字表.
import PAIRS from "./foreign-forms.json" with { type: "json" };

/** Characters of another language, with what Japanese writes for them if that is known. */
export interface Foreign extends Range {
  readonly right: string;
}

const OTHER_FORM = new RegExp(`[${PAIRS.replace(/(.)./g, "$1")}]`, "g");

const japaneseFormOf = (form: string) => PAIRS.charAt(PAIRS.indexOf(form) + 1);

export const hasOtherForms = (paragraph: string) => paragraph.search(OTHER_FORM) >= 0;

/** How far around a kanji its word is looked for. */
const CONTEXT = 8;

/** A paragraph with more kinds of other forms is Chinese, or is quoted from before the war. */
const MOST_FORMS = 2;

/** The word of two characters or more that the dictionary finds at an offset. */
function wordAt(text: string, at: number, tokenizer: Tokenizer): KuromojiToken | undefined {
  let end = Math.max(0, at - CONTEXT);
  const token = tokenizer
    .tokenize(text.slice(end, at + CONTEXT).replace(/[\ud800-\udfff]/g, "〓"))
    .find(({ surface_form }) => {
      end += surface_form.length;
      return end > at;
    });
  return token?.word_type === "KNOWN" && token.surface_form.length > 1 ? token : undefined;
}

const isName = (word: KuromojiToken | undefined) => word?.pos_detail_1 === "固有名詞";

/** What shows that the kanji before it are a name. */
const ENDS_NAME = /^[一-鿿ァ-ヺー]{0,6}(?:[氏君寺殿]|さん|神[社宮]|公司|[大中]学|学[院園]|株式会社)/;

/** Chinese and old forms of kanji: 调查, 樣式. Names keep such forms, so one is reported only inside an ordinary word. */
export function otherFormsIn(paragraph: string, tokenizer: Tokenizer): Foreign[] {
  const matches = [...paragraph.matchAll(OTHER_FORM)];
  if (new Set(matches.map(([form]) => form)).size > MOST_FORMS) return [];
  const mended = paragraph.replace(OTHER_FORM, japaneseFormOf);
  const isInOrdinaryWord = ({ index }: RegExpExecArray) => {
    const word = wordAt(mended, index, tokenizer);
    if (!word || isName(word) || isName(wordAt(paragraph, index, tokenizer))) return false;
    return !ENDS_NAME.test(mended.slice(index + 1, index + 2 * CONTEXT));
  };
  return matches
    .filter(isInOrdinaryWord)
    .map((match) => ({ ...rangeOfMatch(match), right: japaneseFormOf(match[0]) }));
}

const JAPANESE = "[ぁ-ヺ一-鿿]";

/** Scripts that a Japanese text quotes at length or not at all. Greek is left out, since formulas use it. */
const OTHER_SCRIPT = "[\\u0400-\\u1dff\\uac00-\\ud7af]";

/** Words that Japanese writes in Latin letters too, and units. */
const LOAN_WORD = "cookie|e?mail|http|kcal|m?mol|docx|xlsx|pptx|html|jpeg";

const STRAY_LETTERS = new RegExp(
  [
    `(?<=${JAPANESE})${OTHER_SCRIPT}{1,4}(?= ?${JAPANESE})`,
    `(?<=${JAPANESE} ?)(?:of|the|and|for)(?= ?${JAPANESE})(?!文)`,
    // An English word where a machine has translated one, or has added it.
    `(?<=${JAPANESE} ?)(?!${LOAN_WORD})[a-z]{4,}(?= ?[ぁ-ん一-鿿])(?<![ァ-ヺー] ?[a-z]+)`,
    // A Cyrillic letter that looks like the Latin one, inside a word in Latin letters.
    "(?<=\\p{sc=Latn})\\p{sc=Cyrl}+(?!\\p{sc=Cyrl})|(?<!\\p{sc=Cyrl})\\p{sc=Cyrl}{1,3}(?=\\p{sc=Latn})",
  ].join("|"),
  "gu",
);

/** A few letters of another language inside a sentence, as scanning and machine translation leave them. */
export const strayLettersIn = (paragraph: string): Foreign[] =>
  Array.from(paragraph.matchAll(STRAY_LETTERS), (match) => ({ ...rangeOfMatch(match), right: "" }));
