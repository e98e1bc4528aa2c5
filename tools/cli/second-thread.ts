import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import type { OpenSession } from "../../src/models/network-session.ts";

/** Lends `work` a thread for the networks, so that this one can read on while they score. */
export async function withNetworkThread(work: (openSession: OpenSession) => Promise<void>): Promise<void> {
  // By default V8 also optimises the runtime's start-up code, on the cores that the checks need.
  setFlagsFromString("--wasm-tiering-budget=30000000");
  const thread = new Worker(new URL("network-thread.js", import.meta.url));
  const openThere = wrap<OpenSession>(nodeEndpoint(thread));
  const crash = once(thread, "error").then(([error]) => Promise.reject(error));
  try {
    await Promise.race([work((model, runtime) => openThere(model, runtime)), crash]);
  } finally {
    await thread.terminate();
  }
}
