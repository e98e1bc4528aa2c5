import { enclosing, type Line, type Reference, type Scheme, UNITS } from "../../law/index.ts";
import type { Fault } from "./fault.ts";

/** 第12条 in 第13条, or 第1項 in the second paragraph, where it stands by itself. */
export function numberForNeighbour({ holder, references }: Line, reference: Reference): Fault | undefined {
  const { citation, hops, isDoubtful, host } = reference;
  if (isDoubtful || host || citation.quote || citation.leader || citation.owner !== "unsaid")
    return undefined;
  const step = citation.steps[0];
  if (step.by !== "number" || (step.level !== "article" && step.level !== "paragraph")) return undefined;
  const own = enclosing(holder, step.level);
  const isNeighbour = own && own.index > 0 && hops[0]?.targets[0] === own.list.members[own.index - 1];
  if (!isNeighbour || hops[0]?.isStale || own.list.breaks.length > 0) return undefined;
  if (references.some((other) => other.citation.leader === citation && other.citation.link === "rangeEnd"))
    return undefined;
  return { kind: "relative", start: step.start, end: step.end, right: `前${UNITS[step.level]}` };
}

const MOST_COUNTED = 2;

/**
 * 前各号 for one or two items, where 前号 or 前二号 is due. Three are passed over, since enacted law often says 前各号 of
 * them.
 */
export function allForFew({ holder }: Line, { citation }: Reference, scheme: Scheme): Fault | undefined {
  const { by, level, start, end } = citation.steps[0];
  const own = by === "allBefore" && !citation.quote ? enclosing(holder, level) : undefined;
  if (!own || own.index > MOST_COUNTED || own.list.isExcerpt || own.number[0] !== own.index + 1)
    return undefined;
  return {
    kind: "few",
    start,
    end,
    right: `前${own.index > 1 ? scheme.numeral(own.index) : ""}${UNITS[level]}`,
  };
}
