import { Law, type Source } from "../../law/index.ts";
import { applyEdits, type Edit } from "../../text/edit.ts";
import { layoutOfLines } from "../layout.ts";
import { MAX_COLUMNS } from "../word-table.ts";

/** A text as Word holds it: the cells that were typed with tabs, bars or spaces become lines, marked as a file's are. */
export function withCellsAsLines({ text, layout }: Source): Required<Source> & { edits: Edit[] } {
  const law = new Law(text, { layout });
  const marks = law.lines.map((line) => [line.layout]);
  const edits: Edit[] = [];
  for (const [i, { form, rows, lines, columns }] of law.tables.entries()) {
    if (form === "file" || columns > MAX_COLUMNS) continue;
    for (const line of lines) marks[line.index] = [];
    for (const { from, to, index, cells, lines } of rows) {
      // A table that a file marked is never numbered below zero.
      marks[lines[0]?.index ?? 0] = cells.map(({ column }) => ({
        cell: { table: -1 - i, row: index, column },
      }));
      for (const [k, cell] of cells.entries())
        edits.push({ from: cells[k - 1]?.to ?? from, to: cell.from, insert: k > 0 ? "\n" : "" });
      edits.push({ from: cells.at(-1)?.to ?? to, to, insert: "" });
    }
    for (const rule of lines.filter(({ index }) => marks[index]?.length === 0))
      edits.push({
        from: rule.from - (rule.to === text.length ? 1 : 0),
        to: Math.min(rule.to + 1, text.length),
        insert: "",
      });
  }
  // A tab that becomes a line end moves nothing.
  const moves = edits.filter(({ from, to, insert }) => to - from !== insert.length);
  return { text: applyEdits(text, edits), layout: layoutOfLines(marks.flat()), edits: moves };
}
