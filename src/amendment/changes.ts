import { type Law, matchByWording, namesForm, type Traits } from "../law/index.ts";
import { unspaced } from "../text/folded.ts";
import { type Match, matchByKey } from "../text/match.ts";
import { withoutNumbers } from "../text/numerals.ts";
import { printLine, splitLines, type TracedPassage } from "./passage.ts";
import type { Unit } from "./unit.ts";
import { buildUnits } from "./units.ts";

/**
 * A part of a law in two versions, with the same for all that it holds. The draft and the comparison table are two
 * printings of this one tree.
 */
export interface UnitChange extends Match<Unit> {
  /** True if it reads the same in both, whatever its own number has become. */
  readonly isSame: boolean;
  /** In the order of both versions. Empty if nothing at all differs. */
  readonly children: readonly UnitChange[];
  readonly table: UnitChange | undefined;
}

/** A change whose unit is in both versions. */
export type Kept = UnitChange & Readonly<Record<"before" | "after", Unit>>;

export const isKept = (change: UnitChange): change is Kept =>
  change.before !== undefined && change.after !== undefined;

/** A figure or a sign that opens a cell or one of its lines. It may count as a label in only one version. */
const LABEL_IN_CELL = /(?<=^|\s)(?:[0-9０-９A-Za-zａ-ｚ]{1,4}[)）.．]?(?=\s|$)|[(（][^\s()（）]{1,4}[)）])/g;

/** One line as it counts for a change: every character and cell, but not spacing or the widths of labels. */
export function comparableLine(line: readonly TracedPassage[]): string {
  const text = line[0]?.cell
    ? printLine(line).replace(LABEL_IN_CELL, (label) => unspaced(label))
    : printLine(line, (passage) => (passage.role === "label" ? passage.unspaced : passage.text));
  return text.replace(/[^\S\t]/g, "").trimEnd();
}

export const comparableText = (passages: readonly TracedPassage[]) =>
  splitLines(passages).map(comparableLine).join("\n");

const bareReading = (unit: Unit) => {
  const label = unit.kind === "notes" ? undefined : unit.label;
  return comparableText(unit.allPassages.filter((one) => one !== label));
};

export const isRenumbered = ({ before, after }: UnitChange) =>
  before?.label?.unspaced !== after?.label?.unspaced;

/** In a table, what is counted in another style stands at another level. No table becomes a form. */
const matchingKind = ({ kind, isInTable, counting, label }: Unit) =>
  isInTable ? `${kind} ${counting?.style}` : namesForm(label?.text) ? "form" : kind;

function describe(unit: Unit): Traits {
  const { kind, level, isInTable, caption, isHeading, allPassages } = unit;
  const { number, last } =
    level || (isInTable && kind !== "notes") ? unit : { number: undefined, last: undefined };
  const words = allPassages
    .map(({ role, text }) => (role === "label" || role === "note" ? "" : text))
    .join("");
  return { kind: matchingKind(unit), number, last, words, caption: caption?.text, isHeading };
}

/** A row is known by its name first. A numbered one is, if no more than its figures have changed. */
function nameKey(unit: Unit): string {
  const name = unit.passages[0]?.unspaced ?? "";
  return `${unit.kind} ${unit.passages[0]?.cell?.column} ${name} ${unit.label ? withoutNumbers(describe(unit).words) : ""}`;
}

function matchChildren(olds: readonly Unit[], news: readonly Unit[]): Match<Unit>[] {
  const byWording = (a: readonly Unit[], b: readonly Unit[]) => matchByWording(a, b, describe);
  if (!olds[0]?.isInTable) return byWording(olds, news);
  const isOnlyReworded =
    olds.length === news.length && olds.every((old, i) => nameKey(old) === nameKey(news[i] as Unit));
  if (isOnlyReworded) return olds.map((before, i) => ({ before, after: news[i] }));
  const exact = (unit: Unit) =>
    matchingKind(unit) +
    (unit.label && unit.kind !== "notes" ? bareReading(unit) : comparableText(unit.allPassages));
  return matchByKey(olds, news, exact, (a, b) => matchByKey(a, b, nameKey, byWording));
}

export function buildChangeTree({ before, after }: Match<Unit>): UnitChange {
  // The whole law is not read, since its parts are.
  const isSame =
    before?.parent !== undefined && after !== undefined && bareReading(before) === bareReading(after);
  // An article that only moves is still shown with its paragraphs.
  if (isSame && (before.isInTable || before.label?.unspaced === after.label?.unspaced))
    return { before, after, isSame, children: [], table: undefined };
  const [olds = [], news = []] = [before, after].map((unit) =>
    unit?.children.filter(({ isRemark }) => !isRemark),
  );
  const table =
    before?.table || after?.table
      ? buildChangeTree({ before: before?.table, after: after?.table })
      : undefined;
  return { before, after, isSame, children: matchChildren(olds, news).map(buildChangeTree), table };
}

export const changesBetween = (before: Law, after: Law) =>
  buildChangeTree({ before: buildUnits(before), after: buildUnits(after) }) as Kept;
