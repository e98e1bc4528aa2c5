import { invertedEffects } from "@codemirror/commands";
import type { ChangeDesc, EditorState, Extension, Text, Transaction } from "@codemirror/state";
import { ruleOf } from "../checks/checks.ts";
import { asDictated, asFinished, isRuling, type Profile } from "../checks/profile.ts";
import type { Suggestion } from "../checks/suggestion.ts";
import type { Content } from "../storage/content.ts";
import { paragraphsOf } from "../text/paragraphs.ts";
import { byStart, type Range, rangeAt, reachesInto } from "../text/range.ts";
import { onlyRaw, type Unsettled } from "../text/raw-text.ts";
import { ChangeIndex } from "./change-index.ts";
import { decidedPlaces } from "./decided-places.ts";
import { profile } from "./profile.ts";
import { ValueField } from "./value-field.ts";

type Ranges = readonly Unsettled[];

/** In order and disjoint. Ranges that meet become one, which is raw if either is and they overlap. */
function tidy(ranges: Ranges): Unsettled[] {
  const tidied: Unsettled[] = [];
  for (const range of ranges.filter(({ from, to }) => from < to).sort(byStart)) {
    const last = tidied.at(-1);
    const meets =
      last && (range.from < last.to || (range.from === last.to && range.isDoubtful === last.isDoubtful));
    if (!meets) tidied.push(range);
    else
      tidied.splice(-1, 1, {
        ...(last.isDoubtful ? range : last),
        from: last.from,
        to: Math.max(last.to, range.to),
      });
  }
  return tidied;
}

/** What is left of the ranges after some changes, without anything that those put in. */
function surviving(ranges: Ranges, changes: ChangeDesc): Unsettled[] {
  const pieces: Unsettled[] = [];
  let next = 0;
  changes.iterGaps((from, newFrom, length) => {
    while ((ranges[next]?.to ?? Infinity) <= from) next++;
    for (let i = next, range = ranges[i]; range && range.from < from + length; range = ranges[++i]) {
      const [start, end] = [Math.max(range.from, from), Math.min(range.to, from + length)];
      pieces.push({ ...range, from: start + newFrom - from, to: end + newFrom - from });
    }
  });
  return pieces;
}

const isAtEnd = (doc: Text, at: number) => doc.length - at < 10 && doc.sliceString(at).trim() === "";

/** In characters. A recogniser that types puts in more at once, and a correction hardly does. */
const SHORTEST_UTTERANCE = 12;

/** True if words are new sentences and no correction: they follow a sentence, and end their line or come all at once. */
function opensSentence(doc: Text, at: number, words: Text): boolean {
  const { from, text } = doc.lineAt(at);
  const [before, after] = [text.slice(0, at - from).trimEnd(), text.slice(at - from).trim()];
  return /^$|[.:?!。]$/.test(before.slice(-1)) && (after === "" || words.length >= SHORTEST_UTTERANCE);
}

/** The raw text that a transaction puts in: what is pasted, written inside raw text, or added as new sentences. */
function rawInsertions(raw: Ranges, transaction: Transaction): Range[] {
  const isPasted = transaction.isUserEvent("input.paste") || transaction.isUserEvent("input.drop");
  const isAccepted = transaction.isUserEvent("accept");
  const { doc } = transaction.startState;
  const isDictation = transaction.startState.field(profile)?.mode === "transcript";
  const insertions: Range[] = [];
  transaction.changes.iterChanges((from, to, newFrom, newTo, text) => {
    // The Enter key makes a paragraph, wherever it is pressed.
    if (!isPasted && !isAccepted && text.length === 1 && text.lines === 2) return;
    const isInRaw =
      from < to
        ? reachesInto(raw, { from, to })
        : !!rangeAt(raw, from - 1) && (isAccepted || !!rangeAt(raw, from));
    const isAdded =
      from === to &&
      !isAccepted &&
      (isAtEnd(doc, to) || (isDictation && (!!rangeAt(raw, from - 1) || opensSentence(doc, to, text))));
    if (isPasted || isInRaw || isAdded) insertions.push({ from: newFrom, to: newTo });
  });
  return insertions;
}

/** A change that leaves less than this share of the text brings another document. */
const LEAST_KEPT = 0.1;

