// The one script that the command's threads start from.
import { parentPort, workerData } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";

const MODULES = {
  files: async () => ({ readDocument: (await import("./read.ts")).readDocument }),
  networks: async () => (await import("./network-work.ts")).networkWork,
};

export type ThreadName = keyof typeof MODULES;
export type ThreadWork<Name extends ThreadName> = Awaited<ReturnType<(typeof MODULES)[Name]>>;

// A top-level await could deadlock, since the build may have the modules import this chunk.
MODULES[workerData as ThreadName]().then((work) => parentPort && expose(work, nodeEndpoint(parentPort)));
