import { insertNewline, standardKeymap } from "@codemirror/commands";
import { type EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import type { Edit } from "../text/edit.ts";
import { standIns } from "./bracket-stand-in.ts";
import { wakeAfterComposition } from "./composition.ts";
import { withPlainLineEnds } from "./control-characters.ts";

/** The scope of the keys that also work while the focus is outside the text. */
export const PAGE_SCOPE = "page";

/** Browsers and their add-ons may send what these features see to a server. */
export const NO_OUTSIDE_HELP = {
  spellcheck: "false",
  autocorrect: "off",
  writingsuggestions: "false",
  translate: "no",
  "data-gramm": "false",
  "data-lt-active": "false",
};

/** True of a selection such as a bold label with the space after it. */
function isSelectionInPieces(view: EditorView): boolean {
  const { from, to } = view.state.selection.main;
  return from < to && view.domAtPos(from, 1).node !== view.domAtPos(to, -1).node;
}

/**
 * Chrome rebuilds a line to type over a selection that is drawn in pieces. That adds a line end, or leaves an input
 * method's first letter behind. Several lines in one input, as system dictation sends them, are taken here too: see
 * `keepingLineEnds`.
 */
const typingOver: Extension = [
  EditorView.domEventHandlers({
    beforeinput({ inputType, data }, view) {
      if (inputType !== "insertText" || data === null) return false;
      const text = withPlainLineEnds(data);
      if (!text.includes("\n") && !isSelectionInPieces(view)) return false;
      view.dispatch(view.state.replaceSelection(text), { userEvent: "input.type", scrollIntoView: true });
      return true;
    },
  }),
  EditorView.domEventObservers({
    compositionstart(_, view) {
      if (!isSelectionInPieces(view)) return;
      const { from, to } = view.state.selection.main;
      // One letter is left to write over, so that a cell is not emptied and drawn anew under the input method.
      const head = from + (/^./u.exec(view.state.sliceDoc(from, from + 2))?.[0].length ?? 0);
      view.dispatch({
        changes: { from: head, to },
        selection: { anchor: from, head },
        userEvent: "input.type",
      });
    },
  }),
];

/** How much of `read` spells `known`, but for line ends that it has lost. Undefined if it does not begin so. */
function lengthSpelling(known: readonly string[], read: readonly string[]): number | undefined {
  let length = 0;
  for (const unit of known) {
    if (unit === read[length]) length += 1;
    else if (unit !== "\n") return undefined;
  }
  return length;
}

/** A change that reaches beyond the cursor's lines only by losing line ends, cut down to those lines. */
function withinCursorLines({ doc, selection: { main } }: EditorState, read: Edit): Edit {
  const { from, to, insert } = read;
  const [start, end] = [Math.max(from, doc.lineAt(main.from).from), Math.min(to, doc.lineAt(main.to).to)];
  if ((start === from && end === to) || start > end || !insert.includes("\n")) return read;
  const before = lengthSpelling(doc.sliceString(from, start).split(""), insert.split(""));
  const rest = insert.slice(before);
  const after = lengthSpelling(doc.sliceString(end, to).split("").reverse(), rest.split("").reverse());
  if (before === undefined || after === undefined) return read;
  return { from: start, to: end, insert: rest.slice(0, rest.length - after) };
}

/** True if the browser has left the last line empty and put the new lines under it. */
function skipsLastLine(view: EditorView, { from, to, insert }: Edit): boolean {
  const { doc } = view.state;
  if (to < doc.length || from !== doc.lineAt(to).from) return false;
  const above = [...view.contentDOM.children].at(-insert.split("\n").length - 1);
  return above?.matches(".cm-line") === true && above.textContent === "" && view.posAtDOM(above) === from;
}

/**
 * When the browser itself has put in several lines, as for an input method or an add-on, CodeMirror reads all that is
 * drawn again. It loses a line end where the drawn part begins or ends, and that of an empty last line.
 */
const keepingLineEnds = EditorView.inputHandler.of((view, readFrom, readTo, text) => {
  const read = { from: readFrom, to: readTo, insert: text };
  const near = withinCursorLines(view.state, read);
  const changes = skipsLastLine(view, near) ? { ...near, insert: `\n${near.insert}` } : near;
  if (changes === read) return false;
  const { from, to, insert } = changes;
  view.dispatch({
    changes,
    selection: { anchor: Math.max(from, from + insert.length - (to - view.state.selection.main.to)) },
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
});

/** What every place to type in has: the text itself, and each row of a split sentence. */
export const typing: Extension = [
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ ...NO_OUTSIDE_HELP, tabindex: "0" }),
  highlightSpecialChars(),
  wakeAfterComposition,
  typingOver,
  keepingLineEnds,
  standIns,
  Prec.low(
    keymap.of([
      // The standard Enter indents, and would strip the spaces that legal text is laid out with.
      { key: "Enter", run: insertNewline, shift: insertNewline },
      ...standardKeymap,
    ]),
  ),
];
