import { type EditorState, StateEffect, StateField, type Text, type Transaction } from "@codemirror/state";
import type { Suggestion } from "../checks/suggestion.ts";
import { announcementIn } from "../engine/lead-ins.ts";
import type { Skipped } from "../engine/outcome.ts";
import { LONGEST_LIST, type Pin } from "../law/index.ts";
import type { Paragraph } from "../text/paragraphs.ts";
import { byStart, type Range } from "../text/range.ts";
import { ChangeIndex } from "./change-index.ts";
import { changesProfile, profile } from "./profile.ts";
import { unsettled } from "./raw-text.ts";

/** The checks' suggestions for the present text, in document offsets. */
export type CheckAnswer = {
  readonly suggestions: readonly Suggestion[];
  readonly skipped?: readonly Skipped[];
} & (
  | { readonly scope: "document"; readonly pins?: readonly Pin[] }
  | { readonly scope: "paragraph"; readonly paragraphs: readonly Range[] }
);

export const answered = StateEffect.define<CheckAnswer>();

/** Part of an answer, from the checks that have ended while others wait for their models. */
export type EarlyAnswer = Pick<CheckAnswer, "scope" | "suggestions">;

export const answeredEarly = StateEffect.define<EarlyAnswer>();

/** Has every paragraph checked again, for when the checks themselves have changed. */
export const checkAgain = StateEffect.define<null>();

/** True if no answer that was asked for before the transaction holds after it. */
export const startsOver = (transaction: Transaction) =>
  changesProfile(transaction) ||
  transaction.effects.some((effect) => effect.is(checkAgain) || effect.is(unsettled.set));

export interface Unchecked {
  /** Runs of whole paragraphs, in order. */
  readonly ranges: readonly Range[];
  /** True if the document checks have yet to see the text. */
  readonly document: boolean;
}

function everything(state: EditorState): Unchecked {
  const isChecked = state.field(profile) !== undefined;
  return { ranges: isChecked ? [{ from: 0, to: state.doc.length }] : [], document: isChecked };
}

function wholeParagraphs(ranges: readonly Range[], doc: Text): Range[] {
  const merged: { from: number; to: number }[] = [];
  for (const { from, to } of ranges.toSorted(byStart)) {
    const last = merged.at(-1);
    if (!last || from > last.to) merged.push({ from: doc.lineAt(from).from, to: doc.lineAt(to).to });
    else if (to > last.to) last.to = doc.lineAt(to).to;
  }
  return merged;
}

/** Items are read with the line that leads into them, so an edit of such a line reaches as far as a list can. */
function reachOfEdit(to: number, oldTo: number, { startState, state }: Transaction): number {
  const current = state.field(profile);
  const line = state.doc.lineAt(to);
  const versions = [line.text, startState.doc.lineAt(oldTo).text];
  const leadsIn = current && versions.some((text) => announcementIn(text, current));
  return leadsIn ? state.doc.line(Math.min(line.number + LONGEST_LIST, state.doc.lines)).to : to;
}

function afterEdit({ ranges }: Unchecked, transaction: Transaction): Unchecked {
  const { changes, state } = transaction;
  const index = new ChangeIndex(changes);
  const touched = ranges.map(({ from, to }) => ({ from: index.map(from), to: index.map(to) }));
  changes.iterChangedRanges((_, oldTo, from, to) =>
    touched.push({ from, to: reachOfEdit(to, oldTo, transaction) }),
  );
  return { ranges: wholeParagraphs(touched, state.doc), document: true };
}

function without(ranges: readonly Range[], paragraphs: readonly Range[]): Range[] {
  return ranges.flatMap(({ from, to }) => {
    const inside = paragraphs.filter((paragraph) => from <= paragraph.from && paragraph.to <= to);
    const starts = [from, ...inside.map((paragraph) => paragraph.to + 1)];
    return starts
      .map((start, i) => ({ from: start, to: (inside[i]?.from ?? to + 1) - 1 }))
      .filter((rest) => rest.from <= rest.to);
  });
}

/** The work that the checks have left to do. */
export const unchecked = StateField.define<Unchecked>({
  create: everything,
  update(work, transaction) {
    if (startsOver(transaction)) return everything(transaction.state);
    if (transaction.docChanged && transaction.state.field(profile)) return afterEdit(work, transaction);
    const answer = transaction.effects.find((effect) => effect.is(answered))?.value;
    if (!answer) return work;
    if (answer.scope === "document") return { ...work, document: false };
    return { ...work, ranges: without(work.ranges, answer.paragraphs) };
  },
});

/** The checks that could not run on some part of the text. */
export const skippedChecks = StateField.define<readonly Skipped[]>({
  create: () => [],
  update(known, transaction) {
    if (startsOver(transaction)) return [];
    const skipped = transaction.effects.find((effect) => effect.is(answered))?.value.skipped ?? [];
    const added = skipped.filter(({ check }) => !known.some((other) => other.check === check));
    return added.length > 0 ? [...known, ...added] : known;
  },
});

/** True once every check has seen the whole text. */
export function isChecked(state: EditorState): boolean {
  const { ranges, document } = state.field(unchecked);
  return ranges.length === 0 && !document && state.field(skippedChecks).length === 0;
}

/** The first unchecked paragraphs that reach into `within`, up to about `length` characters of them. */
export function uncheckedParagraphs(state: EditorState, within: Range, length: number): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let taken = 0;
  for (const range of state.field(unchecked).ranges) {
    let next = Math.max(range.from, within.from);
    while (next <= Math.min(range.to, within.to)) {
      const { from, to, text } = state.doc.lineAt(next);
      paragraphs.push({ from, to, text });
      taken += text.length + 1;
      if (taken >= length) return paragraphs;
      next = to + 1;
    }
  }
  return paragraphs;
}
