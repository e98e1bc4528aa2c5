import { sumBy } from "es-toolkit/math";
import type { CheckName, Suggestion } from "../../src/checks/suggestion.ts";
import { shiftSuggestion } from "../../src/checks/suggestion.ts";
import type { Engine } from "../../src/engine/engine.ts";
import { Law } from "../../src/law/index.ts";
import type { CorpusDocument } from "../corpora.ts";

/** A paragraph with what the editor shows in it, in its own offsets. */
export interface CheckedParagraph {
  readonly index: number;
  readonly text: string;
  readonly suggestions: readonly Suggestion[];
}

export const isAlarm = ({ severity }: Suggestion) => severity !== "hint";

/** Checks a whole document with default settings, and leaves out the paragraphs that are repeated boilerplate. */
export async function checkFreshParagraphs(
  engine: Engine,
  { text, repeated }: CorpusDocument,
  checks?: readonly CheckName[],
): Promise<CheckedParagraph[]> {
  const law = new Law(text);
  const profile = await engine.recognise(text);
  const found = profile ? await engine.check(law, profile, checks) : [];
  const isRepeated = new Set(repeated);
  return law.lines
    .map((line, index) => ({
      index,
      text: line.text,
      suggestions: found
        .filter(({ from }) => line.from <= from && from <= line.from + line.text.length)
        .map((suggestion) => shiftSuggestion(suggestion, -line.from)),
    }))
    .filter(({ index }) => !isRepeated.has(index));
}

/** How many there are per 10,000 characters of these paragraphs. */
export const rateIn = (paragraphs: readonly CheckedParagraph[], count: number) =>
  ((10_000 * count) / sumBy(paragraphs, ({ text }) => text.length)).toFixed(1);
