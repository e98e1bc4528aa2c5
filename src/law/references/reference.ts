import type { Line } from "../line.ts";
import type { Citation } from "../scan/citation.ts";
import type { Step } from "../scan/step.ts";
import type { ProvisionList } from "../tree/list.ts";
import type { Holder, Provision } from "../tree/provision.ts";

/** A step and what it means. */
export interface Hop {
  readonly step: Step;
  /** What it is looked up in: for 前条 and the like, the provision that it counts from. */
  readonly base: Holder;
  /** The list that it picks from, if `base` has one of that level. */
  readonly list: ProvisionList | undefined;
  /** The provisions that it was written to mean, in order. For 前各号, the first and the last. */
  readonly targets: readonly Provision[];
  /** True if the text has changed around it, so that its words no longer lead to `targets`. */
  readonly isStale: boolean;
}

/**
 * - `gone`: what it meant has been taken out, or its number falls in a gap.
 * - `missing`: there never was such a provision.
 * - `unknown`: the text does not hold enough to tell.
 */
export type TrailEnd = "found" | "gone" | "missing" | "unknown";

export interface Trail {
  readonly outcome: TrailEnd;
  /** As far as the steps could be followed, the one that failed included. */
  readonly hops: readonly Hop[];
}

export const UNKNOWN_TRAIL: Trail = { outcome: "unknown", hops: [] };

/** A citation and where it leads. One that is `missing` with no hops is a 同条 with no article before it. */
export interface Reference extends Trail {
  readonly line: Line;
  readonly citation: Citation;
  /** True if it cites another law. Its outcome is then unknown. */
  readonly isForeign: boolean;
  /** True if it is read as this law's, but may well be another's. */
  readonly isDoubtful: boolean;
  /** The reference that `citation.leader` became. For 同条 and the like, the one that it repeats. */
  readonly leader: Reference | undefined;
  /** For a citation that a read-as clause quotes, the reference to the provision whose words are changed. */
  readonly host: Reference | undefined;
}

/** The provisions that a reference leads to; empty if it leads nowhere. */
export const targetsOf = (trail: Trail | undefined): readonly Provision[] =>
  (trail?.outcome === "found" && trail.hops.at(-1)?.targets) || [];
