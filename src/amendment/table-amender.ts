import { compareOrdinals, namesForm, notesOpening, readName, TABLE_NOUNS } from "../law/index.ts";
import { fold } from "../text/folded.ts";
import { endColumn } from "../text/layout.ts";
import { Declined } from "./fault.ts";
import { checkNumbers, giveWay, numberAsCounted } from "./locate.ts";
import { columnAt, holdsRows, isCaptionedTable } from "./locate-in-table.ts";
import { newTable } from "./new-text.ts";
import type { Insertion, Substitution } from "./operation.ts";
import { type Frame, type InCell, splitLines, type TracedPassage } from "./passage.ts";
import type { Place, Written } from "./place.ts";
import { descendantsOf, outermostUnit, type Unit } from "./unit.ts";

const cellsIn = (units: readonly Unit[]) =>
  units.flatMap((unit) => unit.allPassages).flatMap(({ cell }) => cell ?? []);

const firstColumnOf = ({ passages }: Unit) => passages[0]?.cell?.column ?? 0;

const isRepealed = (line: string) => /削除\s*$/.test(line);

const opensNotes = (line = "") => notesOpening(fold(line).text) !== undefined;

const asNotes = (lines: readonly string[], opening: string = TABLE_NOUNS.notes) =>
  opensNotes(lines[0]) ? lines : [opening, ...lines];

/** A caption may have one tab too, after its label. */
const isTabbedRow = (line = "") =>
  line.includes("\t") && !(/^\s*\S+\t[^\t]*$/.test(line) && readName(line.replace("\t", " ")).label);

/** The tables under captions that a unit holds, unless it has rows of its own. */
const captionedIn = (unit: Unit) => (holdsRows(unit) ? [] : descendantsOf(unit).filter(isCaptionedTable));

/** The column at which the rows within a unit begin. The rows under a banner begin at the edge. */
export function innerColumnOf({ kind, passages, children }: Unit): number {
  const { column = 0, columnSpan = 1, row } = passages[0]?.cell ?? {};
  const isBanner = column + columnSpan === row?.frame.columns && children.length > 0;
  return kind === "row" && !isBanner ? column + columnSpan : 0;
}

/** Puts rows, lines and columns into tables and takes them out. The units are those of a `WorkingCopy`. */
export class TableAmender {
  readonly #willChange: (unit: Unit) => void;

  constructor(willChange: (unit: Unit) => void) {
    this.#willChange = willChange;
  }

  /** Returns the new units. */
  insert(anchor: Unit, insertion: Insertion): Unit[] {
    const { place, side, lines, as, announced } = insertion;
    if (place.column || place.portion) throw new Declined("unsupported", place);
    const parent = side === "into" ? anchor : anchor.parent;
    if (!parent?.isInTable) throw new Declined("unsupported", place);
    const isNotes = as?.level === "notes";
    const index =
      side !== "into"
        ? parent.children.indexOf(anchor) + (side === "after" ? 1 : 0)
        : // New rows go above the notes, and numbered ones in their turn.
          parent.children.findLastIndex(
            (unit) =>
              !unit.isRemark &&
              (isNotes || unit.kind !== "notes") &&
              !(
                as &&
                as.number.length > 0 &&
                unit.label &&
                compareOrdinals(unit.number, numberAsCounted(as, unit)) >= 0
              ),
          ) + 1;
    // Rows that name no table join the only one.
    const [table, other] =
      side === "into" && !isNotes && !as && isTabbedRow(lines[0]) ? captionedIn(parent) : [];
    if (other) throw new Declined("whichPart", place);
    if (table) return this.insert(table, insertion);
    const fresh = this.#put(parent, index, isNotes ? asNotes(lines) : lines, place);
    const count = fresh.filter(({ label, headsList }) => label || headsList).length || fresh.length;
    if (announced && announced.count !== count) throw new Declined("count", announced, String(count));
    checkNumbers(fresh, announced ?? place);
    return fresh;
  }

