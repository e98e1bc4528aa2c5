import { type ChangeDesc, type EditorState, StateField } from "@codemirror/state";
import type { Suggestion } from "../checks/suggestion.ts";
import type { Decision } from "../files/report/entry.ts";
import { byPosition, rangeAt, shift } from "../text/range.ts";
import { ChangeIndex } from "./change-index.ts";
import { changesDecidedPlaces } from "./decided-places.ts";
import { blanketRejections, decisionFinder } from "./decisions.ts";
import { changesProfile } from "./profile.ts";
import { answered, answeredEarly, type CheckAnswer, type EarlyAnswer } from "./unchecked.ts";

/** A suggestion as the editor holds it: its offsets follow the text. */
export interface Finding extends Suggestion {
  /** Stays the same while checks keep making the same suggestion in the same place. */
  readonly id: number;
  readonly scope: CheckAnswer["scope"];
  readonly decision: Decision;
}

/** An edit within this many characters of the underline, as a capital is after a full stop, is in the same place. */
const NEAR = 3;

/** The edits of a finding that changes several places, such as a renumbering; otherwise none. */
export const scatteredEdits = ({ from, to, edits }: Pick<Suggestion, "from" | "to" | "edits">) =>
  edits.length > 1 && edits.some((edit) => edit.to < from - NEAR || to + NEAR < edit.from) ? edits : [];

let lastId = 0;

const placeOf = ({ rule, from, to }: Suggestion) => `${rule} ${from} ${to}`;

/** A finding whose text was edited is dropped at once, so that what can be accepted is what was checked. */
function afterEdit(all: readonly Finding[], changes: ChangeDesc): Finding[] {
  const index = new ChangeIndex(changes);
  return all
    .filter((finding) => !index.alters(finding) && !finding.edits.some((edit) => index.touches(edit)))
    .map((finding) => ({
      ...shift(finding, index.map(finding.from) - finding.from),
      edits: finding.edits.map((edit) => shift(edit, index.map(edit.from) - edit.from)),
    }));
}

function afterAnswer(all: readonly Finding[], answer: CheckAnswer, state: EditorState): Finding[] {
  const { scope } = answer;
  const isReplaced = (finding: Finding) =>
    finding.scope === scope && (answer.scope === "document" || rangeAt(answer.paragraphs, finding.from));
  const ids = new Map(all.filter(isReplaced).map((finding) => [placeOf(finding), finding.id]));
  const decisionOn = decisionFinder(state);
  const fresh = answer.suggestions.map((suggestion) => {
    const id = ids.get(placeOf(suggestion)) ?? ++lastId;
    ids.delete(placeOf(suggestion));
    return { ...suggestion, id, scope, decision: decisionOn(suggestion) };
  });
  return [...all.filter((finding) => !isReplaced(finding)), ...fresh].sort(byPosition);
}

/** It only adds. The whole answer then takes its place. */
function afterEarlyAnswer(
  all: readonly Finding[],
  { scope, suggestions }: EarlyAnswer,
  state: EditorState,
): Finding[] {
  const known = new Set(all.map(placeOf));
  const decisionOn = decisionFinder(state);
  const fresh = suggestions
    .filter((suggestion) => !known.has(placeOf(suggestion)))
    .map((suggestion) => ({ ...suggestion, id: ++lastId, scope, decision: decisionOn(suggestion) }));
  return [...all, ...fresh].sort(byPosition);
}

function afterDecision(all: readonly Finding[], state: EditorState): Finding[] {
  const decisionOn = decisionFinder(state);
  return all.map((finding) => ({ ...finding, decision: decisionOn(finding) }));
}

/** Everything that the checks have found, in order, whether or not it is shown. */
export const findings = StateField.define<readonly Finding[]>({
  create: () => [],
  update(all, transaction) {
    if (changesProfile(transaction)) return [];
    let next = transaction.docChanged ? afterEdit(all, transaction.changes) : all;
    for (const effect of transaction.effects) {
      if (effect.is(answered)) next = afterAnswer(next, effect.value, transaction.state);
      if (effect.is(answeredEarly)) next = afterEarlyAnswer(next, effect.value, transaction.state);
    }
    const isDecided =
      changesDecidedPlaces(transaction) ||
      transaction.effects.some((effect) => effect.is(blanketRejections.set));
    return isDecided ? afterDecision(next, transaction.state) : next;
  },
});
