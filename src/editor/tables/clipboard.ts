// Tables keep their cells through the clipboard: as HTML, and as rows with tabs for programs that take only text.

import type { EditorState, Extension, TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { readPage } from "../../files/web-page/read.ts";
import type { Source } from "../../law/index.ts";
import { cellPlace, endColumn } from "../../text/layout.ts";
import type { Range } from "../../text/range.ts";
import { element } from "../element.ts";
import { changeRows, type InTable, placeInTable } from "./commands.ts";
import { commit, type DraftLine, draftLineText, draftOf, lengthOf } from "./draft.ts";
import { refused } from "./guard.ts";
import { homeOf, replaceRange } from "./replace.ts";
import {
  type CellLine,
  coveredLines,
  insertRows,
  type Rows,
  reachingInto,
  removeRows,
  tablesOf,
  widthOf,
} from "./rows.ts";

function linesOf({ text, layout = [] }: Source, firstTable = 0): DraftLine[] {
  const marks = new Map(layout.map(({ line, ...others }) => [line, others]));
  return text.split("\n").map((words, i) => {
    const { cell, heading } = marks.get(i) ?? {};
    return { parts: [words], heading, cell: cell && { ...cell, table: cell.table + firstTable } };
  });
}

/** The rows of a text with a tab in every line, as a spreadsheet copies them. */
function tabbedRows(text: string): Rows | undefined {
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  if (!lines.every((line) => line.includes("\t"))) return undefined;
  return lines.map((line, row) =>
    line.split("\t").map((words, column) => ({ parts: [words], cell: { table: 0, row, column } })),
  );
}

const isBlank = (line: DraftLine) => lengthOf(line) === 0;

/** Rows go in below the cursor's, in place of an empty row or of those that are selected. Narrower ones start at its column. */
function pasteRows(state: EditorState, place: InTable, pasted: Rows): TransactionSpec {
  const { table, line, lines } = place;
  const [width, columns] = [widthOf(pasted), widthOf(table.rows)];
  if (width > columns) return { effects: refused.of("tooWide") };
  const first = placeInTable(state, state.selection.main.from, lines) ?? place;
  const offset = Math.min(first.line.cell.column, columns - width);
  const added = pasted.map((row, index) => {
    const own = row.map((one) => ({ ...one, cell: { ...one.cell, column: one.cell.column + offset } }));
    const blanks = Array.from({ length: columns }, (_, column) => ({
      parts: [""],
      cell: cellPlace({ table: 0, row: index, column }),
    }));
    return [...own, ...blanks.filter(({ cell }) => cell.column < offset || cell.column >= offset + width)];
  });
  const firstFilled = added
    .flat()
    .reduce((least, one) => (isBlank(one) ? least : Math.min(least, one.cell.column)), columns - 1);
  let index = place.below;
  // Words for a column that is merged here go below the merged cell.
  while (reachingInto(table.rows, index).some((cell) => endColumn(cell) > firstFilled)) index += 1;
  const rows = insertRows(table.rows, index, added, firstFilled);
  const own = table.rows[place.row] ?? [];
  const isSelected =
    homeOf(first.line) !== homeOf(line) && first.table.start === table.start && line === own.at(-1);
  const isEmpty = own.every(isBlank) && index === place.row + 1;
  if (!isSelected && !isEmpty) return changeRows(state, place, rows, index);
  const [start, end] = [isSelected ? first.row : place.row, place.row + 1];
  return changeRows(state, place, removeRows(rows, start, end), index - (end - start));
}

/** What pasting does if cells are involved. `page` is what the clipboard's HTML reads as. */
export function pasteCells(
  state: EditorState,
  text: string,
  page: Source | undefined,
): TransactionSpec | undefined {
  const { main } = state.selection;
  const lines = draftOf(state);
  const place = main.to - main.from < state.doc.length ? placeInTable(state, main.to, lines) : undefined;
  const lastTable = lines.reduce((most, { cell }) => Math.max(most, cell?.table ?? 0), -1);
  const pasted = page ? linesOf(page, lastTable + 1) : [];
  const [table] = tablesOf(pasted);
  const isOnlyTable = table?.start === 0 && table.end === pasted.length;
  const rows = isOnlyTable ? table.rows : tabbedRows(text);
  const isOneCell = isOnlyTable && homeOf(pasted[0]) === homeOf(pasted.at(-1));
  if (place && rows && !isOneCell) return pasteRows(state, place, rows);
  // A typed table takes rows as the text with tabs that the clipboard also has.
  const joinsTypedTable = isOnlyTable && /[\t|]/.test(linesAround(state, main));
  if (!table || joinsTypedTable) return undefined;
  const inserted = isOneCell ? pasted.map(({ parts }) => ({ parts })) : pasted;
  const isWhole = main.to - main.from === state.doc.length;
  const replaced = isWhole
    ? { lines: inserted, caret: { line: inserted.at(-1) as DraftLine } }
    : replaceRange(state, main, inserted);
  return commit(state, replaced.lines, replaced.caret);
}

/** The line of the cursor, or the one above it if that is empty. */
function linesAround({ doc }: EditorState, { from }: Range): string {
  return doc.lineAt(from).text || doc.lineAt(Math.max(0, from - 1)).text;
}

/** A stretch of the document: each line of the body as its text, and each table as its rows without covered lines. */
function blocksIn(state: EditorState, { from, to }: Range): (string | Rows)[] {
  const all = draftOf(state);
  const covered = new Set(tablesOf(all).flatMap(({ rows }) => [...coveredLines(rows)]));
  const lines = all
    .slice(state.doc.lineAt(from).number - 1, state.doc.lineAt(to).number)
    .filter((line) => !covered.has(line) || !isBlank(line))
    .map((line) => {
      const whole = line.parts[0] as Range;
      return { ...line, parts: [{ from: Math.max(from, whole.from), to: Math.min(to, whole.to) }] };
    });
  if (lines.every((line) => homeOf(line) === homeOf(lines[0])))
    return lines.map((line) => draftLineText(state, line));
  const tables = new Map(tablesOf(lines).map(({ start, rows }) => [start, rows]));
  return lines.flatMap((line, i): (string | Rows)[] => {
    const rows = tables.get(i);
    return rows ? [rows] : line.cell ? [] : [draftLineText(state, line)];
  });
}

/** The lines of each cell of a row, by its column. */
function cellsOf(row: readonly CellLine[]): Map<number, CellLine[]> {
  const cells = new Map<number, CellLine[]>();
  for (const line of row) if (!cells.get(line.cell.column)?.push(line)) cells.set(line.cell.column, [line]);
  return cells;
}

function asText(state: EditorState, blocks: readonly (string | Rows)[]): string {
  const rowText = (row: readonly CellLine[], length: number) => {
    const cells = cellsOf(row);
    const texts = Array.from({ length }, (_, column) =>
      cells
        .get(column)
        ?.map((line) => draftLineText(state, line))
        .join("　"),
    );
    return texts.join("\t");
  };
  return blocks
    .flatMap((block) => {
      if (typeof block === "string") return block;
      const width = widthOf(block);
      return block.map((row) => rowText(row, width));
    })
    .join("\n");
}

/** The whole text with each row of a marked table on one line, and tabs between its cells. */
export const textWithRows = (state: EditorState) =>
  asText(state, blocksIn(state, { from: 0, to: state.doc.length }));

function asHtml(state: EditorState, blocks: readonly (string | Rows)[]): string {
  const made = (tag: string, properties: object, children: readonly (Node | string)[]) => {
    const node = Object.assign(element(tag, ""), properties);
    for (const child of children) node.append(child);
    return node;
  };
  const paragraph = (text: string) => made("p", { style: "margin: 0; white-space: pre-wrap" }, [text]);
  const cell = (lines: readonly CellLine[]) => {
    const { rowSpan = 1, columnSpan: colSpan = 1 } = lines[0]?.cell ?? {};
    return made(
      "td",
      { rowSpan, colSpan },
      lines.map((line) => paragraph(draftLineText(state, line))),
    );
  };
  const table = (rows: Rows) =>
    made(
      "table",
      { border: "1" },
      rows.map((row) => made("tr", {}, Array.from(cellsOf(row).values(), cell))),
    );
  return blocks
    .map((block) => (typeof block === "string" ? paragraph(block) : table(block)).outerHTML)
    .join("");
}

function copyCells({ clipboardData, type }: ClipboardEvent, view: EditorView): boolean {
  const { state } = view;
  const blocks = blocksIn(state, state.selection.main);
  if (!clipboardData || blocks.every((block) => typeof block === "string")) return false;
  clipboardData.setData("text/plain", asText(state, blocks));
  clipboardData.setData("text/html", asHtml(state, blocks));
  if (type === "cut") view.dispatch(state.replaceSelection(""), { userEvent: "delete.cut" });
  return true;
}

export const tableClipboard: Extension = EditorView.domEventHandlers({
  copy: copyCells,
  cut: copyCells,
  paste({ clipboardData }, view) {
    const html = clipboardData?.getData("text/html") ?? "";
    // A parsed document runs no script and fetches nothing.
    const page = /<t[dh][\s>]/i.test(html)
      ? readPage(new DOMParser().parseFromString(html, "text/html"))
      : undefined;
    const text = clipboardData?.getData("text/plain") ?? "";
    const change = page || text.includes("\t") ? pasteCells(view.state, text, page) : undefined;
    if (change) view.dispatch({ ...change, userEvent: "input.paste" });
    return change !== undefined;
  },
});
