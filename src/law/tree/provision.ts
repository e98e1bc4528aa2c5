import type { Range } from "../../text/range.ts";
import { isHeading, type Level } from "../level.ts";
import type { Line } from "../line.ts";
import type { Ordinal } from "../ordinal.ts";
import type { Label } from "../scan/label.ts";
import type { ProvisionList } from "./list.ts";

/** Some lines in a row that provisions are numbered within. Its range follows the text through edits. */
abstract class Stretch implements Range {
  readonly firstLine: Line;
  lastLine: Line;
  /** The provisions counted within it. Articles are counted within their body, whatever their chapter. */
  readonly lists: Partial<Record<Level, ProvisionList>> = {};
  /** True if it holds lines that could not be placed, such as bullets, so that it may have more parts than we see. */
  hasLooseLines = false;

  constructor(firstLine: Line) {
    this.firstLine = this.lastLine = firstLine;
  }

  get from(): number {
    return this.firstLine.from;
  }

  get to(): number {
    return this.lastLine.to;
  }
}

/**
 * A stretch that numbers its provisions anew. An `insertion` is text that an amendment puts into another law. An
 * `aside` is a footnote, an endnote or a text box, and has no provisions.
 */
export class Body extends Stretch {
  readonly kind: "main" | "supplement" | "appendix" | "insertion" | "aside";
  /** The line that heads a supplement or an appendix, or gives the law's title. */
  heading: Line | undefined;
  /** The provision whose instruction brought an insertion in. */
  host: Holder | undefined;
  /** True if marked 抄, or headed by an amending act's number, in which case 抄 often goes unsaid. */
  isExtract = false;
  /**
   * The main provisions and the supplement that its citations mean. A supplement that an amending act brought along
   * cites that act, which is not here.
   */
  cites: { main: Body | undefined; supplement: Body | undefined } = {
    main: undefined,
    supplement: undefined,
  };
  /** The tables and forms of a main body or a supplement, by their style: 別表, 様式. */
  readonly appendices = new Map<string, ProvisionList>();

  constructor(kind: Body["kind"], firstLine: Line) {
    super(firstLine);
    this.kind = kind;
  }
}

/** What the parser knows of a provision when it meets its first line. */
export interface Opening {
  readonly level: Level;
  readonly number: Ordinal;
  /** Differs from `number` in 第三条から第五条まで　削除. */
  readonly last: Ordinal;
  /** The line with its label or its first words. */
  readonly line: Line;
  /** A first paragraph has none, nor have any in old laws. */
  readonly label: Label | undefined;
  readonly caption: Line | undefined;
  /** True if the words after its label are its name, as a chapter's are, and not its text. */
  readonly isNamed: boolean;
  /** True if its level or its being a provision at all was inferred, where convention would have settled it. */
  readonly isGuessed: boolean;
  /** True if （略） stands before it, so that any number may come. */
  readonly followsOmission: boolean;
}

/** Its range runs from its caption to the end of all that it holds. */
export class Provision extends Stretch implements Opening {
  readonly level: Level;
  readonly number: Ordinal;
  readonly last: Ordinal;
  readonly line: Line;
  readonly label: Label | undefined;
  readonly caption: Line | undefined;
  readonly isNamed: boolean;
  readonly isGuessed: boolean;
  readonly followsOmission: boolean;
  readonly body: Body;
  readonly parent: Provision | undefined;
  /** The list that it is numbered in, and its place there. */
  readonly list: ProvisionList;
  readonly index: number;
  /** A caption on the line after its label, where a web page may put it. */
  captionBelow: Line | undefined;

  /** Takes its place in `list`, which is at the end unless another is given. */
  constructor(
    opening: Opening,
    body: Body,
    parent: Provision | undefined,
    list: ProvisionList,
    index = list.members.length,
  ) {
    super(opening.caption ?? opening.line);
    this.level = opening.level;
    this.number = opening.number;
    this.last = opening.last;
    this.line = this.lastLine = opening.line;
    this.label = opening.label;
    this.caption = opening.caption;
    this.isNamed = opening.isNamed;
    this.isGuessed = opening.isGuessed;
    this.followsOmission = opening.followsOmission;
    this.body = body;
    this.parent = parent;
    this.list = list;
    this.index = index;
    list.put(this);
  }

  /** Its caption with the brackets, or the name of a chapter, as typed. May be empty. */
  get title(): string {
    const { line, label, caption = this.captionBelow } = this;
    if (label?.caption) return line.typed(label.caption);
    if (label && this.isNamed) return wordsOf(line, label.wordsStart);
    return caption ? wordsOf(caption) : "";
  }

  /** Its label as typed: 第三条の二, (1). Empty if it has none. */
  get labelText(): string {
    return this.label ? this.line.typed(this.label) : "";
  }
}

export type Holder = Provision | Body;

/** A line as typed, without its indentation and Markdown. */
export function wordsOf(line: Line, start = /^[ #]*/.exec(line.scan.folded)?.[0].length ?? 0): string {
  return line.typed({ start, end: line.scan.folded.length }).replaceAll("**", "").trim();
}

export const isProvision = (holder: Holder): holder is Provision => holder instanceof Provision;

export const bodyOf = (holder: Holder): Body => (isProvision(holder) ? holder.body : holder);

/** A provision and those that hold it, the outermost first. */
export function pathOf(holder: Holder | undefined): Provision[] {
  const path: Provision[] = [];
  for (let next = holder; next && isProvision(next); next = next.parent) path.unshift(next);
  return path;
}

/** The part of a path that a citation names: it leaves out the chapters over an article. */
export function citedPathOf(holder: Holder): Provision[] {
  const path = pathOf(holder);
  const below = path.filter(({ level }) => !isHeading(level));
  return below.length > 0 ? below : path;
}

/** The provision of that level which is, or holds, `holder`. */
export function enclosing(holder: Holder | undefined, level: Level): Provision | undefined {
  let next = holder && isProvision(holder) ? holder : undefined;
  while (next && next.level !== level) next = next.parent;
  return next;
}
