import type { XmlElement } from "../xml.ts";
import type { Level, ListPlace } from "./lists.ts";
import { formatNumber } from "./number-formats.ts";

type Numbers = readonly (number | undefined)[];

/** Counts the numbered paragraphs of a document in order, as Word does. */
export class Counter {
  readonly #numbers = new Map<XmlElement, Numbers>();
  readonly #usedLevels = new Set<Level | undefined>();

  /** The label that the next paragraph would have at this place; empty if it has no place. */
  labelAt(place: ListPlace | undefined): string {
    const level = place?.list.levels[place.depth];
    if (!level) return "";
    const numbers = this.#numbersAt(place);
    return level.pattern.replace(/%([1-9])/g, (_, position: string) => {
      const depth = Number(position) - 1;
      const format = level.isArabic ? "decimal" : place.list.levels[depth]?.format;
      const number = numbers[depth];
      return format && number !== undefined ? formatNumber(number, format) : "";
    });
  }

  count(place: ListPlace | undefined): void {
    if (!place) return;
    this.#numbers.set(place.list.definition, this.#numbersAt(place));
    this.#usedLevels.add(place.list.levels[place.depth]);
  }

  #numbersAt({ list, depth }: ListPlace): Numbers {
    const numbers = this.#numbers.get(list.definition) ?? [];
    return list.levels.map((level, i) => {
      const number = numbers[i];
      if (i < depth) return number ?? level?.start;
      if (i > depth) return level && depth < level.restartedBy ? undefined : number;
      const isRestarted = list.restarts.has(i) && !this.#usedLevels.has(level);
      return number === undefined || isRestarted ? level?.start : number + 1;
    });
  }
}
