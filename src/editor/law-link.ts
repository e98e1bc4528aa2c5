import {
  type ChangeDesc,
  ChangeSet,
  type EditorState,
  type Extension,
  StateField,
  Text,
  type Transaction,
} from "@codemirror/state";
import { type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import type { LawOptions, Pin, Source } from "../law/index.ts";
import type { Edit } from "../text/edit.ts";
import type { Layout, LineLayout } from "../text/layout.ts";
import type { RevisionLog } from "../worker/revision.ts";
import { PositionMap } from "./change-index.ts";
import { earlierText, otherTexts, relatedTextsOf } from "./related.ts";
import { answered } from "./unchecked.ts";
import { ValueField } from "./value-field.ts";

/** A value as it was for `doc`, and the changes since. It is seldom read, so it is mapped only then. */
interface Dated<T> {
  readonly value: T;
  readonly doc: Text;
  readonly since: ChangeDesc;
}

const dated = <T>(value: T, doc: Text): Dated<T> => ({ value, doc, since: ChangeSet.empty(doc.length).desc });

function carried<T>(known: Dated<readonly T[]>, { docChanged, changes }: Transaction): Dated<readonly T[]> {
  return docChanged && known.value.length > 0 ? { ...known, since: known.since.composeDesc(changes) } : known;
}

const layout = new ValueField<Dated<Layout>>(dated([], Text.empty), carried);

/** The effect by which an edit says exactly what the layout of its new text is. */
export const settingLayout = (marks: Layout, doc: Text) => layout.set.of(dated(marks, doc));

export const setsLayout = ({ effects }: Transaction) => effects.some((effect) => effect.is(layout.set));

/** The worker's last word on the references whose meaning the text alone no longer shows. */
const pins = StateField.define<Dated<readonly Pin[]>>({
  create: ({ doc }) => dated([], doc),
  update(known, transaction) {
    const answer = transaction.effects.find((effect) => effect.is(answered))?.value;
    const said = answer?.scope === "document" ? answer.pins : undefined;
    const isNews = said && JSON.stringify(said) !== JSON.stringify(pinsIn(transaction.startState));
    return isNews ? dated(said, transaction.newDoc) : carried(known, transaction);
  },
});

/** The lines that the file marked, as they are now. `isWanted` spares the work of following the others. */
export function layoutOf(state: EditorState, isWanted = (_: LineLayout) => true): Layout {
  const { value, doc, since } = state.field(layout.field);
  const positions = new PositionMap(since);
  const marked: LineLayout[] = [];
  const lineAt = (position: number, side: -1 | 1) => state.doc.lineAt(positions.map(position, side));
  /** Marks those lines from `start` up to `end` that come after the last marked one. */
  function extend(marks: Omit<LineLayout, "line">, start: number, end: number) {
    for (let line = Math.max(start, (marked.at(-1)?.line ?? -1) + 1); line < end; line++)
      marked.push({ ...marks, line });
  }
  for (const marks of value.filter(isWanted)) {
    const { from, to } = doc.line(Math.min(marks.line + 1, doc.lines));
    const { number: end, length } = lineAt(to, -1);
    const isDeleted =
      // A line that is only emptied is still there.
      (length > 0 && positions.map(from, -1) === positions.map(to, 1)) ||
      // One change that came from an earlier line has written over all of it.
      positions.covers({ from, to: marks.aside ? Math.max(from, to - 1) : to });
    if (isDeleted) continue;
    const { cell, aside } = marked.at(-1) ?? {};
    const goesOn = aside || (cell && cell.table === marks.cell?.table);
    // A cell or an aside that is split keeps both halves. Lines put before a table's first cell stay out of it.
    const start = marks.cell || marks.aside ? lineAt(from, goesOn || marks.aside ? -1 : 1).number : end;
    // What was typed below an aside, or below a cell that is not its table's last, is in that too.
    if (goesOn) extend(aside ? { aside } : { cell }, 0, start - 1);
    extend(marks, Math.min(start, end) - 1, end);
  }
  const { aside } = marked.at(-1) ?? {};
  if (aside) extend({ aside }, 0, state.doc.lines);
  return marked;
}

function pinsIn(state: EditorState): Pin[] {
  const { value, doc, since } = state.field(pins);
  const positions = new PositionMap(since);
  const map = (position: number, side: -1 | 1) => positions.map(Math.min(position, doc.length), side);
  return value.map(({ from, to, targets }) => ({
    from: map(from, 1),
    to: map(to, -1),
    targets: targets.map((target) => map(target, -1)),
  }));
}

/** Holds what is known of a document besides its text, and follows it through edits. */
export const keepingLawOptions = (given: LawOptions): Extension => [
  layout.field.init(({ doc }) => dated(given.layout ?? [], doc)),
  layout.restoredByUndo(),
  pins.init(({ doc }) => dated(given.pins ?? [], doc)),
];

export const lawOptionsOf = (state: EditorState): Pick<LawOptions, "layout" | "pins"> => ({
  layout: layoutOf(state),
  pins: pinsIn(state),
});

export const sourceOf = (state: EditorState): Source => ({
  text: state.doc.toString(),
  layout: layoutOf(state),
});

export const pinsDiffer = (a: EditorState, b: EditorState) => a.field(pins) !== b.field(pins);

/** A paste that leaves less than this share of old text brings a new document, whose past is unknown. */
const LEAST_KEPT = 0.1;

const isReplay = (transaction: Transaction) =>
  transaction.isUserEvent("undo") || transaction.isUserEvent("redo");

export function bringsNewDocument(transaction: Transaction): boolean {
  let kept = 0;
  transaction.changes.iterGaps((_from, _newFrom, length) => {
    kept += length;
  });
  return kept < transaction.newDoc.length * LEAST_KEPT && !isReplay(transaction);
}

function send(log: RevisionLog, transaction: Transaction): void {
  const { changes, docChanged, startState, state } = transaction;
  if (transaction.effects.some((effect) => effect.is(otherTexts.set) || effect.is(earlierText.set)))
    log.forgetReader();
  if (!docChanged) return;
  const edits: Edit[] = [];
  changes.iterChanges(
    (from, to, _from, _to, text) => edits.push({ from, to, insert: text.toString() }),
    true,
  );
  if (bringsNewDocument(transaction)) log.forgetReader();
  const movesLineEnds =
    state.doc.lines !== startState.doc.lines || edits.some(({ insert }) => insert.includes("\n"));
  const isExact = setsLayout(transaction);
  const layout = layoutOf(state, ({ cell, aside }) => isExact || (movesLineEnds && Boolean(cell ?? aside)));
  log.record({ edits, isReplay: isReplay(transaction), ...((isExact || movesLineEnds) && { layout }) });
}

/** Keeps the worker's `Law` in step with the editor. */
export function lawLink(log: RevisionLog): Extension {
  return ViewPlugin.define((view: EditorView) => {
    log.open(
      () => ({ text: view.state.doc.toString(), ...lawOptionsOf(view.state), ...relatedTextsOf(view.state) }),
      view.state.doc.length,
    );
    return {
      update({ transactions }: ViewUpdate) {
        for (const transaction of transactions) send(log, transaction);
      },
    };
  });
}
