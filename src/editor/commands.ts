import { isolateHistory } from "@codemirror/commands";
import type { EditorState, StateEffect, TransactionSpec } from "@codemirror/state";
import { ruleOf } from "../checks/checks.ts";
import type { BlanketRejection, DecidedPlace } from "../storage/content.ts";
import { byPosition, overlaps, type Range } from "../text/range.ts";
import { changesOnly } from "../text/raw-text.ts";
import { addPlaces, decidedPlaces, removePlaces } from "./decided-places.ts";
import {
  acceptedPlaces,
  blanketFor,
  blanketRejections,
  coveredBy,
  disabledRules,
  recordDecisions,
  splitPlaces,
} from "./decisions.ts";
import type { Finding } from "./findings.ts";
import { profile } from "./profile.ts";
import { showPutIn } from "./put-in.ts";
import { rawRanges, settle } from "./raw-text.ts";
import { openFindings } from "./shown-findings.ts";

/** What can be done about a finding. Each is one step in the undo history. */
export type Act = (state: EditorState, finding: Finding) => TransactionSpec;

const step = (...effects: StateEffect<unknown>[]): TransactionSpec => ({
  effects,
  annotations: isolateHistory.of("full"),
});

export const canAccept = (finding: Finding) =>
  finding.edits.length > 0 || Boolean(ruleOf(finding)?.splitsSentence);

/** In this order a comma goes in before the line break at its place is replaced. */
const changesFor = (state: EditorState, accepted: readonly Finding[]) =>
  state.changes(accepted.flatMap((finding) => finding.edits).sort(byPosition));

function applyAll(
  state: EditorState,
  accepted: readonly Finding[],
  ...effects: StateEffect<unknown>[]
): TransactionSpec {
  const changes = changesFor(state, accepted);
  return {
    ...step(addPlaces.of(acceptedPlaces(state, accepted, changes)), ...effects),
    changes,
    userEvent: "accept",
  };
}

export const accept: Act = (state, finding) =>
  ruleOf(finding)?.splitsSentence
    ? step(addPlaces.of(recordDecisions(state, [finding], "accepted")))
    : applyAll(state, [finding]);

const routineFindings = (state: EditorState) =>
  state.facet(openFindings).filter((finding) => ruleOf(finding)?.isRoutine);

/** The open findings in raw text that need no reading one by one. */
export function sureInRawText(state: EditorState): Finding[] {
  const raw = rawRanges(state);
  return routineFindings(state).filter((finding) => finding.severity !== "hint" && changesOnly(raw, finding));
}

/** What the button accepts: all that raw text surely lacks or, in a text that was not dictated, its sure commas. */
export function sureFindings(state: EditorState): Finding[] {
  const dictated = sureInRawText(state);
  const isDictation = dictated.length > 0 || state.field(profile)?.mode === "transcript";
  return isDictation ? dictated : routineFindings(state).filter(({ severity }) => severity !== "hint");
}

/** Accepts the sure findings but for those of the rules in `off`, and settles the raw text. */
export function acceptSure(state: EditorState, off: readonly string[] = []): TransactionSpec {
  const sure = sureFindings(state);
  const accepted = sure.filter(({ rule }) => !off.includes(rule));
  if (sureInRawText(state).length === 0) return acceptEach(state, accepted);
  const hints = routineFindings(state).filter(({ severity }) => severity === "hint");
  const undecided = [...hints, ...sure.filter(({ rule }) => off.includes(rule))];
  return applyAll(state, accepted, showPutIn.of(null), settle(undecided, changesFor(state, accepted)));
}

/** Accepts several findings in one step, and marks what that put in. */
export const acceptEach = (state: EditorState, accepted: readonly Finding[]) =>
  applyAll(state, accepted, showPutIn.of(null));

/** Rejects several findings in one step, each for its own place only. */
export const rejectEach = (state: EditorState, rejected: readonly Finding[]) =>
  step(addPlaces.of(recordDecisions(state, rejected, "rejected")));

export const reject: Act = (state, finding) => rejectEach(state, [finding]);

/** The places are recorded too, so that the report has them whatever the checks say later. */
export const rejectAllLike: Act = (state, finding) => {
  const blanket = blanketFor(state, finding);
  const alike = state.facet(openFindings).filter(coveredBy(state, [blanket]));
  return step(
    blanketRejections.set.of([...state.field(blanketRejections.field), blanket]),
    addPlaces.of(recordDecisions(state, alike, "rejected")),
  );
};

export const withdrawRejection = (place: DecidedPlace) => step(removePlaces.of([place]));

export function withdrawBlanketRejection(state: EditorState, blanket: BlanketRejection): TransactionSpec {
  const rejected = decidedPlaces(state).filter(({ decision }) => decision === "rejected");
  return step(
    blanketRejections.set.of(state.field(blanketRejections.field).filter((other) => other !== blanket)),
    removePlaces.of(rejected.filter(coveredBy(state, [blanket]))),
  );
}

/** Turns these rules off, and all others on. */
export const switchRules = (off: readonly string[]) => step(disabledRules.set.of([...new Set(off)]));

export function switchRule(state: EditorState, rule: string, isOn: boolean): TransactionSpec {
  const others = state.field(disabledRules.field).filter((other) => other !== rule);
  return switchRules(isOn ? others : [...others, rule]);
}

export const turnRuleOff: Act = (state, { rule }) => switchRule(state, rule, false);

/** Closes the split view of a sentence, which makes its hint undecided again. */
export const closeSplit = (state: EditorState, sentence: Range) =>
  step(removePlaces.of(splitPlaces(state).filter((place) => overlaps(place, sentence))));
