import {
  type Citation,
  enclosing,
  type Line,
  type Reference,
  type Scan,
  type Scheme,
  UNITS,
} from "../../law/index.ts";
import type { Fault } from "./fault.ts";

/** A range closes after some part of its last provision, or a bracket. With に改める and the like, から is a move. */
const CLOSES_RANGE = /^(?:\(.*\))?[^、。]{0,12}(?:まで|迄)|^[にへ](?:改め|移|繰|変更)/;
const LONGEST_CLOSE = 300;

function openRange({ link, start, end }: Citation, folded: string): Fault[] {
  const isOpen =
    link === "rangeEnd" &&
    folded.endsWith("から", start) &&
    !CLOSES_RANGE.test(folded.slice(end, end + LONGEST_CLOSE));
  return isOpen ? [{ kind: "range", start, end, right: `${folded.slice(start, end)}まで` }] : [];
}

function shortSteps({ steps }: Citation): Fault[] {
  return steps.flatMap((step, i): Fault[] => {
    if (step.by !== "number") return [];
    const { start, end, text, lacks } = step;
    if (lacks === "prefix") return [{ kind: "omitted", start, end, right: `第${text}` }];
    // Some texts number their provisions 第1, 第2, so only a paragraph after it shows that 条 is missing.
    const lacksUnit = lacks === "unit" && steps[i + 1]?.level === "paragraph";
    return lacksUnit ? [{ kind: "omitted", start, end, right: text.replace(/(?=の|$)/, "条") }] : [];
  });
}

function shortLawNumbers({ lawNumbers, folded }: Scan): Fault[] {
  return lawNumbers.flatMap(({ start, end, kind, number }): Fault[] => {
    const serial = folded.indexOf(kind, start) + kind.length;
    const written = folded.slice(serial, end);
    return number === undefined || written.includes("第")
      ? []
      : [{ kind: "omitted", start: serial, end, right: `第${written.trimStart()}` }];
  });
}

/** Citations and law numbers that lack a word of their form. */
export const incompleteCitations = (scan: Scan): Fault[] => [
  ...scan.citations.flatMap((citation) => [...openRange(citation, scan.folded), ...shortSteps(citation)]),
  ...shortLawNumbers(scan),
];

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
