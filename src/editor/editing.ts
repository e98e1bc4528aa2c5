import { historyKeymap } from "@codemirror/commands";
import { searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { lineMarks } from "./appearance.ts";
import { showingAsides } from "./asides.ts";
import { bracketFolding } from "./bracket-folding.ts";
import { bracketTints } from "./bracket-tints.ts";
import { diagnostics } from "./diagnostics.ts";
import { findAndReplace } from "./find.ts";
import { reviewKeymap } from "./navigation.ts";
import { pointing } from "./pointing.ts";
import { profile } from "./profile.ts";
import { putIn } from "./put-in.ts";
import { showingRemarks } from "./remark-view.ts";
import { scrollMarks } from "./scroll-marks.ts";
import { splitView } from "./split-view.ts";
import { tables } from "./tables/tools.ts";
import { typesetting } from "./typesetting.ts";
import { PAGE_SCOPE, typing } from "./typing.ts";

/** How a document is shown and typed in. */
export const editing: Extension = [
  EditorView.contentAttributes.compute([profile], (state) => ({
    lang: state.field(profile)?.language ?? "",
  })),
  findAndReplace,
  diagnostics,
  pointing,
  scrollMarks,
  lineMarks,
  typesetting,
  tables,
  typing,
  putIn,
  splitView,
  bracketFolding,
  bracketTints,
  showingAsides,
  showingRemarks,
  keymap.of([
    ...[...reviewKeymap, ...historyKeymap].map((binding) => ({ ...binding, scope: `editor ${PAGE_SCOPE}` })),
    ...searchKeymap,
  ]),
];
