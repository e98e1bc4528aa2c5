import type { FollowWork } from "./follow.worker.ts";
import script from "./follow.worker.ts?worker&url";
import { inOwnWorker } from "./one-task.ts";

/** Searches other documents, or writes their bills, in a worker of its own. `characters` is the length of its texts. */
export const withFollowWorker = <T>(task: (work: FollowWork) => Promise<T>, characters = 0): Promise<T> =>
  inOwnWorker(script, task, characters);
