import {
  ageOf,
  enclosing,
  type Hop,
  type Law,
  type Mender,
  originOf,
  partOf,
  pathOf,
  placeOf,
  printPart,
  type Reference,
  targetsOf,
  UNITS,
} from "../../law/index.ts";
import type { Suggestion } from "../suggestion.ts";
import { type ReferenceDetails, suggestAtReference } from "./problem.ts";

/** 前二項 in the second paragraph can only mean 前項. */
function reachesTooFar(
  { scheme }: Law,
  reference: Reference,
  { step, base, targets }: Hop,
): Suggestion<ReferenceDetails> {
  const looksBack = step.by !== "distance" || step.direction < 0;
  const origin = originOf(base, step.level);
  const isGuessed = [...pathOf(origin), ...(origin?.list.members ?? [])].some((one) => one.isGuessed);
  const count = targets.length > 1 ? scheme.numeral(targets.length) : "";
  const opensArticle = looksBack && enclosing(reference.line.holder, "article")?.line === reference.line;
  const edits =
    targets.length > 0 && looksBack
      ? [{ ...reference.line.rangeOf(step), insert: `前${count}${UNITS[step.level]}` }]
      : [];
  // A text that stops before its supplement may be only the start of a law.
  const mayGoOn = !looksBack && origin?.lastLine === origin?.body.lastLine && !origin?.body.cites.supplement;
  const { role, scan } = reference.line;
  // The words may be quoted from another law: 条例第9条のその他前項の規定による職員.
  const mayBeQuoted = citedEarlier(reference).some(
    ({ isForeign, citation }) =>
      isForeign && /^の[^規、。][^、。]*$/.test(scan.folded.slice(citation.end, step.start)),
  );
  // The name of a table's row may begin with 前項.
  const isSure =
    !isGuessed &&
    !mayBeQuoted &&
    !mayGoOn &&
    role === "text" &&
    !scan.mentionsTable &&
    !origin?.list.breaks.length;
  return suggestAtReference(
    reference,
    "missing",
    isSure ? "error" : "warning",
    { kind: "tooFew", looksBack, count: targets.length, opensArticle },
    edits,
  );
}

function pointsAtNothing(law: Law, reference: Reference): Suggestion<ReferenceDetails> {
  const hop = reference.hops.at(-1);
  if (!hop) return suggestAtReference(reference, "same", "warning", { kind: "noAntecedent" });
  const { step, base, list } = hop;
  if (step.by === "distance" || step.by === "allBefore") return reachesTooFar(law, reference, hop);
  const last = list?.members.at(-1);
  const endsAt =
    last && step.by !== "sign" ? printPart({ ...partOf(last), number: last.last }, law.scheme) : "";
  return suggestAtReference(reference, "missing", "warning", {
    kind: "absent",
    within: placeOf(base, law.scheme),
    endsAt,
  });
}

function runsBackwards(reference: Reference): boolean {
  const [[start], [end]] = [targetsOf(reference.leader), targetsOf(reference)];
  return (
    reference.citation.link === "rangeEnd" &&
    start !== undefined &&
    end?.list === start.list &&
    end.index < start.index
  );
}

function citesDeleted({ citation, hops }: Reference): boolean {
  const isDeleted = ({ targets }: Hop) => targets.length === 1 && targets[0]?.label?.omission === "削除";
  return (
    !citation.opensRange &&
    citation.link !== "rangeEnd" &&
    citation.steps[0].by !== "same" &&
    hops.some(isDeleted)
  );
}

/**
 * A range that ends just before provisions that were put in after it was written. Most such ranges are meant to stay
 * as they are, so this is only a hint.
 */
function outgrown({ scheme }: Law, reference: Reference): Suggestion<ReferenceDetails> | undefined {
  const { line, citation, hops } = reference;
  const { step, targets: [end] = [] } = hops.at(-1) ?? {};
  if (citation.link !== "rangeEnd" || step?.by !== "number" || !end || line.role !== "text") return undefined;
  const { from } = line.scan.rangeOf(step);
  const written = line.bindings.find((binding) => binding.from === from)?.version ?? Infinity;
  const { members, breaks } = end.list;
  const citing = enclosing(line.holder, end.level);
  let last = end;
  for (
    let next = members[end.index + 1];
    next && next !== citing && ageOf(next) > written;
    next = members[next.index + 1]
  )
    last = next;
  if (last === end || breaks.length > 0) return undefined;
  const edit = { ...line.rangeOf(step), insert: printPart(partOf(last), scheme) };
  const problem = { kind: "outgrown", added: placeOf(last, scheme) } as const;
  return suggestAtReference(reference, "stale", "hint", problem, [edit]);
}

/** What has become of a reference since it was written. Only its edits or an earlier version show that. */
export function overtaken(
  law: Law,
  reference: Reference,
  mender: Mender,
): Suggestion<ReferenceDetails> | undefined {
  const { outcome, hops, isDoubtful } = reference;
  if (outcome === "gone" && !hops.at(-1)?.list?.breaks.length)
    return suggestAtReference(reference, "missing", "warning", { kind: "gone", isDoubtful });
  if (!mender.concerns(reference)) return outgrown(law, reference);
  const edits = mender.mend(reference);
  const [target] = hops.findLast(({ isStale }) => isStale)?.targets ?? [];
  if (edits?.length === 0 || !target) return undefined;
  return suggestAtReference(
    reference,
    "stale",
    "warning",
    { kind: "stale", now: placeOf(target, law.scheme), isDoubtful },
    edits,
  );
}

