import { proxy, type Remote, wrap } from "comlink";
import type { DownloadListener } from "./downloads.ts";
import type { WorkerEngine } from "./engine.worker.ts";
import { appFolder, spawn } from "./spawn.ts";
import { Supervisor } from "./supervisor.ts";

export type RemoteEngine = Remote<WorkerEngine>;

/** An engine in a worker of its own. `prepare` runs whenever that worker starts, before any task. */
export function engineWorker(
  onDownload: DownloadListener,
  prepare?: (engine: RemoteEngine) => Promise<void>,
): Supervisor<Worker, RemoteEngine> {
  return new Supervisor(
    () => spawn("engine"),
    async (worker) => {
      const engine = await new (wrap<typeof WorkerEngine>(worker))(appFolder(), proxy(onDownload));
      await prepare?.(engine);
      return engine;
    },
  );
}
