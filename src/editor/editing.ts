import { historyKeymap, insertNewline, standardKeymap } from "@codemirror/commands";
import { search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import { bracketFolding } from "./bracket-folding.ts";
import { bracketTints } from "./bracket-tints.ts";
import { wakeAfterComposition } from "./composition.ts";
import { diagnostics } from "./diagnostics.ts";
import { reviewKeymap } from "./navigation.ts";
import { profile } from "./profile.ts";
import { splitView } from "./split-view.ts";

/** The scope of the keys that also work while the focus is outside the editor. */
export const PAGE_SCOPE = "page";

/** Browsers and their add-ons may send what these features see to a server. */
const NO_OUTSIDE_HELP = {
  spellcheck: "false",
  autocorrect: "off",
  writingsuggestions: "false",
  translate: "no",
  "data-gramm": "false",
  "data-lt-active": "false",
};

/** How a document is shown and typed in. */
export const editing: Extension = [
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ ...NO_OUTSIDE_HELP, tabindex: "0" }),
  EditorView.contentAttributes.compute([profile], (state) => ({
    lang: state.field(profile)?.language ?? "",
  })),
  highlightSpecialChars(),
  search({ top: true }),
  wakeAfterComposition,
  diagnostics,
  splitView,
  bracketFolding,
  bracketTints,
  keymap.of([
    ...[...reviewKeymap, ...historyKeymap].map((binding) => ({ ...binding, scope: `editor ${PAGE_SCOPE}` })),
    // The standard Enter indents, and would strip the spaces that legal text is laid out with.
    { key: "Enter", run: insertNewline, shift: insertNewline },
    ...standardKeymap,
    ...searchKeymap,
  ]),
];