  /** Takes neighbours out, and puts `lines` there if there are any. */
  replace(units: readonly Unit[], lines: readonly string[] | undefined, place: Place): void {
    const [first] = units as [Unit];
    const { parent } = first;
    if (!parent || (lines && units.some((unit) => unit.parent !== parent)))
      throw new Declined("unsupported", place);
    units.forEach(this.#willChange);
    if (first.kind === "table") {
      parent.setTable(lines && newTable(lines));
      if (parent.table) this.#willChange(parent.table);
      return;
    }
    // A table that is given without its caption keeps it, and notes keep the word 備考.
    if (!units[1] && isCaptionedTable(first) && isTabbedRow(lines?.[0])) {
      first.takeOut();
      this.#put(first, 0, lines ?? [], place);
      return;
    }
    const own = lines && first.kind === "notes" && !units[1] ? asNotes(lines, first.label?.text) : lines;
    giveWay(units, own ? this.#put(parent, parent.children.indexOf(first), own, place, first) : [], place);
  }

  /** Takes a column out, or gives each of its cells one of `lines`. */
  replaceColumn(unit: Unit, lines: readonly string[] | undefined, place: Place): void {
    const { column, end, frame } = columnAt(unit, place);
    const units = descendantsOf(unit);
    const cells = new Set(cellsIn([unit]).filter(({ row }) => row.frame === frame));
    const isIn = ({ cell }: TracedPassage) =>
      cell?.row.frame === frame && cell.column === column && cell.columnSpan < frame.columns;
    const own = units.flatMap(({ passages }) => passages.filter(isIn));
    const reaches = (cell: InCell) => cell.column <= column && column < endColumn(cell);
    const isMerged = [...cells].some(
      (cell) => reaches(cell) && cell.columnSpan > 1 && cell.columnSpan < frame.columns,
    );
    if (isMerged || end > column + 1 || (!lines && unit.kind === "row"))
      throw new Declined("unsupported", place);
    if (lines && (lines.length !== own.length || lines.some((line) => line.trim().includes("\t"))))
      throw new Declined("wrongCells", place);
    this.#willChange(unit);
    if (lines) {
      for (const [i, passage] of own.entries()) passage.rewrite(lines[i]?.trim() ?? "");
      return;
    }
    for (const one of units) one.dropPassages(isIn);
    for (const one of units.toReversed()) if (one.kind === "row" && one.passages.length === 0) dissolve(one);
    for (const cell of cells) {
      if (cell.column > column) cell.column -= 1;
      else if (reaches(cell) && cell.columnSpan > 1) cell.columnSpan -= 1;
    }
    frame.columns -= 1;
  }

  /** Puts `lines` where a run of quoted lines stands, which need not be whole units. */
  replaceQuoted(
    scope: Unit,
    old: readonly TracedPassage[],
    lines: readonly string[],
    written: Substitution,
  ): void {
    const quoted = new Set(old);
    const owners = descendantsOf(scope).filter(({ passages }) =>
      passages.some((passage) => quoted.has(passage)),
    );
    const [first] = owners;
    if (
      !first?.parent?.isInTable ||
      !owners.every(({ passages }) => passages.every((one) => quoted.has(one)))
    )
      throw new Declined("unsupported", written);
    owners.forEach(this.#willChange);
    // Rows that are quoted with their empty cells are given in full, and may lie outside the 部.
    const isFullWidth = /^\s*?\t/.test(written.words);
    const fresh =
      lines.length > 0
        ? this.#put(first.parent, first.siblings.indexOf(first), lines, written, first, isFullWidth)
        : [];
    for (const owner of owners.toReversed()) dissolve(owner);
    fresh.forEach(leaveGroups);
  }

  /** New rows take the columns of those around them. Within a 部 they may leave out the cells to their left. */
  #put(
    parent: Unit,
    index: number,
    lines: readonly string[],
    written: Written,
    replaced?: Unit,
    isFullWidth = false,
  ): Unit[] {
    const neighbours = [replaced, parent.children[index - 1], parent.children[index], parent];
    const beside = neighbours.find((unit) => unit && unit.kind !== "notes");
    const frame = beside?.kind === "row" ? beside.frame : undefined;
    const start = isFullWidth ? 0 : innerColumnOf(parent);
    let fresh = newTable(
      lines,
      beside?.kind === "row" ? "rows" : isInNotes(parent) ? "notes" : parent.holdsLists ? "lists" : undefined,
    ).children;
    // An item must say which of the lists it joins.
    if (parent.holdsLists && fresh[0]?.kind === "entry" && fresh[0].label)
      throw new Declined("whichPart", written);
    // A row that was copied from a page has a line for each cell. Only a form has loose lines among its rows.
    const isLoose = lines.length > 1 && fresh.every((unit) => unit.kind === "entry" && !holdsRows(unit));
    if (frame && isLoose && !namesForm(outermostUnit(parent).label?.text)) {
      if (lines.length !== frame.columns - start) throw new Declined("wrongCells", written);
      fresh = newTable([lines.map((line) => line.trim()).join("\t")], "rows").children;
    }
    const end = fresh.findIndex(({ kind }) => kind !== "row");
    const leading = fresh.slice(0, end < 0 ? undefined : end);
    const isSentence =
      fresh[0]?.kind === "entry" && !fresh[0].label && fresh[0].passages[0]?.text.endsWith("。");
    // Wide spaces cannot show an empty cell, so such a row must have them all, unless it only holds a number.
    const isShort =
      !lines.some((line) => line.includes("\t")) &&
      !lines.every(isRepealed) &&
      leading.some((unit) => innerColumnOf(parent) + (unit.frame?.columns ?? 0) < (frame?.columns ?? 0));
    if ((parent.kind === "row" && leading.length < fresh.length) || (frame && isSentence) || isShort)
      throw new Declined("wrongCells", written);
    if (frame && !fitRows(leading, lines, parent, start, frame)) throw new Declined("wrongCells", written);
    for (const { row } of frame ? cellsIn(leading) : [])
      row.isHeading = replaced?.passages[0]?.cell?.row.isHeading ?? false;
    // Notes that stand inside a table's frame stay there.
    const framing = (
      replaced?.kind === "notes" ? replaced : isInNotes(parent) ? beside : undefined
    )?.passages.at(-1)?.cell;
    for (const passage of framing ? fresh.flatMap((unit) => unit.allPassages) : []) passage.cell ??= framing;
    const [opening] = fresh[0]?.passages ?? [];
    if (opening && replaced?.kind === "entry" && replaced.passages[0])
      opening.gap = { text: replaced.passages[0].gap.text };
    parent.insert(index, fresh);
    fresh.forEach(this.#willChange);
    for (const unit of leading) joinRowAbove(unit);
    return fresh;
  }
}

/** Puts the cells of new rows, read from `lines`, into the columns of their table. False if it is unsure which. */
function fitRows(
  rows: readonly Unit[],
  lines: readonly string[],
  parent: Unit,
  start: number,
  frame: Frame,
): boolean {
  const cells = [...new Set(cellsIn(rows))];
  const shift = cells.some(({ column }) => column < start) ? start : 0;
  const width = cells[0]?.row.frame.columns ?? 0;
  const typed = lines.slice(0, splitLines(rows.flatMap((row) => row.allPassages)).length);
  const inForce = typed.filter((line) => !isRepealed(line));
  // A row that is shorter than the other new ones may lack its first cell as well as its last.
  const isRagged = inForce.some((line) => line.includes("\t") && line.split("\t").length < width);
  const endsEarly = (line: readonly TracedPassage[]) => {
    const last = line.at(-1)?.cell;
    return last?.row.frame === frame && !last.row.isHeading && last.column + 1 < frame.columns;
  };
  if (isRagged && !splitLines(parent.allPassages).some(endsEarly)) return false;
  const model = inForce.length > 0 && shift + width < frame.columns ? cellsOfRowLike(parent, width) : [];
  for (const cell of cells) {
    cell.columnSpan = model?.[cell.column]?.columnSpan ?? cell.columnSpan;
    cell.column = model?.[cell.column]?.column ?? cell.column + shift;
    cell.row.frame = frame;
  }
  return model !== undefined && cells.every(({ column }) => column < frame.columns);
}

/** Where the cells go of a row that has fewer than its table: as in the others with so many, if those agree. */
function cellsOfRowLike({ children }: Unit, width: number): InCell[] | undefined {
  const alike = children
    .filter(({ kind, children }) => kind === "row" && children.length === 0)
    .map((row) => [...new Map(cellsIn([row]).map((cell) => [cell.column, cell])).values()])
    .filter((cells) => cells.length === width && !cells[0]?.row.isHeading);
  const columns = new Set(alike.map((cells) => cells.map(({ column }) => column).join()));
  return columns.size === 1 ? alike[0] : undefined;
}

/** True of the notes, and of their numbered lines. */
export const isInNotes = ({ kind, parent }: Unit): boolean =>
  kind === "notes" || (kind === "entry" && parent !== undefined && isInNotes(parent));

/** A row whose first cells are empty belongs to the one above it. */
function joinRowAbove(row: Unit): void {
  const above = row.siblings[row.siblings.indexOf(row) - 1];
  if (row.kind !== "row" || above?.kind !== "row" || firstColumnOf(row) <= firstColumnOf(above)) return;
  row.detach();
  above.insert(above.children.length, [row]);
}

/** A row that begins further left than those of its 部 ends that 部. */
function leaveGroups(row: Unit): void {
  for (
    let group = row.parent;
    group?.kind === "row" && firstColumnOf(row) < innerColumnOf(group);
    group = row.parent
  ) {
    if (!group.parent) return;
    const rest = group.takeOut(group.children.indexOf(row));
    group.parent.insert(group.siblings.indexOf(group) + 1, rest);
    rest.slice(1).forEach(joinRowAbove);
  }
}

/** Takes a unit out and leaves what it holds to the one before it. */
function dissolve(unit: Unit): void {
  const { parent, children, siblings } = unit;
  const index = siblings.indexOf(unit);
  const above = siblings[index - 1];
  unit.detach();
  if (unit.kind === "entry" && above?.kind === "entry" && above.label)
    above.insert(above.children.length, children);
  else parent?.insert(index, children);
  children.forEach(joinRowAbove);
}
