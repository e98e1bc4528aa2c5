import type { Label } from "./label.ts";
import { isHeading, type Level, rankOf } from "./level.ts";
import { follows, isFirst, type Ordinal, successor } from "./ordinal.ts";
import type { Body, Provision, WrittenLabel } from "./provision.ts";

type Growing<T> = Omit<T, "to" | "lists"> & { to: number; lists: Partial<Record<Level, Provision[]>> };

type Opening = Pick<Provision, "level" | "number" | "last" | "label" | "title" | "from">;

/** Grows one body's tree, a line at a time. */
export class BodyBuilder {
  readonly body: Growing<Body>;
  /** The last provision and those that hold it, the outermost first. */
  readonly #open: Growing<Provision>[] = [];

  constructor(start: Omit<Body, "to" | "lists">) {
    this.body = { ...start, to: start.from, lists: {} };
  }

  get innermost(): Provision | Body {
    return this.#open.at(-1) ?? this.body;
  }

  openAt(level: Level): Provision | undefined {
    return this.#open.findLast((provision) => provision.level === level);
  }

  /** True if the label is the next of a list that has begun. */
  continues(label: Label): boolean {
    const previous = this.#previousOf(label);
    return previous !== undefined && follows(previous.last, label.number);
  }

  /** True of an article that repeats the last one's number or skips one. */
  nearlyContinues({ level, number, isTight }: Label): boolean {
    const previous = this.body.lists.article?.at(-1);
    if (level !== "article" || isTight || number.length > 1 || !previous) return false;
    return Math.abs((number[0] ?? 0) - (successor(previous.last, 1)[0] ?? 0)) === 1;
  }

  /** The reading that fits best. A label with no space after it counts only where it is expected. */
  choose(labels: readonly Label[], introducesList: boolean): Label | undefined {
    const startsList = (label: Label) =>
      isFirst(label.number) &&
      (!label.isTight || (label.level === "item" ? introducesList : label.level !== "paragraph"));
    const isEvident = (label: Label) => !label.isTight || /^[(①]/.test(label.style);
    return (
      labels.find((label) => this.continues(label)) ??
      labels.find(startsList) ??
      labels.find((label) => isEvident(label) && this.#previousOf(label)) ??
      labels.find(isEvident)
    );
  }

  addLabelled(label: WrittenLabel, title: string, from: number): void {
    const { number, last } = label;
    if (label.level === "item") {
      const sibling = this.#open.findIndex((open) => open.label?.style === label.style);
      if (sibling >= 0) this.#open.length = sibling;
      const level = this.openAt("item") ? "subitem" : "item";
      this.#add({ level, number, last, label, title, from });
      return;
    }
    this.#closeFrom(label.level);
    this.#add({ level: label.level, number, last, label, title, from });
  }

  /** Adds the next paragraph, whose number is not written. */
  addUnlabelled(title: string, from: number): void {
    const number: Ordinal = [(this.openAt("paragraph")?.last[0] ?? 0) + 1];
    this.#closeFrom("paragraph");
    this.#add({ level: "paragraph", number, last: number, label: undefined, title, from });
  }

  extendTo(to: number): void {
    this.body.to = to;
    for (const provision of this.#open) provision.to = to;
  }

  #previousOf({ level, style }: Label): Provision | undefined {
    if (level === "article") return this.body.lists.article?.at(-1);
    if (level === "item") return this.#open.find(({ label }) => label?.style === style);
    return this.openAt(level);
  }

  #closeFrom(level: Level): void {
    const first = this.#open.findIndex((open) => rankOf(open.level) >= rankOf(level));
    if (first >= 0) this.#open.length = first;
  }

  #add({ level, number, last, label, title, from }: Opening): void {
    const { body } = this;
    const parent = this.#open.at(-1);
    const isCountedInBody = level === "article" || (parent && !isHeading(level) && isHeading(parent.level));
    const { lists } = isCountedInBody || !parent ? body : parent;
    const siblings = lists[level] ?? [];
    const index = siblings.length;
    const provision = {
      level,
      number,
      last,
      label,
      title,
      from,
      to: from,
      body,
      parent,
      siblings,
      index,
      lists: {},
    };
    lists[level] = siblings;
    siblings.push(provision);
    this.#open.push(provision);
  }
}
