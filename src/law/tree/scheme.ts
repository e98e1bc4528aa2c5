import { sumBy } from "es-toolkit/math";
import { isKanjiNumeral, numeralLike, parseNumber } from "../../text/numerals.ts";
import type { Line } from "../line.ts";
import { isFirst, numeralsIn } from "../ordinal.ts";
import type { Label } from "../scan/label.ts";
import type { Scan } from "../scan/scan.ts";

/** How a document uses one style of label. */
interface Tally {
  readonly example?: Label;
  spaced: number;
  tight: number;
  /** How many of its lists begin where only paragraphs, or only items, can. */
  asParagraphs: number;
  asItems: number;
}

const UNUSED: Tally = { spaced: 0, tight: 0, asParagraphs: 0, asItems: 0 };

/** Styles that laws keep for items, and some private rules use for paragraphs. */
const ITEM_OR_PARAGRAPH = new Set(["(1)", "①", "1)"]);

const LONGEST_NAME = 30;

/** A line that was broken at the margin of a page is of about this length. */
export const NARROWEST_PAGE = 25;
const WIDEST_PAGE = 70;

/** True if a line stops in the middle of a sentence, about where a page's margin would be. */
const mayBeWrapped = ({ form, folded, endsSentence }: Scan) =>
  form === "text" && !endsSentence && folded.length >= NARROWEST_PAGE && folded.length <= WIDEST_PAGE;

/** True if the words after an article's label could be its name: 第1条　目的. */
export function mayBeName({ folded }: Scan, { wordsStart, omission, caption }: Label): boolean {
  const words = folded.slice(wordsStart, wordsStart + LONGEST_NAME + 2).trimEnd();
  return !omission && !caption && words !== "" && words.length <= LONGEST_NAME && !/。|は、|、$/.test(words);
}

/**
 * How a document numbers its provisions, decided from all its lines. `1.` is a paragraph in one contract and an
 * item in the next, and no single line shows which.
 */
export class Scheme {
  readonly #tallies = new Map<string, Tally>();
  /** A numeral of the articles' labels for each count of digits. Some houses widen only single digits. */
  readonly #numerals = new Map<number, string>();
  #namedArticles = 0;
  #repeatedOnes = 0;
  #twos = 0;
  #wraps = 0;
  #longLines = 0;
  /** How the document's first supplement spells itself: 附則, or 付則 as in many towns. */
  readonly supplementWord: string;

