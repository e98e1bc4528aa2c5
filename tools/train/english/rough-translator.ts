import { fixedEnglish } from "../../../src/english/rules/template.ts";
import type { SourceWord } from "../../../src/english/words.ts";
import { Aligner } from "./aligner.ts";
import type { TrainingPair } from "./examples.ts";
import type { RoughTranslator } from "./splitting.ts";
import { lowerCased, tokensOf } from "./tokens.ts";

const LONGEST_EXAMPLE = 40;
const ROUNDS = 4;

/**
 * A word-for-word translator, learnt from unsplit examples. It stands in for the whole baseline system of
 * Okada et al., since the error rate by which inner expressions are matched ignores order anyway.
 */
export function roughTranslator(
  all: readonly TrainingPair[],
  read: (japanese: string) => readonly SourceWord[],
): RoughTranslator {
  const examples = all.filter(({ source }) => source.length <= LONGEST_EXAMPLE);
  const aligner = new Aligner(examples);
  for (let round = 1; round < ROUNDS; round++) aligner.round();
  const counts = new Map<string, number>();
  const best = new Map<string | undefined, { english: string; count: number }>();
  aligner.round().forEach((links, n) => {
    for (const [i, j] of links) {
      const [form, english = ""] = [examples[n]?.source[i]?.form, examples[n]?.target[j]?.toLowerCase()];
      const count = (counts.get(`${form} ${english}`) ?? 0) + 1;
      counts.set(`${form} ${english}`, count);
      if (count > (best.get(form)?.count ?? 0)) best.set(form, { english, count });
    }
  });
  const wordsFor = (japanese: string): string[] =>
    read(japanese).flatMap(({ form, literal }) => {
      if (!literal) return best.get(form)?.english ?? [];
      const holes = literal.template.filter((part) => typeof part !== "string");
      const quoted = holes.flatMap(({ from, to }) => wordsFor(japanese.slice(from, to)));
      return [...lowerCased(tokensOf(fixedEnglish(literal.template))), ...quoted];
    });
  return wordsFor;
}
