import type { FoldedRange } from "../text/folded.ts";
import type { LineLayout } from "../text/layout.ts";
import type { Range } from "../text/range.ts";
import { Memo } from "./memo.ts";
import type { Binding } from "./references/binding.ts";
import type { Reference } from "./references/reference.ts";
import type { Label } from "./scan/label.ts";
import type { Scan } from "./scan/scan.ts";
import { bodyOf, type Holder } from "./tree/provision.ts";

/**
 * What a line is in its document.
 * - `text`: a provision's own words, or prose.
 * - `heading`: the law's title, or the heading of a chapter, supplement or appendix.
 * - `note`: no part of the law, such as a history note or （略）.
 * - `aside`: a footnote, endnote or text box, which may cite the law but holds no provision of it.
 */
export type Role =
  "blank" | "contents" | "heading" | "caption" | "text" | "cell" | "note" | "instruction" | "aside";

/**
 * One line of a `Law`. The object stays the same while its words are edited, which is how provisions keep their
 * identity. Only `src/law` writes to it.
 */
export class Line implements Range {
  scan: Scan;
  index = 0;
  from = 0;
  /** What the file that it came from says of it. */
  layout: Omit<LineLayout, "line"> | undefined;

  role: Role = "blank";
  /** The innermost provision that it belongs to, or else its body. */
  holder!: Holder;
  /** The reading of its label that fits the document, if any does. */
  label: Label | undefined;
  /** Where its words begin in the folded text, after any label. */
  wordsStart = 0;
  /** True if it speaks of another law's provisions, as an amendment's instructions do. */
  isForeign = false;
  /** The line whose sentence it goes on with, in a text that has the line breaks of its pages. */
  continues: Line | undefined;
  references: readonly Reference[] = [];

  /** What its citations meant when they were written, in order. */
  bindings: readonly Binding[] = [];
  /** The version of the law in which it first opened a provision. */
  since: number | undefined;
  /** True once it has opened a provision of a list that had all its numbers from 1 on. */
  wasInWholeList = false;
  /** Set once it is taken out: the line that it stood after, and the one that its words were moved to. */
  removal: { readonly after: Line | undefined; movedTo?: Line } | undefined;

  #derived = new Memo();

  constructor(scan: Scan) {
    this.scan = scan;
  }

  get text(): string {
    return this.scan.text;
  }

  get to(): number {
    return this.from + this.scan.text.length;
  }

  /** True if it holds a label, perhaps with a caption, and leaves the provision's words to the next line. */
  get isBareLabel(): boolean {
    return this.label !== undefined && this.scan.folded.slice(this.wordsStart).trim() === "";
  }

  /** True of a provision's words, and of a whole sentence in a table, its notes or a form. Their other lines abbreviate. */
  get isProse(): boolean {
    const isInTableOrForm =
      this.role === "cell" || (this.role === "text" && bodyOf(this.holder).kind === "appendix");
    return isInTableOrForm ? this.scan.endsSentence : this.role === "text";
  }

  rewrite(scan: Scan): void {
    this.scan = scan;
    this.#derived = new Memo();
  }

  /** Where a stretch of the folded text lies in the document. */
  rangeOf(folded: FoldedRange): Range {
    const { from, to } = this.scan.rangeOf(folded);
    return { from: this.from + from, to: this.from + to };
  }

  /** A stretch of the folded text as it was typed. */
  typed(folded: FoldedRange): string {
    const { from, to } = this.scan.rangeOf(folded);
    return this.text.slice(from, to);
  }

  /** What `compute` says of the line's text. It runs again only after an edit, or for another `dependency`. */
  derive<T>(compute: (scan: Scan) => T): T;
  derive<T, D>(compute: (scan: Scan, dependency: D) => T, dependency: D): T;
  derive<T>(compute: (scan: Scan, dependency: unknown) => T, dependency?: unknown): T {
    return this.#derived.get(compute, dependency, () => compute(this.scan, dependency));
  }
}
