import {
  enclosing,
  type Level,
  type Line,
  type Provision,
  type Reference,
  type Scheme,
  UNITS,
} from "../../law/index.ts";
import type { MechanicalFault } from "./fault.ts";

const LEVELS: readonly Level[] = ["article", "paragraph", "item"];

/** How many places after the line's own provision a citation's first step leads: −1 for the one just before. */
function distanceOf({
  line,
  citation,
  hops: [hop],
  isDoubtful,
  host,
  outcome,
}: Reference): number | undefined {
  if (outcome !== "found" || isDoubtful || host || citation.quote || citation.owner !== "unsaid")
    return undefined;
  const { level } = citation.steps[0];
  const own = LEVELS.includes(level) ? enclosing(line.holder, level) : undefined;
  const [target, other] = hop?.targets ?? [];
  const isSibling = own && target?.list === own.list && !other && !hop?.isStale;
  return isSibling && own.list.breaks.length === 0 && !own.list.isExcerpt
    ? target.index - own.index
    : undefined;
}

/** 前項, 前2項. */
const lastFew = (count: number, level: Level, scheme: Scheme) =>
  `前${count > 1 ? scheme.numeral(count) : ""}${UNITS[level]}`;

/** 第1項及び第2項, or 第1項及び前項, in the third paragraph. */
function pairBefore(reference: Reference, scheme: Scheme): MechanicalFault | undefined {
  const { citation, leader, line } = reference;
  if (!leader || citation.steps[1] || leader.citation.steps[1] || leader.citation.leader) return undefined;
  const { folded } = line.scan;
  const isPair =
    folded.slice(leader.citation.end, citation.start) === "及び" &&
    /^(?:の|に[規定掲])/.test(folded.slice(citation.end, citation.end + 2)) &&
    leader.citation.steps[0].level === citation.steps[0].level;
  if (!isPair || distanceOf(leader) !== -2 || distanceOf(reference) !== -1) return undefined;
  const right = lastFew(2, citation.steps[0].level, scheme);
  // 第1項及び前項 names the second as laws do, and many drafters let it stand.
  const isMinor = citation.steps[0].by !== "number";
  return { kind: "relative", start: leader.citation.start, end: citation.end, right, isMinor };
}

/** 第12条 in 第13条 or in 第11条. */
function numberForNeighbour(reference: Reference): MechanicalFault | undefined {
  const { steps, link, opensRange, frameEnd } = reference.citation;
  const { by, level, start, end } = steps[0];
  const distance = by === "number" ? distanceOf(reference) : undefined;
  // A range that runs through the provision itself is clearer by numbers. So is a gloss on another citation.
  const isInPlace = distance === -1 ? !opensRange : distance === 1 && link !== "rangeEnd";
  if (!isInPlace || (link && link !== "listed" && link !== "rangeEnd")) return undefined;
  const isNext = distance === 1;
  // In a list of other numbers or in brackets, many drafters keep the number.
  const isInBrackets = reference.line.scan.folded[frameEnd] === ")";
  const right = (isNext ? "次" : "前") + UNITS[level];
  return { kind: "relative", start, end, right, isMinor: isNext || isInBrackets || link === "listed" };
}

/** 前各号 is for more than this, and 前二号 for no more. Three are passed over, since enacted law says it either way. */
const FEW = 3;

/** The provision that 前各号 or 前二号 counts back from, if all that stand before it are there. */
function countedFrom({ line, citation }: Reference): Provision | undefined {
  const own = citation.quote ? undefined : enclosing(line.holder, citation.steps[0].level);
  return own && !own.list.isExcerpt && own.number[0] === own.index + 1 ? own : undefined;
}

/** 前各号 for one or two items, or 前五項 for all five. */
function miscounted(reference: Reference, scheme: Scheme): MechanicalFault | undefined {
  const [step] = reference.citation.steps;
  const { level, start, end } = step;
  const before =
    step.by === "allBefore" || step.by === "distance" ? countedFrom(reference)?.index : undefined;
  if (!before) return undefined;
  if (step.by === "allBefore") {
    return before < FEW ? { kind: "few", start, end, right: lastFew(before, level, scheme) } : undefined;
  }
  const isAll = step.by === "distance" && step.direction < 0 && step.count === before && level !== "article";
  return isAll && before > FEW ? { kind: "few", start, end, right: `前各${UNITS[level]}` } : undefined;
}

/** 前項…前項 in one sentence, with no other citation between them. */
function repeated(reference: Reference, earlier: Reference | undefined): MechanicalFault | undefined {
  const { citation, line } = reference;
  const { start, end, text, level } = citation.steps[0];
  if (!earlier || earlier.citation.steps[0].text !== text || text !== "前項") return undefined;
  const isSameSentence =
    earlier.citation.frameEnd === citation.frameEnd &&
    !line.scan.folded.slice(earlier.citation.end, start).includes("。");
  // After a topic or a condition, many drafters cite afresh.
  const isInLaterClause = line.scan.folded.slice(earlier.citation.end, start).includes("は、");
  return isSameSentence && !citation.quote && !citation.link
    ? { kind: "same", start, end, right: `同${UNITS[level]}`, isMinor: isInLaterClause }
    : undefined;
}

/** Citations of nearby provisions that are not in the form that laws give them. */
export function relativeFaults({ references }: Line, scheme: Scheme): MechanicalFault[] {
  return references.flatMap((reference, i) =>
    reference.outcome === "found"
      ? (pairBefore(reference, scheme) ??
        numberForNeighbour(reference) ??
        miscounted(reference, scheme) ??
        repeated(reference, references[i - 1]) ??
        [])
      : [],
  );
}
