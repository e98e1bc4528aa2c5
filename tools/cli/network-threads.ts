import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { type Remote, transfer, wrap } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { type AssetLoader, RUNTIME_ASSET } from "../../src/models/assets.ts";
import type { OpenSession, Session } from "../../src/models/network-session.ts";
import type { NetworkThread } from "./network-thread.entry.ts";
import { sessionPool } from "./session-pool.ts";

/** One thread reads text about as fast as two score it. */
const MAX_THREADS = 2;

/** Lends `work` threads for the networks, so that this one can read on while they score. */
export async function withNetworkThreads(
  loadAsset: AssetLoader,
  work: (openSession: OpenSession) => Promise<void>,
): Promise<void> {
  // By default V8 spends more on optimising, on the cores that the checks need, than one run wins back.
  setFlagsFromString("--wasm-tiering-budget=30000000 --no-turbo-inlining");
  // Later versions of Node have no such flag, and a cheaper compiler for code that is only warm.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=600000");
  const threads: { worker: Worker; remote: Remote<NetworkThread>; started?: Promise<void> }[] = [];
  try {
    await new Promise((resolve, reject) => {
      const threadAt = (index: number) => {
        if (!threads[index]) {
          // An inherited `--import tsx` would be looked for in the user's folder.
          const worker = new Worker(new URL("network-thread.js", import.meta.url), {
            execArgv: [],
            resourceLimits: { maxYoungGenerationSizeMb: 2 },
          });
          worker.on("error", reject);
          threads[index] = { worker, remote: wrap<NetworkThread>(nodeEndpoint(worker)) };
        }
        return threads[index];
      };
      // The first starts while the models are read.
      threadAt(0);
      const size = Math.min(availableParallelism(), MAX_THREADS);
      let sessions = 0;
      const startThread = (index: number) => {
        const thread = threadAt(index);
        thread.started ??= loadAsset(RUNTIME_ASSET).then((runtime) => {
          thread.remote.start(transfer(runtime, [runtime.buffer]));
        });
        return thread.started;
      };
      const openSession: OpenSession = async (loading) => {
        const id = sessions++;
        const [model] = await Promise.all([loading, startThread(0)]);
        return sessionPool(size, (index) => {
          const { remote } = threadAt(index);
          const opening = startThread(index).then(() => void remote.open(id, model));
          return (batches) => opening.then(() => remote.score(id, batches));
        });
      };
      work(openSession).then(resolve, reject);
    });
  } finally {
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }
}
