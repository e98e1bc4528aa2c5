import type { EditorState } from "@codemirror/state";
import { findNests } from "../../files/layout.ts";
import type { Range } from "../../text/range.ts";
import { type Caret, type DraftLine, draftOf, lengthOf } from "./draft.ts";
import {
  type CellLine,
  canTakeRows,
  coveredLines,
  type Rows,
  removeRows,
  tablesOf,
  withRows,
} from "./rows.ts";

/** What a line is inside of: a cell, an aside, or else the body. Only lines with the same home can be joined. */
export const homeOf = ({ cell, aside }: Pick<DraftLine, "cell" | "aside"> = {}) =>
  [aside?.kind, aside?.number, cell?.table, cell?.row, cell?.column].join();

const isInBody = ({ cell, aside }: DraftLine) => !cell && !aside;

/** Where a line stands in the present text, if all of it is kept. */
const rangeOf = ({ parts: [part] }: DraftLine) => part as Range;

/** A merged cell that moves below other cells has lost its words to the range, and must not be taken to lie before them. */
function inTextOrder(rows: Rows): Rows {
  let end = 0;
  return rows.map((row) =>
    row.map((line) => {
      if (rangeOf(line).from < end) return { ...line, parts: [{ from: end, to: end }] };
      end = rangeOf(line).to;
      return line;
    }),
  );
}

/** The lines without the rows that lie wholly in a range. With `keepsFirst`, a row that it starts in stays. */
function withoutRows(
  draft: readonly DraftLine[],
  { from, to }: Range,
  keepsFirst: boolean,
): readonly DraftLine[] {
  const holds = (start: number, end: number) => (keepsFirst ? from < start : from <= start) && end <= to;
  // A table that holds others can only go whole.
  const all = findNests(draft).reduceRight((lines, nest) => {
    const [first, last] = [draft[nest.from], draft[nest.to - 1]] as [DraftLine, DraftLine];
    return holds(rangeOf(first).from, rangeOf(last).to)
      ? lines.toSpliced(nest.from, nest.to - nest.from)
      : lines;
  }, draft);
  const touched = tablesOf(all).filter(({ start, end }) => {
    return rangeOf(all[start] as DraftLine).from <= to && from <= rangeOf(all[end - 1] as DraftLine).to;
  });
  return touched.reduceRight((lines, table) => {
    const covered = coveredLines(table.rows);
    const isInside = (row: readonly CellLine[]) => {
      const own = row.filter((line) => !covered.has(line)).map(rangeOf);
      const [start = 0, end = 0] = [own[0]?.from, own.at(-1)?.to];
      // To select all the words of a row with one cell is not yet to select the row.
      const isOneCell = homeOf(row[0]) === homeOf(row.at(-1)) && from === start && to === end;
      return holds(start, end) && !isOneCell;
    };
    const start = table.rows.findIndex(isInside);
    if (start < 0) return lines;
    const rows = removeRows(table.rows, start, table.rows.findLastIndex(isInside) + 1);
    return canTakeRows(all, table, rows) ? withRows(lines, table, inTextOrder(rows)) : lines;
  }, all);
}

/** The first line that is put in goes on with the words before it, and the last with those after it, but no cell does. */
function spliced(
  host: DraftLine,
  head: Range,
  tail: Range,
  inserted: readonly DraftLine[],
): { lines: DraftLine[]; caret: Caret } {
  const { cell, aside } = host;
  const lines = inserted.map(
    (line): DraftLine => (isInBody(host) ? line : { parts: line.parts, cell, aside }),
  );
  const isTable = (line: DraftLine | undefined) => isInBody(host) && line?.cell !== undefined;
  if (isTable(lines[0]) && head.from < head.to) lines.unshift({ parts: [] });
  if (isTable(lines.at(-1)) && tail.from < tail.to) lines.push({ parts: [] });
  const [first = { ...host, parts: [] }] = lines;
  lines[0] = { ...first, ...(head.from < head.to && host), parts: [head, ...first.parts] };
  const last = lines.pop() as DraftLine;
  const line = { ...last, parts: [...last.parts, tail] };
  return { lines: [...lines, line], caret: { line, beforeEnd: tail.to - tail.from } };
}

/**
 * The document with some lines in place of a range, as a word processor would do it. Rows that the range holds go.
 * Any other cell or aside in it is emptied and stays, and what is put in stays in the cell where the range starts.
 */
export function replaceRange(state: EditorState, range: Range, inserted: readonly DraftLine[]) {
  const { from, to } = range;
  const putsIn = inserted.length > 1 || inserted.some((line) => lengthOf(line) > 0);
  const all = withoutRows(draftOf(state), range, putsIn && !inserted.some(({ cell }) => cell));
  const start = all.findIndex((line) => rangeOf(line).to >= from);
  const end = all.findLastIndex((line) => rangeOf(line).from <= to) + 1;
  const runs: DraftLine[][] = [];
  for (const [i, line] of (start < 0 ? [] : all.slice(start, end)).entries()) {
    if (i === 0 || homeOf(line) !== homeOf(all[start + i - 1])) runs.push([]);
    runs.at(-1)?.push(line);
  }
  const at = start < 0 ? all.length : start;
  const point = { from, to: from };
  const results = runs.map((run, i) => {
    const [first, last] = [run[0], run.at(-1)] as [DraftLine, DraftLine];
    const [opening, closing] = [rangeOf(first).from, rangeOf(last).to];
    const head = { from: opening, to: Math.max(opening, from) };
    const tail = { from: Math.min(to, closing), to: closing };
    // As in Word, the last paragraph of the body stays.
    const mayGo = isInBody(first) && !runs[i + 1]?.[0]?.aside;
    const isGone = mayGo && from <= opening && closing <= to && (from < opening || closing < to);
    const own = i === 0 ? inserted : [];
    return isGone && !(putsIn && i === 0) ? undefined : spliced(first, head, tail, own);
  });
  // All that the range held has gone, so the new lines stand by themselves.
  if (runs.length === 0 && (putsIn || all.length === 0))
    results.push(spliced({ parts: [] }, point, point, inserted));
  const lines = all.slice(0, at).concat(
    results.flatMap((result) => result?.lines ?? []),
    all.slice(Math.max(at, end)),
  );
  if (lines.length === 0) lines.push({ parts: [""] });
  const next = lines[at];
  const caret =
    results.find(Boolean)?.caret ??
    (next ? { line: next, beforeEnd: lengthOf(next) } : { line: lines.at(-1) as DraftLine });
  return { lines, caret };
}
