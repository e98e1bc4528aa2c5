import { compareOrdinals, isTablePart, type Ordinal, type Part } from "../law/index.ts";
import type { WorkingCopy } from "./copy.ts";
import { Declined } from "./fault.ts";
import {
  isAt,
  numberAsCounted,
  othersInSameCount,
  soleParagraphOrSelf,
  unitsAt,
  wholeUnitsAt,
} from "./locate.ts";
import { isSamePlace, type Place, parentOf, type Written } from "./place.ts";
import { splitSheet } from "./sheets.ts";
import type { Unit } from "./unit.ts";

/** Gives provisions, rows and notes other numbers: …を…とする, …ずつ繰り下げる. */
export class Mover {
  readonly #copy: WorkingCopy;
  readonly #law: Unit;
  readonly #willChange: (unit: Unit) => void;

  constructor(copy: WorkingCopy, willChange: (unit: Unit) => void) {
    this.#copy = copy;
    this.#law = copy.root;
    this.#willChange = willChange;
  }

  move(place: Place, to: Place): void {
    // 第二項を同条とする makes it the article's only paragraph.
    const isLeftAlone = place.path.at(-1)?.level === "paragraph" && isSamePlace(parentOf(place), to);
    const target: Part | undefined = isLeftAlone ? { level: "paragraph", number: [1] } : to.path.at(-1);
    if (!target || to.unsupported || place.column || place.portion) throw new Declined("unsupported", place);
    const named = wholeUnitsAt(this.#law, [{ ...place, portion: "heading" }]);
    const units = target.level === "paragraph" ? named.map(soleParagraphOrSelf) : named;
    const [first] = units as [Unit];
    if (first.kind === "notes" && isSamePlace(parentOf(to), place) && target.number.join() === "1") {
      this.#willChange(first);
      if (!this.#copy.numberNotes(first))
        throw new Declined("numberTaken", to, first.children[0]?.label?.text);
      return;
    }
    if (first.parent?.kind === "notes" && isSamePlace(parentOf(place), to)) {
      if (first.siblings.some((one) => one !== first && !one.isRemark)) throw new Declined("unsupported", to);
      this.#willChange(first.parent);
      this.#copy.unnumberNotes(first.parent, first);
      return;
    }
    const holder = unitsAt(this.#law, { ...(isLeftAlone ? to : parentOf(to)), at: to.at })[0];
    const staysInList =
      first.isHeading ||
      first.kind === "appendix" ||
      first.isInTable ||
      [holder, soleParagraphOrSelf(holder)].includes(first.parent as Unit);
    const isOfKind = first.isInTable
      ? first.counting && target.number.length > 0 && isSamePlace(parentOf(place), parentOf(to))
      : first.kind === target.level;
    const [from, { form, sheet }] = [splitSheet(place.path[0]?.name), splitSheet(target.name)];
    if (!isOfKind || !staysInList || (first.kind === "appendix" && from.sheet !== sheet))
      throw new Declined("unsupported", to);
    const number = numberAsCounted(target, first);
    if (place.through) this.#shiftUnits(units, (number[0] ?? 0) - (first.number[0] ?? 0), to);
    else
      this.#renumber([first], [number], to, target, sheet ? target.name?.slice(0, form.length) : target.name);
  }

  shift(place: Place, by: number): void {
    if (place.column || place.portion) throw new Declined("unsupported", place);
    this.#shiftUnits(wholeUnitsAt(this.#law, [{ ...place, portion: "heading" }]), by, place);
  }

  /** A range of branches moves by its last figure, and any other by its first. */
  #shiftUnits(units: readonly Unit[], by: number, written: Written): void {
    if (units.some(({ number }) => number.length === 0)) throw new Declined("unsupported", written);
    const depth = Math.min(...units.map(({ number }) => number.length)) - 1;
    const numbers = units.map(({ number }) => number.with(depth, (number[depth] ?? 0) + by));
    this.#renumber(units, numbers, written);
  }

  /** Gives neighbours new numbers, in order. */
  #renumber(
    units: readonly Unit[],
    numbers: readonly Ordinal[],
    written: Written,
    target?: Part,
    label?: string,
  ): void {
    const { parent, isHeading, isInTable } = units[0] as Unit;
    if (!parent || units.some(({ isRun }) => isRun) || numbers.flat().some((part) => part < 1))
      throw new Declined("unsupported", written);
    const peers = othersInSameCount(units);
    const byName = target && !isInTable && !isTablePart(target) ? target : undefined;
    const taken = peers.find((peer) =>
      byName ? isAt(peer, byName) : numbers.some((number) => peer.holds(number)),
    );
    if (taken) throw new Declined("numberTaken", written, taken.label?.text);
    for (const [i, unit] of units.entries()) {
      this.#willChange(unit);
      this.#copy.renumber(unit, numbers[i] ?? [], label);
    }
    if (isHeading) return;
    // Provisions whose new numbers lie beyond a neighbour's go to stand there.
    const [isPeer, index, [number = []]] = [
      new Set(peers),
      parent.children.indexOf(units[0] as Unit),
      numbers,
    ];
    // The sheets of one form share a number, and keep their order.
    const order = (one: Unit) => (isPeer.has(one) ? compareOrdinals(one.number, number) : 0);
    const earlier = parent.children.find((one, i) => i < index && order(one) > 0);
    const later = parent.children.findLast((one, i) => i > index && order(one) < 0);
    const neighbour = earlier ?? later;
    if (!neighbour) return;
    for (const unit of units) unit.detach();
    parent.insert(parent.children.indexOf(neighbour) + (earlier ? 0 : 1), units);
  }
}
