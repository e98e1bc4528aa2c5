const PULSE = "pulse";
const PULSE_INTERVAL = 1000;
const FIRST_PATIENCE = 15;
const ATTEMPTS = 3;

class WorkerLost extends Error {
  override readonly name = "WorkerLost";
}

/** Call in a supervised worker. One that runs out of memory raises no event; it only falls silent. */
export function startPulse(): void {
  setInterval(() => postMessage(PULSE), PULSE_INTERVAL);
}

export type Supervised = Pick<Worker, "addEventListener" | "terminate">;

/** Keeps a worker running: starts it when first needed, and again when it crashes or falls silent. */
export class Supervisor<W extends Supervised, Api> {
  readonly #spawn: () => W;
  readonly #connect: (worker: W) => Promise<Api>;
  readonly #waiting = new Set<(error: Error) => void>();
  #running: { worker: W; api: Promise<Api>; watchdog: ReturnType<typeof setInterval> } | undefined;
  /** In pulses. It doubles after each silence, in case the worker was only busy. */
  #patience = FIRST_PATIENCE;

  constructor(spawn: () => W, connect: (worker: W) => Promise<Api>) {
    this.#spawn = spawn;
    this.#connect = connect;
  }

  /** Runs a task, on a fresh worker if one is lost under it. Gives up after the third. */
  async run<T>(task: (api: Api) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#attempt(task);
      } catch (error) {
        if (!(error instanceof WorkerLost) || attempt === ATTEMPTS) throw error;
      }
    }
  }

  /** Ends the worker. Tasks under way, and later ones, get a fresh one. */
  stop(): void {
    this.#running?.worker.terminate();
    clearInterval(this.#running?.watchdog);
    this.#running = undefined;
    for (const abandon of this.#waiting) abandon(new WorkerLost());
    this.#waiting.clear();
  }

  #attempt<T>(task: (api: Api) => Promise<T>): Promise<T> {
    this.#running ??= this.#start();
    const { api } = this.#running;
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      api
        .then(task)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  #start() {
    const worker = this.#spawn();
    // Counted in ticks, not by the clock, so that a computer waking from sleep does not look like a crash.
    let silence = 0;
    worker.addEventListener("message", () => {
      silence = 0;
    });
    worker.addEventListener("error", () => {
      if (this.#running?.worker === worker) this.stop();
    });
    const watchdog = setInterval(() => {
      silence += 1;
      if (silence < this.#patience) return;
      this.#patience *= 2;
      this.stop();
    }, PULSE_INTERVAL);
    return { worker, api: this.#connect(worker), watchdog };
  }
}
