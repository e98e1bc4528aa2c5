import {
  groupsNamed,
  isTablePart,
  type Part,
  readName,
  type Scheme,
  type Table,
  tableOfRows,
} from "../law/index.ts";
import { unspaced } from "../text/folded.ts";
import { NUMBER } from "../text/numerals.ts";
import { Declined } from "./fault.ts";
import { type Frame, linesOf } from "./passage.ts";
import type { Place } from "./place.ts";
import { descendantsOf, type Unit } from "./unit.ts";

const LAW_NUMBER = /[(（][^()（）]*[律令則例示]第[^()（）]*号[)）]/g;

/** The text of a row's first cell, or of an entry's own line. */
function namingText({ passages }: Unit): string {
  const own = passages.filter(({ cell }) => cell?.column === passages[0]?.cell?.column);
  return own.map(({ text }, i) => (i > 0 ? "\n" : "") + text).join("");
}

const LINE_THEN_NAME = new RegExp(`^(第${NUMBER}[項号]|[ア-ン](?![ァ-ー]))(.+)`);

export const holdsRows = ({ children }: Unit) => children.some(({ kind }) => kind === "row");

export const isCaptionedTable = (unit: Unit) => unit.kind === "entry" && holdsRows(unit);

const depthIn = (unit: Unit): number => (unit.parent?.kind === unit.kind ? 1 + depthIn(unit.parent) : 0);

/** How a row, a line or the notes are cited within what holds them. Undefined if they have no name. */
export function partInTable(unit: Unit): Part | undefined {
  const { kind, number, label, counting, children, parent } = unit;
  if (kind === "table") return parent?.kind === "appendix" ? undefined : { level: kind, number };
  if (kind === "notes") return { level: kind, number, name: label?.text.includes("注") ? "注" : undefined };
  const name = label?.text ?? namingText(unit).replace(LAW_NUMBER, "").replaceAll("\n", "");
  if (kind === "row") {
    const level = (
      children.length > 0
        ? (["group", "subgroup", "row"] as const)
        : (["row", "row", "row", "subrow"] as const)
    )[depthIn(unit)];
    return level && name ? { level, number, name } : undefined;
  }
  if (unit.headsList) return { level: "row", number, name };
  if (holdsRows(unit)) return { level: "table", number, name };
  if (!label) return undefined;
  const above = parent?.kind === "entry" ? partInTable(parent)?.level : undefined;
  if (counting?.alphabet || above === "item" || above === "subitem")
    return { level: "subitem", number, name };
  return {
    level: /^1\.?$/.test(counting?.style ?? "") && above !== "paragraph" ? "paragraph" : "item",
    number,
  };
}

/** The children that answer to a name. A law that names a row may go without its number. */
function named(holder: Unit, name: string, fits: (unit: Unit) => boolean): Unit[] {
  const among = (candidates: readonly Unit[], isBare = false) => {
    const names = candidates.filter(fits).map((unit) => ({
      ...readName(isBare ? namingText(unit).replace(LAW_NUMBER, "") : namingText(unit)),
      unit,
    }));
    return groupsNamed(names, name).map(({ unit }) => unit);
  };
  // Reading every name is slow, and the name as it is typed is nearly always the one that is cited.
  const likely = among(holder.childrenOpening(unspaced(name)));
  if (likely.length > 0) return likely;
  const found = among(holder.children);
  return found.length > 0 ? found : among(holder.children, true);
}

