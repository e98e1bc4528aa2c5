import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { type Batch, openSessionHere, type Session } from "../../src/models/network-session.ts";

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

let runtime = new Uint8Array();

/** Opening leaves 35 MB of copies behind, and this thread makes too little garbage to collect them by itself. */
async function openLeanly(model: Uint8Array): Promise<Session> {
  const session = await openSessionHere(model, runtime);
  // The runtime holds on to its own file, so that is emptied.
  if (runtime.length > 0) structuredClone(runtime, { transfer: [runtime.buffer] });
  collectGarbage();
  return session;
}

const sessions = new Map<number, Promise<Session>>();

/** Work can be sent before its session has opened, so the sender need not wait, or even listen, in between. */
export const networkWork = {
  setRuntime(program: typeof runtime): void {
    runtime = program;
  },
  open(id: number, model: Uint8Array): void {
    const session = openLeanly(model);
    // `score` reports the failure.
    session.catch(() => {});
    sessions.set(id, session);
  },
  score: async (id: number, batches: readonly Batch[]) => (await sessions.get(id))?.(batches) ?? [],
};
