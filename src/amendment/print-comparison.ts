import { type Law, nameIn, titleOf } from "../law/index.ts";
import { unspaced } from "../text/folded.ts";
import { type Match, matchByKey } from "../text/match.ts";
import { buildChangeTree, changesBetween, isKept, type UnitChange } from "./changes.ts";
import type { ComparedLine, ComparedText, Comparison, Version } from "./comparison.ts";
import { displayName } from "./draft.ts";
import { faceLines, LACKING, OMITTED, phrasesOf, underline } from "./facing.ts";
import { facingRows } from "./facing-rows.ts";
import { printLine, splitLines, type TracedPassage } from "./passage.ts";
import { indentOf } from "./print-units.ts";
import type { Unit } from "./unit.ts";

interface PrintedLine {
  readonly indent: number;
  readonly text: string;
}

function facing({ before, after }: Match<PrintedLine>): ComparedLine {
  const phrases =
    before && after
      ? underline(before.text, after.text)
      : { before: phrasesOf(before?.text ?? "", true), after: phrasesOf(after?.text ?? "", true) };
  const { indent = 0 } = before ?? after ?? {};
  return {
    before: { indent, phrases: phrases.before },
    after: { indent: after?.indent ?? indent, phrases: phrases.after },
  };
}

/** Writes （新設） or （削る） beside one of the lines that only one version has. */
function marked(lines: readonly ComparedLine[], lacking: Version, index = 0): ComparedLine[] {
  return lines.map((line, i) =>
    i === index
      ? { ...line, [lacking]: { indent: line[lacking].indent, phrases: phrasesOf(LACKING[lacking]) } }
      : line,
  );
}

/** A unit's own lines. An article's label goes with its first paragraph, and 備考 with its first note. */
function ownLinesOf(unit: Unit | undefined): PrintedLine[] {
  if (!unit) return [];
  const { parent, passages, children } = unit;
  const sharesLine = ({ passages: [first], kind }: Unit) => kind !== "row" && first?.opensLine === false;
  const start = sharesLine(unit) ? (splitLines(parent?.passages ?? []).at(-1) ?? []) : [];
  const lines = splitLines([...start, ...passages]).map((line, i) => {
    const [first] = line as [TracedPassage];
    const indent = indentOf(i === 0 && parent && start.length > 0 ? parent : unit, first);
    return { indent, text: unit.kind === "title" ? nameIn(first) : printLine(line).trim() };
  });
  return children[0] && sharesLine(children[0]) ? lines.slice(0, -1) : lines;
}

const labelOf = ({ label, passages, parent }: Unit) =>
  label?.text ?? (passages[0]?.opensLine === false ? parent?.label?.text : undefined) ?? "";

/** ２・３　（略） or 一～四　（略）. 削除 is as short, and says more. */
function printOmission(units: readonly Unit[]): PrintedLine {
  const [first, last] = [units[0] as Unit, units.at(-1) as Unit];
  const opening =
    first.kind === "entry" && first.label?.opensLine === false ? `${first.parent?.label?.text}　` : "";
  const labels =
    first === last || !first.label
      ? labelOf(first)
      : labelOf(first) + (units.length > 2 ? "～" : "・") + labelOf(last);
  const isRepealed = first === last && first.wording.map(({ unspaced }) => unspaced).join() === "削除";
  return {
    indent: first.label ? indentOf(first, first.label) : 0,
    text: labels ? `${opening}${labels}　${isRepealed ? "削除" : OMITTED}` : OMITTED,
  };
}

function classifyChange(change: UnitChange): "same" | "renumbered" | "changed" | "row" {
  const { before, after, isSame } = change;
  if ((before ?? after)?.kind === "row") return "row";
  if (!isSame || !before || !after) return "changed";
  return unspaced(labelOf(before)) === unspaced(labelOf(after)) ? "same" : "renumbered";
}

/** Where a provision gives way to an unlike one with the same label, as the draft rewrites it, the two face each other. */
function withRewritten(changes: readonly UnitChange[]): UnitChange[] {
  const [faced, loose]: [UnitChange[], UnitChange[]] = [[], []];
  const flush = () => {
    const all = loose.splice(0);
    const [removed, added] = [
      all.flatMap(({ before }) => before ?? []),
      all.flatMap(({ after }) => after ?? []),
    ];
    faced.push(...matchByKey(removed, added, ({ kind, number }) => `${kind} ${number}`).map(buildChangeTree));
  };
  for (const change of changes) {
    if (isKept(change)) flush();
    (isKept(change) ? faced : loose).push(change);
  }
  flush();
  return faced;
}

function compareOwn({ before, after, table }: UnitChange): ComparedLine[] {
  const lines = faceLines(ownLinesOf(before), ownLinesOf(after)).flatMap((match) => {
    const isAlone = before && after && !(match.before && match.after);
    return isAlone ? marked([facing(match)], match.before ? "after" : "before") : [facing(match)];
  });
  if (!table) return lines;
  if (table.isSame)
    return [...lines, facing({ before: { indent: 1, text: OMITTED }, after: { indent: 1, text: OMITTED } })];
  return [...lines, ...compareUnits(table, before !== undefined && after !== undefined)];
}

