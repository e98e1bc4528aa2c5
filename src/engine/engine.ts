import pMap from "p-map";
import QuickLRU from "quick-lru";
import type { ParagraphContext } from "../checks/check.ts";
import { hasProvisions, type Profile, styleOf } from "../checks/profile.ts";
import { runnersFor } from "../checks/runners.ts";
import { type CheckName, type Suggestion, shiftSuggestion } from "../checks/suggestion.ts";
import type { Catalogue, Law } from "../law/index.ts";
import type { AssetLoader } from "../models/assets.ts";
import { HouseModel, type TrainedHouseSet } from "../models/house/house-model.ts";
import type { HouseSet } from "../models/house/house-set.ts";
import type { HouseTraining } from "../models/house/train-house-set.ts";
import { type HouseWord, WordList } from "../models/house/word-list.ts";
import { ModelLibrary } from "../models/library.ts";
import type { OpenSession } from "../models/network-session.ts";
import { byPosition } from "../text/range.ts";
import type { Unsettled } from "../text/raw-text.ts";
import { withoutCollisions } from "./collisions.ts";
import { dropDuplicateFixes } from "./duplicate-fixes.ts";
import { leadInFor } from "./lead-ins.ts";
import { lacksMarks } from "./missing-marks.ts";
import { type CheckOutcome, runEach, type Skipped } from "./outcome.ts";
import { documentRunners } from "./raw-and-settled.ts";
import { type Preferences, recognise } from "./recognise.ts";

const CACHED_PARAGRAPHS = 50_000;

/** Enough for the network to find passages of like length, and little enough to keep memory flat. */
const BATCH_CHARACTERS = 12_000;

/** While a network in another thread scores one batch, the next ones are read. */
const BATCHES_IN_FLIGHT = 8;

const newCache = () => new QuickLRU<string, readonly Suggestion[]>({ maxSize: CACHED_PARAGRAPHS });

const wanted = (suggestions: readonly Suggestion[], { sensitivity }: Profile) =>
  suggestions.filter(({ severity }) => sensitivity !== "quiet" || severity !== "hint").sort(byPosition);

/** A paragraph with the words that lead into it, if it is an item. Its findings depend on nothing else. */
interface Subject {
  readonly text: string;
  readonly leadIn: string;
  readonly key: string;
  /** Its index among those that were given. */
  readonly paragraph: number;
}

export interface FoundInParagraph {
  readonly paragraph: number;
  readonly suggestion: Suggestion;
}

interface Listeners {
  /** The network has been given work. */
  readonly onScoring?: () => void;
  /** One check has found this in a paragraph, though others may still wait for their models. */
  readonly onFound?: (found: FoundInParagraph) => void;
}

function batchesOf(subjects: readonly Subject[]): Subject[][] {
  const batches: Subject[][] = [];
  let room = 0;
  for (const subject of subjects) {
    if (room <= 0) {
      batches.push([]);
      room = BATCH_CHARACTERS;
    }
    batches.at(-1)?.push(subject);
    room -= subject.text.length;
  }
  return batches;
}

/**
 * Runs checks, in the worker and on the command line. Every method takes the checks that suit the profile
 * unless `names` are given, and a check whose model cannot be loaded is skipped. To load it again, make a
 * new engine.
 */
export class Engine {
  readonly #models: ModelLibrary;
  #cache = newCache();

  /** The networks run in this thread unless `openSession` opens them in another. */
  constructor(loadAsset: AssetLoader, openSession?: OpenSession) {
    this.#models = new ModelLibrary(loadAsset, openSession);
  }

