import type { FoldedRange } from "../../text/folded.ts";
import { KANJI_NUMERALS, kanjiBetween } from "../../text/numerals.ts";
import type { Range } from "../../text/range.ts";
import { RewrittenText } from "../../text/rewritten-text.ts";

/** Stands before and after the words of a paragraph. */
export const EDGE = "\n";

/** Stands for any number. It is a numeral so that kuromoji reads the training text as it would the original. */
export const NUMBER_SIGN = "二";

const LATIN_SIGN = "a";

const MINISTRIES =
  "内閣総理|総務|法務|外務|財務|文部科学|厚生労働|農林水産|経済産業|国土交通|環境|防衛|主務|大蔵|文部|厚生|通商産業|運輸|郵政|労働|建設|自治|農林";

/** A lone 一 is part of a word (一部, 同一) unless it counts something. */
const NUMBER = `[\\d${KANJI_NUMERALS}][\\d${KANJI_NUMERALS}万億]+|[\\d${kanjiBetween(2, 9)}百千]|十(?!分)|(?<=第)一|一(?=[条項号年月日人回週箇個通倍])`;

/** Laws and rulings from before 1989 write あつて for あって. */
const LARGE_TSU = "つ(?=て|た(?!め))";

/** Which minister acts is left out, so that 国土交通大臣は teaches how 市長は goes on. */
const WHICH_OFFICE = `(?:${MINISTRIES})(?=大臣|省令)|(?:内閣|総理)(?=府令)|都道府県(?=知事)`;

/** Ordinances put a full stop after an item that ends in a noun, and statutes do not. */
const LAST_STOP = "。(?=\\s*$)";

const SIMPLIFIED = new RegExp(`(${NUMBER})|([A-Za-z]+)|(${LARGE_TSU})|${WHICH_OFFICE}|${LAST_STOP}|\\s`, "g");

function standInFor(_: string, number?: string, latin?: string, tsu?: string): string {
  return number ? NUMBER_SIGN : latin ? LATIN_SIGN : tsu ? "っ" : "";
}

/** What the model reads of folded text: no spaces, one sign for each number and one for each Latin word. */
export const viewOf = (folded: string) => EDGE + folded.replace(SIMPLIFIED, standInFor) + EDGE;

/** Returns a function that tells where a range of the view of `folded` came from, if `folded` began at `offset`. */
export function originsIn(folded: string, offset: number): (range: Range) => FoldedRange {
  const simplified = new RewrittenText(folded).replace(SIMPLIFIED, (match, [, number, latin, tsu]) =>
    standInFor(match, number, latin, tsu),
  );
  // The edges stand for no text.
  const originAt = (at: number) => {
    const edge = at < EDGE.length ? 0 : folded.length;
    const position = at - EDGE.length;
    const isInside = position >= 0 && position < simplified.text.length;
    return isInside ? simplified.origin({ from: position, to: position + 1 }) : { from: edge, to: edge };
  };
  return ({ from, to }) => {
    const end = offset + originAt(to - 1).to;
    return { start: from === to ? end : offset + originAt(from).from, end };
  };
}

export const isHiragana = (character: string) => character >= "ぁ" && character <= "ん";

export const isKatakana = (character: string) =>
  (character >= "ァ" && character <= "ヶ") || character === "ー";

export const isKanji = (character: string) => character >= "一" && character <= "鿿";

/** True of the characters of a view that a correction may add, drop or replace: kana, and kanji but for numbers. */
export const isLetter = (character: string) =>
  isHiragana(character) || isKatakana(character) || (isKanji(character) && character !== NUMBER_SIGN);
