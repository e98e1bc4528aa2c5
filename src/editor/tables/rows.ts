// Puts rows into the marked tables of a draft and takes them out, keeping merged cells whole.

import { findNests } from "../../files/layout.ts";
import { type CellPlace, cellPlace, endColumn } from "../../text/layout.ts";
import { rangeAt } from "../../text/range.ts";
import type { DraftLine } from "./draft.ts";

export interface CellLine extends DraftLine {
  readonly cell: CellPlace;
}

/** The lines of a table, row by row. */
export type Rows = readonly (readonly CellLine[])[];

/** A table of a draft: the indexes of its first line and of the line after it. */
export interface DraftTable {
  readonly start: number;
  readonly end: number;
  readonly rows: Rows;
}

const isCellLine = (line: DraftLine): line is CellLine => line.cell !== undefined;

export function tablesOf(lines: readonly DraftLine[]): DraftTable[] {
  const tables: { start: number; end: number; rows: CellLine[][] }[] = [];
  for (const [i, line] of lines.entries()) {
    if (!isCellLine(line)) continue;
    const above = lines[i - 1]?.cell;
    if (above?.table !== line.cell.table) tables.push({ start: i, end: i, rows: [] });
    const table = tables.at(-1) as (typeof tables)[number];
    if (table.end === table.start || above?.row !== line.cell.row) table.rows.push([]);
    table.rows.at(-1)?.push(line);
    table.end = i + 1;
  }
  return tables;
}

export const tableAt = (lines: readonly DraftLine[], index: number) =>
  tablesOf(lines).find(({ start, end }) => start <= index && index < end);

/**
 * False if a Word file could not take these rows for a table. One inside a cell cuts the outer table's row in two, so
 * the outer table's rows cannot change, and the inner table cannot go.
 */
export function canTakeRows(lines: readonly DraftLine[], { start, end }: DraftTable, rows: Rows): boolean {
  if (!rangeAt(findNests(lines), start)) return true;
  const own = lines[start]?.cell?.table ?? 0;
  const isInnermost = (lines[start - 1]?.cell?.table ?? -1) < own && (lines[end]?.cell?.table ?? own) < own;
  return isInnermost && rows.length > 0;
}

/** A line below a table, and its index. Below an inner table it is in the outer one's cell. */
export function lineBelow(lines: readonly DraftLine[], { start, end }: DraftTable): [DraftLine, number] {
  const { cell, aside } = lines[start] as CellLine;
  const nest = rangeAt(findNests(lines), start);
  const last = nest
    ? lines.slice(0, nest.to).findLastIndex((line) => line.cell?.table === cell.table) + 1
    : end;
  return [{ parts: [""], aside, cell: nest && last < nest.to ? lines[last]?.cell : undefined }, last];
}

export const withRows = (lines: readonly DraftLine[], { start, end }: DraftTable, rows: Rows): DraftLine[] =>
  lines.slice(0, start).concat(rows.flat(), lines.slice(end));

export const widthOf = (rows: Rows) =>
  rows.flat().reduce((most, { cell }) => Math.max(most, endColumn(cell)), 0);

/** The cells that begin above a row and reach into it. */
export const reachingInto = (rows: Rows, index: number): CellPlace[] =>
  rows
    .slice(0, index)
    .flatMap((row, i) => row.flatMap(({ cell }) => (i + (cell.rowSpan ?? 1) > index ? [cell] : [])));

/** True if a cell to its left reaches over a line. */
const isBeneath = ({ cell: { column } }: CellLine, row: readonly CellLine[]) =>
  row.some(({ cell }) => cell.column < column && column < endColumn(cell));

/** The lines that Word keeps where a merge covers a row or a column. Nothing can be typed in them. */
export function coveredLines(rows: Rows): Set<DraftLine> {
  const covered = new Set<DraftLine>();
  const ends = new Map<number, number>();
  for (const [i, row] of rows.entries()) {
    for (const line of row)
      if ((ends.get(line.cell.column) ?? 0) > i || isBeneath(line, row)) covered.add(line);
    for (const line of row) if (!covered.has(line)) ends.set(line.cell.column, i + (line.cell.rowSpan ?? 1));
  }
  return covered;
}

const spanning = (line: CellLine, rowSpan: number): CellLine =>
  rowSpan === (line.cell.rowSpan ?? 1) ? line : { ...line, cell: cellPlace({ ...line.cell, rowSpan }) };

const inOrder = (row: readonly CellLine[]) => row.toSorted((a, b) => a.cell.column - b.cell.column);

/** Numbers the rows of a table anew. */
const renumbered = (rows: Rows, table: number): Rows =>
  rows.map((row, index) => row.map((line) => ({ ...line, cell: { ...line.cell, table, row: index } })));

/**
 * Puts rows in before `index`. A merged cell that reaches over that place grows, and so does one that ends there
 * left of `groupColumn`: the new rows join its 部. A new cell in a column that they cover is left out.
 */
export function insertRows(rows: Rows, index: number, added: Rows, groupColumn: number): Rows {
  const covered = new Set<number>();
  const above = rows.slice(0, index).map((row, i) =>
    row.map((line) => {
      const { column, rowSpan = 1 } = line.cell;
      const grows = i + rowSpan > index || (i + rowSpan === index && rowSpan > 1 && column < groupColumn);
      for (let next = column; grows && next < endColumn(line.cell); next++) covered.add(next);
      return grows ? spanning(line, rowSpan + added.length) : line;
    }),
  );
  const aside = rows[0]?.[0]?.aside;
  const own = added.map((row) =>
    inOrder(row.flatMap((line) => (covered.has(line.cell.column) ? [] : { ...line, aside }))),
  );
  return renumbered([...above, ...own, ...rows.slice(index)], rows[0]?.[0]?.cell.table ?? 0);
}

/** A row with the columns of the row at `index`, and nothing in it. */
export function blankRowLike(rows: Rows, index: number): CellLine[] {
  const own = rows[index] ?? [];
  const places = [
    ...own.flatMap((line) => (isBeneath(line, own) ? [] : line.cell)),
    ...reachingInto(rows, index),
  ];
  const byColumn = new Map(places.map((place) => [place.column, place]));
  return Array.from(byColumn.values(), (place) => ({
    parts: [""],
    cell: cellPlace({ ...place, rowSpan: 1 }),
  }));
}

/** Takes out the rows from `start` up to `end`. A merged cell that goes on below them keeps its words. */
export function removeRows(rows: Rows, start: number, end: number): Rows {
  const above = rows.slice(0, start).map((row, i) =>
    row.map((line) => {
      const reach = i + (line.cell.rowSpan ?? 1);
      return spanning(line, reach - i - Math.max(0, Math.min(reach, end) - start));
    }),
  );
  const moved = rows.slice(start, end).flatMap((row, i) =>
    row.flatMap((line) => {
      const left = start + i + (line.cell.rowSpan ?? 1) - end;
      return left > 0 ? [spanning(line, left)] : [];
    }),
  );
  const isReplaced = ({ cell }: CellLine) => moved.some((line) => line.cell.column === cell.column);
  const below = rows
    .slice(end)
    .map((row, i) => (i > 0 ? row : inOrder([...moved, ...row.filter((line) => !isReplaced(line))])));
  return renumbered([...above, ...below], rows[0]?.[0]?.cell.table ?? 0);
}
