import { cardinalsAt, type Numeral, numeralsAt } from "../numerals.ts";

/** A text's words and marks, lower case and composed. */
export type SpokenWords = readonly string[];

/** Some words as they should be written. */
export interface WrittenPhrase {
  /** The index of the word after it. */
  readonly end: number;
  readonly written: string;
  /** False if the words can also be read another way. */
  readonly isSure: boolean;
}

export const matches = (pattern: RegExp, word: string | undefined) => pattern.test(word ?? "");

/** One phrase followed by another, with `between` written between them. */
export const joinWritten = (first: WrittenPhrase, between: string, second: WrittenPhrase): WrittenPhrase => ({
  end: second.end,
  written: first.written + between + second.written,
  isSure: first.isSure && second.isSure,
});

export const CURRENCY =
  /^(?:eur(?:o|a|á|u|e|om|ám|ách|ami)?|korún|korun(?:a|y|u|e|ou|ám|ách|ami)|dolár(?:e|a|ov|och|om|mi)?)$/;
export const CENT = /^(?:euro)?cent(?:y|u|a|ov|och|om|mi|ami)?$/;
export const PERCENT = /^(?:%|percent(?:o|a|á|u|e|om|ám|ách|ami)?)$/;
export const DECIMAL_POINT = /^cel(?:á|é|ých|ej|ú)$/;
const DURATION = /^(?:dni|dní|dňov|dňoch|týždne|týždňov|mesiace|mesiacov|roky|rokov|hodiny|hodín|krát)$/;

const isUnit = (word: string | undefined) =>
  [CURRENCY, CENT, PERCENT, DURATION].some((unit) => matches(unit, word));

/** True if a number starts here that measures something, as in `dvesto eur`, `tri dni` or `päť celých dva`. */
export const isQuantityAt = (words: SpokenWords, at: number) =>
  cardinalsAt(words, at).some(
    ({ end }) =>
      isUnit(words[end]) || (matches(DECIMAL_POINT, words[end]) && cardinalsAt(words, end + 1).length > 0),
  );

/**
 * A number that no word closes, such as a year or the number of a section. Where more number words follow
 * it, it is sure only if they divide in just one way into this number and a quantity.
 */
export function openNumberAt(
  words: SpokenWords,
  at: number,
  fits: (numeral: Numeral) => boolean,
): (WrittenPhrase & Numeral) | undefined {
  const fitting = numeralsAt(words, at).filter(fits);
  const readings = fitting.filter(
    ({ end }) =>
      !isUnit(words[end]) && (cardinalsAt(words, end).at(-1)?.form !== "plain" || isQuantityAt(words, end)),
  );
  const isQuantity = isQuantityAt(words, at);
  const best = readings[0] ?? (isQuantity ? undefined : fitting[0]);
  if (!best) return undefined;
  const mayBeOneOf =
    best.end > at + 1 && words[best.end - 1] === "jeden" && matches(/^zo?$/, words[best.end]);
  return {
    ...best,
    written: String(best.value),
    isSure: readings.length === 1 && !isQuantity && !mayBeOneOf,
  };
}
