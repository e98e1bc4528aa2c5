import { nameIn, rankOf } from "../law/index.ts";
import { listDepthOf } from "./copy.ts";
import { gapsOf, linesOf, type Passage } from "./passage.ts";
import type { Unit } from "./unit.ts";

export const INDENT = "　";

/** How many characters a line is indented by in official print. */
export function indentOf(unit: Unit, { role }: Passage): number {
  const { kind, level, isHeading } = unit;
  if (level && isHeading) return 2 + rankOf(level);
  if (kind === "title" || (kind === "supplement" && role === "label")) return 3;
  return listDepthOf(unit) + (role === "label" ? 0 : 1);
}

/** A line of a unit, by the passage that it opens with. */
export interface PrintedLine {
  readonly indent: number;
  readonly text: string;
}

/** Some passages as lines. Each is paired with the unit that it belongs to. */
export function printedLinesOf(owned: readonly (readonly [Unit, Passage])[]): PrintedLine[] {
  const kept = owned.filter(([, { role }]) => role !== "note");
  const passages = kept.map(([, passage]) => passage);
  const [gaps, texts] = [gapsOf(passages), linesOf(passages)];
  const openers = kept.filter((_, i) => i === 0 || gaps[i]?.includes("\n"));
  return openers.map(([unit, passage], i) => ({
    indent: indentOf(unit, passage),
    text: unit.kind === "title" ? nameIn(passage) : (texts[i] ?? ""),
  }));
}

export const ownedPassagesOf = (unit: Unit): (readonly [Unit, Passage])[] => [
  ...unit.passages.map((passage) => [unit, passage] as const),
  ...unit.children.flatMap(ownedPassagesOf),
];

/** Provisions as the new text of an instruction: indented as they will stand. */
export const printUnits = (units: readonly Unit[]): string[] =>
  printedLinesOf(units.flatMap(ownedPassagesOf)).map(({ indent, text }) => INDENT.repeat(indent) + text);