/** The citations of a reference's sentence that stand before it on its line. */
function citedEarlier({ line, citation }: Reference): Reference[] {
  const { folded } = line.scan;
  const start = folded.slice(0, citation.start).search(/。(?!\))[^。]*(?:。\)[^。]*)*$/);
  return line.references.filter((one) => start < one.citation.start && one.citation.start < citation.start);
}

const CLAUSE_ENDS = /[はをがてりき]、|[はをが](?<!又は|若しくは|または|もしくは)/;

/** True after a sentence that applies another law, in the one that says how to read it: 第16条中「…」とあるのは. */
function readsAppliedLaw({ line: { scan, references }, citation }: Reference): boolean {
  const applies = scan.isReadAs ? scan.folded.lastIndexOf("準用する。", citation.start) : -1;
  const applied = references.find(({ citation: { quote } }) => !quote);
  return !!applied?.isForeign && applied.citation.start < applies;
}

/**
 * True of a number that may go on with a list of another law's provisions or forms: only such citations, and others
 * that lead nowhere here, stand before it in its clause. A slip or an unusual phrase is enough to break such a list.
 */
export function mayBeAnotherLaws({ lines }: Law, reference: Reference): boolean {
  const { line, citation } = reference;
  const [first] = citation.steps;
  if (citation.owner !== "unsaid" || (first.by !== "number" && first.by !== "name")) return false;
  if (readsAppliedLaw(reference)) return true;
  const earlier = citedEarlier(reference).filter(({ citation: { frameEnd } }) => frameEnd > citation.start);
  const last = earlier.at(-1);
  const lastKnown = earlier.findLast(
    ({ isForeign, isDoubtful, outcome }) => isForeign || (outcome === "found" && !isDoubtful),
  );
  const above = lines[line.index - 1];
  const lastAbove = line.label || above?.scan.endsSentence ? undefined : above?.references.at(-1);
  if (!last || !(lastKnown ?? lastAbove)?.isForeign) return false;
  const gap = line.scan.folded.slice(last.citation.end, citation.start).replace(/\([^()]*\)/g, "");
  return (
    !CLAUSE_ENDS.test(gap) &&
    (first.by === "name" || /(?:[、(]|及び|又は|並びに|しくは|および|または)$/.test(gap))
  );
}

/** True if a table or form may be there though it was not found: its heading is garbled, or the forms are left out. */
function mayBeUnseen({ lines }: Law, { citation: { steps }, hops }: Reference): boolean {
  const [{ by, text }] = steps;
  if (by !== "name" || hops.length > 1) return false;
  const members = hops[0]?.list?.members ?? [];
  const rest = lines.slice(members[0]?.line.index);
  return (
    members.every(({ number }) => number.length === 0) ||
    rest.some(({ scan }) => scan.folded.includes(`${text}(第`))
  );
}

/**
 * 前号 in the sentence that opens an article, where no item can stand before it. A mark or a citation earlier in the line
 * may be a list that was run on, or lead to another law's words.
 */
function itemBeforeArticle(reference: Reference): Suggestion<ReferenceDetails> | undefined {
  const { line, citation } = reference;
  if (line.label?.level !== "article" || line.references[0] !== reference) return undefined;
  const opening = line.scan.folded.slice(line.wordsStart, citation.steps[0].end);
  if (!/^[^\d。 ]*前各?号$/.test(opening) || line.scan.isReadAs) return undefined;
  const problem = { kind: "tooFew", looksBack: true, count: 0, opensArticle: true } as const;
  return suggestAtReference(reference, "missing", "warning", problem);
}

/** 第4条及び第5条　削除, where it was not read as a label. */
const ONLY_DELETES = /^[( ]*第[^。]*削除\)? *$/;

/** A reference that leads to nothing, or to what it cannot mean. */
export function dangling(law: Law, reference: Reference): Suggestion<ReferenceDetails> | undefined {
  const { outcome, citation, isDoubtful } = reference;
  // A letter alone may be no citation at all.
  if (isDoubtful || citation.steps[0].by === "sign") return undefined;
  const isLost = outcome === "missing" || outcome === "gone";
  if (isLost && (mayBeAnotherLaws(law, reference) || mayBeUnseen(law, reference))) return undefined;
  if (ONLY_DELETES.test(reference.line.scan.folded)) return undefined;
  if (outcome === "missing") return pointsAtNothing(law, reference);
  if (outcome === "gone")
    return suggestAtReference(reference, "missing", "warning", { kind: "gone", isDoubtful });
  if (outcome === "unknown" && citation.steps[0].level === "item" && reference.hops.length < 2)
    return itemBeforeArticle(reference);
  if (citesDeleted(reference))
    return suggestAtReference(reference, "deleted", "warning", { kind: "deleted" });
  return runsBackwards(reference)
    ? suggestAtReference(reference, "missing", "error", { kind: "reversed" })
    : undefined;
}
