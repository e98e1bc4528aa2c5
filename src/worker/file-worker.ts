import { wrap } from "comlink";
import type { FileWork } from "./files.worker.ts";
import script from "./files.worker.ts?worker&url";
import { spawn } from "./spawn.ts";
import { Supervisor } from "./supervisor.ts";

/** Runs a task in a worker of its own, so that neither typing nor checking waits for a large file. */
export async function withFileWorker<T>(task: (work: FileWork) => Promise<T>): Promise<T> {
  const supervisor = new Supervisor(
    () => spawn(script),
    async (worker) => wrap<FileWork>(worker) as FileWork,
  );
  try {
    return await supervisor.run(task);
  } finally {
    supervisor.stop();
  }
}
