import QuickLRU from "quick-lru";
import type { ParagraphContext } from "../checks/check.ts";
import { checksFor } from "../checks/checks.ts";
import type { Profile } from "../checks/profile.ts";
import { type CheckName, type Suggestion, shiftSuggestion } from "../checks/suggestion.ts";
import type { AssetLoader } from "../models/assets.ts";
import { ModelLibrary } from "../models/library.ts";
import { paragraphsOf } from "../text/paragraphs.ts";

const CACHED_PARAGRAPHS = 50_000;

const byPosition = (a: Suggestion, b: Suggestion) => a.from - b.from || a.to - b.to;

const isWanted = (profile: Profile) => (suggestion: Suggestion) =>
  profile.sensitivity !== "quiet" || suggestion.severity !== "hint";

/**
 * Runs checks, in the worker and on the command line. Every method takes the checks that suit the profile
 * unless `names` are given, and rejects if a model cannot be loaded; calling it again retries.
 */
export class Engine {
  readonly #models: ModelLibrary;
  readonly #cache = new QuickLRU<string, readonly Suggestion[]>({ maxSize: CACHED_PARAGRAPHS });

  constructor(loadAsset: AssetLoader) {
    this.#models = new ModelLibrary(loadAsset);
  }

  /** The paragraph checks' suggestions for each paragraph, in that paragraph's offsets. */
  async checkParagraphs(
    paragraphs: readonly string[],
    profile: Profile,
    names?: readonly CheckName[],
  ): Promise<(readonly Suggestion[])[]> {
    const checks = checksFor(profile, names).filter((check) => check.scope === "paragraph");
    const context: ParagraphContext = { profile, models: this.#models, readings: async () => [] };
    const found = await Promise.all(checks.map((check) => check.run(paragraphs, context)));
    return paragraphs.map((_, i) => found.flatMap((ofCheck) => ofCheck[i] ?? []).filter(isWanted(profile)));
  }

  /** The document checks' suggestions, in document offsets. */
  async checkDocument(text: string, profile: Profile, names?: readonly CheckName[]): Promise<Suggestion[]> {
    const checks = checksFor(profile, names).filter((check) => check.scope === "document");
    const paragraphs = paragraphsOf(text);
    const context = { profile, models: this.#models };
    const found = await Promise.all(checks.map((check) => check.run(paragraphs, context)));
    return found.flat().filter(isWanted(profile)).sort(byPosition);
  }

  /** All suggestions for a text with `\n` line ends, in order. */
  async check(text: string, profile: Profile, names?: readonly CheckName[]): Promise<Suggestion[]> {
    const paragraphs = paragraphsOf(text);
    const byParagraph = await this.checkParagraphs(
      paragraphs.map((paragraph) => paragraph.text),
      profile,
      names,
    );
    return paragraphs
      .flatMap(({ from }, i) => (byParagraph[i] ?? []).map((found) => shiftSuggestion(found, from)))
      .concat(await this.checkDocument(text, profile, names))
      .sort(byPosition);
  }
}
