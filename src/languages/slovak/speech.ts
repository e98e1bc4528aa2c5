import { capitalised } from "../../text/capitals.ts";
import { count } from "../../text/count.ts";
import { byStart, reachesInto } from "../../text/range.ts";
import type { Rewrite, Speech } from "../speech.ts";
import { TITLES } from "./abbreviations.ts";
import type { GrammarOf } from "./parts-of-speech.ts";
import { relativeClauseCommas } from "./relative-clauses.ts";
import { speltAbbreviationsIn } from "./spelt-letters.ts";
import { spokenMarksIn } from "./spoken-marks.ts";
import { spokenNumbersIn } from "./spoken-numbers/spoken-numbers.ts";

/** The rewrites of `first`, with those of `second` that keep clear of them. */
const merged = (first: readonly Rewrite[], second: readonly Rewrite[]) =>
  [...first, ...second.filter((rewrite) => !reachesInto(first, rewrite))].sort(byStart);

/** The dot of an abbreviation ends its sentence too, so a stop after s. r. o. adds nothing. That of a label is sure. */
function withoutSecondDots(rewrites: readonly Rewrite[]): Rewrite[] {
  return rewrites.map((rewrite, i) => {
    const [previous, next] = [rewrites[i - 1], rewrites[i + 1]];
    const losesDot = next?.insert === "." && next.from === rewrite.to && /\p{L}\.$/u.test(rewrite.insert);
    if (losesDot && rewrite.likelihood === "certain")
      return { ...rewrite, insert: rewrite.insert.slice(0, -1) };
    const isDot =
      rewrite.insert === "." &&
      previous?.to === rewrite.from &&
      /\p{L}\.$|^(?:\d{1,3}|[IVX]+)$/u.test(previous.insert);
    return isDot ? { ...rewrite, likelihood: "certain" } : rewrite;
  });
}

/** A citation that opens a sentence brings its own capital, since no other edit may reach into it. */
const withOpeningCapitals = (rewrites: readonly Rewrite[]): Rewrite[] =>
  rewrites.map((rewrite, i) => {
    const previous = rewrites[i - 1];
    const followsEnd =
      previous &&
      previous.likelihood !== "remote" &&
      /^[.\n]$/.test(previous.insert) &&
      rewrite.from - previous.to <= 1;
    return followsEnd && rewrite.kind === "citation"
      ? { ...rewrite, insert: capitalised(rewrite.insert) }
      : rewrite;
  });

export function slovakSpeech(grammarOf: GrammarOf): Speech {
  return {
    wordLength: 7,
    stop: ".",
    space: " ",
    beforeCapital: /^\d{1,3}(?=(?:[a-z]{1,5}\/|[a-z]{2,5} )\d{1,5}\/\d{2,4}(?!\d))/,
    lowerCase: /(?<![\p{L}\p{M}])(?:s\.? r\.? o|t\.? j)(?![\p{L}\p{M}])/gu,
    rewritesIn(text) {
      const numbers = spokenNumbersIn(text).map(
        ({ isSure, ...number }): Rewrite => ({ ...number, likelihood: isSure ? "certain" : "remote" }),
      );
      const letters = speltAbbreviationsIn(text).map((spelt) =>
        spelt.insert.endsWith(".") && text[spelt.to] === "." ? { ...spelt, to: spelt.to + 1 } : spelt,
      );
      const all = merged(merged(numbers, letters), spokenMarksIn(text, grammarOf));
      return withOpeningCapitals(withoutSecondDots(all));
    },
    saysNumbers: (text, rewrites) =>
      rewrites.filter(({ insert }) => /§|\d\/\d|^\d+\. \S+ \d{4}/.test(insert)).length > count(text, /§/g),
    byGrammar: (words) => new Map([...relativeClauseCommas(words)].map(([i, comma]) => [i, { comma }])),
    mayBeSentence: (words) => words.some(({ isFiniteVerb }) => isFiniteVerb),
    mayEndAtPause: () => false,
    capitalise: (word) => TITLES.find((title) => title.toLowerCase() === word) ?? capitalised(word),
  };
}
