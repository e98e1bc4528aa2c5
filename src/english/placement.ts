import { indexAt, type Range } from "../text/range.ts";
import type { Split } from "../text/split.ts";
import type { EnglishStretch } from "./stretches.ts";

/** A noun, with whatever qualifies it since the last comma or topic. */
const LAST_PHRASE = /(?:[^、は]*[のうくすつるたないき])?(?:もの|こと|[^ぁ-ん、]*)$/;
const LONGEST_PHRASE = 60;

function phraseBefore(outer: string, at: number): Range {
  const phrase = LAST_PHRASE.exec(outer.slice(Math.max(0, at - LONGEST_PHRASE), at))?.[0] ?? "";
  return { from: at - phrase.length, to: at };
}

/** What qualifies a noun comes before it in Japanese, but often after it in English. */
function pastQualifiers(stretches: readonly EnglishStretch[], place: number, phrase: Range): number {
  let end = place;
  for (let i = place; i < stretches.length; i++) {
    const source = stretches[i]?.source;
    if (source && (source.from < phrase.from || phrase.to <= source.from)) break;
    if (source) end = i + 1;
  }
  return end;
}

/**
 * For each inner expression, how many stretches come before its place: after the translation of the word it
 * followed, or of the nearest earlier word that has one, and after the rest of that word's phrase.
 */
export function placeInnerExpressions(
  stretches: readonly EnglishStretch[],
  { outer, inner }: Split,
): number[] {
  const ends = stretches
    .flatMap(({ source }, i) => (source ? { from: source.from, place: i + 1 } : []))
    .sort((a, b) => a.from - b.from || a.place - b.place);
  return inner.map(({ at }) => {
    const afterWord = ends[indexAt(ends, at - 1)]?.place;
    return afterWord ? pastQualifiers(stretches, afterWord, phraseBefore(outer, at)) : 0;
  });
}