/** `isMarked` is false within a unit that is itself new or gone. */
function compareUnits(change: UnitChange, isMarked = true): ComparedLine[] {
  const lines = [...compareOwn(change), ...compareChildren(change)];
  const unit = (change.after ?? change.before) as Unit;
  if (isKept(change) || !isMarked) return lines;
  const hasCaptionLine = unit.caption?.opensLine && unit.passages[0] === unit.caption;
  return marked(lines, change.after ? "before" : "after", hasCaptionLine ? 1 : 0);
}

function compareChildren(parent: UnitChange): ComparedLine[] {
  const runs: [UnitChange, ...UnitChange[]][] = [];
  const isOneTable = (run: readonly UnitChange[], change: UnitChange) =>
    (["before", "after"] as const).every((version) => {
      const last = run.findLast((one) => one[version]);
      return !last || !change[version] || last[version]?.frame === change[version].frame;
    });
  // A first paragraph goes by its article's label, and so is never joined to the second.
  const isJoinable = (first: UnitChange, { before, after }: UnitChange) =>
    before?.kind === first.before?.kind &&
    (before?.label && after?.label
      ? first.before?.label && first.after?.label
      : before?.kind === "entry" && !first.before?.label);
  for (const change of withRewritten(parent.children)) {
    const [state, run] = [classifyChange(change), runs.at(-1)];
    const joins =
      run &&
      classifyChange(run[0]) === state &&
      (state === "row" ? isOneTable(run, change) : isJoinable(run[0], change));
    if (joins) run.push(change);
    else runs.push([change]);
  }
  return runs.flatMap((run) => {
    const state = classifyChange(run[0]);
    if (state === "row") return [facingRows(run)];
    if (state === "changed") return run.flatMap((change) => compareUnits(change, isKept(parent)));
    const side = (version: Version) => printOmission(run.flatMap((change) => change[version] ?? []));
    // Lists under names have no numbers, so the first name shows where the omission begins.
    const [name] = parent.before?.holdsLists && !run[0].before?.label ? ownLinesOf(run[0].before) : [];
    const omits = !name || run.length > 1 || run[0].before?.headsList;
    return [
      ...(name ? [facing({ before: name, after: name })] : []),
      ...(omits ? [facing({ before: side("before"), after: side("after") })] : []),
    ];
  });
}

const hasUnderline = ({ phrases, rows = [] }: ComparedText) =>
  [...phrases, ...rows.flat().flatMap(({ lines }) => lines.flat())].some(({ isChanged }) => isChanged);

/**
 * The unchanged line that tells where a new provision goes if its number does not: the heading above a chapter's new
 * first article, or the article below a new heading.
 */
function landmarkAt(changes: readonly UnitChange[], index: number): ComparedLine[] {
  const [above, { after: unit }, below] = [
    changes[index - 1],
    changes[index] as UnitChange,
    changes[index + 1],
  ];
  const isNew = (change: UnitChange | undefined) => change?.after && !change.before;
  if (!unit) return [];
  const isNeeded = (isNew(above) && above?.after?.isHeading) || (unit.isHeading && isNew(below));
  if (!isNeeded) return [];
  const lines = unit.isHeading ? ownLinesOf(unit) : [printOmission([unit])];
  return lines.map((line) => facing({ before: line, after: line }));
}

/** The provisions that differ in a tree of changes. */
export function comparedProvisions({ children }: UnitChange): Comparison["provisions"] {
  const entry = (change: UnitChange, lines: ComparedLine[]) =>
    lines.some((line) => hasUnderline(line.before) || hasUnderline(line.after))
      ? [{ place: displayName((change.after ?? change.before) as Unit), lines }]
      : [];
  const isChanged = (change: UnitChange) => classifyChange(change) !== "same";
  const bodies = withRewritten(children).filter(isChanged);
  return bodies.flatMap((body) => {
    if (!isKept(body)) return entry(body, compareUnits(body));
    const all = withRewritten(body.children);
    const inside = all.flatMap((change, i) => {
      if (isChanged(change)) return entry(change, compareUnits(change));
      const lines = landmarkAt(all, i);
      return lines.length > 0 ? [{ place: displayName(change.after as Unit), lines }] : [];
    });
    const lines = compareOwn(body);
    const own = entry(body, lines);
    // A supplement's provisions are shown under its heading, since their numbers begin again.
    const [first, ...rest] = inside;
    const needsHeading = body.after.kind === "supplement" && own.length === 0 && first;
    return needsHeading ? [{ ...first, lines: [...lines, ...first.lines] }, ...rest] : [...own, ...inside];
  });
}

/** What differs between two versions of a law, provision by provision. */
export const comparisonOf = (before: Law, after: Law): Comparison => ({
  title: titleOf(before) ?? titleOf(after) ?? "",
  provisions: comparedProvisions(changesBetween(before, after)),
});
