import {
  type Range as Decorated,
  EditorSelection,
  EditorState,
  type Extension,
  StateField,
  type Text,
  type Transaction,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Range } from "../../text/range.ts";
import type { RowAppearance } from "../../worker/appearance.ts";
import { appeared } from "../appearance.ts";
import { isComposing } from "../composition.ts";
import { element } from "../element.ts";
import { changesProfile } from "../profile.ts";

/** CodeMirror draws only a part of a very long line, which would tear a row. A longer row keeps its cells stacked. */
const LONGEST_ROW = 10_000;

class LineBreak extends WidgetType {
  override eq(): boolean {
    return true;
  }

  toDOM(): HTMLElement {
    return element("span", "cm-cellBreak", "\n");
  }
}

class EmptyCell extends WidgetType {
  readonly #style: string;

  constructor(style: string) {
    super();
    this.#style = style;
  }

  override eq(other: EmptyCell): boolean {
    return other.#style === this.#style;
  }

  toDOM(view: EditorView): HTMLElement {
    const cell = Object.assign(element("span", "cm-tableCell"), { style: this.#style });
    cell.addEventListener("mousedown", (event) => {
      event.preventDefault();
      view.dispatch({ selection: { anchor: view.posAtDOM(cell) }, userEvent: "select.pointer" });
      view.focus();
    });
    return cell;
  }
}

const BETWEEN_CELLS = Decoration.replace({});
const WITHIN_CELL = Decoration.replace({ widget: new LineBreak() });

const [ROW, LAST_ROW] = [Decoration.mark({ inclusive: true }), Decoration.mark({ inclusive: true })];

/** An empty cell that the cursor has entered. Its range is that of what has been typed in it since. */
interface Entered extends Range {
  readonly widget: Decoration;
  /** What is drawn in place of the widget. */
  readonly mark: DecorationSet;
}

interface Tables {
  /** Only for finding a row's range. */
  readonly rows: DecorationSet;
  readonly separators: DecorationSet;
  readonly cells: DecorationSet;
  readonly entered?: Entered | undefined;
}

const NONE: Tables = { rows: Decoration.none, separators: Decoration.none, cells: Decoration.none };

/** CodeMirror stacks its lines, so the lines of a row are drawn as one, in which the cells stand side by side. */
function separatorsOf(row: RowAppearance, doc: Text): Decorated<Decoration>[] {
  const hidden: Decorated<Decoration>[] = [];
  let shown = row.from;
  for (const { from, to } of [...row.cells, { from: row.to, to: row.to }]) {
    if (shown < from) hidden.push(BETWEEN_CELLS.range(shown, from));
    for (let end = doc.lineAt(from).to; end < to; end = doc.lineAt(end + 1).to)
      hidden.push(WITHIN_CELL.range(end, end + 1));
    shown = to;
  }
  return hidden;
}

const percent = (share: number) => `${100 * share}%`;

const cellMark = (style: string) =>
  Decoration.mark({ class: "cm-tableCell", attributes: { style }, inclusive: true, style });

function cellsOf({ cells }: RowAppearance): Decorated<Decoration>[] {
  return cells.map(({ from, to, left, right }, i) => {
    const style = `width: ${percent(right - left)}; margin-left: ${percent(left - (cells[i - 1]?.right ?? 0))}`;
    return from === to
      ? Decoration.widget({ widget: new EmptyCell(style), side: 1, style }).range(from)
      : cellMark(style).range(from, to);
  });
}

/** Each cell draws its own top and left rules. The row draws the left rule of one that reaches down from above. */
function frameOf({ from, covered, isHeading, isLast }: RowAppearance): Decorated<Decoration> {
  const rules = covered.map((left) => `var(--rule) ${percent(left)} 0 / 1px 100% no-repeat`);
  const classes = ["cm-tableRow", isHeading && "cm-tableHeading", isLast && "cm-tableEnd"];
  const attributes = { style: `background: ${rules.join() || "none"}` };
  return Decoration.line({ class: classes.filter(Boolean).join(" "), attributes }).range(from);
}

function draw(all: readonly RowAppearance[], doc: Text): Tables {
  const rows = all.filter(({ from, to, cells }) => cells.length > 0 && from < to && to - from <= LONGEST_ROW);
  return {
    rows: Decoration.set(rows.map(({ from, to, isLast }) => (isLast ? LAST_ROW : ROW).range(from, to))),
    separators: Decoration.set(
      rows.flatMap((row) => [frameOf(row), ...separatorsOf(row, doc)]),
      true,
    ),
    cells: Decoration.set(rows.flatMap(cellsOf), true),
  };
}

function follow(before: Tables, transaction: Transaction): Tables {
  const { changes, effects, newDoc } = transaction;
  const answer = effects.find((effect) => effect.is(appeared))?.value;
  if (answer) return draw(answer.rows, newDoc);
  if (changesProfile(transaction)) return NONE;
  if (changes.empty) return before;
  const { rows, separators, cells, entered } = before;
  return {
    rows: rows.map(changes),
    separators: separators.map(changes),
    cells: cells.map(changes),
    entered: entered && {
      ...entered,
      from: changes.mapPos(entered.from, -1),
      to: changes.mapPos(entered.to, 1),
      mark: entered.mark.map(changes),
    },
  };
}

interface DrawnRow extends Range {
  readonly cells: readonly Decorated<Decoration>[];
  readonly isLast: boolean;
}

function rowAt({ rows, cells }: Tables, position: number): DrawnRow | undefined {
  const { from, to, value } = rows.iter(position);
  if (!value || position < from) return undefined;
  const own: Decorated<Decoration>[] = [];
  for (const cell = cells.iter(from); cell.value && cell.from <= to; cell.next())
    own.push({ from: cell.from, to: cell.to, value: cell.value });
  return { from, to, cells: own, isLast: value === LAST_ROW };
}

/** Sides that put a mark around a hidden separator, but not around the widget of an empty cell at that end. */
const [INSIDE_START, INSIDE_END] = [{ startSide: 2e8 }, { endSide: 0 }];

/**
 * A browser has no place for a caret in a widget, and a mark cannot be empty. So the empty cell at the cursor becomes
 * a mark around the hidden separator beside it. That lasts until the cursor leaves it or the table is drawn anew,
 * which never happens under an input method.
 */
function cellToEnter(tables: Tables, { selection: { main } }: EditorState): Tables["entered"] {
  const { entered } = tables;
  const row = main.empty ? rowAt(tables, main.head) : undefined;
  const index = row?.cells.findIndex(({ to }) => main.head <= to) ?? -1;
  const [before, cell, after] = [index - 1, index, index + 1].map((i) => row?.cells[i]);
  if (cell && cell.value === entered?.widget) return entered;
  if (!row || !cell || cell.from < cell.to) return undefined;
  const [start, end] = [before?.to ?? row.from, after?.from ?? row.to];
  const mark = cellMark(cell.value.spec.style);
  const range =
    cell.to < end
      ? Object.assign(mark, INSIDE_END).range(cell.from, end)
      : start < cell.from && Object.assign(mark, INSIDE_START).range(start, cell.to);
  return range
    ? { from: cell.from, to: cell.to, widget: cell.value, mark: Decoration.set(range) }
    : undefined;
}

const replacing = (cells: DecorationSet, { widget }: Entered, mark: Decorated<Decoration>) =>
  cells.update({
    filter: (_from, _to, value) => value !== widget,
    filterFrom: mark.from,
    filterTo: mark.to,
    add: [mark],
  });

function cellsWith({ cells, entered }: Tables): DecorationSet {
  const { from = 0, to = 0, value } = entered?.mark.iter() ?? {};
  return entered && value ? replacing(cells, entered, value.range(from, to)) : cells;
}

/** A cell that was typed in is drawn as any other with words. */
function cellsAfterLeaving({ cells, entered }: Tables): DecorationSet {
  if (!entered || entered.from === entered.to) return cells;
  return replacing(cells, entered, cellMark(entered.widget.spec.style).range(entered.from, entered.to));
}

export const drawnTables = StateField.define<Tables>({
  create: () => NONE,
  update(before, transaction) {
    const next = follow(before, transaction);
    const entered = cellToEnter(next, transaction.state);
    return entered === next.entered ? next : { ...next, cells: cellsAfterLeaving(next), entered };
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ separators }) => separators),
    // No underline may split a cell in two.
    EditorView.outerDecorations.from(field, cellsWith),
  ],
});

