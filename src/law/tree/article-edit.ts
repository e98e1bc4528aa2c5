import { rankOf } from "../level.ts";
import type { Line } from "../line.ts";
import { compareOrdinals, follows } from "../ordinal.ts";
import { bodyOf, enclosing, type Provision } from "./provision.ts";

const hasWords = ({ scan }: Line) => scan.hasWords;

/** True of a line after which the next label may be read differently: a title, or part of a table. */
const bearsOnNext = ({ role, scan }: Line) =>
  role === "cell" ||
  scan.introducesTable ||
  (scan.tabs > 0 && !scan.spacedLabel) ||
  (!scan.endsSentence && scan.form !== "supplement" && !scan.spacedLabel);

/** True of a line that can only be a part of the article that it stands in. */
const staysInArticle = ({ scan: { form, labels, opensAmendment }, layout }: Line) =>
  (form === "text" || form === "blank" || form === "note" || form === "row") &&
  !opensAmendment &&
  !layout?.heading &&
  labels.every(({ level }) => rankOf(level) > rankOf("article"));

/**
 * An edit that may turn out to stay inside one article, as nearly all typing does. Then only that article has to be
 * parsed again. Make one before the lines change.
 */
export class ArticleEdit {
  readonly article: Provision;
  readonly #before: Line | undefined;
  readonly #after: Line | undefined;
  readonly #boreOnNext: boolean;

  private constructor(article: Provision, lines: readonly Line[]) {
    this.article = article;
    this.#before = lines[article.firstLine.index - 1];
    let end = article.lastLine.index + 1;
    while (lines[end] && enclosing(lines[end]?.holder, "article") === article) end++;
    this.#after = lines[end];
    this.#boreOnNext = lines.slice(article.line.index, end).filter(hasWords).some(bearsOnNext);
  }

  /** Undefined if the line is in no article, or in one that amends another law. */
  static at(line: Line, lines: readonly Line[]): ArticleEdit | undefined {
    const article = enclosing(line.holder, "article");
    if (!article || article.body.kind === "insertion") return undefined;
    const { lastLine, body } = article;
    return lastLine.isForeign || bodyOf(lastLine.holder) !== body
      ? undefined
      : new ArticleEdit(article, lines);
  }

  /** The article's lines after the edit, if nothing outside them can read differently for it. */
  linesAfter(lines: readonly Line[], touched: readonly Line[]): readonly Line[] | undefined {
    const { article } = this;
    // A line that is new since the last parse has no holder, and came from one of these.
    if (touched.some(({ holder }) => holder && enclosing(holder, "article") !== article)) return undefined;
    const start = (this.#before?.index ?? -1) + 1;
    const own = lines.slice(start, this.#after?.index);
    const [opening, ...rest] = own.filter(hasWords).slice(own[0]?.scan.form === "caption" ? 1 : 0);
    const previous = lines.findLast((line) => line.index < start && hasWords(line));
    if (!opening || !previous || !own[0] || !hasWords(own[0]) || !this.#keepsLabel(opening)) return undefined;
    // Whether a label with a bullet opens an article depends on the lines before it.
    if (opening.scan.hasBullet || this.#after?.scan.hasBullet) return undefined;
    if (bodyOf(previous.holder) !== article.body || bearsOnNext(previous) || previous.isForeign)
      return undefined;
    const endsCleanly =
      this.#isFollowedInOrder || !(this.#boreOnNext || [opening, ...rest].some(bearsOnNext));
    return endsCleanly && rest.every(staysInArticle) ? own : undefined;
  }

  #keepsLabel({
    scan: {
      labels: [label],
      opensAmendment,
    },
    layout,
  }: Line): boolean {
    const { number, last, label: old } = this.article;
    const isSame =
      label &&
      label.style === old?.style &&
      compareOrdinals(label.number, number) === 0 &&
      compareOrdinals(label.last, last) === 0;
    return isSame === true && !label.isTight && !old?.isTight && !opensAmendment && !layout?.cell;
  }

  /** True if what comes next is read the same whatever comes before it. */
  get #isFollowedInOrder(): boolean {
    const { list, index, last } = this.article;
    const next = list.members[index + 1];
    const after = this.#after;
    if (!after || after.scan.form === "supplement") return true;
    return next?.firstLine === after && next.label?.isTight === false && follows(last, next.number);
  }
}
