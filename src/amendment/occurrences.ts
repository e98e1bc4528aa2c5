import { fold, unspaced } from "../text/folded.ts";
import { NUMERAL } from "../text/numerals.ts";
import { indexAt, rangeOfMatch } from "../text/range.ts";
import { type Span, textOfSpan } from "./passage.ts";
import { IN_NUMBER } from "./words.ts";

const countIn = (text: string, sought: string) => text.split(sought).length;

/** Some spans in which words are looked for, as they read now. A table may be searched once for each of its rows. */
export class Scope {
  readonly #spans: readonly Span[];
  /** The folded passages in one text, and where each begins in it. */
  readonly #text: string;
  readonly #starts: { from: number }[] = [];
  #stretches: readonly (readonly [spaced: string, unspaced: string])[] | undefined;

  constructor(spans: readonly Span[]) {
    this.#spans = spans;
    let text = "";
    for (const { passage } of spans) {
      this.#starts.push({ from: text.length });
      text += `${passage.folded.text}\n`;
    }
    this.#text = text;
  }

  /** Where some words stand, whatever their widths. Of two that overlap, the first counts. */
  find(words: string): Span[] {
    const sought = fold(words).text;
    const found: Span[] = [];
    for (
      let at = sought ? this.#text.indexOf(sought) : -1;
      at >= 0;
      at = this.#text.indexOf(sought, at + sought.length)
    ) {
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
const LETTER = "[一-鿿々ァ-ヺー]";

/** Words that are written in kanji next to another word and form no compound with it. */
const STANDS_BEFORE = /(?:当該|その他|[各同該旧新])$/;
const STANDS_AFTER = /^(?:[及又若並等第中]|以[上下内外前後降]|その他)/;

const REACH = 12;

/** The longer number or word that an occurrence is cut out of, as 第五条 is out of 第五条の二 and 市長 out of 副市長. */
export function wholeAround({
  passage: { text },
  from,
  to,
}: Span): { kind: "number" | "word"; text: string } | undefined {
  const [before, words, after] = [
    text.slice(Math.max(0, from - REACH), from),
    text.slice(from, to),
    text.slice(to, to + REACH),
  ];
  const part = (condition: string, pattern: string, beside: string) =>
    (new RegExp(condition).test(words) && new RegExp(pattern).exec(beside)?.[0]) || "";
  const number = [...(before + words + after).matchAll(WHOLE_NUMBER)].map(rangeOfMatch);
  const across = (edge: number) => number.find((one) => one.from < edge && edge < one.to);
  const end = before.length + words.length;
  const digitsBefore = before.slice(across(before.length)?.from ?? Infinity);
  const digitsAfter =
    after.slice(0, (across(end)?.to ?? end) - end) ||
    part(
      `第${NUMERAL}+[編章節款目条号](?:の${NUMERAL}+)*$`,
      `^(?:の(?!一[^十百]|${QUANTITY})${NUMERAL}+)+`,
      after,
    );
  if (digitsBefore || digitsAfter) return { kind: "number", text: digitsBefore + words + digitsAfter };
  const isCitation = /[第同前次].*[条項号]/.test(words);
  const head =
    isCitation || STANDS_BEFORE.test(before) ? "" : part(`^(?![及又若並])${LETTER}`, `${LETTER}+$`, before);
  const tail = isCitation || STANDS_AFTER.test(after) ? "" : part(`${LETTER}$`, `^${LETTER}+`, after);
  return head || tail ? { kind: "word", text: head + words + tail } : undefined;
}
