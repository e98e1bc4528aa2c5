import { matchByKey, zip } from "../text/match.ts";
import type { Phrase, Version } from "./comparison.ts";
import { wordEdits } from "./words.ts";

export const OMITTED = "（略）";

/** The placeholder shown for the version that lacks a line or a row. */
export const LACKING: Readonly<Record<Version, string>> = { before: "（新設）", after: "（削る）" };

export const phrasesOf = (text: string, isChanged = false): Phrase[] => (text ? [{ text, isChanged }] : []);

/** Two texts with the words that differ underlined. */
export function underline(before: string, after: string): Record<Version, Phrase[]> {
  const [olds, news]: [Phrase[], Phrase[]] = [[], []];
  let copied = 0;
  for (const { from, to, insert } of [...wordEdits(before, after), { from: Infinity, to: 0, insert: "" }]) {
    const same = phrasesOf(before.slice(copied, from));
    olds.push(...same, ...phrasesOf(before.slice(from, to), true));
    news.push(...same, ...phrasesOf(insert, true));
    copied = to;
  }
  return { before: olds, after: news };
}

/** Lines that differ face each other in order, and sooner those that open alike. */
export const faceLines = <T extends { readonly text: string }>(olds: readonly T[], news: readonly T[]) =>
  matchByKey(
    olds,
    news,
    ({ text }) => text,
    (a, b) => matchByKey(a, b, ({ text }) => text.split(/\s/, 1)[0] ?? "", zip),
  );
