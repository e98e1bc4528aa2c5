import type { ChangeDesc, EditorState } from "@codemirror/state";
import type { Rejection, Slice } from "../engine/rejections.ts";
import type { Acceptance } from "../storage/content.ts";
import { ChangeIndex } from "./change-index.ts";
import { ValueField } from "./value-field.ts";

export const rejections = new ValueField<readonly Rejection[]>([]);

export const disabledRules = new ValueField<readonly string[]>([]);

export function movedAcceptances(accepted: readonly Acceptance[], changes: ChangeDesc): Acceptance[] {
  const index = new ChangeIndex(changes);
  return accepted.map((acceptance) => ({ ...acceptance, at: index.map(acceptance.at) }));
}

export const acceptances = new ValueField<readonly Acceptance[]>([], (accepted, { docChanged, changes }) =>
  docChanged ? movedAcceptances(accepted, changes) : accepted,
);

/** A position in each sentence that is laid out split. */
export const splitAnchors = new ValueField<readonly number[]>([], (anchors, { docChanged, changes }) => {
  if (!docChanged) return anchors;
  const index = new ChangeIndex(changes);
  return anchors.filter((from) => !index.alters({ from, to: from + 1 })).map((from) => index.map(from));
});

export const sliceOf =
  (state: EditorState): Slice =>
  (from, to) =>
    state.sliceDoc(from, to);
