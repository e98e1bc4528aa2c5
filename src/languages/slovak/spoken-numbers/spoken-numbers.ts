import { capitalised } from "../../../text/capitals.ts";
import type { Edit } from "../../../text/edit.ts";
import { rangeOfMatch } from "../../../text/range.ts";
import type { NumberKind } from "../../speech.ts";
import { cardinalsAt, numeralsAt } from "../numerals.ts";
import { percentageAt, spokenAmountAt } from "./amounts.ts";
import { citationAt, opensCitation } from "./citations.ts";
import { dateAt, MONTH } from "./dates.ts";
import type { SpokenWords, WrittenPhrase } from "./phrase.ts";

const READERS = [
  ["citation", citationAt],
  ["date", dateAt],
  ["amount", spokenAmountAt],
  ["percentage", percentageAt],
] as const;

/** Words that a ruling writes with figures, such as `§ 517 ods. 2`. */
export interface SpokenNumber extends Edit {
  readonly kind: NumberKind;
  /** False if the words can also be read another way. */
  readonly isSure: boolean;
}

const WORD = /(?:ods|p(?:í|i\p{M})sm|(?:č|c\p{M})l?)\.|[\p{L}\p{M}\d]+|\n[^\S\n]*\n|\S/giu;

const wordOf = (token: RegExpExecArray | undefined) => token?.[0].normalize("NFC").toLowerCase() ?? "";

/**
 * One line break is only a pause. An empty line ends a phrase as a mark does, unless a number or a date may
 * go on after it, as some recognisers leave one after every utterance.
 */
function tokensOf(text: string): RegExpExecArray[] {
  return [...text.matchAll(WORD)].filter(([token], i, tokens) => {
    if (!token.startsWith("\n")) return true;
    const before = wordOf(tokens[i - 1]);
    const mayGoOn = MONTH.test(before) || numeralsAt([before], 0).length > 0;
    return !(mayGoOn && /^\p{Ll}/u.test(tokens[i + 1]?.[0] ?? ""));
  });
}

/** True if two figures would stand side by side, and so read as one: `roku 2019` and `400 eur`. */
const runTogether = (first: string, second: string) => /\d$/.test(first) && /^\d+(?![\d.])/.test(second);

function phraseAt(words: SpokenWords, at: number): [NumberKind, WrittenPhrase] | undefined {
  if (!opensCitation(words[at]) && numeralsAt(words, at).length === 0) return undefined;
  for (const [kind, read] of READERS) {
    const phrase = read(words, at);
    if (phrase) return [kind, phrase];
  }
  return undefined;
}

/** Enough for `1 250,50 EUR (`. */
const FIGURE_REACH = 8;

/** A sum is given in words on purpose after `slovom`, or after the same sum in figures. */
function isSpeltOutOnPurpose(words: SpokenWords, at: number): boolean {
  const before = words.slice(Math.max(0, at - FIGURE_REACH), at).join(" ");
  const figure = before
    .replace(/(?<=\d)(?: \.)? (?=\d{3}\b)/g, "")
    .match(/\b(\d+)(?: , \d+)?(?: (?:[^\p{L}\d ]|eur|sk))*$/u)?.[1];
  return /slov(?:om|ami)(?: :)?$/.test(before) || Number(figure) === cardinalsAt(words, at)[0]?.value;
}

/** The citations, dates, amounts and percentages that a dictation gives in words. They never overlap. */
export function spokenNumbersIn(text: string): SpokenNumber[] {
  const tokens = tokensOf(text);
  const words = tokens.map(wordOf);
  const numbers: SpokenNumber[] = [];
  let sureUpTo = 0;
  for (let at = 0; at < words.length; ) {
    const [kind, phrase] = phraseAt(words, at) ?? [];
    const [first, last] = [tokens[at], phrase && tokens[phrase.end - 1]];
    if (kind && phrase && first && last && !isSpeltOutOnPurpose(words, at)) {
      // A number word just before may be the start of this number.
      const continuesNumber =
        at > sureUpTo &&
        /^\d/.test(phrase.written) &&
        cardinalsAt(words, words[at - 1] === "-" ? at - 2 : at - 1).length > 0;
      const before = (at === sureUpTo ? numbers.at(-1)?.insert : words[at - 1]) ?? "";
      const isSure = phrase.isSure && !continuesNumber && !runTogether(before, phrase.written);
      const isCapital = /^\p{Lu}/u.test(first[0]);
      const insert = isCapital ? capitalised(phrase.written) : phrase.written;
      numbers.push({ from: first.index, to: rangeOfMatch(last).to, kind, insert, isSure });
      if (isSure) sureUpTo = phrase.end;
    }
    // The tail of a number is never read as a number of its own.
    at = phrase?.end ?? cardinalsAt(words, at)[0]?.end ?? at + 1;
  }
  return numbers;
}