  /** Fits a forest for a user's own term set. It takes effect once it is given to `useHouseSets`. */
  async trainHouseSet(set: HouseSet, onProgress: (done: number) => void): Promise<HouseTraining> {
    const { trainHouseSet } = await import("../models/house/train-house-set.ts");
    return trainHouseSet(set, await this.#models.lexer(set.language), onProgress);
  }

  /** Replaces the user's own list of wrong and right words. */
  setHouseWords(words: readonly HouseWord[]): void {
    this.#models.words = new WordList(words);
    this.#cache = newCache();
  }

  /** Replaces the user's own term sets. */
  useHouseSets(sets: readonly TrainedHouseSet[]): void {
    this.#models.house = sets.map((set) => new HouseModel(set));
    this.#cache = newCache();
  }

  /** As `recognise`, but the marks that the models miss in prose tell whether it is a transcript. */
  async recognise(text: string, preferences: Preferences = {}): Promise<Profile | undefined> {
    const profile = recognise(text, preferences);
    if (!profile || preferences.mode || hasProvisions(profile.mode)) return profile;
    const mode = (await lacksMarks(text, profile, this.#models)) ? "transcript" : "judgment";
    return mode === profile.mode ? profile : recognise(text, { ...preferences, mode });
  }

  /** The paragraph checks' suggestions for each paragraph, in that paragraph's offsets. `leadIns` is from `leadInFor`. */
  async checkParagraphs(
    paragraphs: readonly string[],
    profile: Profile,
    names?: readonly CheckName[],
    leadIns: readonly string[] = [],
    { onScoring = () => {}, onFound }: Listeners = {},
  ): Promise<CheckOutcome<(readonly Suggestion[])[]>> {
    const checks = runnersFor(profile, names).filter((check) => check.scope === "paragraph");
    const settings = JSON.stringify([profile, names]);
    // If the house sets change meanwhile, these findings go into a cache that nobody reads.
    const cache = this.#cache;
    const subjects = paragraphs.map((text, i): Subject => {
      const leadIn = leadIns[i] ?? "";
      return { text, leadIn, key: `${leadIn}\n${text}`, paragraph: i };
    });
    const known = new Map(subjects.map(({ key }) => [key, cache.get(settings + key)]));
    const unknown = new Map(
      subjects.filter(({ key }) => !known.get(key)).map((subject) => [subject.key, subject]),
    );
    const skipped: Skipped[] = [];
    const checkBatch = async (batch: readonly Subject[]) => {
      const texts = batch.map(({ text }) => text);
      const context = this.#contextFor(batch, profile, onScoring);
      const tell = (ofCheck: Suggestion[][]) => {
        for (const [i, { paragraph }] of batch.entries())
          for (const suggestion of wanted(ofCheck[i] ?? [], profile)) onFound?.({ paragraph, suggestion });
      };
      const outcome = await runEach(checks, ({ run }) => run(texts, context), onFound && tell);
      skipped.push(...outcome.skipped);
      for (const [i, { key }] of batch.entries()) {
        const suggestions = wanted(
          outcome.found.flatMap((ofCheck) => ofCheck[i] ?? []),
          profile,
        );
        known.set(key, suggestions);
        if (outcome.skipped.length === 0) cache.set(settings + key, suggestions);
      }
    };
    await pMap(batchesOf([...unknown.values()]), checkBatch, { concurrency: BATCHES_IN_FLIGHT });
    return { found: subjects.map(({ key }) => known.get(key) ?? []), skipped };
  }

  nationalLaws(): Promise<Catalogue> {
    return this.#models.nationalLaws();
  }

  /**
   * The document checks' suggestions, in document offsets. `onFound` hears of each as soon as its own check has ended.
   * `unsettled` are the parts of a ruling that are still being dictated.
   */
  async checkDocument(
    law: Law,
    profile: Profile,
    names?: readonly CheckName[],
    onFound?: (suggestion: Suggestion) => void,
    unsettled?: readonly Unsettled[],
  ): Promise<CheckOutcome<Suggestion[]>> {
    const checks = documentRunners(profile, names, unsettled, law.lines.at(-1)?.to ?? 0);
    const models = this.#models;
    const { found, skipped } = await runEach(
      checks,
      ({ run }, optional) => run(law, { profile, models, optional, unsettled }),
      (ofCheck) => onFound && wanted(ofCheck, profile).forEach(onFound),
    );
    return { found: wanted(found.flat(), profile), skipped };
  }

  /** All suggestions for a document, in order. Rejects if any check is skipped. */
  async check(law: Law, profile: Profile, names?: readonly CheckName[]): Promise<Suggestion[]> {
    const paragraphs = law.lines;
    const texts = paragraphs.map((paragraph) => paragraph.text);
    const leadIns = texts.map((_, i) => leadInFor((line) => texts[line] ?? "", i, profile));
    let onScoring = () => {};
    const scoring = new Promise<void>((resolve) => {
      onScoring = resolve;
    });
    const ofParagraphs = this.checkParagraphs(texts, profile, names, leadIns, { onScoring });
    // The document checks hold this thread for long, so a network in another one gets its work first.
    await Promise.race([scoring, ofParagraphs]);
    const [byParagraph, ofDocument] = await Promise.all([
      ofParagraphs,
      this.checkDocument(law, profile, names),
    ]);
    const [skipped] = [...byParagraph.skipped, ...ofDocument.skipped];
    if (skipped) throw new Error(skipped.cause.message);
    const all = paragraphs
      .flatMap(({ from }, i) => (byParagraph.found[i] ?? []).map((found) => shiftSuggestion(found, from)))
      .concat(ofDocument.found)
      .sort(byPosition);
    const text = texts.join("\n");
    const distinct = dropDuplicateFixes(all, (from, to) => text.slice(from, to));
    return profile.mode === "transcript" ? withoutCollisions(distinct) : distinct;
  }

  #contextFor(batch: readonly Subject[], profile: Profile, onScoring: () => void): ParagraphContext {
    const models = this.#models;
    let read: ReturnType<ParagraphContext["readings"]> | undefined;
    const readings = () => {
      read ??= models.reader(profile.language).then((reader) => {
        const scored = reader.read(
          batch.map(({ text }) => text),
          styleOf(profile),
          batch.map(({ leadIn }) => leadIn),
        );
        onScoring();
        return scored;
      });
      return read;
    };
    return { profile, models, readings };
  }
}
