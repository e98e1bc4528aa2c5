import type { MappedText } from "../text/mapped-text.ts";
import type { Range } from "../text/range.ts";

/** One of the confusable terms, as it stands in a text. */
export interface TermUse {
  /** An index into `TERMS`. */
  readonly index: number;
  /** False where no other term of its set could take its place, as inside a longer word. */
  readonly isOpen: boolean;
}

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
  readonly term?: TermUse;
}

/**
 * Finds the words of an outer text. Commas are not words, and the words are the same with or without
 * them, so they give no answer away.
 */
export type Lexer = (outer: MappedText, paragraph: string) => Word[];
