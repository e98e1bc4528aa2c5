import { groupBy } from "../text/group-by.ts";

export const SLOVAK_ACTS_ASSET = "sk/acts.bin";

/** The kinds of regulation that rulings cite by number. Everything else in the Collection of Laws is `other`. */
export const ACT_KINDS = ["zákon", "vyhláška", "nariadenie", "other"] as const;

export type ActKind = (typeof ACT_KINDS)[number];

export interface SlovakAct {
  readonly number: number;
  readonly year: number;
  readonly kind: ActKind;
  /** Its subject (o rodine) and its names (Exekučný poriadok). An act that only amends others has none. */
  readonly titles: readonly string[];
}

/** For each year, its acts by their number from 1: the index of the kind, then the titles. Null is a gap. */
export type StoredActs = Readonly<
  Record<string, readonly (readonly [kind: number, ...titles: string[]] | null)[]>
>;

/** Words without their endings, so that a title is known in any case: Trestného poriadku. */
export const titleStems = (title: string): string[] =>
  Array.from(title.toLowerCase().matchAll(/\p{L}+/gu), ([word]) =>
    word.replace(/(?<=...)(?:[ée]ho|[ée]mu|[ýy]m|om|[aeiuyý])$/, "").replace(/ok$/, "k"),
  );

/** A title is looked up by this many of its words. */
const KEY_WORDS = 2;

const keyOf = (stems: readonly string[]) => stems.slice(0, KEY_WORDS).join(" ");

/** The Slovak Collection of Laws. */
export class SlovakActs {
  readonly #years: ReadonlyMap<number, readonly (SlovakAct | undefined)[]>;
  #byTitle: Map<string, { act: SlovakAct; stems: string[] }[]> | undefined;
  /** The list ends during this year. */
  readonly lastYear: number;

  constructor(stored: StoredActs) {
    this.#years = new Map(
      Object.entries(stored).map(([year, rows]) => [
        Number(year),
        rows.map((row, i) => {
          if (!row) return undefined;
          const [kind, ...titles] = row;
          return { number: i + 1, year: Number(year), kind: ACT_KINDS[kind] ?? "other", titles };
        }),
      ]),
    );
    this.lastYear = Math.max(...this.#years.keys());
  }

  find(number: number, year: number): SlovakAct | undefined {
    return this.#years.get(year)?.[number - 1];
  }

  /** The highest number of a year, if the list has all of that year. */
  lastNumber(year: number): number | undefined {
    return year < this.lastYear ? this.#years.get(year)?.length : undefined;
  }

  /** The acts with a title that begins as these words do, each with that title's stems. */
  titledLike(stems: readonly string[]): readonly { act: SlovakAct; stems: string[] }[] {
    this.#byTitle ??= groupBy(
      [...this.#years.values()]
        .flat()
        .flatMap((act) => act?.titles.map((title) => ({ act, stems: titleStems(title) })) ?? []),
      ({ stems }) => keyOf(stems),
    );
    return this.#byTitle.get(keyOf(stems)) ?? [];
  }
}
