import { invertedEffects } from "@codemirror/commands";
import { ChangeSet, type EditorState, type Extension, StateField, type Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Source } from "../law/index.ts";
import type { Content } from "../storage/content.ts";
import type { Edit } from "../text/edit.ts";
import type { Layout } from "../text/layout.ts";
import { PositionMap } from "./change-index.ts";
import { bringsNewDocument, layoutOf } from "./law-link.ts";
import { LEAST_LIKENESS, likeness } from "./likeness.ts";
import { ValueField } from "./value-field.ts";

/** A text that has grown to so many times its first length was written here, and not brought in for review. */
const MOST_GROWTH = 3;

/** The changes that lead back to the text as it was pasted. Unlike a copy of that text, they cost little to store. */
const wayBack = new ValueField(ChangeSet.empty(0), (back, transaction) => {
  const { docChanged, changes, startState, newDoc } = transaction;
  if (!docChanged) return back;
  return bringsNewDocument(transaction)
    ? ChangeSet.empty(newDoc.length)
    : changes.invert(startState.doc).compose(back);
});

/** The layout of the text as it was pasted. Undefined for a document that was stored without it. */
const pastedLayout = new ValueField<Layout | undefined>(undefined, (marks, transaction) =>
  transaction.docChanged && bringsNewDocument(transaction) ? layoutOf(transaction.state) : marks,
);

export const layoutOfPasted = (state: EditorState) => state.field(pastedLayout.field);

/** Remembers the text as it was pasted, so that Word can show every edit since, also after a reload. */
export const keepingPastedVersion = ({
  text,
  layout,
  editsToPasted = [],
  layoutOfPasted: stored,
}: Content): Extension => [
  erased,
  wayBack.undoable(ChangeSet.of(editsToPasted, text.length)),
  pastedLayout.field.init(() => (editsToPasted.length > 0 ? stored : layout)),
  invertedEffects.of((transaction) =>
    transaction.docChanged &&
    (bringsNewDocument(transaction) || transaction.effects.some((effect) => effect.is(pastedLayout.set)))
      ? [
          wayBack.set.of(transaction.startState.field(wayBack.field)),
          pastedLayout.set.of(layoutOfPasted(transaction.startState)),
        ]
      : [],
  ),
];

/** A shorter text is no version of anything. */
const SHORTEST_KEPT = 20;

/** The state before the whole text was deleted, for as long as there is next to no text. */
const erased = StateField.define<EditorState | undefined>({
  create: () => undefined,
  update(before, { startState, newDoc }) {
    if (newDoc.length >= SHORTEST_KEPT) return undefined;
    return startState.doc.length >= SHORTEST_KEPT && newDoc.length * 2 < startState.doc.length
      ? startState
      : before;
  },
});

/** The state whose whole text a paste takes the place of, at once or, if it revises that text, after deleting it. */
export function pastedOver(transaction: Transaction): EditorState | undefined {
  const { startState, newDoc } = transaction;
  if (!transaction.isUserEvent("input.paste") || !bringsNewDocument(transaction)) return undefined;
  const isOver = startState.doc.length >= SHORTEST_KEPT && !startState.selection.main.empty;
  const before = isOver ? startState : startState.field(erased);
  if (!before || before.doc.eq(newDoc)) return undefined;
  return isOver || likeness(before.doc.toString(), newDoc.toString()) > LEAST_LIKENESS ? before : undefined;
}

export const onPasteOver = (keep: (before: EditorState) => void): Extension =>
  EditorView.updateListener.of(({ transactions }) => {
    for (const before of transactions.map(pastedOver)) if (before) keep(before);
  });

export function editsToPasted(state: EditorState): Edit[] {
  const edits: Edit[] = [];
  state
    .field(wayBack.field)
    .iterChanges((from, to, _from, _to, text) => edits.push({ from, to, insert: text.toString() }));
  return edits;
}

/** Undefined if the text has not been edited, or was mostly typed here. */
export function pastedVersion(state: EditorState): Source | undefined {
  const back = state.field(wayBack.field);
  if (back.empty || back.newLength * MOST_GROWTH < state.doc.length) return undefined;
  const doc = back.apply(state.doc);
  const positions = new PositionMap(back);
  const lineThen = (line: number) => doc.lineAt(positions.map(state.doc.line(line + 1).from, -1)).number - 1;
  return {
    text: doc.toString(),
    layout:
      layoutOfPasted(state) ?? layoutOf(state).map((marks) => ({ ...marks, line: lineThen(marks.line) })),
  };
}
