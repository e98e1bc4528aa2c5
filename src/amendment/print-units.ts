import { BODIES, nameIn, rankOf } from "../law/index.ts";
import { listDepth } from "./copy.ts";
import { printLine, splitLines, TracedPassage } from "./passage.ts";
import { innerColumnOf, isInNotes } from "./table-amender.ts";
import { descendantsOf, type Unit } from "./unit.ts";

export const INDENT = "　";

/** How many characters a line is indented by in official print. */
export function indentOf(unit: Unit, passage: TracedPassage): number {
  const { role } = passage;
  const { kind, level, isHeading } = unit;
  if (level && isHeading) return 2 + rankOf(level);
  if (kind === "title" || (kind === "supplement" && role === "label")) return 3;
  if (kind === "contents" && passage.unspaced === BODIES.contents) return 0;
  return listDepth(unit) + (role === "label" ? 0 : 1);
}

export const ownedPassagesOf = (unit: Unit): (readonly [Unit, TracedPassage])[] =>
  descendantsOf(unit).flatMap((owner) => owner.passages.map((passage) => [owner, passage] as const));

/** A line of new text. A row has at least one tab, which shows it to be one. */
export function printNewLine(line: readonly TracedPassage[]): string {
  const text = printLine(line);
  return !line[0]?.cell || text.includes("\t") ? text : `${text}\t`;
}

/** Provisions as the new text of an instruction: indented as they will stand. Rows within a 部 leave out its column. */
export function printUnits(units: readonly Unit[]): string[] {
  // A note is given as lines of text, even if it is to stand inside its table's frame.
  const areNotes = units.every((unit) => unit.kind === "entry" && isInNotes(unit));
  const unframed = ({ role, gap, text }: TracedPassage) => new TracedPassage(role, gap, { text });
  const owners = new Map(
    units.flatMap(ownedPassagesOf).map(([unit, passage]) => [areNotes ? unframed(passage) : passage, unit]),
  );
  const { parent, passages } = units[0] ?? {};
  const start = parent?.kind === "row" ? innerColumnOf(parent) : 0;
  const skipped = passages?.[0]?.cell?.column === start ? start : 0;
  return splitLines([...owners.keys()]).map((line) => {
    const [first] = line as [TracedPassage];
    const unit = owners.get(first) as Unit;
    if (first.cell)
      return printNewLine(line)
        .slice(skipped)
        .replace(/^[^\t]*$/, "$&\t");
    return (
      INDENT.repeat(indentOf(unit, first)) + (unit.kind === "title" ? nameIn(first) : printNewLine(line))
    );
  });
}
