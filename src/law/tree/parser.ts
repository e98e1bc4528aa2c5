import { isHeading, rankOf } from "../level.ts";
import type { Line, Role } from "../line.ts";
import { follows, isFirst } from "../ordinal.ts";
import { type Announcement, announcementOf } from "../scan/instruction.ts";
import { type Label, labelsOf } from "../scan/label.ts";
import { BodyBuilder, type Fit } from "./body-builder.ts";
import { findContents } from "./contents.ts";
import { LabelFilter, LONGEST_CELL } from "./label-filter.ts";
import type { ProvisionList } from "./list.ts";
import { Body, enclosing, isProvision, type Provision, pathOf } from "./provision.ts";
import { mayBeName, Scheme } from "./scheme.ts";

/** The provisions of a Japanese text. Any text has a tree: prose is a main body with nothing in it. */
export interface Tree {
  readonly scheme: Scheme;
  /** In document order. The first is a main body. */
  readonly bodies: readonly Body[];
  /** Every list of provisions, in no order. */
  readonly lists: readonly ProvisionList[];
  /** The indexes of the first line of the table of contents and of the line after it. */
  readonly contents: readonly [start: number, end: number];
}

/** A line that goes on with the provision before it. */
export const GOES_ON = /^[ >]*(?:ただし|但し|この場合|備考|[注※]|\(注)/;

export const NAMES_A_LAW =
  /(?:法律?|令|条例|規[則程定約]|[細会学]則|要[綱領項]|契約書?|約款|定款|覚書|協定書?|基準|指針) *(?:\(.*\))? *$/;

/** The lines after which a numbered paragraph of the same article, or a list's next item, is yet to come. */
function linesInsideLists(lines: readonly Line[], scheme: Scheme): Set<Line> {
  const inside = new Set<Line>();
  let paragraphFollows = false;
  let itemFollows = false;
  for (const line of lines.toReversed()) {
    const { scan, layout } = line;
    if (paragraphFollows || itemFollows) inside.add(line);
    const label = layout?.cell ? undefined : scan.labels[0];
    if (scan.form === "supplement" || (label && !label.isTight && rankOf(label.level) <= rankOf("article"))) {
      paragraphFollows = itemFollows = false;
    } else if (label && !label.isTight) {
      itemFollows = !scan.labels.some(({ number }) => isFirst(number));
      paragraphFollows ||= itemFollows && label.level === "paragraph" && scheme.mayBeParagraph(label);
    }
  }
  return inside;
}

/** Reads the lines of a document in order, and gives each its place. */
class Parser {
  readonly scheme: Scheme;
  readonly bodies: Body[] = [];
  readonly lists: ProvisionList[] = [];
  readonly #filter: LabelFilter;
  readonly #insideList: ReadonlySet<Line>;
  #main: BodyBuilder;
  #own: BodyBuilder;
  /** Set from 「…を次のように改正する。」 until the amending law's own next provision. */
  #isAmending = false;
  #insertion: { builder: BodyBuilder; announced: Announcement | undefined } | undefined;
  /** A caption and the blank lines after it, which belong to the provision that comes next. */
  #waiting: Line[] = [];
  /** The last line with words of the law. */
  #previous: Line | undefined;
  #followsOmission = false;

  /** It starts a new law at the first of `stretch`, unless it is to read those lines in place of an `article`. */
  constructor(lines: readonly Line[], scheme: Scheme, stretch: readonly Line[], article?: Provision) {
    this.scheme = scheme;
    this.#filter = new LabelFilter(lines, scheme);
    this.#insideList = linesInsideLists(stretch, scheme);
    this.#main = this.#own = article
      ? BodyBuilder.replacing(article, scheme, this.lists)
      : this.#beginLaw(stretch[0] as Line);
    this.#followsOmission = article?.followsOmission ?? false;
  }

  read(line: Line, isInContents = false): void {
    line.label = line.continues = undefined;
    line.wordsStart = 0;
    if (isInContents) this.#flushThenPlace(line, "contents");
    else this.#read(line);
  }

  finish(): void {
    this.#flush();
  }

  /** Gives each aside a body of its own, so that 同条 in one does not look back into another. */
  readAsides(lines: readonly Line[]): void {
    let body: Body | undefined;
    for (const line of lines) {
      const [aside, open] = [line.layout?.aside, body?.firstLine.layout?.aside];
      if (!body || aside?.kind !== open?.kind || aside?.number !== open?.number) {
        body = this.#begin("aside", line).body;
        body.cites = this.#main.body.cites;
      }
      body.lastLine = line;
      line.label = line.continues = undefined;
      line.wordsStart = 0;
      line.role = line.scan.form === "blank" ? "blank" : "aside";
      line.holder = body;
      line.isForeign = false;
    }
  }

  get #current(): BodyBuilder {
    return this.#insertion?.builder ?? this.#own;
  }

  /** The article that has just been opened by a label alone, with no caption so far. */
  get #bareArticle(): Provision | undefined {
    const article = this.#current.openAt("article");
    const isBare = article?.line === article?.lastLine && article?.line.isBareLabel && article.title === "";
    return isBare && this.#waiting.length === 0 ? article : undefined;
  }

  /** The line just before, if its sentence runs on past the margin of a page. */
  get #unfinished(): Line | undefined {
    const previous = this.#previous;
    const isText = previous?.role === "text" && this.#waiting.length === 0;
    return isText && this.scheme.runsOn(previous.scan) ? previous : undefined;
  }

  /** True right after an instruction that speaks of a table, where even one line with a tab is a row. */
  get #quotesRows(): boolean {
    const builder = this.#insertion?.builder;
    return (
      builder?.innermost === builder?.body && /表|の[項部]/.test(builder?.body.firstLine.scan.folded ?? "")
    );
  }

  #read(line: Line): void {
    const { form, labels, folded } = line.scan;
    if (
      form !== "blank" &&
      !line.layout?.cell &&
      this.#filter.isRow(line, this.#previous, this.#quotesRows)
    ) {
      this.#flushThenPlace(line, "cell");
      this.#filter.note(line, false);
      this.#previous = line;
    } else if (form === "blank" || (form === "note" && !line.layout?.cell)) {
      if (this.#waiting.length > 0) this.#waiting.push(line);
      else this.#place(line, form);
    } else if (line.layout?.cell || form === "row") {
      this.#filter.passCell();
      this.#flushThenPlace(line, "cell");
    } else if (form === "omission") {
      this.#followsOmission = true;
      this.#current.innermost.hasLooseLines = true;
      this.#flushThenPlace(line, "note");
    } else if (
      form === "caption" &&
      line.layout?.heading &&
      this.#own !== this.#main &&
      /関係\) *$/.test(folded)
    ) {
      // Law XML may head an appendix by its articles alone.
      this.#readAppendix(line);
    } else if (form === "caption" && this.#bareArticle) {
      this.#bareArticle.captionBelow = line;
      this.#place(line, "caption");
    } else if (
      form === "caption" ||
      form === "heading" ||
      (line.layout?.heading && form === "text" && labels.length === 0)
    ) {
      this.#flush();
      this.#waiting.push(line);
    } else {
      this.#readWords(line);
      this.#previous = line;
    }
  }

  #readWords(line: Line): void {
    const { form, folded, opensAmendment } = line.scan;
    // The name of a form that a sentence cites may have been pushed to the next line.
    const mayHeadAppendix = this.#previous && !(this.#unfinished && this.#own === this.#main);
    if (form === "supplement") this.#readSupplement(line);
    else if (form === "appendix" && !this.#isAmending && mayHeadAppendix) this.#readAppendix(line);
    else if (form === "instruction") {
      this.#flush();
      this.#isAmending = true;
      this.#insertion = undefined;
      this.#filter.leaveTable();
      this.#place(line, "instruction");
      const builder = this.#begin("insertion", line);
      builder.body.host = this.#own.innermost;
      builder.body.cites = { main: builder.body, supplement: undefined };
      this.#insertion = { builder, announced: announcementOf(folded) };
    } else {
      this.#readText(line);
      if (opensAmendment) this.#isAmending = true;
    }
  }

  #readSupplement(line: Line): void {
    this.#flush();
    const { cites } = this.#main.body;
    const builder = this.#begin("supplement", line);
    const { body } = builder;
    const { folded, endsSentence } = line.scan;
    const namesAmendment = /^[^。]*\([^。)]*(?:\d|元年|年.*号)/.test(folded);
    body.heading = line;
    body.isExtract = namesAmendment || /抄 *$/.test(folded);
    if (namesAmendment || cites.supplement) body.cites = { main: undefined, supplement: body };
    else body.cites = Object.assign(cites, { supplement: body });
    this.#switchTo(builder);
    if (endsSentence) builder.addUnlabelled(line, undefined);
    this.#place(line, endsSentence ? "text" : "heading");
  }

  #readAppendix(line: Line): void {
    this.#flush();
    const builder = this.#begin("appendix", line);
    const [label] = line.scan.labels;
    builder.body.heading = line;
    builder.body.cites = this.#main.body.cites;
    // Each supplement numbers its own tables.
    const supplement =
      label?.style === "付則" ? this.bodies.findLast(({ kind }) => kind === "supplement") : undefined;
    if (supplement) builder.body.cites = supplement.cites;
    if (label) builder.addAppendix(label, line, supplement ?? this.#main.body);
    this.#switchTo(builder);
    line.label = label;
    line.wordsStart = label?.end ?? 0;
    this.#place(line, "heading");
  }

  #readText(line: Line): void {
    const [first] = line.scan.labels;
    if (first) this.#changeBodyAt(line, first);
    const builder = this.#current;
    // Outside any article, a heading over a new list names the whole list, and not its first member.
    const opensList = first?.level === "paragraph" && isFirst(first.number);
    if (opensList && this.#waitingHeading && !builder.openAt("article")) this.#flush();
    const fit = this.#fitOf(line);
    if (!fit) line.continues = this.#unfinished;
    const opensParagraph = !fit && !line.continues && this.#isUnlabelledParagraph(line);
    let role: Role = "text";
    if (fit) role = this.#open(fit, line);
    else if (opensParagraph) builder.addUnlabelled(line, this.#takeCaption());
    else role = this.#roleOfLoose(line);
    this.#flushThenPlace(line, role);
    this.#filter.note(line, fit !== undefined || opensParagraph);
  }

  /** Moves to another body if a label shows that one begins or resumes here. */
  #changeBodyAt(line: Line, label: Label): void {
    const { body } = this.#own;
    const articles = this.#main.body.lists.article;
    const last = articles?.members.at(-1);
    const continuesMain =
      label.level === "article" && !label.isTight && last !== undefined && follows(last.last, label.number);
    if (this.#isAmending) {
      if (this.#resumesOwnText(line, label)) this.#switchTo(this.#own);
    } else if (this.#beginsAnotherLaw(label)) {
      this.#main = this.#beginLaw(this.#waiting[0] ?? line);
      this.#main.body.heading = this.#previous;
      this.#switchTo(this.#main);
    } else if (
      continuesMain &&
      body.kind === "appendix" &&
      (label.caption || this.#waiting[0] || line.scan.endsSentence)
    ) {
      // A contract may set a table among its articles.
      this.#switchTo(this.#main);
    } else if (
      continuesMain &&
      articles &&
      body === body.cites.supplement &&
      body.cites.main &&
      !body.isExtract
    ) {
      // Old laws and many bylaws number the supplement on from the last article.
      body.lists.article ??= articles;
    }
  }

  #fitOf(line: Line): Fit | undefined {
    const builder = this.#current;
    const { form } = line.scan;
    const labels = this.scheme.labelsOf(line.scan);
    const isUnnumbered = builder.body.kind === "appendix" || (this.#isAmending && !this.#insertion);
    if (isUnnumbered || form !== "text" || labels.length === 0) return undefined;
    const fit = builder.fit(labels, line, this.#previous);
    return fit && this.#filter.admits(fit, line, this.#previous) ? fit : undefined;
  }

  #open(fit: Fit, line: Line): Role {
    const builder = this.#current;
    const { scan } = line;
    const { label, level } = fit;
    const isMarkedHeading = line.layout?.heading !== undefined || scan.folded.trimStart().startsWith("#");
    const isNamed =
      isHeading(level) ||
      ((isMarkedHeading || (level === "article" && this.scheme.namesArticles)) && mayBeName(scan, label));
    const takesCaption =
      !isHeading(level) && rankOf(level) <= rankOf("paragraph") && !label.caption && !isNamed;
    const caption = takesCaption ? this.#takeCaption() : undefined;
    if (!caption) this.#flush(fit.sibling !== undefined && rankOf(level) > rankOf("article"));
    builder.addLabelled(fit, { line, caption, isNamed, followsOmission: this.#followsOmission });
    this.#followsOmission = false;
    line.label = label;
    line.wordsStart = label.wordsStart;
    const hasWords = !isNamed && label.wordsStart < scan.folded.trimEnd().length;
    if (level === "article" && hasWords) this.#openFirstParagraph(line);
    if (isHeading(level)) return "heading";
    return hasWords || (level !== "article" && !isNamed) ? "text" : "caption";
  }

  /** The words after an article's label are its first paragraph, which some contracts number too. */
  #openFirstParagraph(line: Line): void {
    const [label] = /^[1①]/.test(line.scan.folded.charAt(line.wordsStart))
      ? labelsOf(line.scan.folded, line.wordsStart)
      : [];
    if (!label || label.isTight || !isFirst(label.number)) this.#current.addUnlabelled(line, undefined);
    else {
      const opening = { line, caption: undefined, isNamed: false, followsOmission: false };
      this.#current.addLabelled({ label, level: "paragraph", sibling: undefined, isDue: true }, opening);
      line.wordsStart = label.wordsStart;
    }
  }

  #isUnlabelledParagraph(line: Line): boolean {
    const { scan } = line;
    const builder = this.#current;
    const article = builder.openAt("article");
    const paragraph = builder.openAt("paragraph");
    if ((this.#isAmending && !article) || this.#waitingHeading) return false;
    if (!paragraph)
      return article
        ? builder.innermost === article
        : builder.body.kind === "supplement" && scan.endsSentence;
    if (this.#previous?.isBareLabel) return false;
    if (paragraph.label || this.#insideList.has(line) || !scan.endsSentence) return false;
    if (this.#filter.isInNotes(line)) return false;
    if (this.#filter.isInTable) return scan.folded.length > LONGEST_CELL;
    const followsWholeText = this.#previous?.scan.endsSentence || builder.innermost !== paragraph;
    return followsWholeText && !GOES_ON.test(scan.folded);
  }

  /** A line that opens nothing goes on with a provision, or is a cell, the law's title, or a sign of more parts. */
  #roleOfLoose(line: Line): Role {
    const { body, innermost } = this.#current;
    if (this.#filter.isInNotes(line)) return "text";
    if (this.#filter.isInTable && isProvision(innermost)) return "cell";
    if (innermost === this.#main.body && !body.heading && this.#isTitle(line)) {
      body.heading = line;
      return "heading";
    }
    if (!this.#previous?.isBareLabel && !GOES_ON.test(line.scan.folded))
      (this.#current.openAt("article") ?? body).hasLooseLines = true;
    return "text";
  }

  #isTitle({ scan }: Line): boolean {
    return (
      Object.keys(this.#main.body.lists).length === 0 &&
      !scan.folded.includes("。") &&
      NAMES_A_LAW.test(scan.folded.slice(-80))
    );
  }

  /** A file may hold several laws: a title, then 第一条 or 第一章 again. */
  #beginsAnotherLaw(label: Label): boolean {
    const previous = this.#previous;
    const { kind, lists } = this.#own.body;
    if (
      label.isTight ||
      !isFirst(label.number) ||
      label.style === "第1" ||
      rankOf(label.level) > rankOf("article")
    )
      return false;
    const followsTitle =
      (previous?.scan.form === "text" && !previous.label && !previous.scan.endsSentence) ||
      this.#lastHeadingIsNew;
    const isUnderway =
      kind === "appendix" ||
      lists.article !== undefined ||
      (kind === "supplement" && lists.paragraph !== undefined);
    return followsTitle && isUnderway;
  }

  #resumesOwnText({ scan }: Line, label: Label): boolean {
    if (label.level === "item") return false;
    if (scan.opensAmendment) return true;
    // A misnumbered article of the amending law must not hide all that follows it.
    const isMisnumbered = this.#own.nearlyContinues(label) && !this.#insertion?.builder.continues(label);
    if (!this.#own.continues(label) && !isMisnumbered) return false;
    if (!this.#insertion) return true;
    const { builder, announced } = this.#insertion;
    if (!announced || rankOf(label.level) < rankOf(announced.level)) return true;
    if (label.level === announced.level)
      return (builder.body.lists[label.level]?.members.length ?? 0) >= announced.count;
    return label.level === "article" && builder.body.lists.article !== undefined && !builder.continues(label);
  }

  #begin(kind: Body["kind"], line: Line): BodyBuilder {
    const body = new Body(kind, line);
    this.bodies.push(body);
    return new BodyBuilder(body, this.scheme, this.lists);
  }

  #beginLaw(line: Line): BodyBuilder {
    const builder = this.#begin("main", line);
    builder.body.cites.main = builder.body;
    return builder;
  }

  #switchTo(own: BodyBuilder): void {
    this.#own = own;
    this.#isAmending = false;
    this.#insertion = undefined;
    this.#followsOmission = false;
    this.#filter.leaveTable();
  }

  /** True if the line that waits is a heading with no number, and not a caption in brackets. */
  get #waitingHeading(): boolean {
    const [line] = this.#waiting;
    return line !== undefined && line.scan.form !== "caption";
  }

  /** True if the last line before those that wait was a heading with no number. */
  get #lastHeadingIsNew(): boolean {
    return this.#waitingHeading && NAMES_A_LAW.test(this.#waiting[0]?.scan.folded.slice(-80) ?? "");
  }

  /** The waiting line, unless it is the law's title. */
  #takeCaption(): Line | undefined {
    const [line] = this.#waiting;
    return line && !(this.#waitingHeading && this.#isTitle(line)) ? line : undefined;
  }

  /**
   * Places the waiting lines: in the provision that took the caption, or else where they stand. A heading ends the
   * article, unless a list of that article goes on under it.
   */
  #flush(listGoesOn = false): void {
    const [first] = this.#waiting;
    if (!first) return;
    const { body } = this.#current;
    const owner = [this.#current.openAt("article"), this.#current.openAt("paragraph")].find(
      (open) => open?.caption === first,
    );
    const isHeading = !owner && this.#waitingHeading;
    if (isHeading && !body.heading && this.#isTitle(first)) body.heading = first;
    if (isHeading && !listGoesOn) this.#current.closeArticle();
    if (isHeading) this.#previous = first;
    for (const line of this.#waiting.splice(0)) {
      const { form } = line.scan;
      this.#place(line, form === "blank" || form === "note" ? form : isHeading ? "heading" : "caption");
      if (owner) line.holder = owner;
    }
  }

  #flushThenPlace(line: Line, role: Role): void {
    this.#flush();
    this.#place(line, role);
  }

  #place(line: Line, role: Role): void {
    const holder = this.#current.innermost;
    if (role !== "blank") {
      this.#own.extendTo(line);
      this.#insertion?.builder.extendTo(line);
    }
    line.role = role;
    line.holder = holder;
    line.isForeign = this.#isAmending && !(this.#insertion && isProvision(holder));
  }
}

/** The lines before the asides that end a text. The first line is never one of those. */
const withoutAsides = (lines: readonly Line[]) =>
  lines.slice(
    0,
    Math.max(
      0,
      lines.findLastIndex(({ layout }) => !layout?.aside),
    ) + 1,
  );

/** Builds the tree, and tells each line its role and its holder. */
export function parse(all: readonly Line[]): Tree {
  const lines = withoutAsides(all);
  const parser = new Parser(lines, new Scheme(lines), lines);
  const contents = findContents(lines);
  for (const line of lines) parser.read(line, contents[0] <= line.index && line.index < contents[1]);
  parser.finish();
  parser.readAsides(all.slice(lines.length));
  const { scheme, bodies, lists } = parser;
  return { scheme, bodies, lists, contents };
}

/**
 * The tree with one article read afresh from its lines. Every other provision stays the same object. Undefined if
 * the edit has changed what is decided from the whole document.
 */
export function parseArticle(
  tree: Tree,
  all: readonly Line[],
  article: Provision,
  own: readonly Line[],
): Tree | undefined {
  const lines = withoutAsides(all);
  const scheme = new Scheme(lines);
  // Where `2.` may open an article, no edit is sure to have stayed inside one.
  if (scheme.numbersClauses) return undefined;
  if (!scheme.agreesWith(tree.scheme) || findContents(lines).join() !== tree.contents.join())
    return undefined;
  const outer = [article.body, ...pathOf(article.parent)].map((holder) => ({
    holder,
    lastLine: holder.lastLine,
  }));
  const parser = new Parser(lines, scheme, own, article);
  for (const line of own) parser.read(line);
  parser.finish();
  for (const { holder, lastLine } of outer) if (lastLine !== article.lastLine) holder.lastLine = lastLine;
  const kept = tree.lists.filter(({ holder }) => enclosing(holder, "article") !== article);
  return { ...tree, scheme, lists: kept.concat(parser.lists) };
}
