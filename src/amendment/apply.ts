import { bareTitleOf, type Law } from "../law/index.ts";
import type { Edit } from "../text/edit.ts";
import { carryOutTable } from "./by-table/spell-out.ts";
import { type CarriedOut, carryOutAll } from "./carry-out.ts";
import { WorkingCopy } from "./copy.ts";
import { isFatal } from "./fault.ts";
import type { Amendment, Instruction } from "./parse.ts";

export interface Application extends CarriedOut {
  /** The edits to the law's text. Undefined if any instruction failed: a law is never half amended. */
  readonly edits: readonly Edit[] | undefined;
  /** The law as amended. Undefined like `edits`. */
  readonly copy: WorkingCopy | undefined;
}

/** Applies amendments to a law, one after another. The law itself is left as it is. */
export function apply(law: Law, amendments: readonly Amendment[]): Application {
  const copy = new WorkingCopy(law);
  // A table is read against the law as the instructions before it have left it.
  const runs: Instruction[][] = [[]];
  for (const instruction of amendments.flatMap(({ instructions }) => instructions)) {
    if (instruction.table) runs.push([instruction], []);
    else runs.at(-1)?.push(instruction);
  }
  const outcomes = runs.map((run) =>
    run[0]?.table ? carryOutTable(copy, run[0], run[0].table, law.scheme) : carryOutAll(copy, run),
  );
  const outcome = {
    faults: outcomes.flatMap(({ faults }) => faults),
    effects: outcomes.flatMap(({ effects }) => effects),
  };
  const isWhole = !outcome.faults.some(isFatal);
  return { ...outcome, edits: isWhole ? copy.edits() : undefined, copy: isWhole ? copy : undefined };
}

/** Those of the amendments that name this law. */
export const amendmentsNaming = (law: Law, amendments: readonly Amendment[]): Amendment[] =>
  amendments.filter(({ title }) => title !== undefined && title === law.derive(bareTitleOf));
