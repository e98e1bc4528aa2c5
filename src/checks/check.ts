import type { LanguageCode } from "../languages/language.ts";
import type { Law } from "../law/index.ts";
import type { ModelLibrary } from "../models/library.ts";
import type { Reading } from "../models/reader.ts";
import type { Locale, Localized } from "../text/locale.ts";
import type { Unsettled } from "../text/raw-text.ts";
import type { Mode, Profile } from "./profile.ts";
import type { CheckName, Suggestion } from "./suggestion.ts";

/** How the findings of a rule are listed and accepted. */
export interface RuleTraits {
  /** True if its findings cannot change what a text means. They are listed after those that can. */
  readonly isStyle?: boolean;
  /**
   * Which findings share a card: all of the rule's, those with the same words and fix, or none, since each place has
   * a reason of its own. The default is `rule` for a style or routine rule, and `words` for any other.
   */
  readonly cardPer?: "rule" | "words" | "place";
  /** Of two equally severe fixes for one word, that of the higher precedence is shown. The default is 0. */
  readonly precedence?: number;
  /** True if it underlines a whole sentence, which Accept lays out split without changing the text. */
  readonly splitsSentence?: boolean;
  /** True if its errors and warnings are accepted together, by the button that punctuates a dictation. */
  readonly isRoutine?: boolean;
}

/** Something the user can switch off. */
export interface Rule extends RuleTraits {
  readonly id: string;
  readonly title: Localized;
  /** Set if it is for only one of its check's languages. */
  readonly language?: LanguageCode;
}

/** Gives all these rules the same traits, except those that a rule sets for itself. */
export const withTraits = (traits: RuleTraits, rules: readonly Rule[]): Rule[] =>
  rules.map((rule) => ({ ...traits, ...rule }));

/** One way to fill a place, shown as a bar. */
export interface Choice {
  readonly label: string;
  /** When this choice is right, in one line. */
  readonly gloss?: string;
  readonly probability: number;
  readonly isWritten: boolean;
}

/** What a card says. All of it is plain text. */
export interface Explanation {
  readonly message: string;
  readonly choices?: readonly Choice[];
  readonly evidence?: string;
  /** A list that the evidence leads into. */
  readonly items?: readonly string[];
}

export interface Context {
  readonly profile: Profile;
  readonly models: ModelLibrary;
}

export interface DocumentContext extends Context {
  /** The parts of a ruling that are still being dictated. All of it if this is missing. */
  readonly unsettled?: readonly Unsettled[] | undefined;
  /** For a model that a check can partly do without: if it cannot be loaded, the user is told, and this gives undefined. */
  optional<T>(loading: Promise<T>): Promise<T | undefined>;
}

export interface ParagraphContext extends Context {
  /** Each paragraph's tokens and network scores, computed once for all checks. */
  readings(): Promise<readonly (readonly Reading[])[]>;
}

/** What the page knows of a check. The work is its `Runner`'s, which the page never loads. */
export interface Check<Details = unknown> {
  readonly name: CheckName;
  readonly title: Localized;
  readonly languages: readonly LanguageCode[];
  /** The modes in which it runs unless checks are named. */
  readonly modes: readonly Mode[];
  /** Takes the place of `modes` for the languages that it lists. */
  readonly modesByLanguage?: Partial<Record<LanguageCode, readonly Mode[]>>;
  readonly rules: readonly Rule[];
  /** The traits of the rules that a user makes, which `rules` cannot list. */
  readonly userRuleTraits?: RuleTraits;
  explain(suggestion: Suggestion<Details>, locale: Locale): Explanation;
}

/** Judges each paragraph alone, in that paragraph's offsets, so its findings are cached by text. */
export interface ParagraphRunner<Details = unknown> {
  readonly scope: "paragraph";
  run(paragraphs: readonly string[], context: ParagraphContext): Promise<Suggestion<Details>[][]>;
  /** Takes the place of `run` in a transcript, whose lines are not paragraphs. */
  runOnTranscript?: DocumentRunner<Details>["run"];
}

/**
 * Sees the whole document, in document offsets, and runs again after every change. What it works out from one
 * line it gets through `line.derive`, so that an edit costs only a quick pass over the lines.
 */
export interface DocumentRunner<Details = unknown> {
  readonly scope: "document";
  run(law: Law, context: DocumentContext): Promise<Suggestion<Details>[]>;
}

export type Runner = ParagraphRunner | DocumentRunner;
