import { sumBy } from "es-toolkit/math";

const PULSE = "pulse";
const PULSE_INTERVAL = 1000;
const FIRST_PATIENCE = 15;
/** The least that a slow computer gets through between two pulses. */
const CHARACTERS_PER_PULSE = 2000;
const ATTEMPTS = 3;

class WorkerLost extends Error {
  override readonly name = "WorkerLost";
}

/** Tells the supervisor that this worker is alive. */
export const pulse = () => postMessage(PULSE);

/** Call before work that cannot stop to pulse. The worker may then be silent for so many seconds longer. */
export const expectSilence = (seconds: number) => postMessage({ [PULSE]: seconds });

/** Call in a supervised worker. One that runs out of memory raises no event; it only falls silent. */
export function startPulse(): void {
  setInterval(pulse, PULSE_INTERVAL);
}

export type Supervised = Pick<Worker, "addEventListener" | "terminate">;

/** Keeps a worker running: starts it when first needed, and again when it crashes or falls silent. */
export class Supervisor<W extends Supervised, Api> {
  readonly #spawn: () => W;
  readonly #connect: (worker: W) => Promise<Api>;
  readonly #tasks = new Set<{ characters: number; abandon(error: Error): void }>();
  #running: { worker: W; api: Promise<Api>; watchdog: ReturnType<typeof setInterval> } | undefined;
  /** In pulses. It doubles after each silence, in case the worker was only busy. */
  #patience = FIRST_PATIENCE;

  constructor(spawn: () => W, connect: (worker: W) => Promise<Api>) {
    this.#spawn = spawn;
    this.#connect = connect;
  }

  /**
   * Runs a task, on a fresh worker if one is lost under it, and gives up after the third. The more
   * `characters` the task has to read, the longer the worker may be silent.
   */
  async run<T>(task: (api: Api) => Promise<T>, characters = 0): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#attempt(task, characters);
      } catch (error) {
        if (!(error instanceof WorkerLost) || attempt === ATTEMPTS) throw error;
      }
    }
  }

  /** Starts the worker ahead of its first task. */
  warmUp(): void {
    // A failure shows when a task meets it.
    this.run(async () => {}).catch(() => {});
  }

  /** Ends the worker. Tasks under way, and later ones, get a fresh one. */
  restart(): void {
    this.#end(new WorkerLost());
  }

  /** Ends the worker. Tasks under way reject; later ones get a fresh one. */
  stop(): void {
    this.#end(new Error("The worker was stopped."));
  }

  #end(reason: Error): void {
    this.#running?.worker.terminate();
    clearInterval(this.#running?.watchdog);
    this.#running = undefined;
    for (const { abandon } of this.#tasks) abandon(reason);
    this.#tasks.clear();
  }

  #attempt<T>(task: (api: Api) => Promise<T>, characters: number): Promise<T> {
    this.#running ??= this.#start();
    const { api } = this.#running;
    return new Promise((resolve, reject) => {
      const waiting = { characters, abandon: reject };
      this.#tasks.add(waiting);
      api
        .then(task)
        .then(resolve, reject)
        .finally(() => this.#tasks.delete(waiting));
    });
  }

  #start() {
    const worker = this.#spawn();
    // Counted in ticks, not by the clock, so that a computer waking from sleep does not look like a crash.
    let silence = 0;
    worker.addEventListener("message", ({ data }) => {
      silence = Math.min(silence, -(data?.[PULSE] ?? 0));
    });
    worker.addEventListener("error", () => {
      if (this.#running?.worker === worker) this.restart();
    });
    const watchdog = setInterval(() => {
      silence += 1;
      const characters = sumBy([...this.#tasks], (task) => task.characters);
      if (silence < this.#patience + characters / CHARACTERS_PER_PULSE) return;
      this.#patience *= 2;
      this.restart();
    }, PULSE_INTERVAL);
    return { worker, api: this.#connect(worker), watchdog };
  }
}
