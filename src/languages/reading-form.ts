import type { InnerExpression, Split } from "../text/split.ts";
import type { BracketUse, Language } from "./language.ts";
import { splitSentences } from "./sentences.ts";

/** A sentence or an inner expression as it is laid out for reading. */
export interface ReadingForm {
  /** The outer text, with each inner expression in its place. */
  readonly parts: readonly (string | OutlinedExpression)[];
  /** The outer text with a numbered mark for each inner expression. */
  readonly text: string;
  readonly inner: readonly OutlinedExpression[];
}

export interface OutlinedExpression extends ReadingForm {
  /** Numbered within the sentence: ［2］, and ［2.1］ inside that. */
  readonly mark: string;
  readonly use: BracketUse;
  readonly source: InnerExpression;
}

export function readingForm(text: Split, language: Language, path: readonly number[] = []): ReadingForm {
  const inner = text.inner.map((source, i) => {
    const number = [...path, i + 1];
    return {
      ...readingForm(source, language, number),
      mark: language.code === "ja" ? `［${number.join(".")}］` : `[${number.join(".")}]`,
      use: language.useOf(source, text),
      source,
    };
  });
  const parts = [
    ...inner.flatMap((expression, i) => [
      text.outer.slice(inner[i - 1]?.source.at ?? 0, expression.source.at),
      expression,
    ]),
    text.outer.slice(inner.at(-1)?.source.at ?? 0),
  ].filter((part) => part !== "");
  return { parts, text: parts.map((part) => (typeof part === "string" ? part : part.mark)).join(""), inner };
}

function innerLines({ inner }: ReadingForm, indent: string): string[] {
  return inner.flatMap((expression) => [
    `${indent}${expression.mark} ${expression.text}`,
    ...innerLines(expression, `${indent}    `),
  ]);
}

/** A caption is all bracket: splitting it would leave nothing to read. */
const isWorthSplitting = (sentence: Split) => sentence.inner.length > 0 && sentence.outer.trim() !== "";

function readingFormOfParagraph(paragraph: string, language: Language): string {
  const sentences = splitSentences(paragraph, language).map((sentence) => {
    if (!isWorthSplitting(sentence)) return paragraph.slice(sentence.from, sentence.to);
    const outline = readingForm(sentence, language);
    const lines = [outline.text.trimEnd(), ...innerLines(outline, "    ")].join("\n");
    return sentence.to < paragraph.length ? `${lines}\n` : lines;
  });
  return sentences.join("");
}

/** The document as plain text, each sentence followed by its inner expressions, indented by depth. */
export function readingFormOf(document: string, language: Language): string {
  return document
    .split("\n")
    .map((paragraph) => readingFormOfParagraph(paragraph, language))
    .join("\n");
}
