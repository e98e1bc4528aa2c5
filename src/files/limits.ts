import { parseBrackets } from "../text/brackets.ts";
import { MAX_BRACKET_DEPTH, MAX_CHARACTERS } from "../text/limits.ts";
import type { Problem } from "./problem.ts";

export const MAX_MEGABYTES = 100;

/** Why a file of this size, zipped or not, is refused; if it is. Ask before reading the file. */
export function problemWithSize(bytes: number): Problem | undefined {
  return bytes > MAX_MEGABYTES * 1_000_000 ? { kind: "tooLarge" } : undefined;
}

/** Why a text of this many characters is refused; if it is. */
export function problemWithLength(characters: number): Problem | undefined {
  return characters > MAX_CHARACTERS ? { kind: "tooLong" } : undefined;
}

const isTooDeep = (paragraph: string) =>
  paragraph.length > 2 * MAX_BRACKET_DEPTH && parseBrackets(paragraph).isTooDeep;

/** Why a text, opened or pasted, is refused; if it is. */
export function problemWithText(text: string): Problem | undefined {
  return (
    problemWithLength(text.length) ?? (text.split("\n").some(isTooDeep) ? { kind: "tooDeep" } : undefined)
  );
}

/** The characters that XML, and so a Word file, cannot hold: control characters and halves of surrogate pairs. */
export const NOT_XML = /[^\t\n\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;
