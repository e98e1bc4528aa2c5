import { KANJI_NUMERALS } from "./numerals.ts";
import { indexAt, type Range } from "./range.ts";

/**
 * A stretch of folded text, `end` exclusive. Folding drops characters, so these are not offsets of the user's
 * text, and their own names keep them from being passed as a `Range`.
 */
export interface FoldedRange {
  readonly start: number;
  readonly end: number;
}

export const foldedRangeOfMatch = ({ index, 0: text }: RegExpExecArray): FoldedRange => ({
  start: index,
  end: index + text.length,
});

/** A paragraph with the accidents of typing taken out, so that one pattern matches however it was typed. */
export interface Folded {
  /** Digits, letters, round brackets and spaces are ASCII; kana is full-width; accents are composed; commas are 、. */
  readonly text: string;
  /** Where a stretch of `text` lies in the paragraph as typed. */
  rangeOf(folded: FoldedRange): Range;
}

/** Pattern source for a radical, which text copied from a PDF often has in place of the kanji of that shape. */
export const RADICAL = "[\\u2e80-\\u2fd5]";

/** Pattern source for a character that shows as nothing and means nothing. */
export const INVISIBLE = "[\\u00ad\\u200b-\\u200f\\u202a-\\u202e\\u2060\\ufeff]";

/** Unicode gives these radicals no plain form, or one that Japanese does not write. Each is followed by its kanji. */
const RADICAL_KANJI = "⺠民⻄西⻑長⻘青⻝食⻤鬼⻨麦⻩黄⻫斉⻭歯⻯竜⻲亀⻁虎⻆角⻗雨⻣骨⺝月⼾戸⿊黒⾭青⿈黄";

/** The old forms of 条 and 号 in a label or a citation: 第一條, 前號. */
const OLD_UNIT = `[條號](?<=[0-9０-９${KANJI_NUMERALS}前次同本各].)`;

const VARIANT = new RegExp(`[！-～｡-ﾟ,\\uf900-\\ufad9]|${RADICAL}|${OLD_UNIT}|[^\\S \\ufeff]`, "g");

/** Pattern source for an accent or a voicing mark that is stored apart from its letter. */
const COMBINING = "[\\u0300-\\u036f\\u3099\\u309a]";
const BEFORE_COMBINING = new RegExp(`[ぁ-ヿA-Za-z](?=${COMBINING})`, "g");

/** What folding drops: combining marks once composed, variation selectors, and the stars of Markdown's bold. */
const MARK = new RegExp(`${COMBINING}|${INVISIBLE}|[\\ufe00-\\ufe0f]|\\udb40[\\udd00-\\uddef]|\\*\\*`, "g");

function foldCharacter(character: string): string {
  if (character === "," || character === "，") return "、";
  if (character.trim() === "") return " ";
  if (character === "條" || character === "號") return character === "條" ? "条" : "号";
  const radical = RADICAL_KANJI.indexOf(character);
  const plain = radical < 0 ? character.normalize("NFKC") : RADICAL_KANJI.charAt(radical + 1);
  // A few rare kanji stand for one that takes two code units, which would move every later offset.
  return plain.length === 1 ? plain : character;
}

export function fold(paragraph: string): Folded {
  const sameLength = paragraph.replace(VARIANT, foldCharacter);
  const dropped: { from: number }[] = [];
  const text = sameLength
    .replace(BEFORE_COMBINING, (letter, at: number) =>
      (letter + sameLength.charAt(at + 1)).normalize("NFC").charAt(0),
    )
    .replace(MARK, (mark, at: number) => {
      const from = at - dropped.length;
      for (let unit = 0; unit < mark.length; unit++) dropped.push({ from });
      return "";
    });
  const offsetOf = (position: number) => position + indexAt(dropped, position) + 1;
  const rangeOf = ({ start, end }: FoldedRange) => {
    const [from, to] = [offsetOf(start), offsetOf(end)];
    // A voicing mark belongs to the character before it, but the stars that close bold type do not.
    return { from, to: from < to && paragraph.endsWith("**", to) ? to - "**".length : to };
  };
  return { text, rangeOf };
}

/** What two texts share if they differ only in widths, spaces and line ends. */
export const unspaced = (text: string) => fold(text).text.replaceAll(" ", "");
