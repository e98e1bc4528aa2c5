import { Trie } from "../../../src/english/statistical/trie.ts";
import { increase } from "./arithmetic.ts";

/** The word ids of one side of an example, and for each the ids of the words that it is linked to. */
export interface LinkedWords {
  readonly words: readonly number[];
  readonly partners: readonly (readonly number[])[];
}

/**
 * Learns how likely a word is given its partners, or given that it has none. Gives a function from a
 * sentence to the logarithm of that for each word; summed over a phrase, it is Koehn's lexical weight.
 */
export function fitWordWeights(sentences: readonly LinkedWords[], otherWords: number) {
  const none = [otherWords];
  const pairs = new Trie();
  const counts = [0];
  const totals = new Float64Array(otherWords + 1);
  for (const { words, partners } of sentences) {
    words.forEach((word, i) => {
      for (const partner of partners[i]?.length ? partners[i] : none) {
        const pair = pairs.add(partner, word);
        counts[pair] = (counts[pair] ?? 0) + 1;
        increase(totals, partner);
      }
    });
  }
  return ({ words, partners }: LinkedWords): number[] =>
    words.map((word, i) => {
      const given = partners[i]?.length ? partners[i] : none;
      let total = 0;
      for (const partner of given)
        total += (counts[pairs.child(partner, word)] ?? 0) / ((totals[partner] ?? 0) + 1);
      return Math.log(total / given.length);
    });
}
