import type { LanguageCode } from "../../languages/language.ts";
import { parseBrackets } from "../../text/brackets.ts";
import { capitalised } from "../../text/capitals.ts";
import { type Range, rangeAt, rangeOfMatch } from "../../text/range.ts";
import { BRACKET_MARK, outerView, type Split, split } from "../../text/split.ts";

/** Terms that one office tells apart, in the order its user gave them. */
export interface HouseTerms {
  readonly language: LanguageCode;
  readonly terms: readonly string[];
}

/** One use of a term, with the text on either side. */
export interface HousePhrase {
  readonly before: string;
  readonly choice: number;
  readonly after: string;
}

/** All that is kept of the user's documents. Any release can train from it, so this is what is shared. */
export interface HouseSet extends HouseTerms {
  readonly id: string;
  /** By document, each in order. */
  readonly phrases: readonly (readonly HousePhrase[])[];
}

/** About fifteen words, the widest window. */
const PHRASE_REACH: Readonly<Record<LanguageCode, number>> = { ja: 35, sk: 110 };

/** What NFKC changes, with the marks that belong to it. */
export const UNUSUAL_FORM = /[ｦ-ﾝ][ﾞﾟ]?|\P{M}\p{M}+|[！-～\u00A0]/gu;

const folded = (term: string) => term.normalize("NFKC").toLowerCase();

function patternOf({ language, terms }: HouseTerms): RegExp {
  const longestFirst = terms.map(folded).sort((a, b) => b.length - a.length);
  const term = longestFirst.map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("|");
  return new RegExp(language === "ja" ? term : `(?<![\\p{L}\\d])(?:${term})(?![\\p{L}\\d])`, "giu");
}

/** The uses of a set's terms in a paragraph, outside 「」, each read without its inner expressions. */
export function usesIn(paragraph: string, set: HouseTerms): (HousePhrase & Range)[] {
  const pattern = patternOf(set);
  const reach = PHRASE_REACH[set.language];
  const { brackets, quotes } = parseBrackets(paragraph);

  function usesOf(text: Split): (HousePhrase & Range)[] {
    const view = outerView(paragraph, text).replace(UNUSUAL_FORM, (letter) => letter.normalize("NFKC"));
    const slice = (from: number, to: number) =>
      view.text.slice(Math.max(0, from), to).replaceAll(BRACKET_MARK, "");
    const uses = [...view.text.matchAll(pattern)].map((match) => {
      const { from, to } = rangeOfMatch(match);
      const choice = set.terms.map(folded).indexOf(folded(match[0]));
      return {
        ...view.origin({ from, to }),
        before: slice(from - reach, from),
        choice,
        after: slice(to, to + reach),
      };
    });
    return uses.concat(text.inner.flatMap(usesOf));
  }

  return usesOf(split(paragraph, { from: 0, to: paragraph.length }, brackets)).filter(
    ({ from, choice }) => choice >= 0 && !rangeAt(quotes, from),
  );
}

/** The phrases that one of the user's documents gives to learn from. */
export function findHousePhrases(document: string, set: HouseTerms): HousePhrase[] {
  return document
    .split("\n")
    .flatMap((paragraph) => usesIn(paragraph, set))
    .map(({ before, choice, after }) => ({ before, choice, after }));
}

/** A Slovak term that opened a sentence keeps its capital. */
export function inCaseOf(written: string, listed: string, replacement: string): string {
  const isCapitalised = /^\p{Lu}/u.test(written) && !/^\p{Lu}/u.test(listed);
  return isCapitalised ? capitalised(replacement) : replacement;
}
