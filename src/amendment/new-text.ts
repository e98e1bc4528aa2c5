import { Law, type Level, notesOpening, rankOf, Scan, tableOfRows } from "../law/index.ts";
import { fold } from "../text/folded.ts";
import type { CellPlace } from "../text/layout.ts";
import { Declined } from "./fault.ts";
import { type Frame, type PassageRole, TracedPassage } from "./passage.ts";
import { strayInTable } from "./stray-text.ts";
import type { Unit } from "./unit.ts";
import { buildUnits } from "./units.ts";

/** New text is parsed under this made-up article, so that each line gets the level that it would have in a law. */
const ARTICLE = "第一条";
const APPENDIX = "別表";
const LEAD_IN = `${ARTICLE}　次のとおりとする。`;

/** What the new lines of a table will stand among. */
type Among = "rows" | "notes" | "lists";

/** Word sets a numbered provision or note with one tab after its label, so such a line is a row only among others. */
function isRow(line: string, above: boolean, isInNotes: boolean): boolean {
  if (!line.includes("\t")) return false;
  const { tabs, spacedLabel, endsSentence, folded, form } = new Scan(line);
  if (form === "appendix" && folded.includes("関係)")) return false;
  if (tabs > 1 || (!spacedLabel && notesOpening(folded) === undefined)) return true;
  return (
    !isInNotes && spacedLabel !== undefined && above && !(spacedLabel.level === "article" && endsSentence)
  );
}

/** Parses new text. Each cell is marked as a file would mark it, since few rows do not show that they are a table. */
function parseNewText(lines: readonly string[], among?: Among): Unit[] {
  const marked: { text: string; cell?: CellPlace }[] = [];
  let [table, isInRows, isInAppendix, isInNotes] = [0, false, false, among === "notes"];
  for (const [row, text] of lines.entries()) {
    const mayBeRow = isInRows || isInAppendix || /表|とおり/.test(lines[row - 1] ?? "");
    isInRows = isRow(text, mayBeRow, isInNotes);
    isInAppendix ||= !isInRows && opensAppendix([text]);
    isInNotes = !isInRows && (isInNotes || notesOpening(fold(text).text) !== undefined);
    if (!isInRows) {
      marked.push({ text });
      table += 1;
    } else
      marked.push(
        ...text.split("\t").map((words, column) => ({ text: words, cell: { table, row, column } })),
      );
  }
  const layout = marked.flatMap(({ cell }, line) => (cell ? [{ line, cell }] : []));
  const law = new Law(marked.map(({ text }) => text).join("\n"), { layout });
  return buildUnits(law, among === "lists" ? 1 : undefined).children;
}

/** Makes units forget where they stood in the new text, which is no place in the law. */
function asNew(units: readonly Unit[]): void {
  const frames = new Map<Frame, Frame>();
  for (const passage of units.flatMap((unit) => unit.allPassages)) {
    passage.gap = { text: passage.gap.text.replace(/^\s*\n/, "\n") };
    passage.rewrite(passage.text);
    const { row } = passage.cell ?? {};
    if (!row?.frame.isMarked) continue;
    const frame = frames.get(row.frame) ?? { columns: row.frame.columns, isMarked: false };
    frames.set(row.frame, frame);
    row.frame = frame;
  }
}

/** The one child of a unit that has no words of its own. */
function expectOne(units: readonly Unit[]): Unit {
  const [unit, other] = units;
  if (!unit || other) throw new Declined("wrongText");
  return unit;
}

function expectChildren(unit: Unit, ownWords: number): Unit[] {
  if (unit.wording.length > ownWords || unit.table || unit.children.length === 0)
    throw new Declined("wrongText");
  return unit.children;
}

function unitsAt(level: Level | "supplement", lines: readonly string[]): Unit[] {
  if (level === "supplement" || level === "appendix") {
    const [main, ...bodies] = parseNewText([LEAD_IN, ...lines]);
    if (main?.allPassages.length !== 2 || bodies.some(({ kind }) => kind !== level))
      throw new Declined("wrongText");
    return bodies;
  }
  if (rankOf(level) <= rankOf("article")) return expectChildren(expectOne(parseNewText(lines)), 0);
  const under = (opening: string) => expectOne(expectOne(parseNewText([opening, ...lines])).children);
  if (level !== "paragraph") return expectChildren(expectOne(under(LEAD_IN).children), 1);
  if (new Scan(lines[0] ?? "").form !== "caption") return expectChildren(under(ARTICLE), 0);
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
  asNew(units);
  return units;
}

/** The rows, lines and notes that new text makes. Among `rows`, cells may also be parted by bars or wide spaces. */
export function newTable(lines: readonly string[], among?: Among): Unit {
  const isTyped = lines.every((line) => !line.includes("\t") && notesOpening(fold(line).text) === undefined);
  const typed = among === "rows" && isTyped ? tableOfRows(lines) : undefined;
  const rows = typed && typed.columns > 1 ? typed.rows.map((row) => typed.texts(row).join("\t")) : lines;
  const [, appendix, other] = parseNewText([LEAD_IN, APPENDIX, ...rows], among);
  if (!appendix?.table || other) throw new Declined(lines.length > 0 ? "wrongText" : "noText");
  const [stray] = strayInTable(rows);
  if (stray !== undefined) throw new Declined("strayText", {}, stray);
  asNew([appendix.table]);
  for (const passage of appendix.table.allPassages) if (passage.opensLine) passage.gap = { text: "\n" };
  return appendix.table;
}

export const opensAppendix = ([first = ""]: readonly string[]) => new Scan(first).form === "appendix";

/** New text that has no provisions, such as a title. */
export function newPassages(role: PassageRole, lines: readonly string[]): TracedPassage[] {
  if (lines.length === 0) throw new Declined("noText");
  return lines.map(
    (line) => new TracedPassage(role, { text: "\n" }, { text: line.replace(/^[ 　]+|\s+$/g, "") }),
  );
}
