// The one place where lines are read as the rows of tables.

import { fold } from "../../text/folded.ts";
import type { CellPlace } from "../../text/layout.ts";
import { endColumn } from "../../text/layout.ts";
import { NUMERAL } from "../../text/numerals.ts";
import type { Range } from "../../text/range.ts";
import type { Line } from "../line.ts";
import type { Scan } from "../scan/scan.ts";
import { bodyOf } from "../tree/provision.ts";
import { readName } from "./names.ts";
import { opensNotes } from "./notes.ts";
import { type Cell, type Row, Table, type TableForm } from "./table.ts";

export type TypedForm = Exclude<TableForm, "file">;

/** A row before its neighbours have said what kind it is. */
type BareRow = Pick<Row, "lines" | "cells">;

const SEPARATORS: Readonly<Record<TypedForm, RegExp>> = {
  tabs: /\t/g,
  bars: /(?<!\\)\|/g,
  spaces: /(?<=\S)(?:[ 　]{2,}|　)(?=\S)/g,
};

/** The line under the heading of a Markdown table. */
const RULE = /^[\s|:]*-[-\s|:]*$/;

/** How a line's cells would be parted, and where in the line they would be, if it is a row. */
export function splitRow({ text }: Pick<Scan, "text">): { form: TypedForm; cells: Range[] } {
  const form = /^\s*\|.*\|\s*$/.test(text) ? "bars" : text.includes("\t") ? "tabs" : "spaces";
  const gaps = [...text.matchAll(SEPARATORS[form])];
  const cells = [0, ...gaps.map(({ index, 0: gap }) => index + gap.length)].map((start, i) => {
    const padded = text.slice(start, gaps[i]?.index);
    const from = start + Math.max(0, padded.search(/\S/));
    return { from, to: from + padded.trim().length };
  });
  return { form, cells: form === "bars" ? cells.slice(1, -1) : cells };
}

function typedRow(line: Line): BareRow {
  const cells = line.derive(splitRow).cells.map(({ from, to }, column) => ({
    from: line.from + from,
    to: line.from + to,
    text: line.text.slice(from, to),
    lines: [line],
    column,
    rowSpan: 1,
    columnSpan: 1,
  }));
  return { lines: [line], cells };
}

/** Splits items wherever two neighbours do not belong together. */
function runsOf<T>(items: readonly T[], together: (above: T, below: T) => boolean): [T, ...T[]][] {
  const runs: [T, ...T[]][] = [];
  for (const [i, item] of items.entries()) {
    if (i > 0 && together(items[i - 1] as T, item)) runs.at(-1)?.push(item);
    else runs.push([item]);
  }
  return runs;
}

const placeOf = (line: Line) => line.layout?.cell as CellPlace;

/** The rows of lines that a file has marked. No cell reaches over another that has words, or past the last row. */
function markedRows(all: readonly Line[]): BareRow[] {
  const runs = runsOf(
    all,
    (a, b) => placeOf(a).row === placeOf(b).row && placeOf(a).column <= placeOf(b).column,
  );
  /** The cells that reach below the present row, each with the index of the row that it ends before. */
  let tall: { cell: { rowSpan: number } & Cell; end: number }[] = [];
  return runs.map((lines, index) => {
    tall = tall.filter(({ end }) => end > index);
    // The Word files that we write from typed rows are read back with their tabs.
    const { column } = placeOf(lines[0]);
    if (lines.length === 1 && column > 0 && lines[0].text.split("\t").length > column)
      return typedRow(lines[0]);
    const own = runsOf(lines, (a, b) => placeOf(a).column === placeOf(b).column);
    const cells = own.flatMap((lines, i) => {
      const { column, rowSpan = 1, columnSpan = 1 } = placeOf(lines[0]);
      const text = lines.map((line) => line.text).join("\n");
      const over = tall.find(({ cell }) => cell.column <= column && column < endColumn(cell));
      if (over && over.end > index) {
        if (text.trim() === "") return [];
        over.cell.rowSpan -= over.end - index;
        over.end = index;
      }
      const next = own[i + 1];
      const cell = {
        from: lines[0].from,
        to: lines[0].from + text.length,
        text,
        lines,
        column,
        rowSpan: Math.min(rowSpan, runs.length - index),
        columnSpan: Math.min(columnSpan, next ? placeOf(next[0]).column - column : Infinity),
      };
      if (cell.rowSpan > 1) tall.push({ cell, end: index + cell.rowSpan });
      return [cell];
    });
    return { lines, cells };
  });
}

const LONGEST_HEADING = 40;
const VALUE = new RegExp(`。|(?:${NUMERAL}|万)円|^[\\d０-９,，.．]+$|^第.+条`);

const namesColumns = ({ cells }: BareRow) =>
  cells.every(({ text }) => text.length <= LONGEST_HEADING && !VALUE.test(text.trim())) &&
  !readName(cells[0]?.text ?? "").label;

