import type { ChangeDesc } from "@codemirror/state";
import { indexAt, type Range } from "../text/range.ts";

/**
 * A change set that answers by binary search. `ChangeDesc.mapPos` walks every change on every call, which
 * is quadratic when thousands of commas are accepted at once.
 */
export class ChangeIndex {
  /** In offsets of the old document. `distance` is how far the text after the change has moved. */
  readonly #changes: (Range & { distance: number })[] = [];

  constructor(changes: ChangeDesc) {
    changes.iterChangedRanges((from, to, _, newTo) => this.#changes.push({ from, to, distance: newTo - to }));
  }

  /** Where a position went. One at or in a change goes to the end of what was inserted. */
  map(position: number): number {
    const change = this.#changes[indexAt(this.#changes, position)];
    return change ? Math.max(position, change.to) + change.distance : position;
  }

  /** True if the text of the range is no longer what it was. */
  alters({ from, to }: Range): boolean {
    return (this.#changes[indexAt(this.#changes, to - 1)]?.to ?? -1) > from;
  }

  /** True if the range was altered, or something changed right beside it. */
  touches({ from, to }: Range): boolean {
    return this.alters({ from: from - 1, to: to + 1 });
  }
}
