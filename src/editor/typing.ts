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
 * method's first letter behind. Several lines in one input, as system dictation sends them, are taken here too: see
 * `keepingFarLineEnds`.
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

/** How much of `read` spells `known`, but for line ends that it has lost. Undefined if it does not begin so. */
function lengthSpelling(known: readonly string[], read: readonly string[]): number | undefined {
  let length = 0;
  for (const unit of known) {
    if (unit === read[length]) length += 1;
    else if (unit !== "\n") return undefined;
  }
  return length;
}

/**
 * When the browser itself has put in several lines, as for an input method or an add-on, CodeMirror reads all that is
 * drawn again, and loses a line end where the drawn part begins or ends. This keeps such a change to the cursor's lines.
 */
const keepingFarLineEnds = EditorView.inputHandler.of((view, from, to, text) => {
  const { doc, selection } = view.state;
  const { main } = selection;
  const [start, end] = [Math.max(from, doc.lineAt(main.from).from), Math.min(to, doc.lineAt(main.to).to)];
  if ((start === from && end === to) || start > end || !text.includes("\n")) return false;
  const before = lengthSpelling(doc.sliceString(from, start).split(""), text.split(""));
  const rest = text.slice(before);
  const after = lengthSpelling(doc.sliceString(end, to).split("").reverse(), rest.split("").reverse());
  if (before === undefined || after === undefined) return false;
  const insert = rest.slice(0, rest.length - after);
  view.dispatch({
    changes: { from: start, to: end, insert },
    selection: { anchor: Math.max(start, start + insert.length - (end - main.to)) },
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
  keepingFarLineEnds,
  standIns,
  Prec.low(
    keymap.of([
      // The standard Enter indents, and would strip the spaces that legal text is laid out with.
      { key: "Enter", run: insertNewline, shift: insertNewline },
      ...standardKeymap,
    ]),
  ),
];
