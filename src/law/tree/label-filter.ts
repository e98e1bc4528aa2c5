import { rankOf } from "../level.ts";
import type { Line } from "../line.ts";
import { follows, isFirst, type Ordinal } from "../ordinal.ts";
import type { Label } from "../scan/label.ts";
import type { Scan } from "../scan/scan.ts";
import { labelsAfterNotes, opensNotes } from "../tables/notes.ts";
import type { Fit } from "./body-builder.ts";
import type { Scheme } from "./scheme.ts";

/** How many lines ahead the next label of a list is looked for. */
const LOOKAHEAD = 12;

/** This many short lines in a row, with no label and no full stop, are the cells of a pasted table. */
const CELLS_OF_A_TABLE = 3;
export const LONGEST_CELL = 25;

/** True of 「・第3条（秘密保持）」 in a list of articles, where the articles themselves have no bullets. */
const isBulletedCitation = ({ level, sibling, isDue }: Fit, line: Line, previous: Line | undefined) =>
  level === "article" &&
  sibling !== undefined &&
  line.scan.hasBullet &&
  !sibling.line.scan.hasBullet &&
  (!isDue || (previous !== undefined && (previous.scan.introducesList || previous.scan.hasBullet)));

const isSentenceOfProvision = ({ endsSentence, isTabbedParagraph, spacedLabel }: Scan) =>
  endsSentence && (isTabbedParagraph || spacedLabel?.level === "article");

/**
 * Tells labels from numbers that merely begin a line: the first word of a sentence, a page number, or a cell of a
 * table that was pasted as lines.
 */
export class LabelFilter {
  readonly #lines: readonly Line[];
  readonly #scheme: Scheme;
  /** Inside a pasted table, the last number of each style that its cells have counted to. */
  #table: Map<string, Ordinal> | undefined;
  #shortLines = 0;
  #followsCell = false;
  #isInNotes = false;

  constructor(lines: readonly Line[], scheme: Scheme) {
    this.#lines = lines;
    this.#scheme = scheme;
  }

  get isInTable(): boolean {
    return this.#table !== undefined;
  }

  /** True of the notes (備考) under a table, from the line that opens them on. */
  isInNotes({ scan }: Line): boolean {
    return (
      this.#isInNotes || ((this.#followsCell || this.isInTable) && opensNotes(scan.folded) && scan.tabs < 2)
    );
  }

  leaveTable(): void {
    this.#isInNotes = false;
    this.#table = undefined;
    this.#shortLines = 0;
    this.#followsCell = false;
  }

  /** Takes note of a line that is known to be a cell. The table ends with its last, unless notes follow. */
  passCell(): void {
    this.leaveTable();
    this.#followsCell = true;
  }

  /**
   * True of a line with tabs that is a row whatever it opens with, because the line above or below has as many. A
   * label with a tab and one text after it is left to `admits`: Word sets a numbered paragraph so.
   */
  isRow({ scan, index }: Line, previous: Line | undefined, isQuotedRow: boolean): boolean {
    const { tabs, form, hasColumns, spacedLabel, endsSentence, isTabbedParagraph } = scan;
    if (tabs === 0 || isSentenceOfProvision(scan)) return false;
    if (isQuotedRow) return hasColumns || !endsSentence;
    if (form === "appendix" && scan.folded.includes("関係)")) return false;
    const followsRow =
      previous?.index === index - 1 && previous.role === "cell" && previous.scan.tabs === tabs;
    if (followsRow) return !isTabbedParagraph;
    const next = this.#lines[index + 1]?.scan;
    const opensRows = next?.tabs === tabs && !isSentenceOfProvision(next);
    const isListed = spacedLabel !== undefined && form === "text";
    return hasColumns && !isListed && form !== "supplement" && form !== "instruction" && opensRows;
  }

  /** True if a line's label, placed as in `fit`, opens a provision. */
  admits(fit: Fit, line: Line, previous: Line | undefined): boolean {
    const { label, isDue } = fit;
    if (!this.#scheme.knows(label)) return false;
    if (label.isTight && !(isDue && this.#isTightLabel(label, line, previous))) return false;
    if (isBulletedCitation(fit, line, previous)) return false;
    const isBare = line.scan.folded.slice(label.wordsStart).trim() === "" && !label.caption;
    const isListed = rankOf(label.level) > rankOf("article");
    if (isBare && isListed && !this.#headsNextLine(fit, line)) return false;
    return !this.#table || this.#endsTable(fit, line, isBare);
  }

  /** Takes note of a line that was read, as a provision's first or not. */
  note(line: Line, opensProvision: boolean): void {
    const { scan, label, role } = line;
    this.#isInNotes = role !== "cell" && this.isInNotes(line);
    const afterNotes = this.#isInNotes ? labelsAfterNotes(scan.folded) : undefined;
    this.#followsCell = false;
    if (afterNotes || (role === "cell" && !opensProvision)) this.#table ??= new Map();
    const [unread] = afterNotes ?? scan.labels;
    if (opensProvision) this.leaveTable();
    else if (unread && !unread.isTight) this.#table?.set(unread.style, unread.last);
    const isShort = !label && !scan.endsSentence && scan.folded.length <= LONGEST_CELL;
    this.#shortLines = isShort ? this.#shortLines + 1 : 0;
    const isRow = !label && !scan.endsSentence && scan.hasColumns;
    if (scan.introducesTable || isRow || this.#shortLines >= CELLS_OF_A_TABLE) this.#table ??= new Map();
  }

  #isTightLabel(label: Label, line: Line, previous: Line | undefined): boolean {
    if (this.#table) return line.scan.endsSentence && label.level !== "item";
    if (this.#isFollowedUp(label, line)) return true;
    if (previous && this.#scheme.runsOn(previous.scan) && isFirst(label.number)) return false;
    if (this.#scheme.isOftenTight(label)) return true;
    if (label.level === "item")
      return isFirst(label.number)
        ? false
        : label.alphabet !== undefined || previous?.label?.style === label.style;
    return label.level !== "paragraph" || (line.scan.endsSentence && !isFirst(label.number));
  }

  /** True if the next label of the same style carries the count on. */
  #isFollowedUp({ style, last }: Label, { index }: Line): boolean {
    const labels = this.#lines.slice(index + 1, index + LOOKAHEAD).flatMap(({ scan }) => scan.labels);
    const next = labels.find((label) => label.style === style || label.level === "article");
    return next?.style === style && follows(last, next.number);
  }

  /** True if a number on a line of its own heads the sentence below it, and so is a label and not a page number. */
  #headsNextLine({ label, isDue }: Fit, { index }: Line): boolean {
    if (label.style !== "1") return true;
    const next = this.#lines
      .slice(index + 1, index + LOOKAHEAD)
      .find(({ scan }) => scan.form !== "blank")?.scan;
    return isDue && next?.form === "text" && next.endsSentence && !next.spacedLabel;
  }

  #endsTable({ label, level, sibling, isDue }: Fit, { scan }: Line, isBare: boolean): boolean {
    if (rankOf(level) <= rankOf("article")) return isDue || scan.endsSentence || label.caption !== undefined;
    const counted = this.#table?.get(label.style);
    const goesOnInTable = counted !== undefined && follows(counted, label.number);
    if (goesOnInTable && !scan.folded.startsWith("前項", label.wordsStart)) return false;
    if (level === "paragraph")
      return (
        sibling !== undefined &&
        !isFirst(label.number) &&
        (scan.endsSentence ||
          isBare ||
          label.omission !== undefined ||
          (isDue && scan.folded.length > LONGEST_CELL))
      );
    return isDue && sibling !== undefined;
  }
}
