import { isHeading, type Level, rankOf } from "../level.ts";
import type { Line } from "../line.ts";
import { follows, isFirst, successor } from "../ordinal.ts";
import type { Label } from "../scan/label.ts";
import { ProvisionList } from "./list.ts";
import { type Body, type Holder, type Opening, Provision, pathOf } from "./provision.ts";
import type { Scheme } from "./scheme.ts";

/** Where a label would go in the tree. */
export interface Fit {
  readonly label: Label;
  readonly level: Level;
  /** The provision that it would come after in its list. Undefined if it starts one. */
  readonly sibling: Provision | undefined;
  /** True if it has the number that is due there. */
  readonly isDue: boolean;
}

/**
 * True of labels whose level no convention settles: `2.`, `2)` and ②, unlike `2` (a paragraph) and `(2)` (an
 * item).
 */
const isLevelGuessed = ({ style, level: usual }: Label, level: Level) =>
  level !== "subitem" && (level !== usual || style === "1." || style === "1)" || style === "①");

/** No law nests its provisions deeper, and a text that tries to must not take long to read. */
const DEEPEST = 16;

const isListLevel = (level: Level) => rankOf(level) > rankOf("article");

/** Grows one body's tree, a provision at a time. */
export class BodyBuilder {
  readonly body: Body;
  readonly #scheme: Scheme;
  readonly #lists: ProvisionList[];
  /** The last provision and those that hold it, the outermost first. */
  readonly #open: Provision[] = [];
  #replaced: Provision | undefined;

  /** Each list that it starts is added to `lists`. */
  constructor(body: Body, scheme: Scheme, lists: ProvisionList[]) {
    this.body = body;
    this.#scheme = scheme;
    this.#lists = lists;
  }

  /** A builder whose next article takes the place of `article` in a finished tree. */
  static replacing(article: Provision, scheme: Scheme, lists: ProvisionList[]): BodyBuilder {
    const builder = new BodyBuilder(article.body, scheme, lists);
    builder.#open.push(...pathOf(article.parent));
    builder.#replaced = article;
    return builder;
  }

  get innermost(): Holder {
    return this.#open.at(-1) ?? this.body;
  }

  openAt(level: Level): Provision | undefined {
    return this.#open.findLast((provision) => provision.level === level);
  }

  /** True if the label is the next of a list that has begun. */
  continues(label: Label): boolean {
    return this.#siblingsOf(label).some(({ last }) => follows(last, label.number));
  }

  /** True of an article that repeats the last one's number or skips one. */
  nearlyContinues({ level, number, isTight }: Label): boolean {
    const previous = this.body.lists.article?.members.at(-1);
    if (level !== "article" || isTight || number.length > 1 || !previous) return false;
    return Math.abs((number[0] ?? 0) - (successor(previous.last, 1)[0] ?? 0)) === 1;
  }

  /** The reading of a line's label that fits best: one that goes on with a list, else one that starts a list. */
  fit(labels: readonly Label[], line: Line, previous: Line | undefined): Fit | undefined {
    for (const label of labels) {
      const sibling = this.#continued(label, line);
      if (sibling) return { label, level: sibling.level, sibling, isDue: true };
    }
    const first = labels.find(({ number }) => isFirst(number));
    if (first) return this.#fitOfFirst(first, line, previous);
    const label = labels.find((one) => this.#siblingsOf(one).length > 0) ?? labels[0];
    if (!label) return undefined;
    const siblings = this.#siblingsOf(label);
    const sibling = siblings.find((one) => one.line.scan.indent === line.scan.indent) ?? siblings[0];
    return { label, level: sibling?.level ?? this.#levelOfNewList(label), sibling, isDue: false };
  }

  addLabelled(
    { label, level, sibling }: Fit,
    opening: Pick<Opening, "line" | "caption" | "isNamed" | "followsOmission">,
  ): void {
    const isRepeatedOne = sibling !== undefined && this.#isRepeatedOne(label, sibling);
    const number = isRepeatedOne ? successor(sibling.last, 1) : label.number;
    const doublesFirstParagraph = sibling !== undefined && !sibling.label && isFirst(label.number);
    if (sibling && isListLevel(level)) this.#open.length = this.#open.indexOf(sibling);
    else if (level !== "subitem") this.#closeFrom(level);
    const { line, caption, isNamed, followsOmission } = opening;
    const isGuessed = label.isTight || isLevelGuessed(label, level) || doublesFirstParagraph;
    const last = isRepeatedOne ? number : label.last;
    this.#add({ level, number, last, line, label, caption, isNamed, isGuessed, followsOmission }, !sibling);
  }

  /** Adds the next paragraph, whose number is not written. */
  addUnlabelled(line: Line, caption: Line | undefined): void {
    const previous = this.openAt("paragraph");
    const number = [(previous?.last[0] ?? 0) + 1];
    this.#closeFrom("paragraph");
    const opening = {
      number,
      last: number,
      line,
      label: undefined,
      caption,
      isNamed: false,
      followsOmission: false,
    };
    this.#add({ level: "paragraph", isGuessed: previous !== undefined, ...opening }, false);
  }

  /** Makes an appendix the one provision of this body. It is counted with the appendices of `main`. */
  addAppendix(label: Label, line: Line, main: Body): void {
    const list = main.appendices.get(label.style) ?? this.#startList("appendix", main);
    main.appendices.set(label.style, list);
    const { level, number, last } = label;
    const opening = {
      level,
      number,
      last,
      line,
      label,
      caption: undefined,
      isNamed: true,
      isGuessed: false,
      followsOmission: false,
    };
    this.#open.push(new Provision(opening, this.body, undefined, list));
  }

  /** Ends the open provisions of this level and below. */
  #closeFrom(level: Level): void {
    const first = this.#open.findIndex((open) => rankOf(open.level) >= rankOf(level));
    if (first >= 0) this.#open.length = first;
  }

  /** Ends the open article, or the paragraphs that stand outside any. */
  closeArticle(): void {
    this.#closeFrom("article");
  }

  extendTo(line: Line): void {
    this.body.lastLine = line;
    for (const provision of this.#open) provision.lastLine = line;
  }

  /** The open provisions whose list the label could join, the innermost first. */
  #siblingsOf(label: Label): Provision[] {
    if (!isListLevel(label.level)) {
      const last =
        label.level === "article" ? this.body.lists.article?.members.at(-1) : this.openAt(label.level);
      return last ? [last] : [];
    }
    return this.#open
      .filter(
        (open) =>
          open.label?.style === label.style ||
          (open.level === "paragraph" && this.#scheme.mayBeParagraph(label)),
      )
      .reverse();
  }

  #continued(label: Label, { scan }: Line): Provision | undefined {
    const due = this.#siblingsOf(label).filter(
      (open) =>
        follows(open.last, label.number) ||
        (this.#isRepeatedOne(label, open) && open.line.scan.indent === scan.indent),
    );
    if (due.length < 2) return due[0];
    // With `1.` at two levels, the line goes with the list that it looks like.
    const alike = due.filter(
      ({ line, label: own }) => own?.style === label.style && line.scan.indent === scan.indent,
    );
    return alike.find(({ line }) => line.scan.endsSentence === scan.endsSentence) ?? alike[0] ?? due[0];
  }

  #isRepeatedOne({ style, number }: Label, open: Provision): boolean {
    return style === "1." && open.label?.style === style && isFirst(number) && this.#scheme.repeatsOne;
  }