/** The first row is a heading unless it holds values. So is one that divides the columns of the heading above. */
function countHeadingRows(rows: readonly BareRow[]): number {
  const dividesColumns = (row: BareRow, above: BareRow) =>
    !row.cells.some(({ column, text }) => column === 0 && text.trim()) &&
    above.cells.some(({ text, columnSpan }) => columnSpan > 1 || text.trim() === "");
  const count = rows.findIndex(
    (row, i) => !namesColumns(row) || (i > 0 && !dividesColumns(row, rows[i - 1] ?? row)),
  );
  return Math.max(0, count);
}

/** The table of some lines that are known to be its rows. */
export function assembleTable(form: TableForm, lines: readonly Line[]): Table {
  const bare =
    form === "file"
      ? markedRows(lines)
      : lines.filter(({ text }) => form !== "bars" || !RULE.test(text)).map(typedRow);
  const headingRows = countHeadingRows(bare);
  const firstNote = bare.findIndex(
    ({ cells: [cell] }, i) => i > 0 && cell?.column === 0 && opensNotes(fold(cell.text).text),
  );
  const rows = bare.map(({ lines, cells }, index): Row => {
    const kind = firstNote > 0 && index >= firstNote ? "notes" : index < headingRows ? "heading" : "body";
    return { from: lines[0]?.from ?? 0, to: lines.at(-1)?.to ?? 0, index, kind, lines, cells };
  });
  return new Table(form, lines, rows);
}

const TABLE_APPENDIX = /^\(?(?:[附付]則)?別 *表/;

/** Wide spaces also lay out forms and part a label from its words, so they make cells only where a table is due. */
function mayHaveSpacedCells({ role, holder, scan }: Line): boolean {
  if (scan.folded.includes("。") || opensNotes(scan.folded)) return false;
  const { kind, heading } = bodyOf(holder);
  const words = heading?.scan.folded.slice(heading.scan.indent) ?? "";
  return role === "cell" || (role === "text" && kind === "appendix" && TABLE_APPENDIX.test(words));
}

/** What kind of row a line could be, by itself. */
function formOf(line: Line): TableForm | undefined {
  if (line.layout?.cell) return "file";
  if (line.label || line.role === "contents" || line.role === "heading" || line.role === "instruction")
    return undefined;
  if (line.scan.form !== "row" && !line.text.includes("\t") && !mayHaveSpacedCells(line)) return undefined;
  const { form, cells } = line.derive(splitRow);
  return form === "bars" || cells.length > 1 ? form : undefined;
}

const BULLET = /^(?:\W?\w{1,4}[.)]|§ ?\w+|[^\p{L}\p{N}])$/u;

/** True of a label or a bullet with one text after it, which may as well be an item of a list. */
function isListItem(line: Line): boolean {
  const [first, ...rest] = typedRow(line).cells.filter(({ text }) => text !== "");
  if (!first || rest.length !== 1) return rest.length === 0;
  const { spacedLabel, form, folded, isTabbedParagraph, tabs } = line.scan;
  return (
    BULLET.test(first.text) ||
    (spacedLabel !== undefined && form === "text" && (isTabbedParagraph || tabs === 0)) ||
    opensNotes(folded)
  );
}

/** The lines of a typed table among some that look like rows. Empty if they are a list, or too few. */
function typedTableIn(form: TypedForm, run: readonly Line[], above: Line | undefined): readonly Line[] {
  if (form === "bars") return run.length > 1 ? run : [];
  const hasWords = (line: Line) => line.derive(splitRow).cells.length > 2 || !isListItem(line);
  // Numbered lines above the first true row are captions, and notes are typed with a tab after their label too.
  const isAnnounced =
    form === "tabs" &&
    run[0]?.role === "cell" &&
    (above?.scan.introducesTable || above?.role === "instruction");
  const start = isAnnounced ? 0 : run.findIndex((line) => !isListItem(line));
  const first = run[start];
  if (!first || (form === "spaces" && first.scan.spacedLabel)) return [];
  const width = first.derive(splitRow).cells.length;
  const isCaption = (line: Line) => form === "spaces" || line.derive(splitRow).cells.length !== width;
  const from = run.slice(0, start).findLastIndex(isCaption) + 1;
  const end = run.findIndex((line, i) => i > start && opensNotes(line.scan.folded) && !hasWords(line));
  const rows = run.slice(from, end < 0 ? undefined : end);
  // Spaces cannot show which cell a shorter row lacks.
  if (form === "spaces" && rows.some((line) => line.derive(splitRow).cells.length !== width)) return [];
  const isOnlyRow = rows.length === 1 && form === "tabs" && first.role === "cell";
  return rows.length > 1 || isOnlyRow ? rows : [];
}

/** The tables among the lines of a parsed text, in order, without their captions and notes. */
export function findTables(lines: readonly Line[]): Table[] {
  const candidates = lines.flatMap((line) => {
    const form = formOf(line);
    return form ? [{ line, form }] : [];
  });
  const runs = runsOf(
    candidates,
    (above, below) =>
      above.form === below.form &&
      above.line.index + 1 === below.line.index &&
      above.line.layout?.cell?.table === below.line.layout?.cell?.table,
  );
  return runs.flatMap((run) => {
    const [{ form, line }] = run;
    const all = run.map(({ line }) => line);
    const own = form === "file" ? all : typedTableIn(form, all, lines[line.index - 1]);
    return own.length > 0 ? [assembleTable(form, own)] : [];
  });
}