function follow(known: Ranges | undefined, transaction: Transaction): Ranges | undefined {
  const { startState, state, changes, docChanged } = transaction;
  const [before, after] = [startState.field(profile), state.field(profile)];
  if (!docChanged) return before?.mode === after?.mode ? known : undefined;
  let kept = 0;
  changes.iterGaps((_from, _newFrom, length) => {
    kept += length;
  });
  const isAccepted = transaction.isUserEvent("accept");
  if (!isRuling(before) || !isRuling(after) || (!isAccepted && kept <= startState.doc.length * LEAST_KEPT))
    return undefined;
  const ranges = unsettledRanges(startState) ?? [];
  return tidy([...surviving(ranges, changes), ...rawInsertions(onlyRaw(ranges), transaction)]);
}

/** The parts of a ruling that are not settled. Undefined while it is as it came, and its kind says all. */
export const unsettled = new ValueField<Ranges | undefined>(undefined, follow);

/** The parts of the text that are not settled; undefined if it is no ruling. */
export function unsettledRanges(state: EditorState): Ranges | undefined {
  const current = state.field(profile);
  if (!isRuling(current)) return undefined;
  return (
    state.field(unsettled.field) ?? (current.mode === "transcript" ? [{ from: 0, to: state.doc.length }] : [])
  );
}

export const rawRanges = (state: EditorState) => onlyRaw(unsettledRanges(state) ?? []);

/** True if spoken commas and stops have been accepted more than once, so that the next is likely to be one too. */
export function saysMarks(state: EditorState): boolean {
  const said = decidedPlaces(state).filter(
    ({ rule, decision, replacement }) =>
      rule === "spoken/mark" && decision === "accepted" && /[,.、，。]/.test(replacement),
  );
  return said.length > 1;
}

/** The profile that a paragraph is checked under: in a ruling, that of a dictation only while some of it is raw. */
export function profileOfParagraph(raw: readonly Range[], paragraph: Range, whole: Profile): Profile {
  if (!isRuling(whole)) return whole;
  return reachesInto(raw, paragraph) ? asDictated(whole) : asFinished(whole);
}

/**
 * Settles all the text as `changes` are made. The places of the `undecided` suggestions are kept: raw for a sure
 * one whose kind was left out, so that it can still be accepted with the others, and doubtful for a hint.
 */
export function settle(undecided: readonly Suggestion[], changes: ChangeDesc) {
  const index = new ChangeIndex(changes);
  const places = undecided.map(({ from, to, edits, severity }) => ({
    ...index.successor({
      from: Math.min(from, edits[0]?.from ?? from),
      to: Math.max(to, edits.at(-1)?.to ?? to),
    }),
    ...(severity === "hint" && { isDoubtful: true }),
  }));
  return unsettled.set.of(tidy(places));
}

/** The button puts in a mark at least this often, in characters. Fewer were accepted one by one. */
const MOST_BETWEEN_MARKS = 400;

/** Earlier releases did not store what is settled. That is the text up to the last mark that the button put in. */
function inferred({ text, profile, decidedPlaces }: Content): Ranges | undefined {
  const marks = decidedPlaces.filter((place) => place.decision === "accepted" && ruleOf(place)?.isRoutine);
  const end = marks.reduce((last, { to }) => Math.max(last, to), 0);
  const wasDictated = profile?.mode === "transcript" || marks.some(({ rule }) => !rule.startsWith("commas/"));
  if (!isRuling(profile) || !wasDictated || marks.length < 2 || end > marks.length * MOST_BETWEEN_MARKS)
    return undefined;
  const lines = paragraphsOf(text.slice(0, end)).map(({ from, to }) => ({ from, to, isDoubtful: true }));
  return tidy([...lines, { from: end, to: text.length }]);
}

/** Keeps track of what is raw through edits, the undo history and storage. */
export const keepingRawText = (content: Content): Extension => [
  unsettled.field.init(() => content.unsettled ?? inferred(content)),
  invertedEffects.of(({ startState, state }) => {
    const before = startState.field(unsettled.field);
    const isEdited = startState.doc !== state.doc && before !== state.field(unsettled.field);
    return isEdited ? [unsettled.set.of(before)] : [];
  }),
];
