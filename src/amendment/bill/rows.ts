// A draft gives a row as one line with tabs, which cannot show a merged cell or the lines within one. A bill must.

import type { Law } from "../../law/index.ts";
import { endColumn } from "../../text/layout.ts";
import type { Block } from "../comparison.ts";
import { phrasesOf } from "../facing.ts";
import { printLine, splitLines, type TracedPassage } from "../passage.ts";
import { cellsOf, isTall, RuledTable } from "../ruled-table.ts";
import { buildUnits } from "../units.ts";

const keyOf = (line: string) => line.replace(/^\t+/, "").trimEnd();

/** The rows of some laws by their text, also without the name of their 部. Of two alike, the later is kept. */
function rowsByText(laws: readonly Law[]): Map<string, TracedPassage[]> {
  const rows = laws.flatMap((law) => splitLines(buildUnits(law).allPassages));
  const tails = rows.flatMap((row) =>
    row.flatMap(({ cell }, i) => {
      const left = row[i - 1]?.cell;
      return cell && (!left || (left.leads && left.column < cell.column)) ? [row.slice(i)] : [];
    }),
  );
  return new Map(tails.map((tail) => [keyOf(printLine(tail)), tail]));
}

/** The cells of a line, shaped as those of the `row` that it was printed from. */
function cellsLike(line: string, row: readonly TracedPassage[] | undefined) {
  const texts = line.split("\t");
  if (!row) return texts.map((text, column) => ({ column, columnSpan: 1, lines: [phrasesOf(text)] }));
  const shift = (row[0]?.cell?.column ?? 0) - texts.findIndex(Boolean);
  return [...cellsOf(row)].map(([column, { cell, lines }]) => ({
    column: column - shift,
    // A row's only cell is printed with a tab after it, which opens no other.
    columnSpan: endColumn(cell) === cell.row.frame.columns ? texts.length : cell.columnSpan,
    lines: lines.map(({ text }) => phrasesOf(text)),
    isTall: isTall(cell),
  }));
}

const widthOf = (line = "") => line.split("\t").length;

/** The lines of a draft with each run of rows as a ruled table, whose cells are merged as in the `versions`. */
export function withRuledRows(lines: readonly string[], versions: readonly Law[]): Block[] {
  let known: Map<string, TracedPassage[]> | undefined;
  return lines.flatMap((line, start): Block | [] => {
    const width = widthOf(line);
    if (width === 1) return line;
    if (widthOf(lines[start - 1]) === width) return [];
    let end = start;
    const table = new RuledTable(width);
    known ??= rowsByText(versions);
    for (; widthOf(lines[end]) === width; end++) {
      const own = lines[end] as string;
      table.add(cellsLike(own, known.get(keyOf(own))));
    }
    return { lines: lines.slice(start, end), rows: table.rows };
  });
}
