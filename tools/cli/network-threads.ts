import { availableParallelism } from "node:os";
import { transfer } from "comlink";
import { type AssetLoader, RUNTIME_ASSET } from "../../src/models/assets.ts";
import type { OpenSession } from "../../src/models/network-session.ts";
import { sessionPool } from "./session-pool.ts";
import { Thread } from "./threads.ts";

/** One thread reads text about as fast as two score it. */
const MAX_THREADS = 2;

/** Lends `work` threads for the networks, so that this one can read on while they score. */
export async function withNetworkThreads(
  loadAsset: AssetLoader,
  work: (openSession: OpenSession) => Promise<void>,
): Promise<void> {
  const threads: { thread: Thread<"networks">; hasRuntime: Promise<void> }[] = [];
  const threadAt = (index: number) => {
    if (!threads[index]) {
      const thread = new Thread("networks");
      const hasRuntime = loadAsset(RUNTIME_ASSET).then((runtime) => {
        thread.tell((networks) => networks.setRuntime(transfer(runtime, [runtime.buffer])));
      });
      threads[index] = { thread, hasRuntime };
    }
    return threads[index];
  };
  let sessions = 0;
  const openSession: OpenSession = async (loading) => {
    const id = sessions++;
    const [model] = await Promise.all([loading, threadAt(0).hasRuntime]);
    return sessionPool(Math.min(availableParallelism(), MAX_THREADS), (index) => {
      const { thread, hasRuntime } = threadAt(index);
      const opening = hasRuntime.then(() => thread.tell((networks) => networks.open(id, model)));
      return (batches) => opening.then(() => thread.run((networks) => networks.score(id, batches)));
    });
  };
  try {
    await work(openSession);
  } finally {
    await Promise.all(threads.map(({ thread }) => thread.end()));
  }
}
