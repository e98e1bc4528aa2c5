import { applyEdits, type Edit } from "./edit.ts";
import { indexAt, type Range, rangeAt } from "./range.ts";

/** A whole document with some edits made, from which further edits can be taken back to the original. */
export class RewrittenText {
  readonly text: string;
  /** Where each edit's insert stands in `text`. */
  readonly #inserts: readonly (Range & { readonly edit: Edit })[];

  /** The edits are in order and do not overlap. */
  constructor(original: string, edits: readonly Edit[]) {
    let drift = 0;
    this.text = applyEdits(original, edits);
    this.#inserts = edits.map((edit) => {
      const from = edit.from + drift;
      drift += edit.insert.length - (edit.to - edit.from);
      return { from, to: edit.to + drift, edit };
    });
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
    return { from: this.#originOf(from).from, to: this.#originOf(to - 1).to };
  }

  /**
   * The same edit in the original, or undefined if it would change an insert. An insertion stays with the
   * character before it.
   */
  editInOriginal(edit: Edit): Edit | undefined {
    const { from, to, insert } = edit;
    const last = this.#inserts[indexAt(this.#inserts, to - 1)];
    if (last && from < last.to) return undefined;
    const end = this.#originOf(to - 1).to;
    return { from: end - (to - from), to: end, insert };
  }

  #originOf(position: number): Range {
    const last = this.#inserts[indexAt(this.#inserts, position)];
    if (last && position < last.to) return last.edit;
    const from = last ? last.edit.to + position - last.to : position;
    return { from, to: from + 1 };
  }
}
