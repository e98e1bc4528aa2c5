import { countUp } from "../../../src/text/count.ts";
import { type AlignedExample, partnersOf, type WordLink } from "./links.ts";
import { isGrammarWord } from "./tokens.ts";

/** A word met no more often than this gives the aligner too little to go on. */
const RARE = 3;

function completed(example: AlignedExample, isRare: (form: string) => boolean): AlignedExample {
  const isFree = partnersOf(example).ofTarget.map(
    (partners, j) => partners.length === 0 && !isGrammarWord(example.target[j] ?? ""),
  );
  const links: WordLink[] = [...example.links];
  for (const [i, j] of example.links) {
    if (!isRare(example.source[i]?.form ?? "")) continue;
    for (const step of [1, -1]) {
      for (let next = j + step; isFree[next]; next += step) {
        links.push([i, next]);
        isFree[next] = false;
      }
    }
  }
  return { ...example, links: links.sort((a, b) => a[1] - b[1]) };
}

/**
 * Links each rare word to the unlinked English words beside its own. The aligner gives such a word only one
 * word of a longer name, and chance decides how much of "National Personnel Authority" 人事院 gets.
 */
export function withRareWordsCompleted(examples: readonly AlignedExample[]): AlignedExample[] {
  const counts = new Map<string, number>();
  for (const { source } of examples) for (const { form } of source) countUp(counts, form);
  return examples.map((example) => completed(example, (form) => (counts.get(form) ?? 0) <= RARE));
}