  constructor(lines: readonly Line[]) {
    const supplement = lines.find(({ scan }) => scan.form === "supplement");
    this.supplementWord = supplement?.text.match(/[附付]/)?.[0] === "付" ? "付則" : "附則";
    let previous: Scan | undefined;
    let stylesInArticle: string[] = [];
    for (const { scan, layout } of lines) {
      if (scan.form === "blank" || scan.form === "note" || layout?.cell) continue;
      const [label] = scan.labels;
      if (scan.form === "supplement" || (label?.level === "article" && !label.isTight)) stylesInArticle = [];
      if (scan.folded.length > WIDEST_PAGE) this.#longLines += 1;
      if (previous && mayBeWrapped(previous) && scan.endsSentence && (!label || label.isTight))
        this.#wraps += 1;
      if (label) {
        this.#note(label, scan, previous, !stylesInArticle.includes(label.style));
        if (!stylesInArticle.includes(label.style)) stylesInArticle.push(label.style);
      }
      if (scan.form !== "caption") previous = scan;
    }
    if (!this.#numerals.has(2) && /^[０-９]/.test(this.#numerals.get(1) ?? "")) this.#noteCitedNumeral(lines);
  }

  /** The readings of a line's label in this document. */
  labelsOf(scan: Scan): readonly Label[] {
    const [label] = scan.labels;
    const headsClauses =
      label?.level === "paragraph" &&
      /^1\.?$/.test(label.style) &&
      this.numbersClauses &&
      mayBeName(scan, label);
    return headsClauses ? [{ ...label, level: "article" }] : scan.labels;
  }

  mayBeParagraph({ style, level }: Label): boolean {
    const { asParagraphs, asItems } = this.#tallyOf(style);
    if (style === "1.") return asParagraphs > 0 || asItems === 0;
    if (!ITEM_OR_PARAGRAPH.has(style)) return level === "paragraph";
    return asParagraphs > this.#tallyOf("1").asParagraphs + this.#tallyOf("1.").asParagraphs;
  }

  mayBeItem({ style, level }: Label): boolean {
    return level === "item" || style === "1." || (style === "1" && this.#tallyOf(style).asItems > 0);
  }

  /** 第1, 第1項 and 第1号 alone on a line are citations, unless the document labels its provisions that way. */
  knows({ style }: Label): boolean {
    const countOf = (...styles: string[]) => sumBy(styles, (one) => this.#tallyOf(one).spaced);
    if (style === "第1項") return this.#tallyOf(style).asParagraphs > this.#tallyOf("1").asParagraphs;
    if (style === "第1号") return countOf(style) > countOf("一", "(1)");
    return style !== "第1" || this.hasUnitlessArticles;
  }

  /** True if the document often leaves out the space after such a label. */
  isOftenTight({ style }: Label): boolean {
    const { tight, spaced } = this.#tallyOf(style);
    return tight > 2 && tight > spaced;
  }

  /** True if articles are written 第1, as in guidelines, and not 第1条. */
  get hasUnitlessArticles(): boolean {
    return this.#tallyOf("第1").spaced > this.#tallyOf("第1条").spaced;
  }

  /** True if articles have their names after their labels, with no brackets. */
  get namesArticles(): boolean {
    return (
      this.numbersClauses ||
      this.#namedArticles * 2 > this.#tallyOf("第1条").spaced + this.#tallyOf("第1").spaced
    );
  }

  /** True of Markdown that writes `1.` throughout, and leaves the counting to whatever shows it. */
  get repeatsOne(): boolean {
    return this.#repeatedOnes > Math.max(1, this.#twos);
  }

  /** True if the line runs on in the next, in a text that was copied with the line breaks of its pages. */
  runsOn(scan: Scan): boolean {
    return this.#isWrapped && mayBeWrapped(scan);
  }

  get #isWrapped(): boolean {
    return this.#wraps > Math.max(1, this.#longLines * 2);
  }

  /** True of a contract that has no 第1条, and heads its clauses 1.1 and 1.2 with `1.` and a name. */
  get numbersClauses(): boolean {
    return (
      this.#tallyOf("1.1").spaced > 1 && this.#tallyOf("第1条").spaced + this.#tallyOf("第1").spaced === 0
    );
  }

  /** True if both would have every label read alike. */
  agreesWith(other: Scheme): boolean {
    const labels = [...this.#tallies.values(), ...other.#tallies.values()].map(({ example }) => example);
    const decisionsOf = (scheme: Scheme) =>
      [
        scheme.namesArticles,
        scheme.repeatsOne,
        scheme.#isWrapped,
        scheme.numbersClauses,
        ...labels.flatMap((label) =>
          label
            ? [
                scheme.knows(label),
                scheme.mayBeParagraph(label),
                scheme.mayBeItem(label),
                scheme.isOftenTight(label),
              ]
            : [],
        ),
      ].join();
    return decisionsOf(this) === decisionsOf(other) && this.hasUnitlessArticles === other.hasUnitlessArticles;
  }

  /** Writes a number as the document's citations do, or in place of the numeral `old`. */
  numeral(value: number, old?: string): string {
    const habit = this.#numerals.get(String(value).length);
    if (!old)
      return numeralLike(habit ?? this.#numerals.get(1) ?? [...this.#numerals.values()][0] ?? "一", value);
    const changesWidth =
      habit && String(parseNumber(old)).length !== String(value).length && this.#mixesWidths;
    return numeralLike(changesWidth && /^[0-9０-９]/.test(old) ? habit : old, value);
  }

  get #mixesWidths(): boolean {
    const [one = "", two = ""] = [this.#numerals.get(1), this.#numerals.get(2)];
    return /^[０-９]/.test(one) && /^\d/.test(two);
  }

  #tallyOf(style: string): Tally {
    return this.#tallies.get(style) ?? UNUSED;
  }

  #note(label: Label, scan: Scan, previous: Scan | undefined, isNewInArticle: boolean): void {
    const tally = this.#tallies.get(label.style) ?? { ...UNUSED, example: label };
    this.#tallies.set(label.style, tally);
    tally[label.isTight ? "tight" : "spaced"] += 1;
    if (!label.isTight || this.#numerals.size === 0) this.#noteNumeral(label, scan);
    if (label.isTight) return;
    if (label.level === "article" && mayBeName(scan, label)) this.#namedArticles += 1;
    const [before] = previous?.labels ?? [];
    if (label.style === "1." && isFirst(label.number) && before?.style === "1." && isFirst(before.number)) {
      this.#repeatedOnes += previous?.indent === scan.indent ? 1 : 0;
    }
    if (label.style === "1." && label.number[0] === 2) this.#twos += 1;
    if (!previous) return;
    if (isFirst(label.number)) {
      const opensArticle = before?.level === "article" && !previous.endsSentence && !previous.introducesList;
      if (opensArticle || previous.form === "supplement") tally.asParagraphs += 1;
      else if (previous.introducesList && !previous.introducesTable) tally.asItems += 1;
    } else if (isNewInArticle && label.number[0] === 2 && !previous.introducesList) tally.asParagraphs += 1;
  }

  /** A short law has no label of two digits, so only what it cites shows how wide it writes them. */
  #noteCitedNumeral(lines: readonly Line[]): void {
    for (const { text } of lines) {
      const numeral = /(?<=第)[0-9０-９]{2}(?=[条号])/.exec(text)?.[0];
      if (!numeral) continue;
      this.#numerals.set(2, numeral);
      return;
    }
  }

  #noteNumeral(label: Label, scan: Scan): void {
    const digits = String(label.number[0]).length;
    // The national style writes ２ on a paragraph and cites it as 第二項, so only articles show how to cite.
    const isTelling = label.level === "article" || (label.level === "paragraph" && this.#numerals.size === 0);
    if (!isTelling || (this.#numerals.has(digits) && this.#tallyOf(label.style).spaced > 1)) return;
    const { from, to } = scan.rangeOf(label);
    const [numeral = ""] = numeralsIn(scan.text.slice(from, to));
    if (label.level === "article" || isKanjiNumeral(numeral) || /^\d/.test(numeral))
      this.#numerals.set(digits, numeral);
  }
}
