import { applyEdits, type Edit } from "./edit.ts";
import { findAll } from "./find-all.ts";
import { lastFrom, type Range, rangeAt } from "./range.ts";

/** A text with some edits made, whose ranges and further edits can be taken back to the original. */
export class RewrittenText {
  readonly text: string;
  /** Where each edit's insert stands in `text`. */
  readonly #inserts: readonly (Range & { readonly edit: Edit })[];

  /** What `replace` was called on. */
  #earlier: RewrittenText | undefined;

  /** The edits are in order and do not overlap. */
  constructor(original: string, edits: readonly Edit[] = []) {
    let drift = 0;
    this.text = applyEdits(original, edits);
    this.#inserts = edits.map((edit) => {
      const from = edit.from + drift;
      drift += edit.insert.length - (edit.to - edit.from);
      return { from, to: edit.to + drift, edit };
    });
  }

  /**
   * Rewrites each non-empty match of a global pattern. The result's `origin` leads through all earlier rewritings,
   * and a replacement of the same length is traced letter by letter.
   */
  replace(pattern: RegExp, rewrite: (match: string, groups: readonly string[]) => string): RewrittenText {
    const edits: Edit[] = [];
    for (const match of findAll(this.text, pattern)) {
      const { 0: written, index } = match;
      const insert = rewrite(written, match);
      if (insert.length !== written.length) edits.push({ from: index, to: index + written.length, insert });
      else
        for (let i = 0; i < insert.length; i++)
          edits.push({ from: index + i, to: index + i + 1, insert: insert.charAt(i) });
    }
    if (edits.length === 0) return this;
    const rewritten = new RewrittenText(this.text, edits);
    rewritten.#earlier = this;
    return rewritten;
  }

  /** Where the insert of the edit at this index starts in `text`. */
  startOfInsert(index: number): number {
    return this.#inserts[index]?.from ?? this.text.length;
  }

  isInserted(position: number): boolean {
    return !!rangeAt(this.#inserts, position);
  }

  /** Where a non-empty range came from. One that reaches into an insert takes in all that the insert replaced. */
  origin({ from, to }: Range): Range {
    const range = { from: this.#originOf(from).from, to: this.#originOf(to - 1).to };
    return this.#earlier?.origin(range) ?? range;
  }

  /**
   * The same edit in the original, or undefined if it would change an insert. An insertion stays with the
   * character before it.
   */
  editInOriginal(edit: Edit): Edit | undefined {
    const { from, to, insert } = edit;
    const last = lastFrom(this.#inserts, to - 1);
    if (last && from < last.to) return undefined;
    const end = this.#originOf(to - 1).to;
    return { from: end - (to - from), to: end, insert };
  }

  #originOf(position: number): Range {
    const last = lastFrom(this.#inserts, position);
    if (last && position < last.to) return last.edit;
    const from = last ? last.edit.to + position - last.to : position;
    return { from, to: from + 1 };
  }
}