  #fitOfFirst(label: Label, line: Line, previous: Line | undefined): Fit {
    const start = (level: Level): Fit => ({ label, level, sibling: undefined, isDue: true });
    const repeat = (sibling: Provision): Fit => ({ label, level: sibling.level, sibling, isDue: false });
    const siblings = this.#siblingsOf(label);
    if (!isListLevel(label.level)) return siblings[0] ? repeat(siblings[0]) : start(label.level);
    const paragraph = this.openAt("paragraph");
    if (!paragraph && !this.openAt("item")) return start(this.#levelOfNewList(label));
    const isIntroduced = previous?.scan.introducesList === true;
    // Some orders count the parts of an item in digits. A paragraph would be a sentence.
    const isPartOfItem =
      label.level === "paragraph" &&
      this.innermost === this.openAt("item") &&
      !line.scan.endsSentence &&
      label.wordsStart < line.scan.folded.length &&
      !this.#scheme.runsOn(line.scan);
    if (isPartOfItem) return start("subitem");
    const twin = siblings.find((open) => open.label?.style === label.style);
    if (!twin) {
      const isItem = !paragraph || isIntroduced || this.#scheme.mayBeItem(label);
      return isItem ? start(this.#levelBelow()) : repeat(paragraph);
    }
    // A line with no label, such as a subheading, lets a list begin again.
    const followsLooseLine = previous && !previous.label && !previous.continues && !twin.line.isBareLabel;
    if (followsLooseLine && !(isIntroduced && twin.level === "paragraph")) {
      return twin.level === "subitem" ? repeat(twin) : start(twin.level);
    }
    const isNested =
      line.scan.indent > twin.line.scan.indent || (isIntroduced && this.#scheme.mayBeItem(label));
    return isNested && this.#open.length < DEEPEST ? start(this.#levelBelow()) : repeat(twin);
  }

  #levelOfNewList(label: Label): Level {
    if (!isListLevel(label.level)) return label.level;
    return this.#scheme.mayBeParagraph(label) ? "paragraph" : this.#levelBelow();
  }

  #levelBelow(): Level {
    return this.openAt("item") ? "subitem" : "item";
  }

  #add(opening: Opening, startsList: boolean): void {
    const { level } = opening;
    const parent = this.#open.at(-1);
    const isCountedInBody = level === "article" || (parent && !isHeading(level) && isHeading(parent.level));
    const holder = isCountedInBody || !parent ? this.body : parent;
    const earlier = holder.lists[level];
    const list = earlier && !(startsList && isListLevel(level)) ? earlier : this.#startList(level, holder);
    list.isRestarted ||= earlier !== undefined && list !== earlier;
    holder.lists[level] = list;
    this.#open.push(
      new Provision(
        opening,
        this.body,
        parent,
        list,
        level === "article" ? this.#replaced?.index : undefined,
      ),
    );
  }

  #startList(level: Level, holder: Holder): ProvisionList {
    const list = new ProvisionList(level, holder);
    this.#lists.push(list);
    return list;
  }
}
