import type { Check } from "../src/checks/check.ts";
import { numbering } from "../src/checks/numbering/numbering.ts";
import { references } from "../src/checks/references/references.ts";
import { Law, type LawOptions, pinsOf } from "../src/law/index.ts";
import { applyEdits, type Edit } from "../src/text/edit.ts";
import { suggest } from "./check-tables.ts";

/** A document that is edited as in the editor, with one `Law` that is told of each change. */
export class Draft {
  text: string;
  readonly law: Law;
  readonly #undo: Edit[][] = [];

  constructor(text: string, background?: LawOptions) {
    this.text = text;
    this.law = new Law(text, background);
  }

  edit(edits: readonly Edit[], isReplay = false): this {
    let distance = 0;
    const inverse = edits.map(({ from, to, insert }) => {
      const undo = {
        from: from + distance,
        to: from + distance + insert.length,
        insert: this.text.slice(from, to),
      };
      distance += insert.length - (to - from);
      return undo;
    });
    if (!isReplay) this.#undo.push(inverse);
    this.text = applyEdits(this.text, edits);
    this.law.update([{ edits, isReplay }]);
    return this;
  }

  /** Changes the first occurrence of `old` as a user would, retyping only what differs. */
  replace(old: string, text: string): this {
    let [start, end] = [0, 0];
    const shorter = Math.min(old.length, text.length);
    while (end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
    while (start + end < shorter && old[start] === text[start]) start++;
    const from = this.#find(old);
    return this.edit([
      { from: from + start, to: from + old.length - end, insert: text.slice(start, text.length - end) },
    ]);
  }

  insertBefore(words: string, insert: string): this {
    const from = this.#find(words);
    return this.edit([{ from, to: from, insert }]);
  }

  insertAfter(words: string, insert: string): this {
    const from = this.#find(words) + words.length;
    return this.edit([{ from, to: from, insert }]);
  }

  undoAll(): void {
    for (const edits of this.#undo.splice(0).reverse()) this.edit(edits, true);
  }

  /** The same document when it is next opened. */
  reopened(): Draft {
    return new Draft(this.text, { pins: pinsOf(this.law.lines) });
  }

  /** Accepts the first renumbering, if there is one. */
  async renumber() {
    return this.#acceptFirst(numbering);
  }

  /** Accepts renumberings and then mended references, until none is left. */
  async acceptAll(): Promise<void> {
    for (let left = 200; (await this.renumber()) ?? (await this.#acceptFirst(references)); left--) {
      if (left === 0) throw new Error(`The suggestions do not end:\n${this.text}`);
    }
  }

  /** What the check of references underlines. */
  async marked(): Promise<string[]> {
    return (await this.#found(references)).map(({ from, to }) => this.text.slice(from, to));
  }

  async #acceptFirst<D>(check: Check<D>) {
    const first = (await this.#found(check)).find(({ edits }) => edits.length > 0);
    if (first) this.edit(first.edits);
    return first;
  }

  /** What edits and numbering show. The sense of made-up sentences is beside the point. */
  async #found<D>(check: Check<D>) {
    return (await suggest(check, this.law)).filter(({ rule }) => /missing|stale|numbering/.test(rule));
  }

  #find(words: string): number {
    const at = this.text.indexOf(words);
    if (at < 0) throw new Error(`Not in the text: ${words}`);
    return at;
  }
}
