import { type HouseWord, patternOf } from "../models/house/word-list.ts";

export const MAX_WORDS = 10_000;
const MAX_LENGTH = 500;

/** With more, or with a repeated group, one paragraph could keep an expression busy for hours. */
const MOST_REPEATS = 2;

/** Each `?` and `|` multiplies the ways in which an expression may try to match at one place. */
const MOST_WAYS = 1e6;

function countWays(structure: string): number {
  const open = [{ before: 0, ways: 1 }];
  const close = () => {
    const { before = 0, ways = 1 } = open.pop() ?? {};
    return before + ways;
  };
  for (const sign of structure.replaceAll("(?", "(")) {
    if (sign === "(") open.push({ before: 0, ways: 1 });
    else if (sign === "|") open.push({ before: close(), ways: 1 });
    const factor = sign === ")" ? close() : sign === "?" ? 2 : 1;
    const group = open.at(-1);
    if (group) group.ways *= factor;
  }
  return close();
}

function isQuick({ source }: RegExp, mostWays: number): boolean {
  const structure = source.replace(/\\.|\[(?:\\.|[^\]])*\]/g, "x");
  const repeats = structure.match(/[*+]|\{\d*,\d*\}/g) ?? [];
  return repeats.length <= MOST_REPEATS && !/\)[*+{]/.test(structure) && countWays(structure) <= mostWays;
}

/** True if an entry is short, stays within a paragraph, and has no expression that is malformed or slow. */
export function isWordUsable({ wrong, right, note = "" }: HouseWord, mostWays = MOST_WAYS): boolean {
  const isPlain = (text: string) => text.length <= MAX_LENGTH && !/\p{Cc}/u.test(text);
  if (!wrong.trim() || ![wrong, right, note].every(isPlain)) return false;
  try {
    const pattern = patternOf(wrong);
    return !pattern || isQuick(pattern, mostWays);
  } catch {
    return false;
  }
}

/** What a file of words gave, and the rows, rules or imports in it that cannot be used. */
export interface ReadWords {
  readonly words: readonly HouseWord[];
  readonly skipped: readonly string[];
}

export const oneLine = (text = "") => text.replace(/\s+/g, " ").trim();

/** Keeps the first usable entry for each wrong word, and names one that contradicts it. A string stands for something that gave no entry. */
export function sortOutWords(entries: readonly (HouseWord | string)[]): ReadWords {
  const words = new Map<string, HouseWord>();
  const skipped: string[] = [];
  for (const entry of entries) {
    if (typeof entry === "string") skipped.push(entry);
    else if (!isWordUsable(entry)) skipped.push(entry.wrong);
    else if (!words.has(entry.wrong)) words.set(entry.wrong, entry);
    else if (words.get(entry.wrong)?.right !== entry.right) skipped.push(`${entry.wrong} → ${entry.right}`);
  }
  return { words: [...words.values()], skipped };
}
