import { countUp } from "../../../src/text/count.ts";
import type { TrainingPair } from "./examples.ts";

const isCapitalised = (token: string) => /^\p{Lu}/u.test(token);

const isTitle = (tokens: readonly string[]) =>
  tokens.every((token) => !/^\p{L}{6}/u.test(token) || isCapitalised(token));

/** Takes away the capitals that a word owes only to opening a sentence or to standing in a title. */
export function withOwnCapitals(examples: readonly TrainingPair[]): TrainingPair[] {
  const leads = new Map<string, number>();
  for (const { target } of examples) {
    for (const token of isTitle(target) ? [] : target.slice(1)) {
      const word = token.toLowerCase();
      countUp(leads, word, isCapitalised(token) ? 1 : -1);
    }
  }
  const usual = (token: string) => ((leads.get(token.toLowerCase()) ?? 0) > 0 ? token : token.toLowerCase());
  return examples.map((example) => {
    const doubtful = isTitle(example.target) ? Infinity : 1;
    return { ...example, target: example.target.map((token, i) => (i < doubtful ? usual(token) : token)) };
  });
}
