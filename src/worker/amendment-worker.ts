import type { AmendmentWork } from "./amendment.worker.ts";
import { inOwnWorker } from "./one-task.ts";

/** Compares, drafts or applies in a worker of its own. `characters` is the length of the texts that it is given. */
export const withAmendmentWorker = <T>(
  task: (work: AmendmentWork) => Promise<T>,
  characters = 0,
): Promise<T> => inOwnWorker("amendment", task, characters);