/** The row that is drawn at a position. It is known a moment after the text, once the worker has read that. */
export const drawnRowAt = (state: EditorState, position: number) => rowAt(state.field(drawnTables), position);

/** Where the drawn line that holds a position ends: its paragraph, or its whole row in a table. */
export const drawnLineEnd = (state: EditorState, position: number) =>
  drawnRowAt(state, position)?.to ?? state.doc.lineAt(position).to;

/** Moves a cursor that would rest in what is hidden between cells on to the next cell. */
const skippingSeparators = EditorState.transactionFilter.of((transaction) => {
  const { startState, docChanged, selection } = transaction;
  const head = !docChanged && selection?.main.empty ? selection.main.head : undefined;
  const row = head === undefined ? undefined : drawnRowAt(startState, head);
  if (head === undefined || !row || row.cells.some(({ from, to }) => from <= head && head <= to))
    return transaction;
  const [before, after] = [
    row.cells.findLast(({ to }) => to < head)?.to,
    row.cells.find(({ from }) => from > head)?.from,
  ];
  const step = head - startState.selection.main.head;
  const beyond = step === -1 ? (before ?? row.from - 1) : step === 1 ? (after ?? row.to + 1) : -1;
  const anchor = beyond >= 0 && beyond <= startState.doc.length ? beyond : (after ?? before ?? head);
  return [transaction, { selection: EditorSelection.cursor(anchor) }];
});

/** CodeMirror leaves the browser's caret alone if it is next to the mark, where typing would miss the cell. */
const caretInsideMark = EditorView.updateListener.of(({ view, startState, state }) => {
  const { entered } = state.field(drawnTables);
  const isNew = entered && entered.widget !== startState.field(drawnTables).entered?.widget;
  if (!isNew || !view.hasFocus || view.state !== state || isComposing(view)) return;
  const { head } = state.selection.main;
  const { node, offset } = view.domAtPos(head, entered.mark.iter().to === head ? -1 : 1);
  document.getSelection()?.collapse(node, offset);
});

/** Draws the cells of a table side by side. Each is still the document's own text, to select and type in. */
export const drawing: Extension = [drawnTables, skippingSeparators, caretInsideMark];
