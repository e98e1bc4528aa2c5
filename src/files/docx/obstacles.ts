import type { LockedRange } from "../file.ts";
import type { Obstacle, RefusedEdit } from "../problem.ts";
import type { PlacedPiece } from "./content.ts";
import { extentsOfLocks, isMark, type Segment } from "./segments.ts";
import { withLocks } from "./surroundings.ts";

/** The changes that cannot be written, neighbours with one reason as one. A removable lock stands in no way. */
export function findObstacles(segments: readonly Segment[]): RefusedEdit[] {
  const refused: RefusedEdit[] = [];
  for (const { segment, lock } of withLocks(segments)) {
    if (segment.fate === "kept") continue;
    const joinsLines = segment.fate === "deleted" && isMark(segment);
    const reason = lock && !lock.isRemovable ? lock.reason : joinsLines && segment.piece.paragraph.barrier;
    if (!reason) continue;
    const last = refused.at(-1);
    const from = last?.reason === reason && last.to === segment.from ? refused.pop()?.from : undefined;
    refused.push({ from: from ?? segment.from, to: segment.to, reason });
  }
  return refused;
}

/** The edges of cells and asides are not among these, since the editor knows them from the layout. */
const LOCKED_EDGES: readonly (Obstacle | undefined)[] = ["section", "control", "alternate", "structure"];

/** Where the editor refuses any edit. Cross-references and counting fields change with the numbering, so are left out. */
export function lockedRanges(pieces: readonly PlacedPiece[]): LockedRange[] {
  // Only the marks of a link or a form field are locked, and not its words.
  const shown = pieces.filter(({ text }) => text !== "");
  const ofParagraphs = new Set(shown.map(({ paragraph }) => paragraph.lock));
  const locked = [...extentsOfLocks(shown)].flatMap(([lock, range]) => {
    const { reason, isRemovable, reference, counts } = lock;
    if (reference || counts || reason === "merged") return [];
    return { ...range, reason, isRemovable, ...(ofParagraphs.has(lock) && { coversStart: true }) };
  });
  const edges = shown
    .slice(0, -1)
    .flatMap(({ kind, from, to, paragraph: { barrier } }) =>
      kind === "mark" && barrier && LOCKED_EDGES.includes(barrier)
        ? { from, to, reason: barrier, isRemovable: false }
        : [],
    );
  return [...locked, ...edges];
}
