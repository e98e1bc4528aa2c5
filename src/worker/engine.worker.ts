import type { Profile } from "../checks/profile.ts";
import type { Suggestion } from "../checks/suggestion.ts";
import { Engine, type FoundInParagraph } from "../engine/engine.ts";
import type { Preferences } from "../engine/recognise.ts";
import type { LanguageCode } from "../languages/language.ts";
import { citationTableOf, hoverAt, outlineOf, pinsOf } from "../law/index.ts";
import type { TrainedHouseSet } from "../models/house/house-model.ts";
import { findHousePhrases, type HouseSet, type HouseTerms } from "../models/house/house-set.ts";
import type { HouseWord } from "../models/house/word-list.ts";
import type { Locale } from "../text/locale.ts";
import type { Unsettled } from "../text/raw-text.ts";
import { appearanceOf } from "./appearance.ts";
import { AssetStore } from "./asset-store.ts";
import type { DownloadListener } from "./downloads.ts";
import { type EarlyListener, tellingEarly } from "./early.ts";
import { factSheet } from "./fact-sheet.ts";
import { type DocumentUpdate, OpenLaw } from "./revision.ts";
import { pulse } from "./supervisor.ts";

/** The engine as the page reaches it. Each worker loads only the models that its own tasks need. */
export class WorkerEngine {
  readonly #law = new OpenLaw();
  readonly #engine: Engine;

  constructor(base: string, onDownload: DownloadListener) {
    this.#engine = new Engine(new AssetStore(base, onDownload).load);
  }

  checkParagraphs(
    paragraphs: readonly string[],
    profile: Profile,
    leadIns: readonly string[],
    onEarly: EarlyListener<FoundInParagraph>,
  ) {
    return tellingEarly(onEarly, (onFound) =>
      this.#engine.checkParagraphs(paragraphs, profile, undefined, leadIns, { onFound }),
    );
  }

  recognise(text: string, preferences: Preferences) {
    return this.#engine.recognise(text, preferences);
  }

  async checkDocument(
    revision: DocumentUpdate,
    profile: Profile,
    unsettled: readonly Unsettled[] | undefined,
    onEarly: EarlyListener<Suggestion>,
  ) {
    const law = this.#law.at(revision);
    const outcome = await tellingEarly(onEarly, (onFound) =>
      this.#engine.checkDocument(law, profile, undefined, onFound, unsettled),
    );
    return { ...outcome, pins: pinsOf(law.lines) };
  }

  outlineOf(revision: DocumentUpdate) {
    return outlineOf(this.#law.at(revision));
  }

  appearanceOf(revision: DocumentUpdate, profile: Profile, locale: Locale) {
    return appearanceOf(this.#law.at(revision), profile, locale);
  }

  factSheet(revision: DocumentUpdate, language: LanguageCode, locale: Locale) {
    return factSheet(this.#law.at(revision), language, locale);
  }

  async hoverAt(revision: DocumentUpdate, offset: number) {
    const law = this.#law.at(revision);
    if (law.others.length > 0) {
      const ofInstruction = (await import("../amendment/index.ts")).instructionHover(law, offset);
      if (ofInstruction) return ofInstruction;
    }
    // Without the list, the text's own provisions can still be looked up.
    return hoverAt(law, offset, await this.#engine.nationalLaws().catch(() => undefined));
  }

  async citationsOf(revision: DocumentUpdate) {
    const law = this.#law.at(revision);
    return citationTableOf(law, await this.#engine.nationalLaws());
  }

  phrasesOf(text: string, terms: HouseTerms) {
    return findHousePhrases(text, terms);
  }

  trainHouseSet(set: HouseSet, onProgress: (done: number) => void) {
    return this.#engine.trainHouseSet(set, (done) => {
      // Training never yields to the pulse's timer.
      pulse();
      onProgress(done);
    });
  }

  setHouseWords(words: readonly HouseWord[]) {
    this.#engine.setHouseWords(words);
  }

  setHouseSets(sets: readonly TrainedHouseSet[]) {
    // biome-ignore lint/correctness/useHookAtTopLevel: the engine is no React component.
    this.#engine.useHouseSets(sets);
  }
}
