import { insertNewline, standardKeymap } from "@codemirror/commands";
import { type Extension, Prec } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import { standIns } from "./bracket-stand-in.ts";
import { wakeAfterComposition } from "./composition.ts";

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
 * method's first letter behind. It also splits a line for each line end in one input, as system dictation sends it,
 * and CodeMirror then misreads the line ends that a table hides.
 */
const typingOver: Extension = [
  EditorView.domEventHandlers({
    beforeinput({ inputType, data }, view) {
      if (inputType !== "insertText" || data === null) return false;
      if (!/[\r\n]/.test(data) && !isSelectionInPieces(view)) return false;
      view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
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

/** What every place to type in has: the text itself, and each row of a split sentence. */
export const typing: Extension = [
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ ...NO_OUTSIDE_HELP, tabindex: "0" }),
  highlightSpecialChars(),
  wakeAfterComposition,
  typingOver,
  standIns,
  Prec.low(
    keymap.of([
      // The standard Enter indents, and would strip the spaces that legal text is laid out with.
      { key: "Enter", run: insertNewline, shift: insertNewline },
      ...standardKeymap,
    ]),
  ),
];
