import { isHeading } from "../../languages/japanese/provisions/level.ts";
import { type Provision, pathOf } from "../../languages/japanese/provisions/provision.ts";
import { type Break, sequenceOf } from "../../languages/japanese/provisions/sequence.ts";
import type { Structure } from "../../languages/japanese/provisions/structure.ts";
import { referencesOf } from "../../languages/japanese/references/references.ts";
import type { Suggestion } from "../suggestion.ts";
import { mend, type Use } from "./mend.ts";
import { NewNumbers } from "./new-numbers.ts";
import type { BreakDetails } from "./wording.ts";

type List = readonly Provision[];
type Fix = Pick<Suggestion, "edits"> & Pick<BreakDetails, "renumbering">;

/** An extract, or an amendment that quotes only what it changes, may leave out what it likes. */
function breaksToReport(list: List): readonly Break[] {
  const { breaks, isExcerpt } = sequenceOf(list);
  const [first] = list;
  if (!first || breaks.length === 0) return [];
  const isTop = first.level === "article" || isHeading(first.level) || !first.parent;
  const articles = first.body.lists.article;
  const isLawPartial = isExcerpt || (articles !== undefined && sequenceOf(articles).isExcerpt);
  const skipsFreely = first.body.isExtract || (isTop && isLawPartial && isSparse(list, breaks));
  return skipsFreely ? breaks.filter(({ provision, expected }) => isRepeat(provision, expected)) : breaks;
}

const isRepeat = ({ number }: Provision, expected: readonly number[]) =>
  (number[0] ?? 0) < (expected[0] ?? 0);

/** A run of articles from the middle of a law still shows it when one number is skipped. */
function isSparse(list: List, breaks: readonly Break[]): boolean {
  const [only, ...others] = breaks;
  const skipped = (only?.provision.number[0] ?? 0) - (only?.expected[0] ?? 0);
  return others.length > 0 || skipped > 1 || list.length < 4;
}

function usesByList(structure: Structure, lists: readonly List[]): Map<List, Use[]> {
  const uses = new Map(lists.map((list): [List, Use[]] => [list, []]));
  if (lists.length === 0) return uses;
  for (const reference of referencesOf(structure).flat()) {
    for (const hop of reference.hops) uses.get(hop.list)?.push({ reference, hop });
  }
  return uses;
}

function renumber(list: List, uses: readonly Use[], numbers: NewNumbers): Fix {
  const labels = list.flatMap((provision) => numbers.relabel(provision) ?? []);
  const mended = uses.flatMap((use) => mend(use, numbers) ?? []);
  const orphaned = uses.filter(({ hop }) => hop.targets.length === 0 && hop.step.by === "distance").length;
  const zeroed = uses.filter(
    ({ reference, hop }) => reference.outcome === "removed" && hop.targets.length === 0,
  ).length;
  return {
    edits: [...labels, ...mended].sort((a, b) => a.from - b.from),
    renumbering: { labels: labels.length, references: mended.length - zeroed, zeroed, orphaned },
  };
}

function suggestionsFor(list: List, uses: readonly Use[]): Suggestion<BreakDetails>[] {
  const numbers = new NewNumbers(list);
  const breaks = breaksToReport(list);
  // Subitems are cited by a bare sign that cannot be told from other text, and an extract has no right count.
  const canRenumber = list[0]?.level !== "subitem" && breaks === sequenceOf(list).breaks;
  const firstShift = breaks.find(({ kind }) => kind !== "mistyped");
  return breaks.flatMap((found) => {
    const { kind, provision, expected } = found;
    const own = numbers.relabel(provision, { number: expected, last: expected });
    if (!provision.label || !own) return [];
    const isAlone = kind === "mistyped" || (list[0]?.level === "subitem" && provision === list.at(-1));
    const fix: Fix =
      found === firstShift && canRenumber ? renumber(list, uses, numbers) : { edits: isAlone ? [own] : [] };
    const { from, to, text } = provision.label;
    const { edits, ...summary } = fix;
    const details = { kind, written: text, expected: own.insert, ...summary };
    return [{ check: "numbering", rule: "numbering/sequence", severity: "error", from, to, edits, details }];
  });
}

/** Gaps and repeats. The first in a list carries the edits that renumber it and mend what cites it. */
export function brokenSequences(structure: Structure): Suggestion<BreakDetails>[] {
  const lists = new Set(
    structure.lines.flatMap(({ holder }) => pathOf(holder).map(({ siblings }) => siblings)),
  );
  const broken = [...lists].filter((list) => breaksToReport(list).length > 0);
  return [...usesByList(structure, broken)].flatMap(([list, uses]) => suggestionsFor(list, uses));
}
