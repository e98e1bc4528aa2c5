import { isHeading, type Level } from "../provisions/level.ts";
import {
  type Body,
  bodyOf,
  enclosing,
  isProvision,
  type Provision,
  pathOf,
} from "../provisions/provision.ts";
import { findByNumber, isWithin, neighboursOf, sequenceOf } from "../provisions/sequence.ts";
import type { Step } from "./step.ts";

/** A step and what it led to. */
export interface Hop {
  readonly step: Step;
  /** What it was looked up in: for 前条 and the like, the provision that it counts from. */
  readonly base: Provision | Body;
  /** The list that it picks from. */
  readonly list: readonly Provision[];
  /** In order; empty if it led nowhere. For 前各号, the first and the last. */
  readonly targets: readonly Provision[];
}

/**
 * `removed`: the number falls in a gap. `missing`: there never was such a provision.
 * `unknown`: the text does not hold enough to tell.
 */
export type Outcome = "found" | "removed" | "missing" | "unknown";

export interface Trail {
  readonly outcome: Outcome;
  /** As far as the steps could be followed, the one that failed included. */
  readonly hops: readonly Hop[];
}

export const UNKNOWN: Trail = { outcome: "unknown", hops: [] };

function listIn(base: Provision | Body, level: Level): readonly Provision[] {
  if (level === "article") return bodyOf(base).lists.article ?? [];
  // 第三条第一号 leaves out the paragraph.
  const holder = level === "item" ? (base.lists.paragraph?.[0] ?? base) : base;
  return holder.lists[level] ?? [];
}

/** True if what a list lacks is really not there, rather than left out of this text. */
function isWhole(base: Provision | Body, list: readonly Provision[], level: Level): boolean {
  if (bodyOf(base).isExtract) return false;
  if (list.length > 0) return !sequenceOf(list).isExcerpt && (isProvision(base) || base.kind !== "insertion");
  return (
    isProvision(base) &&
    !pathOf(base).some(({ label }) => label?.omission) &&
    !isHeading(level) &&
    level !== "subitem"
  );
}

function targetsOf(step: Step, base: Provision | Body): [Omit<Hop, "step" | "base">, Outcome] {
  if (step.by === "number" || step.by === "sign") {
    const list = listIn(base, step.level);
    const target =
      step.by === "number"
        ? findByNumber(list, step.number)
        : list.slice(0, 50).find(({ label }) => label?.alphabet?.[(label.number[0] ?? 0) - 1] === step.sign);
    if (target) return [{ list, targets: [target] }, "found"];
    const lack = step.by === "number" && isWithin(list, step.number) ? "removed" : "missing";
    return [{ list, targets: [] }, isWhole(base, list, step.level) ? lack : "unknown"];
  }
  const origin = enclosing(base, step.level);
  if (!origin) return [{ list: [], targets: [] }, "unknown"];
  const list = origin.siblings;
  if (step.by === "same" || step.by === "this") return [{ list, targets: [origin] }, "found"];
  const { found, lacking } =
    step.by === "distance" ? neighboursOf(origin, step.direction, step.count) : neighboursOf(origin, -1, 1);
  const targets = step.by === "allBefore" && list[0] && found.length > 0 ? [list[0], ...found] : found;
  if (lacking === 0) return [{ list, targets }, targets.length > 0 ? "found" : "unknown"];
  const looksBack = step.by !== "distance" || step.direction < 0;
  const isCertain = looksBack
    ? !isHeading(step.level)
    : isWhole(origin.parent ?? origin.body, list, step.level);
  return [{ list, targets }, isCertain ? "missing" : "unknown"];
}

/** Follows the steps of a citation down from `start`. */
export function follow(steps: readonly Step[], start: Provision | Body | undefined): Trail {
  const hops: Hop[] = [];
  let base = start;
  for (const step of steps) {
    if (!base) return { outcome: "unknown", hops };
    const [hop, outcome] = targetsOf(step, base);
    hops.push({ step, base, ...hop });
    if (outcome !== "found") return { outcome, hops };
    base = hop.targets.length === 1 ? hop.targets[0] : undefined;
  }
  return { outcome: "found", hops };
}
