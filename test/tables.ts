import type { Source } from "../src/law/index.ts";
import { cellPlace, type LineLayout } from "../src/text/layout.ts";

/**
 * Some lines and a table below them, as a file gives it. In a row, `|` parts cells and `/` a cell's lines; `^` is
 * merged with the cell above and `<` with the one before. Word `keepsCovered`: an empty line under each `^`.
 */
export function markedText(
  above: string,
  rows: readonly string[],
  { keepsCovered = false } = {},
): Required<Source> {
  const lines = above.split("\n");
  const layout: LineLayout[] = [];
  const grid = rows.map((row) => row.split("|"));
  const span = (texts: readonly (string | undefined)[], sign: string) =>
    1 + [...texts, ""].findIndex((text) => text !== sign);
  for (const [row, texts] of grid.entries()) {
    for (const [column, text] of texts.entries()) {
      if (text === "<" || (text === "^" && !keepsCovered)) continue;
      const below = text === "^" ? [] : grid.slice(row + 1).map((others) => others[column]);
      const cell = cellPlace({
        table: 0,
        row,
        column,
        rowSpan: span(below, "^"),
        columnSpan: span(texts.slice(column + 1), "<"),
      });
      for (const line of text.replace("^", "").split("/")) layout.push({ line: lines.push(line) - 1, cell });
    }
  }
  return { text: lines.join("\n"), layout };
}
