import { Worker } from "node:worker_threads";
import { type Remote, wrap } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import type { ThreadName, ThreadWork } from "./thread.entry.ts";

/** In MB. A thread for networks makes little garbage, which by default would pile up to many times this. */
const YOUNG_GENERATION = 2;

/** A thread of the command. It starts at once, and takes tasks before it is ready. */
export class Thread<Name extends ThreadName> {
  readonly #worker: Worker;
  readonly #work: Remote<ThreadWork<Name>>;
  readonly #tasks = new Set<(error: Error) => void>();
  #failure: Error | undefined;

  constructor(name: Name) {
    this.#worker = new Worker(new URL("thread.js", import.meta.url), {
      workerData: name,
      // An inherited `--import tsx` would be looked for in the user's folder.
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: name === "networks" ? YOUNG_GENERATION : undefined },
    });
    this.#worker.on("error", (error) => {
      this.#failure = error;
      for (const reject of this.#tasks) reject(error);
    });
    this.#work = wrap(nodeEndpoint(this.#worker));
  }

  /** Rejects if the thread crashes, or has crashed. */
  run<T>(task: (work: Remote<ThreadWork<Name>>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#tasks.add(reject);
      task(this.#work)
        .then(resolve, reject)
        .finally(() => this.#tasks.delete(reject));
    });
  }

  /** Sends a task without waiting. If the thread crashes under it, the next `run` says so. */
  tell(task: (work: Remote<ThreadWork<Name>>) => Promise<void>): void {
    this.run(task).catch(() => {});
  }

  async end(): Promise<void> {
    await this.#worker.terminate();
  }
}
