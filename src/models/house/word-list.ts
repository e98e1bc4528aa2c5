import { findQuotes } from "../../text/quotes.ts";
import { byStartLongestFirst, type Range, rangeAt, rangeOfMatch } from "../../text/range.ts";
import { RewrittenText } from "../../text/rewritten-text.ts";
import { inCaseOf, UNUSUAL_FORM } from "./house-set.ts";

/** One entry of a user's list of wrong and right words. */
export interface HouseWord {
  /** A word, or a regular expression written `/source/flags`. */
  readonly wrong: string;
  /** Empty if the word is only to be pointed out. After a regular expression, `$1` is its first group. */
  readonly right: string;
  /** True if the word is to be deleted. Its `right` is then empty. */
  readonly deletes?: boolean | undefined;
  /** The office's reason, shown on the card. */
  readonly note?: string | undefined;
  /** A group of the regular expression that excuses a match by taking part in it. */
  readonly unlessGroup?: number | undefined;
}

/** A place that an entry objects to, and what it would have there. */
export interface WordUse extends Range {
  readonly word: HouseWord;
  readonly right: string;
}

/** The expression of an entry, or undefined if it is a plain word. Throws if it is malformed. */
export function patternOf(wrong: string): RegExp | undefined {
  const [, source, flags = ""] = /^\/(.+)\/([gimsuy]*)$/.exec(wrong) ?? [];
  return source === undefined ? undefined : new RegExp(source, `g${flags.replace(/[gy]/g, "")}`);
}

/** A piece of an expression's source: an escape, a class, a counted repeat, or one character. */
const PIECE = /\\.|\[(?:\\.|[^\]])*\]|\{\d+,\d*\}|./gs;
const LONGEST_RUN = 100;

function boundedRepeat(piece: string): string {
  const [, least, most] = /^\{(\d+),(\d*)\}$/.exec({ "*": "{0,}", "+": "{1,}" }[piece] ?? piece) ?? [];
  if (least === undefined) return piece;
  return `{${least},${Math.max(Number(least), Math.min(Number(most || Infinity), LONGEST_RUN))}}`;
}

/** An open repeat, as in `(.+)等`, takes time by the square of a paragraph's length, and two by the cube. */
const bounded = ({ source, flags }: RegExp) => new RegExp(source.replace(PIECE, boundedRepeat), flags);

/** Lower case of the same length, so that offsets hold. */
const lowerCase = (text: string) =>
  text.replace(/\p{Lu}/gu, (letter) => letter.toLowerCase().slice(0, letter.length));

const keyOf = (word: string) => lowerCase(word.replace(UNUSUAL_FORM, (letter) => letter.normalize("NFKC")));

/** Japanese has no spaces, so only words in an alphabet can be held to be whole. */
const LETTERS = /^[\p{sc=Latin}\d]{2}$/u;
const cutsWord = (text: string, at: number) => at > 0 && LETTERS.test(text.slice(at - 1, at + 1));

/** True if the wrong word at this place is a part of the right one, as サーバ is of サーバー. */
function isPartOfRight(text: string, at: number, wrong: string, right: string): boolean {
  const offset = right.indexOf(wrong);
  return right !== wrong && offset >= 0 && at >= offset && text.startsWith(right, at - offset);
}

/** A sign of another width is another sign: an entry for ， is not about the comma of 1,000. */
const isOtherSign = (written: string, { wrong }: HouseWord) =>
  !/[\p{L}\p{N}]/u.test(wrong) && written !== wrong;

/** An entry that is about capitals or width is taken as it is. */
const rightFor = (written: string, { wrong, right }: HouseWord) =>
  keyOf(wrong) === keyOf(right) ? right : inCaseOf(written, wrong, right);

/** Finds the entries of a list in a paragraph. Words match in any width, case and Unicode form. */
export class WordList {
  /** By first character, the longest first. */
  readonly #words = new Map<string, { key: string; word: HouseWord }[]>();
  readonly #patterns: { pattern: RegExp; word: HouseWord }[] = [];

  constructor(words: readonly HouseWord[]) {
    for (const word of words.toSorted((a, b) => b.wrong.length - a.wrong.length)) {
      const [pattern, key] = [patternOf(word.wrong), keyOf(word.wrong)];
      if (pattern) {
        this.#patterns.push({ pattern: bounded(pattern), word });
      } else {
        const alike = this.#words.get(key.charAt(0)) ?? [];
        alike.push({ key, word });
        this.#words.set(key.charAt(0), alike);
      }
    }
  }

  /** In order, and never overlapping. What stands in 「」 is another text's, and is left alone. */
  usesIn(paragraph: string): WordUse[] {
    const uses = [...this.#wordsIn(paragraph), ...this.#matchesIn(paragraph)];
    if (uses.length === 0) return [];
    const { quotes } = findQuotes(paragraph);
    let reached = 0;
    return uses.sort(byStartLongestFirst).filter(({ from, to, right }) => {
      if (from < reached) return false;
      // A match that is already right still shields what it holds.
      reached = to;
      return paragraph.slice(from, to).normalize() !== right.normalize() && !rangeAt(quotes, from);
    });
  }

  #wordsIn(paragraph: string): WordUse[] {
    if (this.#words.size === 0) return [];
    const view = new RewrittenText(paragraph).replace(UNUSUAL_FORM, (letter) => letter.normalize("NFKC"));
    const text = lowerCase(view.text);
    const uses: WordUse[] = [];
    for (let at = 0; at < text.length; at++) {
      const found = this.#words.get(text.charAt(at))?.find(({ key, word }) => {
        if (!text.startsWith(key, at) || cutsWord(text, at) || cutsWord(text, at + key.length)) return false;
        const { from, to } = view.origin({ from: at, to: at + key.length });
        return !isOtherSign(paragraph.slice(from, to), word);
      });
      if (!found || isPartOfRight(text, at, found.key, keyOf(found.word.right))) continue;
      const range = view.origin({ from: at, to: at + found.key.length });
      uses.push({
        ...range,
        word: found.word,
        right: rightFor(paragraph.slice(range.from, range.to), found.word),
      });
    }
    return uses;
  }

  #matchesIn(paragraph: string): WordUse[] {
    return this.#patterns.flatMap(({ pattern, word }) =>
      [...paragraph.matchAll(pattern)]
        .filter((match) => match[0] && !(word.unlessGroup && match[word.unlessGroup]))
        .map((match) => ({
          ...rangeOfMatch(match),
          word,
          right: word.right.replace(/\$(\d)/g, (_, group: string) => match[Number(group)] ?? ""),
        })),
    );
  }
}
