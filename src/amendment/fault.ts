import type { Range } from "../text/range.ts";
import type { Written } from "./place.ts";

/** Why an instruction cannot be carried out. `describeFault` says each in words. */
export type Cause =
  | "unreadable"
  | "particle"
  | "unusualParticle"
  | "noChange"
  | "noText"
  | "wrongText"
  | "tightLabel"
  | "strayText"
  | "count"
  | "cannotFollow"
  | "unsupported"
  | "noProvision"
  | "whichParagraph"
  | "whichPart"
  | "noWords"
  | "brokenWords"
  | "noRows"
  | "wrongCells"
  | "overlap"
  | "insideNumber"
  | "insideWord"
  | "onlyInsideWord"
  | "numberTaken"
  | "itemsThere"
  | "itemsLeft"
  | "gap"
  | "ditto"
  | "alreadyThere"
  | "noDay"
  | "noTable"
  | "misquoted"
  | "unfaced"
  | "notShown"
  | "whichLine"
  | "unclearTable"
  | "sameColumns";

export interface Fault {
  readonly cause: Cause;
  /** The words at fault, in the amendment. */
  readonly at: Range;
  /** A second text for the message, such as the longer word that holds them. */
  readonly other?: string | undefined;
  /** What should stand in their place, if that is certain. */
  readonly fix?: string | undefined;
}

/** These leave one way to carry the instruction out, and the drafter may have meant it. */
const DOUBTS: readonly Cause[] = ["insideWord", "unusualParticle", "noChange", "itemsLeft", "gap", "ditto"];

export const isFatal = ({ cause }: Fault) => !DOUBTS.includes(cause);

/** Ends the reading or the carrying out of one instruction. */
export class Declined extends Error {
  readonly #fault: Omit<Fault, "at"> & Written;

  constructor(cause: Cause, { at }: Written = {}, other?: string) {
    super(cause);
    this.#fault = { cause, at, other };
  }

  /** Runs `action`. If it declines, returns the fault, which lies at `whole` unless it names a place. */
  static catch(whole: Range, action: () => void): Fault[] {
    try {
      action();
      return [];
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      return [{ ...error.#fault, at: error.#fault.at ?? whole }];
    }
  }
}
