import { expose } from "comlink";
import type { Profile } from "../checks/profile.ts";
import { Engine } from "../engine/engine.ts";
import type { LanguageCode } from "../languages/language.ts";
import { AssetStore } from "./asset-store.ts";
import { startPulse } from "./supervisor.ts";

/** The engine as the page reaches it. */
class WorkerEngine {
  readonly #engine: Engine;
  #language: LanguageCode | undefined;

  constructor(base: string, onDownload: (percent: number) => void) {
    let reported: number | undefined;
    const assets = new AssetStore(base, () => {
      const percent = this.#language ? assets.percentOf(this.#language) : 0;
      if (percent !== reported) onDownload(percent);
      reported = percent;
    });
    this.#engine = new Engine(assets.load);
  }

  checkParagraphs(paragraphs: readonly string[], profile: Profile) {
    this.#language = profile.language;
    return this.#engine.checkParagraphs(paragraphs, profile);
  }

  checkDocument(text: string, profile: Profile) {
    this.#language = profile.language;
    return this.#engine.checkDocument(text, profile);
  }
}

export type { WorkerEngine };

startPulse();
expose(WorkerEngine);
