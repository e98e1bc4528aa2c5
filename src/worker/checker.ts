import { proxy, wrap } from "comlink";
import type { WorkerEngine } from "./checker.worker.ts";
import script from "./checker.worker.ts?worker&url";
import { appFolder, spawn } from "./spawn.ts";
import { Supervisor } from "./supervisor.ts";

export type Checker = Pick<WorkerEngine, "checkParagraphs" | "checkDocument">;

/** The engine in its worker. `onDownload` is told how much of a language has come, then `undefined`. */
export function workerChecker(
  onDownload: (percent: number | undefined) => void,
): Checker & { restart(): void } {
  let tasks = 0;
  // Reports travel on a channel of their own, and may arrive after the answer.
  const report = proxy((percent: number) => tasks > 0 && onDownload(percent));
  const supervisor = new Supervisor(
    () => spawn(script),
    (worker): Promise<Checker> => new (wrap<typeof WorkerEngine>(worker))(appFolder(), report),
  );
  async function run<T>(task: (engine: Checker) => Promise<T>): Promise<T> {
    tasks += 1;
    try {
      return await supervisor.run(task);
    } finally {
      tasks -= 1;
      if (tasks === 0) onDownload(undefined);
    }
  }
  return {
    checkParagraphs: (paragraphs, profile) => run((engine) => engine.checkParagraphs(paragraphs, profile)),
    checkDocument: (text, profile) => run((engine) => engine.checkDocument(text, profile)),
    restart: () => supervisor.stop(),
  };
}
