// Keeps the text in a shape that its file can take: an edit is made to fit the cells, or is refused there and then.
import {
  type ChangeSet,
  EditorState,
  type Extension,
  StateEffect,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { LockedRange } from "../../files/file.ts";
import type { Obstacle } from "../../files/problem.ts";
import type { Edit } from "../../text/edit.ts";
import { liesWithin, overlaps, type Range, rangeAt } from "../../text/range.ts";
import { PositionMap } from "../change-index.ts";
import { layoutOf, setsLayout } from "../law-link.ts";
import { ValueField } from "../value-field.ts";
import { commit, draftOf } from "./draft.ts";
import { homeOf, replaceRange } from "./replace.ts";
import { type CellLine, coveredLines, tableAt, tablesOf } from "./rows.ts";

/** Why an edit was not made. `tooWide`: pasted rows have more columns than the table. */
export type EditRefusal = Obstacle | "tooWide";

export const refused = StateEffect.define<EditRefusal>();

/** The text of a Word file that only Word can change. A lock goes when any of its text does. */
export const locks = new ValueField<readonly LockedRange[]>([], (before, { docChanged, changes }) => {
  if (!docChanged || before.length === 0) return before;
  const positions = new PositionMap(changes);
  return before.flatMap((lock) => {
    const [from, to] = [positions.map(lock.from, 1), positions.map(lock.to, -1)];
    return to - from === lock.to - lock.from ? [{ ...lock, from, to }] : [];
  });
});

function editsOf(changes: ChangeSet): Edit[] {
  const edits: Edit[] = [];
  changes.iterChanges((from, to, _from, _to, text) => edits.push({ from, to, insert: text.toString() }));
  return edits;
}

/** The rows that lie wholly in a range. */
function rowsWithin(state: EditorState, range: Range): Range[] {
  const rangeOf = (line: CellLine | undefined) => line?.parts[0] as Range;
  return tablesOf(draftOf(state))
    .flatMap(({ rows }) => rows.map((row) => ({ from: rangeOf(row[0]).from, to: rangeOf(row.at(-1)).to })))
    .filter((row) => liesWithin([range], row));
}

/** A locked text may go with the text or the row around it, and may be pasted over by a text that has it again. */
function brokenLock(state: EditorState, edit: Edit): LockedRange | undefined {
  const { from, to, insert } = edit;
  let rows: Range[] | undefined;
  return state.field(locks.field).find((lock) => {
    if (lock.coversStart && from === lock.from && from === to) return true;
    if (!overlaps(lock, edit)) return false;
    if (lock.from < from || to < lock.to) return true;
    const isInLargerDeletion = to - from > lock.to - lock.from;
    if (isInLargerDeletion && lock.isRemovable) return false;
    rows ??= rowsWithin(state, edit);
    if (isInLargerDeletion && rangeAt(rows, lock.from)) return false;
    const text = state.sliceDoc(lock.from, lock.to);
    // Any line end would pass for a locked one, so only a whole new text is trusted to have it in its place.
    return !insert.includes(text) || (text === "\n" && to - from < state.doc.length);
  });
}

/** Only an edit that moves line ends, or that fills an empty line, can be at odds with the cells. */
const mayUpsetCells = ({ doc }: EditorState, { from, to, insert }: Edit) =>
  insert.includes("\n") || doc.lineAt(from).to < to || doc.lineAt(from).length === 0;

/** The same edit made to fit the cells, or why it cannot be. Undefined if it is right as it is. */
function fitted(state: EditorState, edits: readonly Edit[]): TransactionSpec | Obstacle | undefined {
  const { doc } = state;
  const risky = edits.filter((edit) => mayUpsetCells(state, edit) && edit.to - edit.from < doc.length);
  const marks = new Map((risky.length > 0 ? layoutOf(state) : []).map((one) => [one.line, one]));
  for (const edit of marks.size > 0 ? risky : []) {
    const [first, last] = [doc.lineAt(edit.from).number - 1, doc.lineAt(edit.to).number - 1];
    const own = Array.from({ length: last - first + 1 }, (_, i) => marks.get(first + i));
    const crossesEdge = own.some((one) => homeOf(one) !== homeOf(own[0]));
    const obstacle = own.some((one) => one?.cell) ? "table" : "aside";
    if (edits.length > 1) {
      if (crossesEdge && own.every((one) => one?.cell ?? one?.aside)) return obstacle;
      continue;
    }
    if (!crossesEdge && !own[0]?.cell) return undefined;
    if (edit.insert !== "" && doc.line(first + 1).length === 0) {
      const lines = draftOf(state);
      if (coveredLines(tableAt(lines, first)?.rows ?? []).has(lines[first] ?? { parts: [] })) return "merged";
    }
    // A table at the very top makes room for a line above it.
    if (!crossesEdge && (!edit.insert.includes("\n") || (edit.to === 0 && edit.insert === "\n")))
      return undefined;
    const { lines, caret } = replaceRange(
      state,
      edit,
      edit.insert.split("\n").map((text) => ({ parts: [text] })),
    );
    const spec = commit(state, lines, caret);
    return state.changes(spec.changes).empty ? obstacle : spec;
  }
  return undefined;
}

function guard(transaction: Transaction): Transaction | TransactionSpec {
  const { docChanged, changes, startState: state, effects } = transaction;
  if (!docChanged) return transaction;
  const fit = setsLayout(transaction) ? undefined : fitted(state, editsOf(changes));
  if (typeof fit === "string") return { effects: refused.of(fit) };
  const lock = editsOf(fit ? state.changes(fit.changes) : changes)
    .map((edit) => brokenLock(state, edit))
    .find(Boolean);
  if (lock) return { effects: refused.of(lock.reason) };
  if (!fit) return transaction;
  const userEvent = transaction.annotation(Transaction.userEvent);
  return { ...fit, effects: effects.concat(fit.effects ?? []), ...(userEvent && { userEvent }) };
}

export function guardingEdits(onRefused: (refusal: EditRefusal) => void): Extension {
  return [
    EditorState.transactionFilter.of(guard),
    EditorView.updateListener.of(({ transactions }) => {
      for (const effect of transactions.flatMap(({ effects }) => effects))
        if (effect.is(refused)) onRefused(effect.value);
    }),
  ];
}
