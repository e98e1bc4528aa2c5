import { Law, type Level, rankOf, Scan } from "../law/index.ts";
import { Declined } from "./fault.ts";
import { Passage, type PassageRole } from "./passage.ts";
import type { Unit } from "./unit.ts";
import { unitsOf } from "./units.ts";

/** New text is parsed under this made-up article, so that each line gets the level that it would have in a law. */
const ARTICLE = "第一条";
const LEAD_IN = `${ARTICLE}　次のとおりとする。`;

const partsOf = (lines: readonly string[]) => unitsOf(new Law(lines.join("\n"))).children;

/** The one child of a unit that has no words of its own. */
function onlyChildOf(units: readonly Unit[]): Unit {
  const [unit, other] = units;
  if (!unit || other) throw new Declined("wrongText");
  return unit;
}

function childrenOf(unit: Unit, ownWords: number): Unit[] {
  if (unit.wording.length > ownWords || unit.children.length === 0) throw new Declined("wrongText");
  return unit.children;
}

function unitsAt(level: Level | "supplement", lines: readonly string[]): Unit[] {
  if (level === "supplement" || level === "appendix") {
    const [main, ...bodies] = partsOf([LEAD_IN, ...lines]);
    if (main?.allPassages.length !== 2 || bodies.some(({ kind }) => kind !== level))
      throw new Declined("wrongText");
    return bodies;
  }
  if (rankOf(level) <= rankOf("article")) return childrenOf(onlyChildOf(partsOf(lines)), 0);
  const under = (opening: string) => onlyChildOf(onlyChildOf(partsOf([opening, ...lines])).children);
  if (level !== "paragraph") return childrenOf(onlyChildOf(under(LEAD_IN).children), 1);
  if (new Scan(lines[0] ?? "").form !== "caption") return childrenOf(under(ARTICLE), 0);
  // Straight after a bare label, a paragraph's caption would be taken for the article's.
  const [leadIn, ...paragraphs] = under(LEAD_IN).children;
  if (leadIn?.allPassages.length !== 1 || paragraphs.length === 0) throw new Declined("wrongText");
  return paragraphs;
}

/** The provisions that new text makes, read as being of a level. Articles may come with their chapters. */
export function newUnits(level: Level | "supplement", lines: readonly string[]): Unit[] {
  if (lines.length === 0) throw new Declined("noText");
  const units = unitsAt(level, lines);
  const fits = ({ kind, isHeading }: Unit) =>
    kind === level || isHeading || kind === (level === "subitem" ? "item" : "article");
  if (!units.every(fits)) throw new Declined("wrongText");
  for (const passage of units.flatMap((unit) => unit.allPassages)) {
    passage.gap = { text: passage.gap.text.replace(/^\s*\n/, "\n") };
    passage.rewrite(passage.text);
  }
  return units;
}

export const opensAppendix = ([first = ""]: readonly string[]) => new Scan(first).form === "appendix";

/** New text that has no provisions, such as a title or the rows of a table. */
export function newPassages(role: PassageRole, lines: readonly string[]): Passage[] {
  if (lines.length === 0) throw new Declined("noText");
  return lines.map((line) => new Passage(role, { text: "\n" }, { text: line.replace(/^[ 　]+|\s+$/g, "") }));
}
