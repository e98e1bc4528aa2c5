import {
  type AddressPart,
  compareOrdinals,
  isHeading,
  type Label,
  type Level,
  type Ordinal,
  type Provision,
  partOf,
  rankOf,
  UNITS,
} from "../law/index.ts";
import { OpeningIndex } from "./opening-index.ts";
import type { Frame, TracedPassage } from "./passage.ts";
import { sheetNamed } from "./sheets.ts";

/** An `entry` is a line of an appendix or of a table's notes. A `row` holds those that its merged cell reaches over. */
const TABLE_KINDS = ["table", "row", "entry", "notes"] as const;

/** `front` is whatever stands before the title or the contents, such as a date. */
export type UnitKind =
  Level | (typeof TABLE_KINDS)[number] | "law" | "front" | "title" | "contents" | "main" | "supplement";

/**
 * A provision, or another part of a law that an amendment can name, in a form that can be changed. A chapter is only
 * its heading here, and stands in one list with its articles: amendments put headings in and take them out freely.
 */
export class Unit {
  kind: UnitKind;
  number: Ordinal;
  /** Differs from `number` in 第三条から第五条まで　削除. */
  last: Ordinal;
  /** How its label counts. */
  counting: Pick<Label, "style" | "alphabet"> | undefined;
  /** Its own, which all stand before those of its children. */
  passages: TracedPassage[] = [];
  /** All that an appendix has below its heading, or a provision from its first table on. It comes before the children. */
  table: Unit | undefined;
  children: Unit[] = [];
  parent: Unit | undefined;
  /** True of an entry that is the name above a list, and holds its items. */
  headsList = false;
  /** The law's provision that it was made from, if any. */
  readonly provision: Provision | undefined;
  /** Made when a child is first sought by name. */
  #index: OpeningIndex | undefined;

  constructor(kind: UnitKind, provision?: Provision) {
    this.kind = kind;
    this.provision = provision;
    this.number = provision?.number ?? [];
    this.last = provision?.last ?? [];
    this.counting = provision?.label;
  }

  /** Undefined if it is no provision. */
  get level(): Level | undefined {
    return this.kind in UNITS ? (this.kind as Level) : undefined;
  }

  get isHeading(): boolean {
    return this.level !== undefined && isHeading(this.level);
  }

  get isInTable(): boolean {
    return (TABLE_KINDS as readonly UnitKind[]).includes(this.kind);
  }

  /** True of a line below a table that is no part of the law, such as a history note. */
  get isRemark(): boolean {
    return this.kind === "entry" && this.passages[0]?.role === "note";
  }

  /** True if one label stands for several provisions. */
  get isRun(): boolean {
    return compareOrdinals(this.number, this.last) !== 0;
  }

  get label(): TracedPassage | undefined {
    return this.passages.find(({ role }) => role === "label");
  }

  get caption(): TracedPassage | undefined {
    return this.passages.find(({ role }) => role === "caption");
  }

  /** Its own words and cells. */
  get wording(): TracedPassage[] {
    return this.passages.filter(({ role }) => role === "words" || role === "cell");
  }

  /** Its passages and those of all that it holds, in order. */
  get allPassages(): TracedPassage[] {
    return this.passages.concat(
      this.table?.allPassages ?? [],
      this.children.flatMap((child) => child.allPassages),
    );
  }

  /** The table that its first cell stands in. Undefined if it has no cells. */
  get frame(): Frame | undefined {
    return this.passages[0]?.cell?.row.frame;
  }

  get siblings(): Unit[] {
    return this.parent?.children ?? [];
  }

  /** The unit itself and, for a heading, all that stands under it. */
  get extent(): Unit[] {
    const { level, siblings } = this;
    if (!level || !this.isHeading) return [this];
    const after = siblings.slice(siblings.indexOf(this) + 1);
    const end = after.findIndex((unit) => unit.level && rankOf(unit.level) <= rankOf(level));
    return [this, ...(end < 0 ? after : after.slice(0, end))];
  }

  /** The nearest heading that it stands under. */
  get heading(): Unit | undefined {
    const { level, siblings } = this;
    return siblings
      .slice(0, siblings.indexOf(this))
      .findLast((unit) => level && unit.level && unit.isHeading && rankOf(unit.level) < rankOf(level));
  }

  /** Its own step in an address. */
  get part(): AddressPart | undefined {
    const { level, number, counting, label, sheet, caption } = this;
    const labelText = (label?.text ?? "") + (sheet && caption?.text);
    return level && partOf({ level, number, label: counting, labelText });
  }

  /** The sheet that the heading of an appendix names: 様式第8号（その1）. Empty if none. */
  get sheet(): string {
    return this.kind === "appendix" ? sheetNamed(this.caption?.text) : "";
  }

  /** True of a table that is only lists under their names, which is not cited as 表. */
  get holdsLists(): boolean {
    return this.children.some(({ headsList }) => headsList);
  }

  holds(number: Ordinal): boolean {
    return compareOrdinals(this.number, number) <= 0 && compareOrdinals(number, this.last) <= 0;
  }

  /** The children whose first passage is an unspaced name, or the start of it. */
  childrenOpening(name: string): Unit[] {
    this.#index ??= new OpeningIndex(this.children);
    return this.#index.opening(name);
  }

  insert(index: number, units: readonly Unit[]): void {
    for (const unit of units) {
      unit.parent = this;
      this.#index?.add(unit);
    }
    this.children.splice(index, 0, ...units);
  }

  setTable(table: Unit | undefined): void {
    this.table = table;
    if (table) table.parent = this;
  }

  detach(): void {
    const index = this.siblings.indexOf(this);
    if (index >= 0) this.parent?.takeOut(index, 1);
  }

  /** Takes out children, by default all. */
  takeOut(index = 0, count = Infinity): Unit[] {
    const units = this.children.splice(index, count);
    for (const unit of units) this.#index?.delete(unit);
    return units;
  }

  dropPassages(isDropped: (passage: TracedPassage) => boolean): void {
    this.passages = this.passages.filter((passage) => !isDropped(passage));
    if (this.parent) this.parent.#index = undefined;
  }
}

/** The article, or whatever else stands directly in a body, that a unit belongs to. */
export const outermostUnit = (unit: Unit): Unit =>
  unit.parent && (unit.parent.level || unit.isInTable) ? outermostUnit(unit.parent) : unit;

/** A unit and all that it holds, in order. */
export const descendantsOf = (unit: Unit): Unit[] => [
  unit,
  ...(unit.table ? [unit.table, ...unit.children] : unit.children).flatMap(descendantsOf),
];

/** True of 附則別表, which stands right below its own supplement. */
export const isOfSupplement = ({ label }: Unit) => /^[附付]則/.test(label?.text ?? "");
