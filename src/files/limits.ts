import { parseBrackets } from "../text/brackets.ts";
import { MAX_BRACKET_DEPTH, MAX_CHARACTERS } from "../text/limits.ts";
import type { Problem } from "./problem.ts";

export const MAX_MEGABYTES = 100;

/** Why a file of this size, zipped or not, is refused; if it is. Ask before reading the file. */
export function problemWithSize(bytes: number): Problem | undefined {
  return bytes > MAX_MEGABYTES * 1_000_000 ? { kind: "tooLarge" } : undefined;
}

const isTooDeep = (paragraph: string) =>
  paragraph.length > 2 * MAX_BRACKET_DEPTH && parseBrackets(paragraph).isTooDeep;

/** Why a text, opened or pasted, is refused; if it is. */
export function problemWithText(text: string): Problem | undefined {
  if (text.length > MAX_CHARACTERS) return { kind: "tooLong" };
  return text.split("\n").some(isTooDeep) ? { kind: "tooDeep" } : undefined;
}
