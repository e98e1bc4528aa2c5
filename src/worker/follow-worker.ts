import type { FollowWork } from "./follow.worker.ts";
import { inOwnWorker } from "./one-task.ts";

/** Searches other documents, or writes their bills, in a worker of its own. `characters` is the length of its texts. */
export const withFollowWorker = <T>(task: (work: FollowWork) => Promise<T>, characters = 0): Promise<T> =>
  inOwnWorker("follow", task, characters);
