import { expose } from "comlink";
import type { Profile } from "../checks/profile.ts";
import { Engine } from "../engine/engine.ts";
import type { TrainedHouseSet } from "../models/house/house-model.ts";
import { type HouseSet, type HouseTerms, phrasesOf } from "../models/house/house-set.ts";
import { AssetStore } from "./asset-store.ts";
import type { DownloadListener } from "./downloads.ts";
import { Provisions } from "./provisions.ts";
import { pulse, startPulse } from "./supervisor.ts";

/** The engine as the page reaches it. Each worker loads only the models that its own tasks need. */
class WorkerEngine {
  readonly #provisions = new Provisions();
  readonly #engine: Engine;

  constructor(base: string, onDownload: DownloadListener) {
    this.#engine = new Engine(new AssetStore(base, onDownload).load);
  }

  checkParagraphs(paragraphs: readonly string[], profile: Profile) {
    return this.#engine.checkParagraphs(paragraphs, profile);
  }

  checkDocument(text: string, profile: Profile) {
    return this.#engine.checkDocument(text, profile);
  }

  outlineOf(text: string) {
    return this.#provisions.outlineOf(text);
  }

  hoverAt(text: string, offset: number) {
    return this.#provisions.hoverAt(text, offset);
  }

  phrasesOf(text: string, terms: HouseTerms) {
    return phrasesOf(text, terms);
  }

  trainHouseSet(set: HouseSet, onProgress: (done: number) => void) {
    return this.#engine.trainHouseSet(set, (done) => {
      // Training never yields to the pulse's timer.
      pulse();
      onProgress(done);
    });
  }

  setHouseSets(sets: readonly TrainedHouseSet[]) {
    // biome-ignore lint/correctness/useHookAtTopLevel: the engine is no React component.
    this.#engine.useHouseSets(sets);
  }
}

export type { WorkerEngine };

startPulse();
expose(WorkerEngine);
