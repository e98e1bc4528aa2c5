import type { Profile } from "../checks/profile.ts";
import type { TrainedHouseSet } from "../models/house/house-model.ts";
import { Downloads } from "./downloads.ts";
import { engineWorker } from "./engine-worker.ts";

/**
 * Checks in two workers, so that an edited paragraph never waits for a pass over the whole document. Only
 * the one for paragraphs holds the dictionary and the network, so the second costs little memory.
 */
export class Checker {
  readonly #downloads: Downloads;
  readonly #paragraphs: ReturnType<typeof engineWorker>;
  readonly #document: ReturnType<typeof engineWorker>;
  #houseSets: readonly TrainedHouseSet[] = [];

  constructor(onDownload: (percent: number | undefined) => void) {
    this.#downloads = new Downloads(onDownload);
    this.#paragraphs = engineWorker(this.#downloads.note, (engine) => engine.setHouseSets(this.#houseSets));
    this.#document = engineWorker(this.#downloads.note);
  }

  checkParagraphs(paragraphs: readonly string[], profile: Profile) {
    const length = paragraphs.reduce((sum, paragraph) => sum + paragraph.length, 0);
    return this.#paragraphs.run((engine) => engine.checkParagraphs(paragraphs, profile), length);
  }

  checkDocument(text: string, profile: Profile) {
    return this.#document.run((engine) => engine.checkDocument(text, profile), text.length);
  }

  outlineOf(text: string) {
    return this.#document.run((engine) => engine.outlineOf(text), text.length);
  }

  hoverAt(text: string, offset: number) {
    return this.#document.run((engine) => engine.hoverAt(text, offset), text.length);
  }

  /** Takes effect from the next check on, and outlasts a crash. */
  setHouseSets(sets: readonly TrainedHouseSet[]): void {
    this.#houseSets = sets;
    // A worker that fails here fails the next check too, which is where the user is told.
    this.#paragraphs.run((engine) => engine.setHouseSets(sets)).catch(() => {});
  }

  restart(): void {
    this.#paragraphs.restart();
    this.#document.restart();
    this.#downloads.forget();
  }
}
