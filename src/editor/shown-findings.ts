import { type EditorState, type Extension, Facet, StateField, Transaction } from "@codemirror/state";
import type { CheckName } from "../checks/suggestion.ts";
import { dropDuplicateFixes } from "../engine/duplicate-fixes.ts";
import { disabledRules } from "./decisions.ts";
import { type Finding, findings } from "./findings.ts";
import { changesProfile } from "./profile.ts";
import { ValueField } from "./value-field.ts";

const NONE: readonly Finding[] = [];

const findingList = () =>
  Facet.define<readonly Finding[], readonly Finding[]>({ combine: ([list]) => list ?? NONE });

/** The findings that await a decision. */
export const openFindings = findingList();

/** The open findings that pass the filter. These are underlined, listed and walked through. */
export const shownFindings = findingList();

/** The shown finding that the keys act on: the one stepped to, or else the narrowest at the cursor. */
export const currentFinding = Facet.define<Finding | undefined, Finding | undefined>({
  combine: ([finding]) => finding,
});

export const checkFilter = new ValueField<CheckName | undefined>(undefined, (check, transaction) =>
  changesProfile(transaction) ? undefined : check,
);

/** The finding stepped to, until the cursor is moved. Each step gives a new object, even to the same finding. */
export const chosenFinding = new ValueField<Pick<Finding, "id"> | undefined>(
  undefined,
  (chosen, { selection }) => (selection ? undefined : chosen),
);

/** False while the cursor is only where opening or pasting a text left it, so that the list opens at its top. */
const isCursorPlaced = StateField.define<boolean>({
  create: () => false,
  update: (isPlaced, transaction) =>
    !transaction.isUserEvent("input.paste") &&
    (isPlaced || transaction.annotation(Transaction.userEvent) !== undefined),
});

/**
 * The findings of the rules that are on, one for each change. Rejected ones stay in, so that rejecting a change
 * does not bring up another check's suggestion of the same change.
 */
export function standingFindings(state: EditorState): Finding[] {
  const disabled = state.field(disabledRules.field);
  const enabled = state.field(findings).filter(({ rule }) => !disabled.includes(rule));
  return dropDuplicateFixes(enabled, (from, to) => state.sliceDoc(from, to));
}

const open = (state: EditorState) => standingFindings(state).filter(({ decision }) => decision === "open");

function shown(state: EditorState): readonly Finding[] {
  const only = state.field(checkFilter.field);
  return only ? state.facet(openFindings).filter(({ check }) => check === only) : state.facet(openFindings);
}

function current(state: EditorState): Finding | undefined {
  const all = state.facet(shownFindings);
  const chosen = state.field(chosenFinding.field);
  const head = state.field(isCursorPlaced) ? state.selection.main.head : -1;
  return (
    all.find(({ id }) => id === chosen?.id) ??
    all
      .filter(({ from, to }) => from <= head && head <= to)
      .sort((a, b) => a.to - a.from - (b.to - b.from))[0]
  );
}

export const showingFindings: Extension = [
  checkFilter.field,
  chosenFinding.field,
  isCursorPlaced,
  openFindings.compute([findings, disabledRules.field], open),
  shownFindings.compute([openFindings, checkFilter.field], shown),
  currentFinding.compute([shownFindings, chosenFinding.field, isCursorPlaced, "selection"], current),
];
