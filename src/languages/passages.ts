import { parseBrackets } from "../text/brackets.ts";
import { findAll } from "../text/find-all.ts";
import { paragraphsOf } from "../text/paragraphs.ts";
import { indexAt, lastFrom, type Range, rangeAt, rangeOfMatch, shift } from "../text/range.ts";
import { outerView, type Split, split } from "../text/split.ts";
import type { Language } from "./language.ts";
import type { Lexer, Word } from "./word.ts";

/** Keeps the network's work per passage bounded, even in text with no punctuation. */
const MAX_TOKENS = 256;

/** How many of the words before a bracket are read with what it holds. */
const HEAD_WORDS = 4;

/** The place between two words where a comma stands or could. */
export interface Gap {
  /** Where a comma would be inserted: after the word and any bracket that follows it. */
  readonly at: number;
  readonly comma: Range | undefined;
  /** Two Japanese nouns are a compound without a comma and a list with one, and only the writer knows which. */
  readonly isBetweenNouns: boolean;
}

export interface Token {
  readonly word: Word;
  readonly gap: Gap | undefined;
  readonly isBeforeBracket: boolean;
  /** A line break is a pause in a dictation. */
  readonly endsLine: boolean;
  /** Quoted text is a fragment of some other text, and keeps that text's usage. */
  readonly isQuoted: boolean;
}

/** What the models read in one go: a paragraph's outer text or one inner expression, or part of a long one. */
export interface Passage {
  readonly isInner: boolean;
  /** Words that are read first but not judged: the noun before a bracket, or what leads into an item. */
  readonly lead: readonly Token[];
  readonly tokens: readonly Token[];
}

/** A line as the tokens of its outer text, however many, and the passages in its brackets. */
export interface LexedLine {
  readonly outer: readonly Token[];
  readonly inner: readonly Passage[];
}

function lastBetween(ranges: readonly Range[], from: number, to: number): Range | undefined {
  const range = lastFrom(ranges, to - 1);
  return range && range.from >= from ? range : undefined;
}

function cutLong(tokens: readonly Token[]): (readonly Token[])[] {
  const pieces = [];
  for (let from = 0; from < tokens.length; ) {
    const piece = tokens.slice(from, from + MAX_TOKENS);
    const sentenceEnd = piece.findLastIndex(({ word }) => word.endsSentence);
    if (from + piece.length < tokens.length && sentenceEnd >= 0) piece.length = sentenceEnd + 1;
    pieces.push(piece);
    from += piece.length;
  }
  return pieces;
}

/** A comma that ends a paragraph depends on the next one, so the last word has no gap. */
function passagesFrom(tokens: readonly Token[], isInner: boolean, lead: readonly Token[]): Passage[] {
  const last = tokens.at(-1);
  const closed = last?.gap ? tokens.with(-1, { ...last, gap: undefined }) : tokens;
  return cutLong(closed).map((piece, i) => ({ isInner, lead: i === 0 ? lead : [], tokens: piece }));
}

/** Brackets are read in place if `isSplit` is false. */
export function lexLine(line: string, language: Language, lex: Lexer, isSplit = true): LexedLine {
  const { brackets, quotes } = parseBrackets(line);

  function tokensOf(text: Split, isInner: boolean): Token[] {
    const outer = outerView(line, text);
    const commas = findAll(outer.text, language.comma).map((match) => outer.origin(rangeOfMatch(match)));
    const words = lex(outer, line);
    return words.map((word, i) => {
      const next = words[i + 1]?.from ?? text.to;
      const inner = lastBetween(text.inner, word.to, next);
      const isBetweenNouns = !!word.isNominal && !!words[i + 1]?.isNominal;
      const gap =
        word.mayTakeComma && word.to <= next
          ? { at: inner ? inner.to + 1 : word.to, comma: lastBetween(commas, word.to, next), isBetweenNouns }
          : undefined;
      const isQuoted = word.to < (rangeAt(quotes, word.from)?.to ?? 0);
      return { word, gap, isBeforeBracket: !!inner, endsLine: !isInner && i === words.length - 1, isQuoted };
    });
  }

  function innerPassages(parent: Split, ofParent: readonly Token[]): Passage[] {
    const words = parent.inner.length > 0 ? ofParent.map(({ word }) => word) : [];
    return parent.inner.flatMap((expression) => {
      const end = indexAt(words, expression.from) + 1;
      const head = ofParent.slice(Math.max(0, end - HEAD_WORDS), end);
      const tokens = tokensOf(expression, true);
      return [...passagesFrom(tokens, true, head), ...innerPassages(expression, tokens)];
    });
  }

  const whole = split(line, { from: 0, to: line.length }, isSplit ? brackets : []);
  const outer = tokensOf(whole, false);
  return { outer, inner: innerPassages(whole, outer) };
}

/** Reads a paragraph as its outer text and then each inner expression. `leadIn` is the line that an item hangs from. */
export function passagesOf(
  paragraph: string,
  language: Language,
  lex: Lexer,
  isSplit = true,
  leadIn = "",
): Passage[] {
  const { outer, inner } = lexLine(paragraph, language, lex, isSplit);
  const announcement = language.announcementIn(leadIn);
  const lead = announcement ? lexLine(announcement, language, lex).outer : [];
  return [...passagesFrom(outer, false, lead), ...inner];
}

function shiftToken(token: Token, distance: number): Token {
  const { word, gap } = token;
  const comma = gap?.comma && shift(gap.comma, distance);
  return { ...token, word: shift(word, distance), gap: gap && { ...gap, at: gap.at + distance, comma } };
}

/**
 * Reads several lines as one outer text and then each inner expression, in offsets of the whole. A last line
 * without its `\n` is taken to be cut off.
 */
export function passagesAcross(text: string, language: Language, lex: Lexer): Passage[] {
  const lines = paragraphsOf(text).map(({ text: line, from }) => {
    const { outer, inner } = lexLine(line, language, lex);
    const shifted = (tokens: readonly Token[]) => tokens.map((token) => shiftToken(token, from));
    return {
      outer: shifted(outer),
      inner: inner.map((passage) => ({ ...passage, tokens: shifted(passage.tokens) })),
    };
  });
  const tokens = lines.flatMap(({ outer }) => outer);
  const last = tokens.at(-1);
  if (last && !text.endsWith("\n")) tokens[tokens.length - 1] = { ...last, endsLine: false };
  const outer = last ? [{ isInner: false, lead: [], tokens }] : [];
  return [...outer, ...lines.flatMap(({ inner }) => inner)];
}
