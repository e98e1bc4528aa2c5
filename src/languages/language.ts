import type { InnerExpression, Split } from "../text/split.ts";

export const LANGUAGE_CODES = ["ja", "sk"] as const;

export type LanguageCode = (typeof LANGUAGE_CODES)[number];

/** What an inner expression does in its sentence, after the list in Okada et al. */
export type BracketUse =
  | "articleRange"
  | "lawNumber"
  | "caption"
  | "shortName"
  | "definition"
  | "inclusion"
  | "exclusion"
  | "limit"
  | "substitution"
  | "summary"
  | "reference"
  | "note";

/** Patterns that tell the kinds of text apart, for text in NFKC. Those that are counted are global. */
export interface Signs {
  /** Counted with `rules`, for a language whose labels the law model reads. */
  opensProvision?(line: string): boolean;
  /** Counted: the labels and sentence endings of any set of rules, public or private. */
  readonly rules: RegExp;
  /** Counted: what is typical of a ruling or other prose. */
  readonly prose: RegExp;
  /** A heading that only a ruling has. */
  readonly ruling: RegExp;
  /** What only a law calls itself. */
  readonly law: RegExp;
  /** Counted: the offices and instruments of government. */
  readonly government: RegExp;
  /** Counted: how contracts, bylaws and terms of service name themselves and their parties. */
  readonly parties: RegExp;
}

/** What can be said of a language's text without a dictionary or a model. */
export interface Language {
  readonly code: LanguageCode;
  /** Global. Matches a sentence end with the space after it. */
  readonly sentenceEnd: RegExp;
  /** Global. Matches a comma that is punctuation, unlike the one in 1,5 or 一、〇〇〇. */
  readonly comma: RegExp;
  /** The comma to insert in this document. */
  commaOf(document: string): string;
  /** Finished text has a comma at least this often, in characters. */
  readonly commaInterval: number;
  readonly signs: Signs;
  /** True if a text, in NFKC, is mainly in this language. */
  isLanguageOf(text: string): boolean;
  /** The few words of a lead-in that say what its items are, as in 次に掲げる者; empty if there are none. */
  announcementIn(leadIn: string): string;
  useOf(expression: InnerExpression, parent: Split): BracketUse;
}
