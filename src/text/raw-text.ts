import { liesWithin, type Range } from "./range.ts";

/**
 * A stretch of a ruling that is not settled. It is raw unless `isDoubtful`: then the button has passed over it, and
 * left a hint there. Lists of these are in order and disjoint.
 */
export interface Unsettled extends Range {
  readonly isDoubtful?: boolean;
}

export const onlyRaw = (unsettled: readonly Unsettled[]) => unsettled.filter(({ isDoubtful }) => !isDoubtful);

/** True if a suggestion changes nothing outside these ranges. */
export const changesOnly = (ranges: readonly Range[], { edits }: { readonly edits: readonly Range[] }) =>
  edits.every((edit) => liesWithin(ranges, edit));
