import { wrap } from "comlink";
import { spawn } from "./spawn.ts";
import { Supervisor } from "./supervisor.ts";
import type { WorkerName } from "./workers.ts";

/** Runs a task in a worker that ends with it. The more `characters` it reads, the longer the worker may be silent. */
export async function inOwnWorker<Work, T>(
  name: WorkerName,
  task: (work: Work) => Promise<T>,
  characters = 0,
): Promise<T> {
  const supervisor = new Supervisor(
    () => spawn(name),
    async (worker) => wrap<Work>(worker) as Work,
  );
  try {
    return await supervisor.run(task, characters);
  } finally {
    supervisor.stop();
  }
}
