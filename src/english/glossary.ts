import type { OfficialTerm } from "./draft.ts";
import type { SourceWord } from "./words.ts";

/** Finds the entries of the Standard Legal Terms Dictionary in a text. */
export class StandardTerms {
  readonly #entries: ReadonlyMap<string, OfficialTerm>;
  /** Every start of a term, so that the search can stop where no term goes on. */
  readonly #starts: ReadonlySet<string>;

  constructor(entries: readonly OfficialTerm[]) {
    this.#entries = new Map(entries.map((entry) => [entry.japanese, entry]));
    this.#starts = new Set(
      entries.flatMap(({ japanese }) => Array.from(japanese, (_, i) => japanese.slice(0, i))),
    );
  }

  /** The longest terms that begin and end with a word, in order. The last word may be inflected. */
  termsIn(words: readonly SourceWord[], text: string): OfficialTerm[] {
    const terms: OfficialTerm[] = [];
    for (let start = 0; start < words.length; start++) {
      const from = words[start]?.from ?? 0;
      const candidates: (OfficialTerm | undefined)[] = [];
      for (let last = words[start]; last; last = words[start + candidates.length]) {
        const opening = text.slice(from, last.from);
        if (!this.#starts.has(opening)) break;
        candidates.push(this.#entries.get(opening + last.form));
      }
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
