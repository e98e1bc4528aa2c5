import type { Edit } from "../../text/edit.ts";
import { shift } from "../../text/range.ts";
import type { Law } from "../law.ts";
import { type Reference, targetsOf } from "../references/reference.ts";
import type { ProvisionList } from "../tree/list.ts";
import { citedPathOf } from "../tree/provision.ts";
import { contentsEdits } from "./contents.ts";
import { Mender } from "./mend.ts";
import { type Moves, relabel } from "./numbers.ts";

/** A reference that a renumbering leaves as it is, for the user to settle. */
export interface UnsettledReference {
  readonly reference: Reference;
  /** `gone`: its provision was taken out. `doubtful`: it may cite another law, or its new form cannot be told yet. */
  readonly reason: "gone" | "doubtful";
}

export interface Renumbering {
  readonly labels: readonly Edit[];
  readonly references: readonly Edit[];
  readonly unsettled: readonly UnsettledReference[];
}

/** What follows the words that a read-as clause replaces, as against the words that it puts in their place. */
const IS_REPLACED = "とあ";

/**
 * The words that a read-as clause replaces must stay the same as in the provision that it quotes. So they take the
 * edits made there. Undefined if they are not found there.
 */
function mirroredEdits(
  law: Law,
  { line, citation: { quote }, host }: Reference,
  edits: readonly Edit[],
): Edit[] | undefined {
  if (!quote || !line.scan.folded.startsWith(IS_REPLACED, quote.end)) return undefined;
  const inside = { start: quote.start + 1, end: quote.end - 1 };
  const words = line.typed(inside);
  for (const { firstLine, lastLine } of targetsOf(host)) {
    const source = law.lines
      .slice(firstLine.index, lastLine.index + 1)
      .find((one) => one !== line && one.text.includes(words));
    if (!source) continue;
    const from = source.from + source.text.indexOf(words);
    const within = edits.filter((edit) => from <= edit.from && edit.to <= from + words.length);
    return within.map((edit) => shift(edit, line.rangeOf(inside).from - from));
  }
  return undefined;
}

/** For each list, the references that pick from it or whose provision has moved into it, in order. */
function referencesByList({ lines }: Law): Map<ProvisionList | undefined, Reference[]> {
  const byList = new Map<ProvisionList | undefined, Reference[]>();
  for (const reference of lines.flatMap(({ references }) => references)) {
    const lists = reference.hops.flatMap(({ list, targets, isStale }) => [
      list,
      ...(isStale ? targets.flatMap(citedPathOf).map((one) => one.list) : []),
    ]);
    for (const list of new Set(lists)) {
      const references = byList.get(list) ?? [];
      references.push(reference);
      byList.set(list, references);
    }
  }
  return byList;
}

/** True of a range that has lost every provision between its ends. */
function isEmptyRange(reference: Reference): boolean {
  const [[first], [last]] = [targetsOf(reference.leader), targetsOf(reference)];
  return (
    reference.citation.link === "rangeEnd" &&
    first !== undefined &&
    first.list === last?.list &&
    last.index < first.index
  );
}

/**
 * Gives provisions of one list new numbers, and mends all that cites them, so that every reference goes on meaning
 * what it meant. A citation of another law is never changed.
 */
export function renumber(law: Law, moves: Moves): Renumbering {
  const mender = new Mender(law.scheme, moves);
  const list = moves.keys().next().value?.list;
  const concerned = (law.derive(referencesByList).get(list) ?? []).filter((one) => mender.concerns(one));
  const emptied = new Set(
    concerned.filter(isEmptyRange).flatMap((reference) => [reference, reference.leader]),
  );
  const edits: Edit[] = [];
  const unsettled: UnsettledReference[] = [];
  const mirrored = new Set<unknown>();
  // A read-as quotation copies the edits of the provision that it quotes, so provisions are mended first.
  for (const reference of concerned.toSorted((a, b) => Number(!!a.host) - Number(!!b.host))) {
    const own = emptied.has(reference) ? [] : mender.mend(reference);
    const { quote } = reference.citation;
    const { isDoubtful } = reference;
    const isGone =
      reference.outcome === "gone" && mender.concerns({ ...reference, hops: reference.hops.slice(-1) });
    if (isGone || emptied.has(reference)) unsettled.push({ reference, reason: "gone" });
    else if (!own || (isDoubtful && own.length > 0)) unsettled.push({ reference, reason: "doubtful" });
    if (isDoubtful || mirrored.has(quote)) continue;
    const copied = mirroredEdits(law, reference, edits);
    if (copied) mirrored.add(quote);
    if (copied?.length === 0 && own?.length) unsettled.push({ reference, reason: "doubtful" });
    edits.push(...(copied ?? own ?? []));
  }
  const movesArticles = [...moves.keys()].some(({ level }) => level === "article");
  return {
    labels: [...moves].flatMap(([provision, span]) => relabel(provision, span, law.scheme)),
    references: [...edits, ...(movesArticles ? contentsEdits(law, moves) : [])],
    unsettled: unsettled.sort((a, b) => a.reference.line.index - b.reference.line.index),
  };
}
