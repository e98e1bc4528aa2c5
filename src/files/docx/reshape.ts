// Puts in and takes out whole rows and paragraphs, which no edit of words can. That comes before the words are written.
import { Law, type Source } from "../../law/index.ts";
import { applyEdits, type Edit } from "../../text/edit.ts";
import type { Aside, Layout } from "../../text/layout.ts";
import { byStart, rangeAt } from "../../text/range.ts";
import type { SideEffect } from "../file.ts";
import { layoutOfLines } from "../layout.ts";
import { docxLayout, shownText } from "./content.ts";
import { Markup } from "./markup.ts";
import { paragraphEdits, RowWriter, rowEdits, strandedEdits } from "./rows.ts";
import type { Segment } from "./segments.ts";
import type { WordFile } from "./word-file.ts";

const keyOf = (aside: Aside | undefined) => aside && aside.kind + aside.number;

/** As in Word, a note, text box or picture goes with its row. The editor still shows its lines, so they are cut here. */
export class Reshaper {
  /** What went unseen. */
  readonly sideEffects: SideEffect[] = [];
  /** The edits of the editor's text that give `edited`. */
  cuts: readonly Edit[] = [];
  /** The editor's text without the asides that went. */
  edited: { readonly text: string; readonly layout: Layout };
  readonly #inEditor: Reshaper["edited"];
  readonly #file: WordFile;
  readonly #signature: string;
  readonly #isTracked: boolean;
  /** The editor's asides that the file still has, in the order of both. */
  #asides: string[];

  constructor(file: WordFile, edited: Reshaper["edited"], signature: string, isTracked: boolean) {
    [this.#file, this.#signature, this.#isTracked] = [file, signature, isTracked];
    this.edited = this.#inEditor = edited;
    this.#asides = [...new Set(edited.layout.flatMap(({ aside }) => keyOf(aside) ?? []))];
  }

  /** Gives the file the tables and rows of the edited text. */
  fitTables(): void {
    const read = () => ({ text: shownText(this.#file.content), layout: docxLayout(this.#file.content) });
    if (![read(), this.edited].some(({ layout }) => layout.some(({ cell }) => cell))) return;
    const lawOf = ({ text, layout }: Source) => new Law(text, { layout });
    const now = lawOf(this.edited);
    let old: Law | undefined;
    for (const editsOf of [rowEdits, paragraphEdits]) {
      old ??= lawOf(read());
      if (this.#apply(editsOf(this.#writer(), old, now))) old = undefined;
    }
  }

  /** True if it took out paragraphs that the segments could not. */
  dropStranded(segments: readonly Segment[]): boolean {
    return this.#apply(strandedEdits(this.#writer(), segments));
  }

  #writer(): RowWriter {
    return new RowWriter(this.#file, this.#signature, this.#isTracked);
  }

  #apply(edits: readonly Edit[]): boolean {
    if (edits.length === 0) return false;
    const file = this.#file;
    const { pieces, asides } = file.content;
    const removals = edits.filter(({ from, to }) => from < to).sort(byStart);
    const at = (from: number) => Math.min(from, this.edited.text.length);
    for (const { omission, element, from } of pieces)
      if (omission && rangeAt(removals, element.from))
        this.sideEffects.push({ kind: omission, at: at(from), isRemoved: true });
    const isGone = asides.map(({ mark }) => rangeAt(removals, mark.from) !== undefined);
    const notes = asides.filter(
      ({ anchor }, i) => isGone[i] && anchor.kind !== "textBox" && !this.#isTracked,
    );
    // Word keeps a second copy of a text box for older programs.
    const markup = new Markup(file.source, this.#signature);
    markup.include(edits.toSorted(byStart));
    const copies = asides
      .filter(({ element }, i) => !isGone[i] && edits.some(({ from }) => rangeAt([element], from)))
      .flatMap(({ element, copies }) =>
        copies.map(({ from, to }) => ({ from, to, insert: markup.duplicate(element) })),
      );
    const emptied = notes.map(({ element: { from, to } }) => ({ from, to, insert: "" }));
    const outside = edits.filter(({ from }) => !emptied.some((note) => rangeAt([note], from)));
    file.edit([...outside, ...copies, ...emptied], { showsEmptied: false });
    if (isGone.includes(true) && this.#asides.length === asides.length) this.#cut(isGone);
    return true;
  }

  #cut(isGone: readonly boolean[]): void {
    this.#asides = this.#asides.filter((_, i) => !isGone[i]);
    const kept = new Set([undefined, ...this.#asides]);
    const { text, layout } = this.#inEditor;
    const marks = new Map(layout.map((one) => [one.line, one]));
    let end = -1;
    const lines = text.split("\n").map(({ length }, line) => {
      end += length + 1;
      return { cut: { from: end - length - 1, to: end, insert: "" }, marks: marks.get(line) };
    });
    const stays = ({ marks }: (typeof lines)[number]) => kept.has(keyOf(marks?.aside));
    this.cuts = lines.flatMap((line) => (stays(line) ? [] : line.cut));
    this.edited = {
      text: applyEdits(text, this.cuts),
      layout: layoutOfLines(lines.filter(stays).map(({ marks }) => marks)),
    };
  }
}
