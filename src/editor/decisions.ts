import type { ChangeSet, EditorState } from "@codemirror/state";
import { ruleOf } from "../checks/checks.ts";
import type { Suggestion } from "../checks/suggestion.ts";
import { type Decision, entryOf, localEdits } from "../files/report/entry.ts";
import type { BlanketRejection, DecidedPlace } from "../storage/content.ts";
import type { Edit } from "../text/edit.ts";
import { byPosition, overlaps, type Range } from "../text/range.ts";
import { ChangeIndex } from "./change-index.ts";
import { decidedPlaces } from "./decided-places.ts";
import { ValueField } from "./value-field.ts";

export const blanketRejections = new ValueField<readonly BlanketRejection[]>([]);

export const disabledRules = new ValueField<readonly string[]>([]);

/** What is written at the underline. The other edits of a renumbering come and go with the text that cites it. */
const replacementOf = (suggestion: Suggestion) =>
  (localEdits(suggestion)[0] ?? suggestion.edits[0])?.insert ?? "";

/** A suggestion as rejections may know it: earlier releases stored its first edit, wherever that was. */
const storedFormsOf = (suggestion: Suggestion): Suggestion[] =>
  suggestion.edits.length > 1
    ? [suggestion, { ...suggestion, edits: suggestion.edits.slice(0, 1) }]
    : [suggestion];

/** The rejection of this suggestion and of all like it. */
export const blanketFor = (state: EditorState, subject: Suggestion | DecidedPlace): BlanketRejection => ({
  rule: subject.rule,
  text: state.sliceDoc(subject.from, subject.to),
  replacement: "edits" in subject ? replacementOf(subject) : subject.replacement,
});

/** Spaces and commas come and go as a text is corrected, and do not make its words other words. */
const likenessOf = ({ rule, text, replacement }: BlanketRejection) =>
  [rule, text.replace(/[\s,、，､]/g, ""), replacement].join("\n");

/** A test for the suggestions and the places that one of these rejections covers. */
export function coveredBy(state: EditorState, blankets: readonly BlanketRejection[]) {
  const rejected = new Set(blankets.map(likenessOf));
  return (subject: Suggestion | DecidedPlace) =>
    rejected.size > 0 &&
    ("edits" in subject ? storedFormsOf(subject) : [subject]).some((form) =>
      rejected.has(likenessOf(blanketFor(state, form))),
    );
}

/**
 * Looks up the decision that was made on a suggestion in its own place. One on a sentence holds while anything
 * is left of the sentence. An accepted change matches nothing: its suggestion is gone.
 */
export function placeFinder(state: EditorState): (suggestion: Suggestion) => DecidedPlace | undefined {
  const keyOf = (rule: string, { from, to }: Range, replacement: string) =>
    `${rule} ${from} ${to} ${replacement}`;
  const places = decidedPlaces(state);
  const sentences = places.filter((place) => ruleOf(place)?.splitsSentence);
  const rejected = new Map(
    places
      .filter(({ decision }) => decision === "rejected")
      .map((place) => [keyOf(place.rule, place, place.replacement), place]),
  );
  return (suggestion) =>
    ruleOf(suggestion)?.splitsSentence
      ? sentences.findLast((place) => place.rule === suggestion.rule && overlaps(place, suggestion))
      : storedFormsOf(suggestion)
          .map((form) => rejected.get(keyOf(form.rule, form, replacementOf(form))))
          .find(Boolean);
}

/** Tells what the user has decided about a suggestion, in its place or for the whole document. */
export function decisionFinder(state: EditorState): (suggestion: Suggestion) => Decision {
  const placeOf = placeFinder(state);
  const isCovered = coveredBy(state, state.field(blanketRejections.field));
  return (suggestion) => placeOf(suggestion)?.decision ?? (isCovered(suggestion) ? "rejected" : "open");
}

/** The sentences that are laid out split. */
export const splitPlaces = (state: EditorState) =>
  decidedPlaces(state).filter((place) => place.decision === "accepted" && ruleOf(place)?.splitsSentence);

/** Records one decision on each of the suggestions, at their underlined words. */
export function recordDecisions(
  state: EditorState,
  suggestions: readonly Suggestion[],
  decision: Decision,
): DecidedPlace[] {
  const text = state.doc.toString();
  return suggestions.map((suggestion) => ({
    ...entryOf(text, suggestion, decision),
    rule: suggestion.rule,
    replacement: replacementOf(suggestion),
  }));
}

/** Records accepted suggestions at what `changes` write for them, or around what they delete. */
export function acceptedPlaces(
  state: EditorState,
  accepted: readonly Suggestion[],
  changes: ChangeSet,
): DecidedPlace[] {
  const index = new ChangeIndex(changes);
  // A change set joins edits that touch, as a stop does the line break after it, so each is followed by itself.
  const ends = new Map<Edit, number>();
  let drift = 0;
  for (const edit of accepted.flatMap(({ edits }) => edits).sort(byPosition)) {
    drift += edit.insert.length - (edit.to - edit.from);
    ends.set(edit, Math.min(edit.to + drift, index.map(edit.from)));
  }
  return recordDecisions(state, accepted, "accepted").map((place, i) => {
    const [edit] = localEdits(accepted[i] as Suggestion);
    if (!edit) return { ...place, ...index.successor(place) };
    const to = ends.get(edit) ?? edit.to;
    if (edit.insert) return { ...place, from: to - edit.insert.length, to };
    const line = state.doc.lineAt(edit.from);
    return { ...place, from: edit.from > line.from ? to - 1 : to, to: edit.to < line.to ? to + 1 : to };
  });
}
