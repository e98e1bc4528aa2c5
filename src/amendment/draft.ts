import { BODIES, isTablePart, Law, nameIn, numberOf, titleOf } from "../law/index.ts";
import { unspaced } from "../text/folded.ts";
import { matchByKey } from "../text/match.ts";
import { carryOutAll } from "./carry-out.ts";
import { buildChangeTree, comparableLine } from "./changes.ts";
import { compare } from "./compare.ts";
import { WorkingCopy } from "./copy.ts";
import { isFatal } from "./fault.ts";
import { isAt } from "./locate.ts";
import { placesOf } from "./operation.ts";
import { amendmentsIn } from "./parse.ts";
import { splitLines, type TracedPassage } from "./passage.ts";
import { printOperations } from "./print.ts";
import { INDENT, printUnits } from "./print-units.ts";
import type { Unit } from "./unit.ts";
import { buildUnits } from "./units.ts";

export interface AmendmentDraft {
  /** The amendment text, from 「…の一部を次のように改正する。」 to any supplement of its own. Empty if there is no instruction to give. */
  readonly lines: readonly string[];
  /** The last of `lines`, if the new version brings the amending law's own 附則. */
  readonly supplement?: readonly string[];
  /** The places whose change could not be put into instructions. The text is complete only if there are none. */
  readonly unsaid: readonly string[];
}

/** How to name an article, or another outermost unit, to the user. */
export function displayName(unit: Unit): string {
  const { kind, label, parent, wording, number } = unit;
  if (kind === "title" || kind === "contents" || kind === "main") return BODIES[kind];
  const own = label?.text ?? wording[0]?.text.slice(0, 20) ?? "";
  const body = parent?.kind === "supplement" ? BODIES.supplement : "";
  return (
    body + (kind !== "paragraph" ? own : parent?.children.length === 1 && body ? "" : `第${number[0]}項`)
  );
}

/** Each line of a law, with the outermost unit that it belongs to. */
function linesByUnit(law: Unit): { unit: Unit; text: string }[] {
  const own = (unit: Unit, passages: readonly TracedPassage[]) =>
    splitLines(passages)
      .map(comparableLine)
      .map((text) => ({ unit, text: unit.kind === "title" ? nameIn({ text }) : text }));
  return law.children.flatMap((body) => [
    ...own(body, body.passages.concat(body.table?.allPassages ?? [])),
    ...body.children.flatMap((unit) => own(unit, unit.allPassages)),
  ]);
}

export function openingSentence(law: Law): string {
  const title = titleOf(law) ?? "○○";
  const number = numberOf(law);
  return `${INDENT}${title}${number ? `（${number}）` : ""}の一部を次のように改正する。`;
}

/** The units, of either side, in which a law as amended is not yet `wanted`. */
export function differingUnits(amended: Unit, wanted: Unit): Unit[] {
  const matches = matchByKey(linesByUnit(amended), linesByUnit(wanted), ({ text }) => text);
  const namesakes = new Map(
    matches.flatMap(({ after }) => (after ? [[displayName(after.unit), after.unit] as const] : [])),
  );
  return matches.flatMap(({ before, after }) => {
    if (!before) return after?.unit ?? [];
    return after ? [] : (namesakes.get(displayName(before.unit)) ?? before.unit);
  });
}

/** The units that `lines` do not amend as `wanted`, or in which an instruction fails. */
function wronglyAmendedUnits(law: Law, lines: readonly string[], wanted: Unit): Unit[] {
  const copy = new WorkingCopy(law);
  const instructions = amendmentsIn(new Law(lines.join("\n"))).flatMap((amendment) => amendment.instructions);
  const { faults } = carryOutAll(copy, instructions);
  const differing = differingUnits(copy.root, wanted);
  const fatal = faults.filter(isFatal);
  if (differing.length > 0 || fatal.length === 0) return differing;
  // An instruction may fail and still leave the right text behind.
  const failed = instructions.filter(({ from, end }) =>
    fatal.some(({ at }) => from <= at.from && at.from < end),
  );
  const parts = failed.flatMap(({ operations }) =>
    operations.flatMap(placesOf).flatMap(({ path }) => path.slice(0, 1)),
  );
  const named = [...new Set(linesByUnit(wanted).map(({ unit }) => unit))].filter((unit) =>
    parts.some((part) => !isTablePart(part) && isAt(unit, part)),
  );
  return named.length > 0 ? named : wanted.children.filter(({ kind }) => kind === "main");
}

/**
 * The one supplement that the new version has after all the old ones. It belongs to the amending law itself, as
 * does the first of a law that had none if it is headed by that law's number.
 */
function addedSupplement(before: Unit, after: Unit): Unit | undefined {
  const supplementsOf = (law: Unit) => law.children.filter(({ kind }) => kind === "supplement");
  const [olds, news] = [supplementsOf(before), supplementsOf(after)];
  const added = news.length === olds.length + 1 ? news.at(-1) : undefined;
  const heading = unspaced(added?.label?.text ?? "");
  return !heading.includes("。") && (olds.length > 0 || heading.includes("(")) ? added : undefined;
}

/** Two versions as units, and apart from them the amending law's own supplement if the new one has it. */
export function versionsToDraft(
  before: Law,
  after: Law,
): { olds: Unit; news: Unit; supplement: Unit | undefined } {
  const [olds, news] = [buildUnits(before), buildUnits(after)];
  const supplement = addedSupplement(olds, news);
  supplement?.detach();
  return { olds, news, supplement };
}

/** Completes a draft. A supplement with no instruction before it is a change that cannot be said. */
export function withSupplement(
  lines: readonly string[],
  unsaid: readonly string[],
  own: Unit | undefined,
): AmendmentDraft {
  if (!own) return { lines, unsaid };
  if (lines.length === 0) return { lines, unsaid: [...unsaid, displayName(own)] };
  own.label?.rewrite("附　則");
  const supplement = printUnits([own]);
  return { lines: [...lines, ...supplement], supplement, unsaid };
}

/**
 * The amendment that turns one version of a law into another. It is read back and applied before it is returned.
 * An article that does not come out right is given whole instead, and if that fails too it is named as unsaid.
 */
export function draft(before: Law, after: Law): AmendmentDraft {
  const { olds, news, supplement } = versionsToDraft(before, after);
  const changes = buildChangeTree({ before: olds, after: news });
  const attempt = (rewritten: readonly Unit[]) => {
    const instructions = printOperations(compare(changes, before.scheme, new Set(rewritten)), before.scheme);
    const lines = instructions.length > 0 ? [openingSentence(before), ...instructions] : [];
    return { lines, shortfall: wronglyAmendedUnits(before, lines, news) };
  };
  const first = attempt([]);
  const second = first.shortfall.length > 0 ? attempt(first.shortfall) : first;
  const { lines, shortfall } = second.shortfall.length < first.shortfall.length ? second : first;
  return withSupplement(lines, [...new Set(shortfall.map(displayName))], supplement);
}
