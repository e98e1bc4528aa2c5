import type { ChangeDesc } from "@codemirror/state";
import { countWhile, indexAt, type Range, rangeAt } from "../text/range.ts";

/**
 * A change set that answers by binary search. `ChangeDesc.mapPos` walks every change on every call, which
 * is quadratic when thousands of commas are accepted at once.
 */
export class ChangeIndex {
  /** In offsets of the old document. `distance` is how far the text after the change has moved. */
  readonly #changes: (Range & { newFrom: number; distance: number })[] = [];

  constructor(changes: ChangeDesc) {
    changes.iterChangedRanges((from, to, newFrom, newTo) =>
      this.#changes.push({ from, to, newFrom, distance: newTo - to }),
    );
  }

  /** Where a position went. One at or in a change goes to the end of what was inserted. */
  map(position: number): number {
    const change = this.#changes[indexAt(this.#changes, position)];
    return change ? Math.max(position, change.to) + change.distance : position;
  }

  /** From the first to the last character that survives of a range. Empty if none does. */
  remains(range: Range): Range {
    const from = this.map(range.from);
    const last = this.#changeOver(range.to - 1);
    return { from, to: Math.max(from, last ? last.newFrom : this.map(range.to - 1) + 1) };
  }

  /** What stands in the place of a range, with all that has replaced any of it. */
  successor({ from, to }: Range): Range {
    const last = this.#changeOver(to - 1);
    return {
      from: this.#changeOver(from)?.newFrom ?? this.map(from),
      to: last ? last.to + last.distance : this.map(to - 1) + 1,
    };
  }

  /** True if the text of the range is no longer what it was. */
  alters({ from, to }: Range): boolean {
    return (this.#changes[indexAt(this.#changes, to - 1)]?.to ?? -1) > from;
  }

  /** True if the range was altered, or something changed right beside it. */
  touches({ from, to }: Range): boolean {
    return this.alters({ from: from - 1, to: to + 1 });
  }

  /** The change that deleted or replaced the character at a position. */
  #changeOver(position: number) {
    return rangeAt(this.#changes, position);
  }
}

/** CodeMirror's own mapping by binary search. Unlike `ChangeIndex`, it keeps changes that touch apart. */
export class PositionMap {
  readonly #changes: (Range & { newFrom: number; newTo: number })[] = [];

  constructor(changes: ChangeDesc) {
    changes.iterChangedRanges(
      (from, to, newFrom, newTo) => this.#changes.push({ from, to, newFrom, newTo }),
      true,
    );
  }

  /** As `ChangeDesc.mapPos`: `side` says whether a position stays before what is put in there, or goes after it. */
  map(position: number, side: -1 | 1): number {
    const passed = countWhile(
      this.#changes,
      ({ from, to }) => to < position || (to === position && (side > 0 || from < to)),
    );
    const next = this.#changes[passed];
    if (next && next.from <= position) return next.from === position || side < 0 ? next.newFrom : next.newTo;
    const last = passed > 0 ? this.#changes[passed - 1] : undefined;
    return last ? position + last.newTo - last.to : position;
  }

  /** True if one change has replaced a range and some text on both sides of it. */
  covers({ from, to }: Range): boolean {
    const change = this.#changes[countWhile(this.#changes, (one) => one.to < from)];
    return change !== undefined && change.from < from && to < change.to;
  }
}
