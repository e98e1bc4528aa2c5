import { isKanjiNumeral, numeralLike, parseNumber, toFullWidth } from "../../text/numerals.ts";

export const BLANK = "○";

const ERA_DATE = new Intl.DateTimeFormat("ja-JP-u-ca-japanese", { dateStyle: "long", timeZone: "UTC" });

/** Writes a bill's numbers as the amended law writes its own. */
export class Numerals {
  readonly #samples: readonly [string, string];

  /** `samples` are the law's 1 and 10, since many write the one wide and the other narrow. */
  constructor(samples: readonly [string, string]) {
    this.#samples = samples;
  }

  /** Words with their figures rewritten, or a blank if there are none. */
  write(words: string | undefined): string {
    const rewrite = (digits: string) =>
      numeralLike(this.#samples[digits.length > 1 ? 1 : 0], parseNumber(digits));
    return words?.trim().replace(/[0-9０-９]{1,4}/g, rewrite) || BLANK;
  }

  /** 令和8年4月1日 for 2026-04-01. Anything else is left blank, in the present era. */
  day(day: string | undefined): string {
    const date = new Date(day ?? "");
    const isDay = date.toJSON()?.slice(0, 10) === day && day !== undefined;
    return isDay ? this.write(ERA_DATE.format(date)) : ERA_DATE.format().replace(/\d+|元/g, BLANK);
  }

  /** A paragraph's number is a figure even in a law that counts in kanji. */
  paragraph(number: number): string {
    return isKanjiNumeral(this.#samples[0]) ? toFullWidth(`${number}`) : this.write(`${number}`);
  }
}
