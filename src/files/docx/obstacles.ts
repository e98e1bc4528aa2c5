import type { Obstacle, RefusedEdit } from "../problem.ts";
import type { Lock } from "./content.ts";
import { isMark, type Step } from "./steps.ts";
import { hostOf } from "./surroundings.ts";

function obstacleToDeletion({ piece }: Step, removed: ReadonlySet<Lock>): Obstacle | undefined {
  if (piece.lock && !removed.has(piece.lock)) return piece.lock.reason;
  return piece.kind === "mark" ? piece.paragraph.barrier : undefined;
}

function obstacleToInsertion(
  step: Step,
  before: Step | undefined,
  removed: ReadonlySet<Lock>,
): Obstacle | undefined {
  const { lock } = step.piece;
  // A control around the paragraph also covers its very start.
  const isInside = lock === before?.piece.lock || lock === step.piece.paragraph.lock;
  if (lock && isInside && !removed.has(lock)) return lock.reason;
  return isMark(step) && hostOf(step, before).some(({ name }) => name === "sdt") ? "control" : undefined;
}

/** The steps that cannot be written, neighbours with one reason as one. */
export function findObstacles(steps: readonly Step[], removed: ReadonlySet<Lock>): RefusedEdit[] {
  const refused: RefusedEdit[] = [];
  let before: Step | undefined;
  for (const step of steps) {
    const reason =
      step.fate === "inserted"
        ? obstacleToInsertion(step, before, removed)
        : step.fate === "deleted" && obstacleToDeletion(step, removed);
    if (step.fate !== "inserted") before = step;
    if (!reason) continue;
    const last = refused.at(-1);
    const from = last?.reason === reason && last.to === step.from ? refused.pop()?.from : undefined;
    refused.push({ from: from ?? step.from, to: step.to, reason });
  }
  return refused;
}
