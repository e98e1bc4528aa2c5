import type { Range } from "../text/range.ts";
import type { RewrittenText } from "../text/rewritten-text.ts";

/** One of the confusable terms, as it stands in a text. */
export interface TermUse {
  /** An index into `TERMS`. */
  readonly index: number;
  /** False where no other term of its set could take its place, as inside a longer word. */
  readonly isOpen: boolean;
}

/** What may close a word, besides a comma. A `dot` belongs to an abbreviation, an initial or an ordinal. */
export const MARKS = ["none", "stop", "dot", "colon", "semicolon", "question"] as const;

export type Mark = (typeof MARKS)[number];

/** As in súd, Bratislava and SR. */
export const CASES = ["lower", "initial", "upper"] as const;

export type Case = (typeof CASES)[number];

/** A word or mark as the models see it. Its range is in offsets of the paragraph. */
export interface Word extends Range {
  /** Its normal form, or a tag such as `<num>`. A term is shown only as its set, to hide the answer. */
  readonly form: string;
  /** Its part of speech or its shape, which stands in for a form that the models do not know. */
  readonly kind: string;
  /** Pieces of its spelling; as many for every word of a language. */
  readonly traits: readonly string[];
  /** True if it may be a person's name, which must not get into a model. */
  readonly mayBeName: boolean;
  readonly endsSentence: boolean;
  /** False if no comma could stand between it and the next word. */
  readonly mayTakeComma: boolean;
  /** True of a Japanese noun, a prefix or suffix of one, or a conjunction that lists nouns. */
  readonly isNominal?: boolean;
  /** True of a Slovak word that can be a verb with a person, as every clause has one. */
  readonly isFiniteVerb?: boolean;
  readonly term?: TermUse;
  /** Of a Slovak word, whose form has neither. The Japanese 。 is a word of its own. */
  readonly mark?: Mark;
  readonly case?: Case;
}

/**
 * Finds the words of an outer text. Commas are not words, and the words are the same with or without
 * them, so they give no answer away.
 */
export type Lexer = (outer: RewrittenText, paragraph: string) => Word[];