/** All that one step of an address fits, within a table or a part of one. */
export function partsAt(holder: Unit, part: Part): Unit[] {
  const { level, number, name = number.join("の") } = part;
  const fits = (unit: Unit) => {
    if (level === "table") return unit.kind === "entry";
    if (!isTablePart(part)) return unit.label !== undefined && unit.kind !== "notes";
    return (
      unit.kind === "row" ||
      unit.headsList ||
      (unit.kind === "entry" && unit.label !== undefined && !holdsRows(unit))
    );
  };
  const { children } = holder;
  const found =
    level === "notes" ? children.filter(({ kind }) => kind === "notes") : named(holder, name, fits);
  if (found.length > 0 || !isTablePart(part)) return found;
  // The notes below the last of several tables are all of theirs, and so its own too.
  const [next, more] = holder.siblings
    .slice(holder.siblings.indexOf(holder) + 1)
    .filter((one) => !one.isRemark);
  if (level === "notes" && isCaptionedTable(holder) && next?.kind === "notes" && !more) return [next];
  // The name of a table or a 部 may go unsaid where only one has such a row.
  const inner = children.flatMap((unit) =>
    unit.kind !== "notes" && unit.children.length > 0 ? partsAt(unit, part) : [],
  );
  // A table under a numbered caption is also called 1の項.
  return level === "row" ? [...inner, ...named(holder, name, isCaptionedTable)] : inner;
}

/** The unit that one step of an address leads to, within a table or a part of one. Undefined unless exactly one fits. */
export function partAt(holder: Unit, part: Part): Unit | undefined {
  const [unit, other] = partsAt(holder, part);
  // The 中 of 別表中学校の項 may belong to the name or to the instruction.
  if (!unit && part.name?.startsWith("中")) return partAt(holder, { ...part, name: part.name.slice(1) });
  // In 第2号屋外の表 the reader cannot tell where the line's number ends and the name begins.
  const [, cited, name] = (!unit && LINE_THEN_NAME.exec(part.name ?? "")) || [];
  const line = cited && partAt(holder, { level: "item", number: [], name: cited });
  if (line && name) return partAt(line, { ...part, name });
  return other ? undefined : unit;
}

/** The first rows of the table that a row stands in, which name its columns. */
function headOfTable(row: Unit): Table {
  if (row.parent?.kind === "row") return headOfTable(row.parent);
  const start = row.siblings.findIndex((one) => one.frame === row.frame);
  return tableOfRows(
    linesOf(row.siblings.slice(start, start + 2).flatMap((one) => one.allPassages)).slice(0, 4),
  );
}

/** The columns that a name stands for, up to `end`. A heading reaches over the empty cells to its right. */
function columnsNamed(head: Table, name: string): { column: number; end: number } {
  const column = head.columnNamed(name);
  const rows = head.heading.map((row) => head.texts(row));
  const own = rows.findIndex((texts) => texts[column] && unspaced(name).startsWith(unspaced(texts[column])));
  const isCovered = (index: number) =>
    own >= 0 && rows.slice(0, own + 1).every((texts) => texts[index] === "");
  let end = column + 1;
  while (isCovered(end)) end += 1;
  return { column, end };
}

/** What a column is called: by its heading, or else by its place. */
export function nameOfColumn(row: Unit, column: number, scheme: Scheme): string | undefined {
  const head = headOfTable(row);
  const headings = head.heading.map((one) => head.texts(one)[column]).filter(Boolean);
  const places =
    head.columns > 3
      ? [`第${scheme.numeral(column + 1)}欄`]
      : scheme.numeral(1) === "一"
        ? ["上欄", "中欄", "下欄"]
        : ["左欄", "中欄", "右欄"];
  return [...headings.map((heading) => `${heading}の欄`), ...places].find((name) => {
    const named = columnsNamed(head, name);
    return /^[^「」、中]{1,19}欄$|^中欄$/.test(name) && named.column === column && named.end === column + 1;
  });
}

/** The columns that a place names, and the table that has them. Declines if the unit holds several. */
export function columnAt(unit: Unit, place: Place): { column: number; end: number; frame: Frame } {
  const rows = descendantsOf(unit).filter(({ kind }) => kind === "row");
  const [frame, other] = new Set(rows.flatMap((row) => row.frame ?? []));
  if (!rows[0] || !frame) throw new Declined("noRows", place);
  const named = columnsNamed(headOfTable(rows[0]), place.column ?? "");
  if (other || named.column < 0) throw new Declined("noProvision", place);
  return { ...named, frame };
}
