import type { Scan } from "../../law/index.ts";
import { findAll } from "../../text/find-all.ts";
import { type FoldedRange, foldedRangeOfMatch } from "../../text/folded.ts";
import type { PhrasingDetails } from "./wording.ts";

export interface FoldedEdit extends FoldedRange {
  readonly insert: string;
}

/** A slip in a line. Its range is what is underlined. */
export interface PhrasingSlip extends FoldedRange, Pick<PhrasingDetails, "kind" | "laws"> {
  readonly edits: readonly FoldedEdit[];
  /** The wording for the card, where that is more than the first edit puts in. */
  readonly right?: string;
  readonly isHint?: boolean;
  /** True if it is good Japanese that only legislative bureaus mend, and so no mistake in private rules. */
  readonly isManner?: boolean;
}

/** A slip whose fix, if one is known, replaces just what is underlined. */
export const replacing = (
  kind: PhrasingSlip["kind"],
  range: FoldedRange,
  insert: string | undefined,
): PhrasingSlip => ({
  kind,
  ...range,
  edits: insert === undefined ? [] : [{ ...range, insert }],
});

/** The words of a line, or some of them. */
export type FoldedWords = Pick<Scan, "folded">;

/** Finds the slips that a line shows by itself. */
export type SlipFinder = (words: FoldedWords) => PhrasingSlip[];

/** All of `better`, and those of `others` that stand elsewhere. */
export const preferring = (
  better: readonly PhrasingSlip[],
  others: readonly PhrasingSlip[],
): PhrasingSlip[] => [
  ...better,
  ...others.filter(({ start, end }) => !better.some((slip) => slip.start < end && start < slip.end)),
];

export const asHint =
  (find: SlipFinder): SlipFinder =>
  (words) =>
    find(words).map((slip) => ({ ...slip, isHint: true }));

export const asManner =
  (find: SlipFinder): SlipFinder =>
  (words) =>
    find(words).map((slip) => ({ ...slip, isManner: true }));

/** For good Japanese that some legislative bureaus mend and others let stand. */
export const asTaste = (find: SlipFinder): SlipFinder => asHint(asManner(find));

/** Takes each match of a pattern in the folded line for a slip, to be replaced by `right`. */
export function slipsMatching(
  kind: PhrasingSlip["kind"],
  source: string,
  right?: string | ((written: string) => string),
): SlipFinder {
  const pattern = new RegExp(source, "g");
  return ({ folded }) =>
    findAll(folded, pattern).map((match) =>
      replacing(kind, foldedRangeOfMatch(match), typeof right === "function" ? right(match[0]) : right),
    );
}
