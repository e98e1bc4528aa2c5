import { invertedEffects, isolateHistory } from "@codemirror/commands";
import {
  type ChangeDesc,
  type EditorState,
  type Extension,
  StateEffect,
  StateField,
  type Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import type { Comment } from "../files/file.ts";
import type { Remark } from "../storage/content.ts";
import { byStart, type Range, shift } from "../text/range.ts";
import { ChangeIndex } from "./change-index.ts";
import { ValueField } from "./value-field.ts";

/** Words that were deleted with a remark on them, and where in them it stood. */
interface Cut extends Range {
  readonly words: string;
}

/** A remark in the open document. If its words are deleted it stays where they were, with an empty range. */
export interface OpenRemark extends Remark {
  readonly id: number;
  /** Set from then on, so that pasting those words takes the remark along. */
  readonly cut?: Cut | undefined;
}

const LONGEST_QUOTE = 30;

let lastId = 0;

export const isNote = ({ author }: Remark) => author === undefined;

function moved(remark: OpenRemark, index: ChangeIndex): OpenRemark {
  const at = index.map(remark.from);
  return { ...remark, ...(remark.from < remark.to ? index.successor(remark) : { from: at, to: at }) };
}

/** All that one change deleted of a remark's paragraphs, if that is more than the remark's own words or leaves nothing. */
function cutOf(remark: OpenRemark, { changes, startState: { doc } }: Transaction) {
  let found: { cut: Cut; at: number } | undefined;
  changes.iterChangedRanges((oldFrom, oldTo, newFrom, newTo) => {
    const [start, end] = [doc.lineAt(remark.from).from, doc.lineAt(remark.to).to];
    // Words that are typed over keep their remark, unless whole other lines went with them.
    const isGone = newFrom === newTo || oldFrom < start || oldTo > end;
    if (!isGone || oldFrom > remark.from || oldTo < remark.to) return;
    const from = Math.max(oldFrom, start);
    const words = doc.sliceString(from, Math.min(oldTo, end));
    found = { at: newFrom, cut: { from: remark.from - from, to: remark.to - from, words } };
  });
  return found;
}

function pasted(remark: OpenRemark, { changes }: Transaction): OpenRemark {
  const { cut } = remark;
  let range: Range | undefined;
  changes.iterChanges((_oldFrom, _oldTo, from, _to, inserted) => {
    const at = cut ? inserted.toString().indexOf(cut.words) : -1;
    if (cut && at >= 0) range ??= shift({ from: cut.from, to: cut.to }, from + at);
  });
  return range ? { ...remark, ...range, cut: undefined } : remark;
}

function afterEdit(before: readonly OpenRemark[], transaction: Transaction): OpenRemark[] {
  const index = new ChangeIndex(transaction.changes);
  const isPaste = ["input.paste", "input.drop", "move"].some((event) => transaction.isUserEvent(event));
  return before.map((remark) => {
    const lost = remark.from < remark.to && index.alters(remark) ? cutOf(remark, transaction) : undefined;
    const next = lost ? { ...remark, from: lost.at, to: lost.at, cut: lost.cut } : moved(remark, index);
    return isPaste && next.cut ? pasted(next, transaction) : next;
  });
}

/** The history maps this effect when it joins keystrokes into one step. */
const setRemarks = StateEffect.define<readonly OpenRemark[]>({
  map(all, changes) {
    const index = new ChangeIndex(changes);
    return all.map((remark) => moved(remark, index));
  },
});

const inOrder = (all: readonly OpenRemark[]) => all.toSorted(byStart);

/** The file's comments and tracked changes, and the user's notes, in the order of the text. */
export const remarks = StateField.define<readonly OpenRemark[]>({
  create: () => [],
  update(before, transaction) {
    const set = transaction.effects.findLast((effect) => effect.is(setRemarks));
    if (set) return inOrder(set.value);
    return transaction.docChanged && before.length > 0 ? inOrder(afterEdit(before, transaction)) : before;
  },
});

/** Undoing an edit moves the remarks back by itself, unless the edit was at their words or took one along. */
const undoing = invertedEffects.of((transaction) => {
  const before = transaction.startState.field(remarks);
  if (transaction.effects.some((effect) => effect.is(setRemarks))) return [setRemarks.of(before)];
  if (!transaction.docChanged || before.length === 0) return [];
  const index = new ChangeIndex(transaction.changes);
  return before.some((remark) => remark.cut || index.touches(remark)) ? [setRemarks.of(before)] : [];
});

/** The note that is being written. A new one is not among the remarks yet. */
export const draftNote = new ValueField<OpenRemark | undefined>(
  undefined,
  (draft, { docChanged, changes }) => (draft && docChanged ? moved(draft, new ChangeIndex(changes)) : draft),
);

/** Keeps each remark with its words through edits, moves and the undo history. */
export const followingRemarks = (stored: readonly Remark[]): Extension => [
  remarks.init(() => stored.map((remark) => ({ ...remark, id: ++lastId }))),
  draftNote.field,
  undoing,
];

export const storedRemarks = (state: EditorState): Remark[] =>
  state.field(remarks).map(({ id, cut, ...remark }) => remark);

/** The user's own remarks. The file's comments are in the file already. */
export const notesOf = (state: EditorState): Comment[] => storedRemarks(state).filter(isNote);

/** The opening of a remark's words. */
export function quoteOf(state: EditorState, { from, to }: Range): string {
  const words = state.sliceDoc(from, Math.min(to, from + LONGEST_QUOTE)).replace(/\p{Cs}/gu, "");
  return to - from > LONGEST_QUOTE ? `${words}…` : words;
}

export const editNote = (note: OpenRemark | undefined): TransactionSpec => ({
  effects: draftNote.set.of(note),
});

/** Goes on with a note that was being written in another version of the text, which `changes` turn into this one. */
export function resumeNote(state: EditorState, note: OpenRemark, changes: ChangeDesc): TransactionSpec {
  const here = moved(note, new ChangeIndex(changes));
  const isSame = (other: OpenRemark) => isNote(other) && other.from === here.from && other.text === here.text;
  return editNote(state.field(remarks).find(isSame) ?? here);
}

/** Starts a note on the selection. With none, it opens the note at the cursor, or starts one on the paragraph. */
export function startNote(state: EditorState): TransactionSpec {
  const selected = state.selection.main;
  const isThere = ({ from, to }: Range) =>
    selected.empty
      ? from <= selected.from && selected.to <= to
      : from === selected.from && to === selected.to;
  const { from, to } = selected.empty ? state.doc.lineAt(selected.head) : selected;
  return editNote(state.field(remarks).filter(isNote).find(isThere) ?? { from, to, text: "", id: ++lastId });
}

/** Gives a note its text, in one step of the undo history. A note with no text is deleted. */
export function saveNote(state: EditorState, note: OpenRemark, text: string): TransactionSpec {
  const others = state.field(remarks).filter(({ id }) => id !== note.id);
  const all = text.trim() === "" ? others : [...others, { ...note, text: text.trim() }];
  return {
    effects: [setRemarks.of(all), draftNote.set.of(undefined)],
    annotations: isolateHistory.of("full"),
  };
}
