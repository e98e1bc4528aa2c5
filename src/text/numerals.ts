/** The kanji for 0 to 9, in order. A character class that needs them takes them from here. */
export const KANJI_DIGITS = "〇一二三四五六七八九";

/** Those, and the kanji for 10, 100 and 1,000: all that a number below 10,000 is written with. */
export const KANJI_NUMERALS = `${KANJI_DIGITS}十百千`;

/** Pattern source for one digit, Arabic in either width or kanji. */
export const DIGIT = `[0-9０-９${KANJI_DIGITS}]`;

/** Pattern source for one character of a number: a digit, 十, 百 or 千. */
export const NUMERAL = `[0-9０-９${KANJI_NUMERALS}]`;

/** For a character class that needs only some of the numerals: 二 to 九 and 十 for `kanjiBetween(2, 10)`. */
export const kanjiBetween = (least: number, most: number) =>
  [...KANJI_NUMERALS].filter((kanji) => parseNumber(kanji) >= least && parseNumber(kanji) <= most).join("");

/** Pattern source for a number as provisions and dates write it: 12, １２, 十二. */
export const NUMBER = `(?:[0-9０-９]{1,5}|[${KANJI_NUMERALS}]{1,8})`;

const KANJI_UNITS: Readonly<Record<string, number>> = { 千: 1000, 百: 100, 十: 10 };
const ENCLOSED = ["①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳", "⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽⑾⑿⒀⒁⒂⒃⒄⒅⒆⒇"];
const FULL_WIDTH_OFFSET = "０".charCodeAt(0) - "0".charCodeAt(0);

export const isKanjiNumeral = (numeral: string) =>
  numeral !== "" && KANJI_NUMERALS.includes(numeral.charAt(0));

/** The value of a `NUMBER` or of a number such as ① or ⑴. Kanji may also be written by place, as in 一二三. */
export function parseNumber(numeral: string): number {
  if (!isKanjiNumeral(numeral)) return Number(numeral.normalize("NFKC").replace(/[()]/g, ""));
  let total = 0;
  let digits = 0;
  for (const character of numeral) {
    const unit = KANJI_UNITS[character];
    if (unit) total += (digits || 1) * unit;
    digits = unit ? 0 : digits * 10 + KANJI_DIGITS.indexOf(character);
  }
  return total + digits;
}

const NUMBERS = new RegExp(NUMBER, "g");

/** A text with `blank` for each of its numbers, in which form it stays the same through a renumbering. */
export const withoutNumbers = (text: string, blank = "") => text.replace(NUMBERS, blank);

/** 百二十三 for 123. */
export function kanjiNumeral(value: number): string {
  const unit = Object.entries(KANJI_UNITS).find(([, size]) => value >= size);
  if (!unit) return KANJI_DIGITS.charAt(value);
  const [name, size] = unit;
  const times = Math.floor(value / size);
  return (times > 1 ? kanjiNumeral(times) : "") + name + (value % size ? kanjiNumeral(value % size) : "");
}

/** Widens ASCII digits and letters. */
export const toFullWidth = (text: string) =>
  text.replace(/[0-9a-z]/gi, (ascii) => String.fromCharCode(ascii.charCodeAt(0) + FULL_WIDTH_OFFSET));

/** Writes a number in the script and width of the numeral `sample`. */
export function numeralLike(sample: string, value: number): string {
  if (isKanjiNumeral(sample)) return kanjiNumeral(value);
  if (/^\d/.test(sample)) return String(value);
  return ENCLOSED.find((signs) => signs.includes(sample))?.[value - 1] ?? toFullWidth(String(value));
}
