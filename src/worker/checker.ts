import { proxy } from "comlink";
import { sumBy } from "es-toolkit/math";
import type { Profile } from "../checks/profile.ts";
import type { Suggestion } from "../checks/suggestion.ts";
import type { FoundInParagraph } from "../engine/engine.ts";
import type { Preferences } from "../engine/recognise.ts";
import type { LanguageCode } from "../languages/language.ts";
import type { TrainedHouseSet } from "../models/house/house-model.ts";
import type { HouseWord } from "../models/house/word-list.ts";
import type { Locale } from "../text/locale.ts";
import type { Unsettled } from "../text/raw-text.ts";
import { Downloads } from "./downloads.ts";
import type { EarlyListener } from "./early.ts";
import { engineWorker, type RemoteEngine } from "./engine-worker.ts";
import { type DocumentUpdate, RevisionLog } from "./revision.ts";

/**
 * Checks in two workers, so that an edited paragraph never waits for a pass over the whole document. The
 * dictionary and the network are loaded by the one for paragraphs or, for a dictation, by the other.
 */
export class Checker {
  /** The open document, which the editor keeps up to date. */
  readonly revisions = new RevisionLog();
  readonly #downloads: Downloads;
  readonly #paragraphs: ReturnType<typeof engineWorker>;
  readonly #document: ReturnType<typeof engineWorker>;
  #houseSets: readonly TrainedHouseSet[] = [];
  #houseWords: readonly HouseWord[] = [];

  constructor(onDownload: (percent: number | undefined) => void) {
    this.#downloads = new Downloads(onDownload);
    this.#paragraphs = engineWorker(this.#downloads.note, async (engine) => {
      await engine.setHouseSets(this.#houseSets);
      await engine.setHouseWords(this.#houseWords);
    });
    this.#document = engineWorker(this.#downloads.note);
  }

  /** Has the workers load their code while the user is still finding a text. */
  warmUp(): void {
    this.#paragraphs.warmUp();
    this.#document.warmUp();
  }

  checkParagraphs(
    paragraphs: readonly string[],
    profile: Profile,
    leadIns: readonly string[],
    onEarly: EarlyListener<FoundInParagraph>,
  ) {
    const length = sumBy(paragraphs, (paragraph) => paragraph.length);
    return this.#paragraphs.run(
      (engine) => engine.checkParagraphs(paragraphs, profile, leadIns, proxy(onEarly)),
      length,
    );
  }

  /** Asks the worker that loads the network anyway if `guess` is right, so that only one does. */
  recognise(text: string, preferences: Preferences, guess: Profile) {
    const worker = guess.mode === "transcript" ? this.#document : this.#paragraphs;
    return worker.run((engine) => engine.recognise(text, preferences), text.length);
  }

  checkDocument(
    profile: Profile,
    unsettled: readonly Unsettled[] | undefined,
    onEarly: EarlyListener<Suggestion>,
  ) {
    return this.#ask((engine, revision) =>
      engine.checkDocument(revision, profile, unsettled, proxy(onEarly)),
    );
  }

  outline() {
    return this.#ask((engine, revision) => engine.outlineOf(revision));
  }

  appearance(profile: Profile, locale: Locale) {
    return this.#ask((engine, revision) => engine.appearanceOf(revision, profile, locale));
  }

  facts(language: LanguageCode, locale: Locale) {
    return this.#ask((engine, revision) => engine.factSheet(revision, language, locale));
  }

  citations() {
    return this.#ask((engine, revision) => engine.citationsOf(revision));
  }

  hoverAt(offset: number) {
    return this.#ask((engine, revision) => engine.hoverAt(revision, offset));
  }

  /** Takes effect from the next check on, and outlasts a crash. */
  setHouseSets(sets: readonly TrainedHouseSet[]): void {
    this.#houseSets = sets;
    // A worker that fails here fails the next check too, which is where the user is told.
    this.#paragraphs.run((engine) => engine.setHouseSets(sets)).catch(() => {});
  }

  /** As `setHouseSets`, for the word list. */
  setHouseWords(words: readonly HouseWord[]): void {
    this.#houseWords = words;
    this.#paragraphs.run((engine) => engine.setHouseWords(words)).catch(() => {});
  }

  restart(): void {
    this.#paragraphs.restart();
    this.#document.restart();
    this.#downloads.forget();
  }

  /** Asks about the open document as it is now. */
  async #ask<T>(question: (engine: RemoteEngine, revision: DocumentUpdate) => Promise<T>): Promise<T> {
    const { revisions } = this;
    try {
      return await this.#document.run(
        (engine) => question(engine, revisions.revisionFor(engine)),
        revisions.length,
      );
    } catch (error) {
      revisions.forgetReader();
      throw error;
    }
  }
}
