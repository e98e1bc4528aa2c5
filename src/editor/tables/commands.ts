// What a user does with the row at the cursor. A typed row is one line of text, and a marked one a line for each cell.
import type { EditorState, StateCommand, TransactionSpec } from "@codemirror/state";
import { commit, type DraftLine, draftOf, lengthOf } from "./draft.ts";
import { drawnRowAt } from "./drawing.ts";
import { refused } from "./guard.ts";
import { homeOf } from "./replace.ts";
import {
  blankRowLike,
  type CellLine,
  canTakeRows,
  coveredLines,
  type DraftTable,
  insertRows,
  lineBelow,
  type Rows,
  removeRows,
  tableAt,
  withRows,
} from "./rows.ts";

/** A place in a marked table. */
export interface InTable {
  readonly lines: readonly DraftLine[];
  readonly table: DraftTable;
  readonly line: CellLine;
  /** The index of the row that its cell begins in, and of the row below that cell. */
  readonly row: number;
  readonly below: number;
}

export function placeInTable(
  state: EditorState,
  position: number,
  lines: readonly DraftLine[] = draftOf(state),
): InTable | undefined {
  const index = state.doc.lineAt(position).number - 1;
  const table = tableAt(lines, index);
  if (!table) return undefined;
  const line = lines[index] as CellLine;
  const row = table.rows.findIndex((own) => own.includes(line));
  return { lines, table, line, row, below: Math.min(row + (line.cell.rowSpan ?? 1), table.rows.length) };
}

/** The change that gives a table other rows, with the cursor in the first cell of one of them. */
export function changeRows(
  state: EditorState,
  { lines, table }: InTable,
  rows: Rows,
  row: number,
): TransactionSpec {
  if (!canTakeRows(lines, table, rows)) return { effects: refused.of("structure") };
  const all = withRows(lines, table, rows);
  if (all.length === 0) all.push({ parts: [""] });
  const covered = coveredLines(rows);
  const line =
    rows[Math.min(row, rows.length - 1)]?.find((one) => !covered.has(one)) ?? all[table.start] ?? all.at(-1);
  return commit(state, all, line && { line, beforeEnd: lengthOf(line) });
}

const command =
  (change: (state: EditorState) => TransactionSpec | undefined, userEvent: string): StateCommand =>
  ({ state, dispatch }) => {
    const spec = change(state);
    if (spec) dispatch(state.update(spec, { userEvent, scrollIntoView: true }));
    return spec !== undefined;
  };

/** The line under the heading of a Markdown table, which stays right below it. */
const RULE = /^\s*\|[-\s|:]*-[-\s|:]*$/;

function addTypedRow(state: EditorState, side: "above" | "below"): TransactionSpec | undefined {
  const row = drawnRowAt(state, state.selection.main.head);
  if (!row) return undefined;
  const { doc } = state;
  const gaps = [...row.cells, { from: row.to }].map(({ from }, i) =>
    doc.sliceString(row.cells[i - 1]?.to ?? row.from, from),
  );
  // Spaces alone cannot hold an empty cell.
  const filler = /[\t|]/.test(gaps.join("")) ? "" : "―";
  const next = doc.lineAt(Math.min(row.to + 1, doc.length));
  const from = side === "above" ? row.from : RULE.test(next.text) ? next.to : row.to;
  const insert = side === "above" ? `${gaps.join(filler)}\n` : `\n${gaps.join(filler)}`;
  const anchor = from + Number(side === "below") + (gaps[0]?.length ?? 0);
  return { changes: { from, insert }, selection: { anchor, head: anchor + filler.length } };
}

function addRow(state: EditorState, side: "above" | "below"): TransactionSpec | undefined {
  const place = placeInTable(state, state.selection.main.head);
  if (!place) return addTypedRow(state, side);
  const { table, line, row, below } = place;
  const [index, groupColumn] = side === "above" ? [row, 0] : [below, line.cell.column];
  const blank = blankRowLike(table.rows, side === "above" ? row : below - 1);
  return changeRows(state, place, insertRows(table.rows, index, [blank], groupColumn), index);
}

export const addRowAbove = command((state) => addRow(state, "above"), "input.row");

/** From a merged cell the row goes below all of it. From a cell beside one, it goes under that merged cell too. */
export const addRowBelow = command((state) => addRow(state, "below"), "input.row");

