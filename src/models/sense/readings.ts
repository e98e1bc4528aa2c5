import { type Hop, type Provision, pick, type Reference } from "../../law/index.ts";

/** Where a reference would lead if one of its steps picked another provision of its list. */
export interface Alternative {
  readonly hop: Hop;
  /** What that step would pick. */
  readonly picked: Provision;
  /** Where the steps after it would lead from there. */
  readonly target: Provision;
}

/** Renumbering moves a paragraph further than an article before anyone notices. */
const DISTANCES: Readonly<Record<string, readonly number[]>> = {
  article: [-1, 1],
  paragraph: [-1, 1, -2, 2],
  item: [-1, 1],
};

/** 前項 is left behind when something is put in before the line, so what it meant lies further on the same side. */
const RELATIVE_DISTANCES = [1, 2, 3];

/** （略） has no words to weigh. */
const isLeftOut = (provision: Provision | undefined) => Boolean(provision?.label?.omission);

/** True of a reference to one provision of this law, whose sense can be weighed. */
export function isWeighable({ outcome, hops, citation, isDoubtful, line }: Reference): boolean {
  return (
    outcome === "found" &&
    !isDoubtful &&
    !citation.quote &&
    line.role === "text" &&
    hops.every(
      ({ targets, list }) => targets.length === 1 && !isLeftOut(targets[0]) && list?.breaks.length === 0,
    )
  );
}

/** The reading in which `hop` picks `picked`, if the rest of the citation can be followed from there. */
export function readingOf(
  { hops }: Reference,
  hop: Hop,
  picked: Provision | undefined,
): Alternative | undefined {
  let target = picked;
  for (const { step } of hops.slice(hops.indexOf(hop) + 1))
    target = target && pick(step, target, "asItStands").targets[0];
  return picked && target && { hop, picked, target };
}

/** The provisions that a step may have been meant to pick. */
export function neighboursOf({ step, list, targets: [written] }: Hop): Provision[] {
  const isRelative = step.by === "distance" && step.count === 1;
  if (!written || !list || !(step.by === "number" || isRelative)) return [];
  const distances = isRelative
    ? RELATIVE_DISTANCES.slice(0, step.level === "paragraph" ? 3 : 1).map((one) => one * step.direction)
    : (DISTANCES[step.level] ?? []);
  const neighbours: Provision[] = [];
  const add = (one: Provision | undefined) => one && !one.label?.omission && neighbours.push(one);
  for (const distance of distances) {
    const next = list.members[written.index + distance];
    add(next);
    // With branches between them, the next article and the next number are two.
    const isBeyondBranch =
      step.by === "number" &&
      step.level === "article" &&
      step.number.length === 1 &&
      next &&
      next.number.length > 1;
    if (isBeyondBranch) add(list.find([(step.number[0] ?? 0) + distance]));
  }
  return neighbours;
}

/** What a reference may have been meant to say. */
export const rivalsOf = (reference: Reference): Alternative[] =>
  reference.hops.flatMap((hop) =>
    neighboursOf(hop).flatMap((picked) => readingOf(reference, hop, picked) ?? []),
  );
