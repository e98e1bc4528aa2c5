// A cell may only say 〃. An instruction about another row then changes what it means, without touching it.
import type { Frame, InCell, TracedPassage } from "./passage.ts";
import type { Unit } from "./unit.ts";

const DITTO = /^(?:〃|同[上右前]?)$/;

/** Each ditto in a law's tables, with the words that it repeats. */
export function readDittos(law: Unit): Map<TracedPassage, string> {
  const dittos = new Map<TracedPassage, string>();
  const tables = new Map<Frame, Map<number, { row: InCell["row"]; words: string }>>();
  for (const passage of law.allPassages) {
    if (!passage.cell) continue;
    const { row, column } = passage.cell;
    const columns = tables.get(row.frame) ?? new Map();
    tables.set(row.frame, columns);
    const above = columns.get(column);
    if (DITTO.test(passage.text)) dittos.set(passage, above?.words ?? "");
    else columns.set(column, { row, words: (above?.row === row ? above.words : "") + passage.text });
  }
  return dittos;
}

/** The dittos of the old law that have come to repeat other words: where each stood, and those words. */
export function changedDittos(
  before: ReadonlyMap<TracedPassage, string>,
  law: Unit,
): { at: number; words: string }[] {
  return (before.size > 0 ? [...readDittos(law)] : []).flatMap(([passage, words]) => {
    const at = passage.pieces[0]?.from;
    return at !== undefined && (before.get(passage) ?? words) !== words ? { at, words } : [];
  });
}
