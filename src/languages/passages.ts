import { parseBrackets } from "../text/brackets.ts";
import { MappedText } from "../text/mapped-text.ts";
import { indexAt, type Range, rangeAt, rangeOfMatch } from "../text/range.ts";
import { type Split, split } from "../text/split.ts";
import type { Language } from "./language.ts";
import type { Lexer, Word } from "./word.ts";

/** Keeps the network's work per passage bounded, even in text with no punctuation. */
const MAX_TOKENS = 256;

/** The place between two words where a comma stands or could. */
export interface Gap {
  /** Where a comma would be inserted: after the word and any bracket that follows it. */
  readonly at: number;
  readonly comma: Range | undefined;
}

export interface Token {
  readonly word: Word;
  readonly gap: Gap | undefined;
  readonly isBeforeBracket: boolean;
  /** Quoted text is a fragment of some other text, and keeps that text's usage. */
  readonly isQuoted: boolean;
}

/** What the models read in one go: a paragraph's outer text or one inner expression, or part of a long one. */
export interface Passage {
  readonly isInner: boolean;
  readonly tokens: readonly Token[];
}

function lastBetween(ranges: readonly Range[], from: number, to: number): Range | undefined {
  const range = ranges[indexAt(ranges, to - 1)];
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

/** Reads a paragraph as its outer text and then each inner expression, or whole if `isSplit` is false. */
export function passagesOf(paragraph: string, language: Language, lex: Lexer, isSplit = true): Passage[] {
  const { brackets, quotes } = parseBrackets(paragraph);

  function tokensOf(text: Split): Token[] {
    const outer = MappedText.ofOuter(text);
    const commas = [...outer.text.matchAll(language.comma)].map((match) => outer.origin(rangeOfMatch(match)));
    const words = lex(outer, paragraph);
    return words.map((word, i) => {
      const next = words[i + 1];
      const inner = lastBetween(text.inner, word.to, next?.from ?? text.to);
      const gap =
        next && word.mayTakeComma && word.to <= next.from
          ? { at: inner ? inner.to + 1 : word.to, comma: lastBetween(commas, word.to, next.from) }
          : undefined;
      const isQuoted = word.to < (rangeAt(quotes, word.from)?.to ?? 0);
      return { word, gap, isBeforeBracket: !!inner, isQuoted };
    });
  }

  const read = (text: Split, isInner: boolean): Passage[] => [
    ...cutLong(tokensOf(text)).map((tokens) => ({ isInner, tokens })),
    ...text.inner.flatMap((expression) => read(expression, true)),
  ];
  return read(split(paragraph, { from: 0, to: paragraph.length }, isSplit ? brackets : []), false);
}
