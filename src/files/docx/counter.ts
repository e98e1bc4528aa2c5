import type { XmlElement } from "../xml.ts";
import type { ListLevel, ListPlace } from "./lists.ts";
import { formatNumber } from "./number-formats.ts";

type Numbers = readonly (number | undefined)[];

function write(
  { list, depth }: ListPlace,
  numbers: Numbers,
  pattern = list.levels[depth]?.pattern ?? "",
): string {
  return pattern.replace(/%([1-9])/g, (_, position: string) => {
    const number = numbers[Number(position) - 1];
    const own = list.levels[Number(position) - 1]?.format;
    // Legal numbering keeps a leading zero, as in "Section 1.01".
    const format = list.levels[depth]?.isArabic && own !== "decimalZero" ? "decimal" : own;
    return format && number !== undefined ? formatNumber(number, format) : "";
  });
}

/** Counts the numbered paragraphs of a document in order, as Word does. */
export class ListCounter {
  readonly #numbers = new Map<XmlElement, Numbers>();
  readonly #usedLevels = new Set<ListLevel | undefined>();

  /** The label that the next paragraph would have at this place; empty if it has no place. */
  labelAt(place: ListPlace | undefined): string {
    return place ? write(place, this.#numbersAt(place)) : "";
  }

  /** The label that a paragraph at `second` would have if one at `first` came before it. */
  labelAfter(first: ListPlace, second: ListPlace): string {
    const trial = new ListCounter();
    const { definition } = first.list;
    trial.#numbers.set(definition, this.#numbers.get(definition) ?? []);
    for (const level of [...first.list.levels, ...second.list.levels])
      if (this.#usedLevels.has(level)) trial.#usedLevels.add(level);
    trial.count(first);
    return trial.labelAt(second);
  }

  /**
   * What a cross-reference to the next paragraph at this place can show: its label without a last full stop,
   * alone or after those of the levels above it, with or without their words.
   */
  citationsAt(place: ListPlace | undefined): string[] {
    if (!place) return [];
    const numbers = this.#numbersAt(place);
    return [/\s/gu, /[\s\p{L}]/gu].flatMap((dropped) => {
      const labels = place.list.levels
        .slice(0, place.depth + 1)
        .map((level, depth) => write({ ...place, depth }, numbers, level?.pattern.replace(dropped, "")));
      // Each level above may be left out, as an article's first paragraph has no number.
      const joined = labels.splice(-1);
      for (const label of labels.reverse()) joined.push(...joined.map((tail) => label + tail));
      return joined.map((citation) => citation.replace(/\.$/, ""));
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
