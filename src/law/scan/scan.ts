import { type Folded, type FoldedRange, fold } from "../../text/folded.ts";
import { kanjiBetween } from "../../text/numerals.ts";
import { findQuotes } from "../../text/quotes.ts";
import { countWhile, type Range } from "../../text/range.ts";
import { type Citation, citationsIn } from "./citation.ts";
import { type DefinedTerm, termsDefinedIn } from "./defined-term.ts";
import { isInstruction, opensAmendment } from "./instruction.ts";
import { type Label, labelsOf, leadLengthOf, otherAppendixLabels } from "./label.ts";
import { type LawNumber, lawNumbersIn } from "./owner.ts";

/**
 * What a line looks like by itself.
 * - `contents`, `supplement`, `appendix`: the headings 目次, 附則, and that of a table or form.
 * - `heading`: a Markdown heading with no number. `row`: a row of a table in Markdown or HTML.
 * - `note`: no part of the law, such as the history note of a municipal code or a page number.
 * - `omission`: （略） in place of any number of provisions.
 * - `instruction`: an amendment's 改め文.
 */
export type LineForm =
  | "blank"
  | "contents"
  | "supplement"
  | "appendix"
  | "caption"
  | "heading"
  | "row"
  | "note"
  | "omission"
  | "instruction"
  | "text";

const SUPPLEMENT = "[([【〔<〈《―—-]? *[附付] *則(?: *[)\\]】〕>〉》―—:-])?";

/** These are tried before the line's label, on the line without its indentation and bullets. */
const FORMS: readonly (readonly [LineForm, RegExp])[] = [
  ["blank", /^[-=_* ]*$/],
  ["contents", /^[([【]?目 *次[)\]】]?$/],
  [
    "supplement",
    new RegExp(
      `^${SUPPLEMENT}(?:[ \\d]*(?:\\([^。]*\\))? *抄?$| +(?:\\(|1[ .]|施行期?日$|この|本|令和|平成|昭和|\\d{4}))`,
    ),
  ],
  ["omission", /^[([【〔~〜…-]* *(?:以下|[中前後])?省?略 *[)\]】〕~〜…-]*$/],
  [
    "note",
    /^\((?:[^。]*(?:[・、 …号](?:一部改正|全改|全部改正|追加|改称)|繰[上下])|[明大昭平令][\d元]+[^。ぁ-ん]{1,12}\d)\)$|^(?:一部改正|全部改正|追加|削除)[〔([][^。]*[〕)\]]$/,
  ],
  [
    "note",
    /^[^。[\]]{0,60}第\d+条[^。[\]]{0,20}\](?: ?\[[^。[\]]*\])*$|^<!--|^[-―] ?\d{1,3} ?[-―]$|^\d{1,3} [-―]$|^\d{1,3} ?\/ ?\d{1,3}$/,
  ],
  ["row", /^\|.*\|$|^<\/?t(?:able|head|body|[rhd])\b/],
];

/** Appendices that have no label to be cited by. （様式） by itself is the caption of an article about forms. */
const OTHER_APPENDIX = new RegExp(
  `^(?!\\(様式[^\\d第その${kanjiBetween(1, 9)}]*\\)$)\\(?(?:[附付]則(?:別表|様式)|別記|様式|理 *由$)(?![のにをはがで]|.*\\)[のにをはがで、])[^。]*$`,
);

const CAPTION = /^(?:\((?:[^()]|\([^()]*\))*\)|[[【〔<〈《][^。]*[\]】〕>〉》])$/;
const LONGEST_HEADING = 400;

