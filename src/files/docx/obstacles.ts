import type { LockedRange } from "../file.ts";
import type { Obstacle, RefusedEdit } from "../problem.ts";
import type { Lock, PlacedPiece } from "./content.ts";
import { extentsOfLocks, isMark, type Segment } from "./segments.ts";
import { containersForInsertion, lockAround } from "./surroundings.ts";

function obstacleToDeletion({ piece }: Segment, lifted: ReadonlySet<Lock>): Obstacle | undefined {
  if (piece.lock && !lifted.has(piece.lock)) return piece.lock.reason;
  return piece.kind === "mark" ? piece.paragraph.barrier : undefined;
}

function obstacleToInsertion(
  segment: Segment,
  before: Segment | undefined,
  lifted: ReadonlySet<Lock>,
): Obstacle | undefined {
  const lock = lockAround(segment, before);
  if (lock && !lifted.has(lock)) return lock.reason;
  return isMark(segment) && containersForInsertion(segment, before).some(({ name }) => name === "sdt")
    ? "control"
    : undefined;
}

/** The segments that cannot be written, neighbours with one reason as one. `lifted` locks stand in no way. */
export function findObstacles(segments: readonly Segment[], lifted: ReadonlySet<Lock>): RefusedEdit[] {
  const refused: RefusedEdit[] = [];
  let before: Segment | undefined;
  for (const segment of segments) {
    const reason =
      segment.fate === "inserted"
        ? obstacleToInsertion(segment, before, lifted)
        : segment.fate === "deleted" && obstacleToDeletion(segment, lifted);
    if (segment.fate !== "inserted") before = segment;
    if (!reason) continue;
    const last = refused.at(-1);
    const from = last?.reason === reason && last.to === segment.from ? refused.pop()?.from : undefined;
    refused.push({ from: from ?? segment.from, to: segment.to, reason });
  }
  return refused;
}

/** Where the editor refuses any edit. Cross-references and counting fields can take a right one, so are left out. */
export function lockedRanges(pieces: readonly PlacedPiece[]): LockedRange[] {
  const locked = [...extentsOfLocks(pieces)].flatMap(([{ reason, isRemovable, reference, counts }, range]) =>
    reference || counts || reason === "merged" ? [] : [{ ...range, reason, isRemovable }],
  );
  const breaks = pieces
    .slice(0, -1)
    .filter(({ kind, paragraph }) => kind === "mark" && paragraph.barrier === "section")
    .map(({ from, to }) => ({ from, to, reason: "section" as const, isRemovable: false }));
  return [...locked, ...breaks].filter(({ from, to }) => from < to);
}
