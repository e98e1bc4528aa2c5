import type { FileWork } from "./files.worker.ts";
import { inOwnWorker } from "./one-task.ts";

/** Runs a task in a worker of its own, so that neither typing nor checking waits for a large file. */
export const withFileWorker = <T>(task: (work: FileWork) => Promise<T>, characters = 0): Promise<T> =>
  inOwnWorker("files", task, characters);
