import { countUp } from "../../../src/text/count.ts";

/** Numbers words, the commonest first so that their ids take one byte in a file. */
export class WordNumbers {
  readonly words: readonly string[];
  readonly #ids: ReadonlyMap<string, number>;

  constructor(sentences: readonly (readonly string[])[], reserved: readonly string[] = []) {
    const counts = new Map(reserved.map((word) => [word, Number.MAX_SAFE_INTEGER]));
    for (const sentence of sentences) for (const word of sentence) countUp(counts, word);
    this.words = [...counts].sort(([, a], [, b]) => b - a).map(([word]) => word);
    this.#ids = new Map(this.words.map((word, id) => [word, id]));
  }

  /** -1 for a word that it does not have. */
  idsOf(sentence: readonly string[]): number[] {
    return sentence.map((word) => this.#ids.get(word) ?? -1);
  }
}