function formOf(folded: string, words: string, labels: readonly Label[]): LineForm {
  const isShort = words.length <= LONGEST_HEADING;
  const opening = words.slice(0, LONGEST_HEADING);
  const form = FORMS.find(([, pattern]) => pattern.test(opening))?.[0];
  // 【第1条】 is a label, where [第1条] is a link on a municipal code's page.
  if (form && !(form === "note" && folded.includes("【"))) return form;
  const [label] = labels;
  if (label?.level === "appendix" && !label.isTight && !words.includes("。")) return "appendix";
  if (label && label.level !== "appendix" && !label.isTight) return "text";
  if (isInstruction(folded)) return "instruction";
  if (isShort && !label && (OTHER_APPENDIX.test(words) || /^\(別[表紙添図記][^。]*\)$/.test(words)))
    return "appendix";
  if (isShort && CAPTION.test(folded.replace(/^[ #]+| +$/g, ""))) return "caption";
  return /^ *#{1,6} /.test(folded) ? "heading" : "text";
}

const INTRODUCES_LIST =
  /[次左][のに]|各号|以下[のにを各]|下記|(?:とおり|通り)(?:とする|とします|です|である)|:$/;

/**
 * All that can be told of one line without its neighbours. Its offsets count in `folded`. What is costly is
 * worked out when it is first asked for.
 */
export class Scan {
  /** The line as it was typed. */
  readonly text: string;
  /** The line with one form for widths, spaces and commas: see `fold`. */
  readonly folded: string;
  readonly form: LineForm;
  /** The readings of its label, if it may have one. */
  readonly labels: readonly Label[];
  /** How many characters of indentation and bullets it opens with. */
  readonly indent: number;
  readonly endsSentence: boolean;
  readonly introducesList: boolean;
  readonly introducesTable: boolean;
  /** True if tabs part its words, as they do in a row that was copied from a table. */
  readonly hasColumns: boolean;
  readonly tabs: number;
  /** True if it speaks of a table, whose rows are called 項 and 号 too. */
  readonly mentionsTable: boolean;
  /** True if it holds a read-as clause (読替え). */
  readonly isReadAs: boolean;
  /** True of 「…法の一部を次のように改正する。」. */
  readonly opensAmendment: boolean;
  readonly #folding: Folded;
  #citations: readonly Citation[] | undefined;
  #definedTerms: readonly DefinedTerm[] | undefined;
  #lawNumbers: readonly LawNumber[] | undefined;
  #quotes: readonly FoldedRange[] | undefined;

  constructor(text: string) {
    this.text = text;
    this.#folding = fold(text);
    this.folded = this.#folding.text;
    this.indent = leadLengthOf(this.folded);
    const words = this.folded.slice(this.indent).trimEnd();
    const usual = labelsOf(this.folded, this.indent);
    const labels = usual.length > 0 ? usual : otherAppendixLabels(this.folded, this.indent);
    this.form = formOf(this.folded, words, labels);
    const isLabelled = this.form === (labels[0]?.level === "appendix" ? "appendix" : "text");
    this.labels = isLabelled ? labels : [];
    this.endsSentence = /。\)?$|[ぁ-ん]\.$/.test(words.slice(-2));
    this.introducesList = INTRODUCES_LIST.test(words);
    this.introducesTable = /(?:[次左下]|以下|下記)の?表|次に掲げる表/.test(words) && !words.includes("各号");
    this.hasColumns = /\S\t+\S/.test(text.slice(this.indent));
    this.tabs = text.split("\t").length - 1;
    this.mentionsTable = /[別のる同]表/.test(words);
    this.isReadAs = /」とあ(?:るの|り)/.test(words);
    this.opensAmendment = opensAmendment(words);
  }

  /** False of a blank line and of a note, which are no part of the law. */
  get hasWords(): boolean {
    return this.form !== "blank" && this.form !== "note";
  }

  /** The likeliest reading of its label, among those that a space parts from the words after it. */
  get spacedLabel(): Label | undefined {
    return this.labels.find(({ isTight }) => !isTight);
  }

  /** True of a label, a tab and one text, which is how Word gives a numbered paragraph. */
  get isTabbedParagraph(): boolean {
    const label = this.form === "text" && this.tabs === 1 ? this.spacedLabel : undefined;
    return (
      label !== undefined && this.text.indexOf("\t") < this.rangeOf({ start: 0, end: label.wordsStart }).to
    );
  }

  get hasBullet(): boolean {
    return /[・•]|[*+-] /.test(this.folded.slice(0, this.indent));
  }

  /** The citations after its label. */
  get citations(): readonly Citation[] {
    const [label] = this.labels;
    const start = label && !label.isTight ? label.end : 0;
    this.#citations ??= citationsIn(" ".repeat(start) + this.folded.slice(start));
    return this.#citations;
  }

  /** Its label read as a citation, which it is in a table of contents or in a cell. */
  get citedLabel(): Citation | undefined {
    const [label] = this.labels;
    return label && !label.isTight ? citationsIn(this.folded.slice(0, label.end)).at(0) : undefined;
  }

  get definedTerms(): readonly DefinedTerm[] {
    this.#definedTerms ??= termsDefinedIn(this.folded, this.labels[0]);
    return this.#definedTerms;
  }

  get lawNumbers(): readonly LawNumber[] {
    this.#lawNumbers ??= lawNumbersIn(this.folded);
    return this.#lawNumbers;
  }

  /** The outermost 「」 quotations, with their marks. */
  get quotes(): readonly FoldedRange[] {
    this.#quotes ??= findQuotes(this.folded).quotes.map(({ from, to }) => ({ start: from, end: to }));
    return this.#quotes;
  }

  /** The quotation that holds a position of the folded text. */
  quoteAt(position: number): FoldedRange | undefined {
    const quote = this.quotes[countWhile(this.quotes, ({ start }) => start <= position) - 1];
    return quote && position < quote.end ? quote : undefined;
  }

  /** Where a stretch of the folded text lies in the line as typed. */
  rangeOf(folded: FoldedRange): Range {
    return this.#folding.rangeOf(folded);
  }
}

export const scan = (line: string) => new Scan(line);
