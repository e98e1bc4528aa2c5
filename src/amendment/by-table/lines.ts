// The lines of a law and those of a table's columns, in one form in which they can be compared.
import { isHeading, type Label, nameIn, Scan } from "../../law/index.ts";
import { unspaced } from "../../text/folded.ts";
import type { Range } from "../../text/range.ts";
import { splitLines, type TracedPassage } from "../passage.ts";
import { ownedPassagesOf, printNewLine } from "../print-units.ts";
import { outermostUnit, type Unit } from "../unit.ts";
import type { ShownLine } from "./read.ts";

export interface TextLine {
  readonly text: string;
  /** Without spaces, widths and the edges of cells. */
  readonly key: string;
  /** As typed. Empty if it has none. */
  readonly label: string;
  readonly readings: readonly Label[];
  readonly kind: "caption" | "heading" | "article" | "supplement" | "appendix" | "row" | "other";
}

export interface LawLine extends TextLine {
  readonly unit: Unit;
  /** The index after the last line of its unit. */
  readonly end: number;
}

/** The labels of 2～4　（略）. `last` is empty if it names one provision, and both are if it is only （略）. */
export interface OmittedLabels {
  readonly first: string;
  readonly last: string;
}

/** A line of a column. */
export interface ColumnLine extends TextLine {
  readonly at: Range;
  readonly omits?: OmittedLabels;
}

const [OPEN, CLOSE] = ["[（(［[〔【]", "[）)］\\]〕】]"];
const UNCHANGED = "(?:省?略|同[上左右])";

/** ［一～三　略］, 2・3　（略）, 第3条　略. */
const OMISSION = new RegExp(
  `^(?:${OPEN}([^。\\t]{1,30}?)\\s+${UNCHANGED}${CLOSE}|([^。\\t]{0,60}?)\\s*(?:${OPEN}\\s*${UNCHANGED}\\s*${CLOSE}|(?<=^|[ 　])略))$`,
);

/** The separator between the labels of 2～4　（略）. It does not match in 別表（第2条、第3条関係）. */
const BETWEEN_LABELS = /\s*(?:[～〜~・―－、]|から|及び)\s*(?![^（(]*関係)/;

/** The placeholder opposite a line that only the other column has: （新設）, （削る）, ［号を加える。］. */
const LACKING = /^[([〔【](?:新設|追加|削除|(?:[^()]{1,10}を)?(?:削る|加える)。?)[)\]〕】]$/;

function classifyLine({ form, tabs, spacedLabel }: Scan): TextLine["kind"] {
  if (tabs > 0) return "row";
  if (form === "caption" || form === "supplement" || form === "appendix") return form;
  if (spacedLabel?.level === "article") return "article";
  return spacedLabel && isHeading(spacedLabel.level) ? "heading" : "other";
}

function readText(text: string): TextLine {
  const scan = new Scan(text);
  const readings = scan.labels.filter(({ isTight }) => !isTight);
  const { from = 0, to = 0 } = readings[0] ? scan.rangeOf(readings[0]) : {};
  return { text, key: unspaced(text), label: text.slice(from, to), readings, kind: classifyLine(scan) };
}

function readEntry({ text, at }: ShownLine): ColumnLine {
  const [isOmission, inner, outer = ""] = OMISSION.exec(text.trim()) ?? [];
  if (!isOmission) return { ...readText(text), at };
  const [first = "", ...others] = (inner ?? outer).replace(/まで$/, "").split(BETWEEN_LABELS);
  return { ...readText(first && `${first}　…`), text, at, omits: { first, last: others.at(-1) ?? "" } };
}

export const readCell = (cell: readonly ShownLine[]): ColumnLine[] =>
  cell.filter(({ text }) => !LACKING.test(unspaced(text))).map(readEntry);

export function readLaw(root: Unit): LawLine[] {
  const owners = new Map(ownedPassagesOf(root).map(([unit, passage]) => [passage, unit]));
  const lines = splitLines([...owners.keys()]);
  const ends = new Map<Unit, number>();
  for (const [i, line] of lines.entries())
    for (let unit = owners.get(line.at(-1) as TracedPassage); unit; unit = unit.parent) ends.set(unit, i + 1);
  return lines.map((line, i) => {
    const unit = owners.get(line[0] as TracedPassage) as Unit;
    const text = printNewLine(line);
    const end = unit.kind === "contents" ? i + 1 : (ends.get(unit) ?? i + 1);
    return { ...readText(unit.kind === "title" ? nameIn({ text }) : text), unit, end };
  });
}

/** True of a line that may lie anywhere in the law. Any other follows the article or appendix that holds it. */
export const standsAlone = ({ kind }: TextLine) => kind !== "row" && kind !== "other";

/** The article or appendix that a line is in, or else its body. */
export function articleOrAppendixAround({ unit }: LawLine): Unit {
  const outermost = outermostUnit(unit);
  return outermost.parent && /paragraph|item/.test(outermost.kind) ? outermost.parent : outermost;
}

/** True if a line opens with the words that an omission names it by: 第3条, 備考　1, 別表（第2条関係）. */
export function isNamed(line: TextLine, name: string): boolean {
  const [wanted, label] = [unspaced(name), unspaced(line.label)];
  if (!line.key.startsWith(wanted) || line.kind === "caption") return false;
  // A line with no label is not 4, though it opens with 40平方メートル.
  if (!label) return unspaced(readText(`${name}　…`).label) !== wanted;
  return wanted === label || (wanted.length > label.length && standsAlone(line));
}
