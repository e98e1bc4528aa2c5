import { EditorSelection, type Extension, type TransactionSpec } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { Range } from "../text/range.ts";
import { ValueField } from "./value-field.ts";

/** The words that a list has led to. They stay marked until the cursor moves or the text changes. */
export const pointedAt = new ValueField<Range | undefined>(undefined, (range, { docChanged, selection }) =>
  docChanged || selection ? undefined : range,
);

/** Shows some words and puts the cursor before them. They are not selected, so a stray key cannot replace them. */
export const pointAt = ({ from, to }: Range): TransactionSpec => ({
  selection: { anchor: from },
  effects: [
    pointedAt.set.of({ from, to }),
    EditorView.scrollIntoView(EditorSelection.range(from, to), { y: "center" }),
  ],
});

const MARK = Decoration.mark({ class: "cm-pointedAt" });

export const pointing: Extension = [
  pointedAt.field,
  EditorView.decorations.from(pointedAt.field, (range) =>
    range ? Decoration.set(MARK.range(range.from, range.to)) : Decoration.none,
  ),
];
