import type { Unit } from "./unit.ts";

/** The children of a unit by their first passage, so that naming a row does not read the whole table. */
export class OpeningIndex {
  readonly #units = new Map<string, Set<Unit>>();

  constructor(units: readonly Unit[]) {
    for (const unit of units) this.add(unit);
  }

  /** A unit is filed again whenever its first passage changes. */
  add(unit: Unit): void {
    const [first] = unit.passages;
    const key = first?.unspaced ?? "";
    this.#units.set(key, (this.#units.get(key) ?? new Set<Unit>()).add(unit));
    if (!first) return;
    first.onChange = () => {
      if (this.delete(unit, key)) this.add(unit);
    };
  }

  delete(unit: Unit, key = unit.passages[0]?.unspaced ?? ""): boolean {
    return this.#units.get(key)?.delete(unit) ?? false;
  }

  /** The units whose first passage is an unspaced name, or the start of it. */
  opening(name: string): Unit[] {
    return Array.from({ length: name.length + 1 }, (_, end) => [
      ...(this.#units.get(name.slice(0, end)) ?? []),
    ]).flat();
  }
}
