import type { EditorState, Line } from "@codemirror/state";
import { Decoration } from "@codemirror/view";
import { shift } from "../text/range.ts";
import { standIn } from "./bracket-stand-in.ts";
import { decorationsInView } from "./composition.ts";
import { bracketsOf, linesInView } from "./paragraph-structure.ts";
import { ValueField } from "./value-field.ts";

export const isFolded = new ValueField(false);

function folds(state: EditorState, line: Line) {
  return bracketsOf(line).flatMap((bracket) => {
    const label = `${line.text[bracket.from]}…${line.text[bracket.to - 1]}`;
    return standIn(state, shift(bracket, line.from), label);
  });
}

/** While `isFolded` is set, hides inner expressions so that the main clause reads alone. */
export const bracketFolding = [
  isFolded.field,
  decorationsInView(
    (view) =>
      view.state.field(isFolded.field)
        ? Decoration.set(linesInView(view).flatMap((line) => folds(view.state, line)))
        : Decoration.none,
    (state) => [state.field(isFolded.field), state.selection],
  ),
];
