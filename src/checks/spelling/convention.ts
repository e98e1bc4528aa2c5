import type { Scan } from "../../law/index.ts";
import { findAll } from "../../text/find-all.ts";
import type { Range } from "../../text/range.ts";

/** One place where a convention applies, in the offsets of the text that was searched. */
export interface Instance extends Range {
  /** Which of the two ways it is written in. */
  readonly side: 0 | 1;
  /** What to write instead, should its side be the wrong one. */
  readonly other: string;
}

/** Something that can be written in two ways, of which a text should keep to one. */
export interface Convention {
  readonly name: ConventionName;
  /**
   * `official`: side 0 is the rule, unless the text shows a house style of its own.
   * `either`: the text's majority decides.
   */
  readonly authority: "official" | "either";
  /** Whether its offsets count in the folded text of a line, or in the text as typed since it is about width. */
  readonly reads: "folded" | "typed";
  /** More departures than this are no slips, but a mixed style. By default it is one less than a habit. */
  readonly mostSlips?: number;
  /** The side that is right today, and so is only hinted at where an old text keeps to the other. */
  readonly modernSide?: 0 | 1;
  find(scan: Scan): Instance[];
}

export type ConventionName =
  "conjunctions" | "smallTsu" | "comma" | "digitWidth" | "numerals" | "bracketStop";

/** The matches of a global pattern, with the side that `read` puts each on and its other spelling. */
export function instancesOf(
  pattern: RegExp,
  text: string,
  read: (match: RegExpExecArray) => readonly [side: 0 | 1, other: string],
): Instance[] {
  return findAll(text, pattern).map((match) => {
    const [side, other] = read(match);
    return { from: match.index, to: match.index + match[0].length, side, other };
  });
}
