import type { Range } from "../../text/range.ts";
import type { Dictionary } from "./dictionary.ts";

/** A word, number or single mark. */
export interface SlovakToken extends Range {
  readonly text: string;
}

/** A number or code with its inner marks, a word, or any other sign. */
const TOKEN = /[\dX]+(?:[.,:/][\dX]+)+|[\p{L}\d]+|\S/gu;

/** The paragraph has composed accents and no soft hyphens. */
export function tokensIn(paragraph: string): SlovakToken[] {
  return Array.from(paragraph.matchAll(TOKEN), ({ 0: run, index }) => ({
    from: index,
    to: index + run.length,
    text: run,
  }));
}

/** Stands before and after each paragraph. */
export const PARAGRAPH_EDGE = "¶";
/** The rival of a word that should not be there, and what rightly stands between two words. */
export const NO_WORD = "∅";

export const isWord = (text: string) => /^\p{L}\p{Ll}{0,30}$/u.test(text);

/** Small numbers govern the case of a noun, so they are kept. Courts blank out names and dates with X. */
function formOf(text: string): string {
  if (isWord(text) || /^[1-4]$/.test(text)) return text.toLowerCase();
  return text
    .replace(/[\dX]/g, "9")
    .replace(/9{5,}/g, "99999")
    .replace(/\p{Lu}+/gu, "A")
    .replace(/\p{Ll}+/gu, "a")
    .replace(/[„“”]/, '"')
    .slice(0, 10);
}

/** The features by which a word is weighed against its rivals. The first is the word itself. */
export function spellingFeatures(text: string): string[] {
  const form = formOf(text);
  return [`=${form}`, `${form.slice(0, 5)}-`, `-${form.slice(-2)}`, `--${form.slice(-4)}`];
}

/** What is also known of a word as the context of others: its capital, and its pattern of inflection. */
export function contextFeatures(text: string, dictionary: Dictionary): string[] {
  if (!isWord(text)) return ["sign", "sign"];
  const word = text.toLowerCase();
  const { parts } = dictionary.grammarOf(word);
  const shape = word === text ? "lower" : text.length === 1 ? "initial" : "capital";
  return [`${shape} ${parts}`, `${parts} -${word.slice(-2)}`];
}
