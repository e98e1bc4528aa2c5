import { findAll } from "./find-all.ts";
import { MAX_BRACKET_DEPTH } from "./limits.ts";
import { KANJI_DIGITS } from "./numerals.ts";
import { findQuotes } from "./quotes.ts";
import { byStart, matchesAt, type Range, rangeAt, rangeOfMatch } from "./range.ts";

/** A parenthesised expression, its two brackets included. */
export interface Bracket extends Range {
  /** 1 for a bracket in the main clause. */
  readonly depth: number;
  readonly children: readonly Bracket[];
}

export interface BracketTree {
  readonly brackets: readonly Bracket[];
  /** The outermost 「」 quotations. Brackets inside them belong to the quoted text and are ignored. */
  readonly quotes: readonly Range[];
  /** Positions of the brackets and quotation marks that have no partner, in order. */
  readonly unmatched: readonly number[];
  /** True if some pair lies deeper than `MAX_BRACKET_DEPTH` and is therefore missing from the tree. */
  readonly isTooDeep: boolean;
}

const NUMERAL = `(?:[0-9０-９]{1,3}|[${KANJI_DIGITS}十]{1,3})`;
const LETTER = "(?:[ivxｉｖｘ]{2,5}|[a-zA-Zａ-ｚＡ-ＺⅠ-ⅿ]|[ぁ-んァ-ンｦ-ﾝ]{1,2})";

/** A label such as (1), （ア） or (iv), matched whole so that its brackets are skipped; or one bracket. */
const LABEL_OR_BRACKET = new RegExp(`[(（](?:${NUMERAL}(?:の${NUMERAL})?|${LETTER})[)）]|[()（）]`, "g");

/** Labels with no opening bracket: `písm. a)`, 前条ア）. The same ending can also close a real bracket. */
const LETTER_LABEL =
  /(?<=(?:^|[\s.,、，。/„")–-])(?:[a-zA-Z]{1,2}|[ivx]{3,4})|písm\. ?[a-z] |(?<![ァ-ーａ-ｚ])[ａ-ｚァ-ンⅰ-ⅹ])[)）]/y;

/** List numbers and footnote marks: １）, `predpisu12a)`, `*)`, and any character or two that open a line: 注）. */
const NUMBER_LABEL =
  /(?<=\d(?:\.|[a-z]{0,4})|\*)\)|(?<=(?<![0-9０-９])[0-9０-９]{1,2}|[①-⑳※]|^\s{0,20}(?:[-*・] ?)?[\p{L}\p{N}]{1,2})[)）]/uy;

const isOpening = (paragraph: string, at: number) => "(（".includes(paragraph.charAt(at));

/** A closing bracket ends a label only where there are more of them than opening ones. */
function labelEndsAmong(paragraph: string, positions: readonly number[]): Set<number> {
  const labelEnds = new Set<number>();
  const doubtful: number[] = [];
  let depth = 0;
  for (const at of positions) {
    if (isOpening(paragraph, at)) {
      depth += 1;
      continue;
    }
    const mayEndLabel = matchesAt(LETTER_LABEL, paragraph, at) || matchesAt(NUMBER_LABEL, paragraph, at);
    if (depth > 0) {
      depth -= 1;
      if (mayEndLabel) doubtful.push(at);
    } else {
      const labelEnd = mayEndLabel ? at : doubtful.pop();
      if (labelEnd !== undefined) labelEnds.add(labelEnd);
    }
  }
  return labelEnds;
}

export interface RoundBrackets {
  /** In order of their opening brackets. */
  readonly pairs: readonly Range[];
  readonly unmatched: readonly number[];
  /** Closing brackets that were taken for the end of a label, such as `a)`. */
  readonly labelEnds: readonly number[];
  /** Opening brackets whose partner could also be the end of a label. */
  readonly closedByLabel: readonly number[];
}

/** Pairs the round brackets that stand outside `quotes`. */
export function pairRoundBrackets(paragraph: string, quotes: readonly Range[]): RoundBrackets {
  const positions = findAll(paragraph, LABEL_OR_BRACKET)
    .map(rangeOfMatch)
    .filter(({ from, to }) => to - from === 1 && !rangeAt(quotes, from))
    .map(({ from }) => from);
  const labelEnds = labelEndsAmong(paragraph, positions);
  const pairs: Range[] = [];
  const open: number[] = [];
  const strayClosers: number[] = [];
  for (const at of positions) {
    if (isOpening(paragraph, at)) {
      open.push(at);
    } else if (!labelEnds.has(at)) {
      const from = open.pop();
      if (from === undefined) strayClosers.push(at);
      else pairs.push({ from, to: at + 1 });
    }
  }
  return {
    pairs: pairs.sort(byStart),
    unmatched: [...strayClosers, ...open],
    labelEnds: [...labelEnds],
    closedByLabel: pairs
      .filter(({ to }) => matchesAt(LETTER_LABEL, paragraph, to - 1))
      .map(({ from }) => from),
  };
}

function nest(pairs: readonly Range[]): Pick<BracketTree, "brackets" | "isTooDeep"> {
  const brackets: Bracket[] = [];
  const ancestors: { to: number; children: Bracket[] }[] = [];
  let isTooDeep = false;
  for (const { from, to } of pairs) {
    while ((ancestors.at(-1)?.to ?? Infinity) <= from) ancestors.pop();
    if (ancestors.length === MAX_BRACKET_DEPTH) {
      isTooDeep = true;
      continue;
    }
    const bracket = { from, to, depth: ancestors.length + 1, children: [] };
    (ancestors.at(-1)?.children ?? brackets).push(bracket);
    ancestors.push(bracket);
  }
  return { brackets, isTooDeep };
}

/** Parses the round brackets of a paragraph, in either width. Labels and quotations stay plain text. */
export function parseBrackets(paragraph: string): BracketTree {
  const { quotes, unmatched: strayQuotes } = findQuotes(paragraph);
  const { pairs, unmatched } = pairRoundBrackets(paragraph, quotes);
  return { ...nest(pairs), quotes, unmatched: [...unmatched, ...strayQuotes].sort((a, b) => a - b) };
}

/** Every bracket of a tree, each before those inside it. */
export function allBrackets(brackets: readonly Bracket[]): Bracket[] {
  return brackets.flatMap((bracket) => [bracket, ...allBrackets(bracket.children)]);
}
