import { proxy, type Remote, wrap } from "comlink";
import type { EnglishDraft } from "../english/draft.ts";
import type { KanaOrder } from "../english/rules/labels.ts";
import { Downloads } from "./downloads.ts";
import type { WorkerTranslator } from "./english.worker.ts";
import { appFolder, spawn } from "./spawn.ts";
import { Supervisor } from "./supervisor.ts";

/** Translating a character takes about as long as checking this many. */
const EFFORT = 50;

/** Drafts English in a worker of its own, which starts at the first request and never holds up a check. */
export class Drafter {
  readonly #downloads: Downloads;
  readonly #worker: Supervisor<Worker, Remote<WorkerTranslator>>;

  constructor(onDownload: (percent: number | undefined) => void) {
    this.#downloads = new Downloads(onDownload);
    this.#worker = new Supervisor(
      () => spawn("english"),
      (worker) => new (wrap<typeof WorkerTranslator>(worker))(appFolder(), proxy(this.#downloads.note)),
    );
  }

  /** After a failure, the next request starts afresh. */
  async draft(paragraph: string, kanaOrder: KanaOrder): Promise<EnglishDraft> {
    try {
      return await this.#worker.run(
        (translator) => translator.draft(paragraph, kanaOrder),
        paragraph.length * EFFORT,
      );
    } catch (error) {
      this.#worker.stop();
      this.#downloads.forget();
      throw error;
    }
  }
}
