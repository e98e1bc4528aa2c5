import type { Edit } from "../../text/edit.ts";
import type { Layout } from "../../text/layout.ts";
import { shift } from "../../text/range.ts";
import { editsBetween } from "../diff.ts";

interface MarkedText {
  readonly text: string;
  readonly layout: Layout;
}

/** A line end that parts two cells or asides, or one and the body: its offset in the file's text and in the editor's. */
export interface Edge {
  readonly before: number;
  readonly after: number;
}

/** The offset of each edge, by what stands on its two sides. Rows and asides are counted afresh, since some may have come or gone. */
function edgesOf({ text, layout }: MarkedText): Map<string, number> {
  const homes = new Map<number, string>();
  let [rows, asides] = [0, 0];
  for (const [i, { line, cell, aside }] of layout.entries()) {
    const above = layout[i - 1]?.cell;
    if (cell && (cell.table !== above?.table || cell.row !== above.row)) rows += 1;
    const last = layout[i - 1]?.aside;
    if (aside && (aside.kind !== last?.kind || aside.number !== last.number)) asides += 1;
    if (cell || aside) homes.set(line, [aside && asides, cell && rows, cell?.column].join());
  }
  const edges = new Map<string, number>();
  for (const [line, { index }] of [...text.matchAll(/\n/g)].entries()) {
    const [above, below] = [homes.get(line), homes.get(line + 1)];
    if (above !== below) edges.set(`${above} ${below}`, index);
  }
  return edges;
}

/** The edges that both texts have, in order. */
export function sharedEdges(original: MarkedText, edited: MarkedText): Edge[] {
  const kept = edgesOf(edited);
  const shared: Edge[] = [];
  for (const [sides, before] of edgesOf(original)) {
    const after = kept.get(sides) ?? -1;
    if (after > (shared.at(-1)?.after ?? -1)) shared.push({ before, after });
  }
  return shared;
}

/** Compares the texts from edge to edge, since the characters alone cannot tell one empty cell from the next. */
export function editsBetweenEdges(original: string, edited: string, edges: readonly Edge[]): Edit[] {
  return [...edges, { before: original.length, after: edited.length }].flatMap((end, i) => {
    const { before = -1, after = -1 } = edges[i - 1] ?? {};
    const edits = editsBetween(original.slice(before + 1, end.before), edited.slice(after + 1, end.after));
    return edits.map((edit) => shift(edit, before + 1));
  });
}
