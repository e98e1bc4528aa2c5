import type { Scan } from "../../law/index.ts";
import { findAll } from "../../text/find-all.ts";
import { type FoldedRange, foldedRangeOfMatch } from "../../text/folded.ts";

export type FaultKind =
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
export interface MechanicalFault extends FoldedRange {
  readonly kind: FaultKind;
  /** What should stand in its place, unless only the drafter can tell. */
  readonly right?: string | undefined;
  /** True if many drafters would let it pass, so that it is only a hint. */
  readonly isMinor?: boolean;
}

/** Finds the faults that a line shows by itself. */
export type FaultFinder = (scan: Scan) => MechanicalFault[];

/** Takes each match of a global pattern in the folded line for a fault. `mend` gives its fix, if one is known. */
export const faultsMatching =
  (kind: FaultKind, pattern: RegExp, mend?: (written: string) => string | undefined): FaultFinder =>
  ({ folded }) =>
    findAll(folded, pattern).map((match) => ({
      kind,
      ...foldedRangeOfMatch(match),
      right: mend?.(match[0]),
    }));
