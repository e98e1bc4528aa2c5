import type { OfficialTerm } from "./draft.ts";
import type { SourceWord } from "./words.ts";

const LONGEST_TERM_IN_WORDS = 12;

/** Finds the entries of the Standard Legal Terms Dictionary in a text. */
export class Glossary {
  readonly #entries: ReadonlyMap<string, OfficialTerm>;

  constructor(entries: readonly OfficialTerm[]) {
    this.#entries = new Map(entries.map((entry) => [entry.japanese, entry]));
  }

  /** The longest terms that begin and end with a word, in order. The last word may be inflected. */
  termsIn(words: readonly SourceWord[], text: string): OfficialTerm[] {
    const terms: OfficialTerm[] = [];
    for (let start = 0; start < words.length; start++) {
      const from = words[start]?.from ?? 0;
      const candidates = words
        .slice(start, start + LONGEST_TERM_IN_WORDS)
        .map((last) => this.#entries.get(text.slice(from, last.from) + last.form));
      const longest = candidates.findLastIndex(Boolean);
      const term = candidates[longest];
      if (!term) continue;
      // The 人 of 管理人 is a suffix, not the legal term.
      if (term.japanese.length > 1 || !/[一-鿿]/.test(text.charAt(from - 1))) terms.push(term);
      start += longest;
    }
    return terms;
  }
}
