// The one script that every worker starts from, so that the build shares code and libraries among them.
import { expose } from "comlink";
import { startPulse } from "./supervisor.ts";

const MODULES = {
  engine: async () => (await import("./engine.worker.ts")).WorkerEngine,
  files: async () => (await import("./files.worker.ts")).fileWork,
  amendment: async () => (await import("./amendment.worker.ts")).amendmentWork,
  follow: async () => (await import("./follow.worker.ts")).followWork,
  english: async () => (await import("./english.worker.ts")).WorkerTranslator,
};

export type WorkerName = keyof typeof MODULES;

/** Only this script answers the page. The build may make one worker's module load another's, which must then stay silent. */
async function listen(name: WorkerName): Promise<void> {
  const work = await MODULES[name]();
  startPulse();
  expose(work);
}

// The starter in spawn.ts waits for this. A top-level await would deadlock, since the modules may import this chunk.
Object.assign(self, { listening: listen(self.name as WorkerName) });
