import type { KanaOrder } from "../english/rules/labels.ts";
import { loadTranslator, type Translator } from "../english/translator.ts";
import { AssetStore } from "./asset-store.ts";
import type { DownloadListener } from "./downloads.ts";

/** The translator as the page reaches it. If its model fails to load, every draft fails with it. */
export class WorkerTranslator {
  readonly #translator: Promise<Translator>;

  constructor(base: string, onDownload: DownloadListener) {
    this.#translator = loadTranslator(new AssetStore(base, onDownload).load);
  }

  async draft(paragraph: string, kanaOrder: KanaOrder) {
    return (await this.#translator).draft(paragraph, { kanaOrder });
  }
}