/** Takes out the rows that the selection touches: from a merged cell, all that it spans. */
export const deleteRows = command((state) => {
  const { from, to, head } = state.selection.main;
  const place = placeInTable(state, head);
  if (place) {
    const { lines, table } = place;
    const [first, last] = [from, to].map((position) => placeInTable(state, position, lines));
    const start = first?.table.start === table.start ? first.row : 0;
    const end = last?.table.start === table.start ? Math.max(last.below, place.below) : table.rows.length;
    return changeRows(state, place, removeRows(table.rows, start, end), start);
  }
  const row = drawnRowAt(state, head);
  if (!row) return undefined;
  const [start, end] = [(drawnRowAt(state, from) ?? row).from, (drawnRowAt(state, to) ?? row).to];
  return {
    changes:
      end < state.doc.length ? { from: start, to: end + 1 } : { from: Math.max(0, start - 1), to: end },
  };
}, "delete.row");

/** Opens a line under the table, where its notes go. */
export const addLineBelow = command((state) => {
  const { head } = state.selection.main;
  const place = placeInTable(state, head);
  if (place) {
    const [line, index] = lineBelow(place.lines, place.table);
    return commit(state, place.lines.toSpliced(index, 0, line), { line });
  }
  let row = drawnRowAt(state, head);
  while (row && !row.isLast) {
    const next = state.doc.lineAt(Math.min(row.to + 1, state.doc.length));
    row = next.from > row.to ? drawnRowAt(state, RULE.test(next.text) ? next.to + 1 : next.from) : undefined;
  }
  return row && { changes: { from: row.to, insert: "\n" }, selection: { anchor: row.to + 1 } };
}, "input.row");

/** There is no line to go down to from a table that ends the text, so one is made. */
export const leaveLastRow: StateCommand = (target) => {
  const { selection, doc } = target.state;
  const row = drawnRowAt(target.state, selection.main.head);
  const isAtEnd = row?.to === doc.length && row.cells.some(({ to }) => to === selection.main.head);
  return isAtEnd && selection.main.empty && addLineBelow(target);
};

/** A typed cell cannot hold a second line, so Enter goes to the cell below. At either end of the row it makes a line. */
export const keepTypedRowWhole = command((state) => {
  const { from, to, head } = state.selection.main;
  const row = drawnRowAt(state, head);
  if (!row || from <= row.from || row.to <= to || placeInTable(state, head)) return undefined;
  const next = state.doc.lineAt(row.isLast ? head : row.to + 1);
  const below = drawnRowAt(state, RULE.test(next.text) ? next.to + 1 : next.from);
  return { selection: { anchor: below?.cells[row.cells.findIndex((cell) => head <= cell.to)]?.to ?? head } };
}, "select");

/** Selects the words of the next cell, or of the one before. After the last cell comes a new row. */
export const stepCell = (step: 1 | -1) =>
  command((state) => {
    const { head } = state.selection.main;
    const place = placeInTable(state, head);
    if (!place) {
      const row = drawnRowAt(state, head);
      if (!row) return undefined;
      const beside = step > 0 ? row.to + 1 : row.from - 1;
      const other = step > 0 && row.isLast ? undefined : drawnRowAt(state, beside);
      const index = row.cells.findIndex(({ to }) => head <= to);
      const cell = row.cells[index + step] ?? other?.cells.at(step > 0 ? 0 : -1);
      if (cell) return { selection: { anchor: cell.from, head: cell.to } };
      return step > 0 && row.isLast ? addTypedRow(state, "below") : undefined;
    }
    const { table, line, lines } = place;
    const covered = coveredLines(table.rows);
    const own = table.rows.flat().filter((one) => !covered.has(one));
    const further = step > 0 ? own.slice(own.indexOf(line)) : own.slice(0, own.indexOf(line)).reverse();
    const next = further.find((one) => homeOf(one) !== homeOf(line));
    if (!next) {
      const [{ rows }, { length }] = [table, table.rows];
      return step > 0
        ? changeRows(state, place, insertRows(rows, length, [blankRowLike(rows, length - 1)], 0), length)
        : undefined;
    }
    const isInCell = (one: DraftLine) => homeOf(one) === homeOf(next);
    const [first, last] = [lines.findIndex(isInCell), lines.findLastIndex(isInCell)];
    return { selection: { anchor: state.doc.line(first + 1).from, head: state.doc.line(last + 1).to } };
  }, "input.row");
