import { fold, unspaced } from "../text/folded.ts";
import { NUMERAL } from "../text/numerals.ts";
import { indexAt, rangeOfMatch } from "../text/range.ts";
import { SearchedText } from "../text/searched-text.ts";
import { type Span, textOfSpan } from "./passage.ts";
import { IN_NUMBER, type QuotableWord, splitWords } from "./words.ts";

const countIn = (text: string, sought: string) => text.split(sought).length;

/** Some spans in which words are looked for, as they read now. A table may be searched once for each of its rows. */
export class Scope {
  readonly #spans: readonly Span[];
  /** The folded passages in one text, and where each begins in it. */
  readonly #text: SearchedText;
  readonly #starts: { from: number }[] = [];
  #stretches: readonly (readonly [spaced: string, unspaced: string])[] | undefined;

  constructor(spans: readonly Span[]) {
    this.#spans = spans;
    let text = "";
    for (const { passage } of spans) {
      this.#starts.push({ from: text.length });
      text += `${passage.folded.text}\n`;
    }
    this.#text = new SearchedText(text);
  }

  /** Where some words stand, whatever their widths. Of two that overlap, the first counts. */
  find(words: string): Span[] {
    const sought = fold(words).text;
    const found: Span[] = [];
    for (const at of this.#text.find(sought)) {
      const index = indexAt(this.#starts, at);
      const { passage, from, to } = this.#spans[index] as Span;
      const start = at - (this.#starts[index]?.from ?? 0);
      const range = passage.folded.rangeOf({ start, end: start + sought.length });
      if (from <= range.from && range.to <= to) found.push({ passage, ...range });
    }
    return found;
  }

  /** True if the words also stand with a space or a line break inside them, as in text taken from a printed page. */
  breaks(words: string): boolean {
    const sought = fold(words).text;
    // A tab parts what no word runs across: cells, captions and labelled provisions.
    this.#stretches ??= this.#spans
      .map((span) => {
        const { role, opensLine } = span.passage;
        return role === "words" ? (opensLine && span.from === 0 ? " " : "\t") + textOfSpan(span) : "\t";
      })
      .join("")
      .split("\t")
      .filter((text) => /\S\s+\S/.test(text))
      .map((text) => [fold(text).text, unspaced(text)]);
    return (
      sought !== "" &&
      this.#stretches.some(([spaced, joined]) => countIn(joined, sought) > countIn(spaced, sought))
    );
  }
}

/** The の of 第二号の三十日 brings no branch number. */
const QUANTITY = `${NUMERAL}+(?:[万億円日月年人分倍歳割]|[,，]${NUMERAL})`;
const WHOLE_NUMBER = new RegExp(`${NUMERAL}(?:${NUMERAL}|[万億]|分(?=の${NUMERAL})|${IN_NUMBER})*`, "g");
const ENDS_IN_CITATION = new RegExp(`第${NUMERAL}+[編章節款目条号](?:の${NUMERAL}+)*$`);
const BRANCH = new RegExp(`^(?:の(?!一[^十百]|${QUANTITY})${NUMERAL}+)+`);
const LETTER = "[一-鿿々ァ-ヺー]";
const LATIN = "[A-Za-zＡ-Ｚａ-ｚ]";

/** Words that are written in kanji next to another word and form no compound with it. */
const STANDS_BEFORE = /(?:当該|その他|[各同該旧新])$/;
const STANDS_AFTER = new RegExp(
  `^(?:[及又若並等第中]|当該|以[上下内外前後降]|同じ|未満|その他|(?:[前後内]|現在)(?:(?!${LETTER})|${NUMERAL}))`,
);

const REACH = 12;

/** The longer number or word that an occurrence is cut out of. */
export interface Whole {
  /** `word`: 市長 in 副市長. `compound`: a phrase that ends between two nouns, as 同項の事業年度 does in 同項の事業年度開始. */
  readonly kind: "number" | "word" | "compound";
  readonly text: string;
}

function numberAround({ passage: { text }, from, to }: Span): Whole | undefined {
  const before = text.slice(Math.max(0, from - REACH), from);
  const [words, after] = [text.slice(from, to), text.slice(to, to + REACH)];
  const numbers = [...(before + words + after).matchAll(WHOLE_NUMBER)].map(rangeOfMatch);
  const across = (edge: number) => numbers.find((one) => one.from < edge && edge < one.to);
  const end = before.length + words.length;
  const head = before.slice(across(before.length)?.from ?? Infinity);
  const branch = ENDS_IN_CITATION.test(words) ? BRANCH.exec(after)?.[0] : undefined;
  const tail = after.slice(0, (across(end)?.to ?? end) - end) || branch || "";
  return head || tail ? { kind: "number", text: head + words + tail } : undefined;
}

/** Two characters between which a word runs on: Latin letters, or kanji and katakana. */
const RUNS_ON = new RegExp(`^(?:${LATIN}{2}|${LETTER}{2})$`);

/** The word that would be cut at an offset of a text. Undefined if a word ends there. */
function wordAcross(text: string, at: number): QuotableWord | undefined {
  if (at === 0 || !RUNS_ON.test(text.slice(at - 1, at + 1))) return undefined;
  if (STANDS_BEFORE.test(text.slice(Math.max(0, at - REACH), at))) return undefined;
  if (STANDS_AFTER.test(text.slice(at, at + REACH))) return undefined;
  return splitWords(text).find(({ from, to }) => from < at && at < to);
}

function wordAround(span: Span): Whole | undefined {
  const { passage, from, to } = span;
  const words = textOfSpan(span);
  if (/[第同前次].*[条項号]/.test(words)) return undefined;
  const start = wordAcross(passage.text, from)?.from ?? from;
  const end = wordAcross(passage.text, to)?.to ?? to;
  if (start === from && end === to) return undefined;
  const isPhrase = splitWords(words).filter(({ kind }) => kind === "term" || kind === "link").length > 1;
  const cutsAffix = from - start === 1 || end - to === 1;
  return { kind: isPhrase && !cutsAffix ? "compound" : "word", text: passage.text.slice(start, end) };
}

/** What an occurrence is cut out of, as 第五条 is out of 第五条の二 and 市長 out of 副市長. Undefined if it stands whole. */
export const wholeAround = (span: Span): Whole | undefined => numberAround(span) ?? wordAround(span);
