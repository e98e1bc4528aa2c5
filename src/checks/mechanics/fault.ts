import type { Scan } from "../../law/index.ts";
import { findAll } from "../../text/find-all.ts";
import { type FoldedRange, foldedRangeOfMatch } from "../../text/folded.ts";

export type Kind =
  | "stop"
  | "mark"
  | "count"
  | "date"
  | "dateForm"
  | "weekday"
  | "range"
  | "backwards"
  | "relative"
  | "few"
  | "same"
  | "omitted"
  | "level"
  | "garbled"
  | "numerals"
  | "naming"
  | "lookalike"
  | "unit"
  | "ministry"
  | "phrase";

/** A fault in one line. */
export interface Fault extends FoldedRange {
  readonly kind: Kind;
  /** What should stand in its place, unless only the drafter can tell. */
  readonly right?: string | undefined;
  /** True if many drafters would let it pass, so that it is only a hint. */
  readonly isMinor?: boolean;
}

/** Finds the faults that a line shows by itself. */
export type Finder = (scan: Scan) => Fault[];

/** Takes each match of a global pattern in the folded line for a fault. `mend` gives its fix, if one is known. */
export const byPattern =
  (kind: Kind, pattern: RegExp, mend?: (written: string) => string | undefined): Finder =>
  ({ folded }) =>
    findAll(folded, pattern).map((match) => ({
      kind,
      ...foldedRangeOfMatch(match),
      right: mend?.(match[0]),
    }));
