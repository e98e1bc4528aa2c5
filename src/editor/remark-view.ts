import type { EditorState, Extension, TransactionSpec } from "@codemirror/state";
import { Decoration, EditorView, keymap, showTooltip, type Tooltip, WidgetType } from "@codemirror/view";
import type { Locale } from "../text/locale.ts";
import { element } from "./element.ts";
import { headingFor, REMARK_WORDING } from "./remark-wording.ts";
import { draftNote, editNote, type OpenRemark, quoteOf, remarks, saveNote, startNote } from "./remarks.ts";
import { drawnLineEnd, drawnTables } from "./tables/drawing.ts";
import { PAGE_SCOPE } from "./typing.ts";
import { ValueField } from "./value-field.ts";
import { editorLocale } from "./wording.ts";

const HIGHLIGHT = Decoration.mark({ class: "cm-remarked" });

/** What is drawn of a remark. It holds no offsets, so that typing elsewhere does not draw it again. */
interface Shown extends Pick<OpenRemark, "id" | "author" | "text" | "isResolved"> {
  readonly quote: string;
}

function button(view: EditorView, label: string, act: (state: EditorState) => TransactionSpec): HTMLElement {
  const made = element("button", "button quiet", label);
  // The text keeps the focus and its selection.
  made.addEventListener("mousedown", (event) => event.preventDefault());
  made.addEventListener("click", () => {
    view.focus();
    view.dispatch(act(view.state));
  });
  return made;
}

/** The remarks on one paragraph, under it. */
class RemarksWidget extends WidgetType {
  readonly #shown: readonly Shown[];
  readonly #locale: Locale;

  constructor(shown: readonly Shown[], locale: Locale) {
    super();
    this.#shown = shown;
    this.#locale = locale;
  }

  override eq(other: RemarksWidget): boolean {
    return this.#locale === other.#locale && JSON.stringify(this.#shown) === JSON.stringify(other.#shown);
  }

  toDOM(view: EditorView): HTMLElement {
    const wording = REMARK_WORDING[this.#locale];
    const rows = this.#shown.map((shown) => {
      const { id, author, text, quote, isResolved } = shown;
      const noteIn = (state: EditorState) => state.field(remarks).find((one) => one.id === id) as OpenRemark;
      const name = element("b", "", headingFor(shown, this.#locale));
      const head = element("div", "remark-head", name, element("span", "remark-quote", quote));
      if (author === undefined) {
        head.append(
          button(view, wording.edit, (state) => editNote(noteIn(state))),
          button(view, wording.delete, (state) => saveNote(state, noteIn(state), "")),
        );
      }
      const row = element("div", "remark", head, element("p", "remark-text", text));
      row.toggleAttribute("data-resolved", isResolved === true);
      return Object.assign(row, { role: "note" });
    });
    return element("div", "cm-remarks", ...rows);
  }
}

const decorations = EditorView.decorations.compute([remarks, drawnTables, editorLocale], (state) => {
  const all = state.field(remarks).filter(({ change }) => !change);
  const byParagraph = new Map<number, Shown[]>();
  for (const remark of all) {
    const { id, author, text, isResolved, from, to } = remark;
    const end = drawnLineEnd(state, Math.max(from, to - 1));
    const shown = { id, author, text, isResolved, quote: quoteOf(state, remark) };
    if (!byParagraph.get(end)?.push(shown)) byParagraph.set(end, [shown]);
  }
  const widgets = Array.from(byParagraph, ([end, shown]) => {
    const widget = new RemarksWidget(shown, state.facet(editorLocale));
    // On a key press, CodeMirror loses the line end that follows a block. So the block goes after the line end, and
    // before the name of an aside.
    return end < state.doc.length
      ? Decoration.widget({ widget, block: true, side: -2 }).range(end + 1)
      : Decoration.widget({ widget, block: true, side: 1 }).range(end);
  });
  const highlights = all.flatMap(({ from, to, isResolved }) =>
    from < to && !isResolved ? HIGHLIGHT.range(from, to) : [],
  );
  return Decoration.set([...highlights, ...widgets], true);
});

/** Words that a tracked change deleted. The style sheet draws them, so that they cannot be copied as text. */
class DeletionWidget extends WidgetType {
  readonly #words: string;
  readonly #title: string;

  constructor(words: string, title: string) {
    super();
    this.#words = words;
    this.#title = title;
  }

  override eq(other: DeletionWidget): boolean {
    return this.#words === other.#words && this.#title === other.#title;
  }

  toDOM(): HTMLElement {
    const drawn = Object.assign(element("del", "cm-trackedDeletion"), { title: this.#title });
    drawn.dataset.words = this.#words.replaceAll("¶", "¶\n");
    return drawn;
  }
}

const trackedChanges = EditorView.decorations.compute([remarks, editorLocale], (state) => {
  const drawn = state.field(remarks).flatMap((remark) => {
    const { change, from, to, text } = remark;
    if (!change) return [];
    const title = headingFor(remark, state.facet(editorLocale));
    // At the start of a line it leans right, so that it stays inside a table's cell.
    const side = state.doc.lineAt(from).from === from ? 1 : -1;
    if (change === "deleted")
      return Decoration.widget({ widget: new DeletionWidget(text, title), side }).range(from);
    return from < to
      ? Decoration.mark({ class: "cm-trackedInsertion", attributes: { title } }).range(from, to)
      : [];
  });
  return Decoration.set(drawn, true);
});

/** True while the user has selected a part of the text by hand, as one does to say something about it. */
const isSelecting = new ValueField(false, (was, transaction) => {
  const { selection, docChanged, newDoc, effects } = transaction;
  if (!selection) return was && !docChanged && !effects.some((effect) => effect.is(draftNote.set));
  const { from, to } = selection.main;
  const isByHand = transaction.isUserEvent("select") && !transaction.isUserEvent("select.search");
  return isByHand && from < to && to - from < newDoc.length;
});

function createOffer(view: EditorView): ReturnType<Tooltip["create"]> {
  const label = REMARK_WORDING[view.state.facet(editorLocale)].addNote;
  return { dom: element("div", "cm-noteOffer", button(view, label, startNote)), offset: { x: 0, y: 10 } };
}

/** Shows each remark at its words, and offers to put a note on what is selected. */
export const showingRemarks: Extension = [
  decorations,
  trackedChanges,
  isSelecting.field,
  showTooltip.compute([isSelecting.field, "selection"], (state) =>
    state.field(isSelecting.field) ? { pos: state.selection.main.to, create: createOffer } : null,
  ),
  keymap.of([
    {
      key: "Mod-Alt-m",
      scope: `editor ${PAGE_SCOPE}`,
      run(view) {
        view.dispatch(startNote(view.state));
        return true;
      },
    },
  ]),
];
