import {
  type Range as Decorated,
  type EditorState,
  StateField,
  type Text,
  type Transaction,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Range } from "../text/range.ts";
import type { RowAppearance } from "../worker/appearance.ts";
import { appeared } from "./appearance.ts";
import { element } from "./element.ts";
import { changesProfile } from "./profile.ts";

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

const ROW = Decoration.mark({ inclusive: true });

interface Tables {
  /** Only for finding a row's range. */
  readonly rows: DecorationSet;
  readonly separators: DecorationSet;
  readonly cells: DecorationSet;
  /** A row that is drawn as the plain lines that it is. */
  readonly opened?: Range | undefined;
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

function cellsOf({ cells }: RowAppearance): Decorated<Decoration>[] {
  return cells.map(({ from, to, left, right }, i) => {
    const style = `width: ${percent(right - left)}; margin-left: ${percent(left - (cells[i - 1]?.right ?? 0))}`;
    return from === to
      ? Decoration.widget({ widget: new EmptyCell(style), side: 1 }).range(from)
      : Decoration.mark({ class: "cm-tableCell", attributes: { style }, inclusive: true }).range(from, to);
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
    rows: Decoration.set(rows.map(({ from, to }) => ROW.range(from, to))),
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
  const { rows, separators, cells, opened } = before;
  return {
    rows: rows.map(changes),
    separators: separators.map(changes),
    cells: cells.map(changes),
    opened: opened && { from: changes.mapPos(opened.from, -1), to: changes.mapPos(opened.to, 1) },
  };
}

/**
 * A browser has no place for a caret in an empty cell, and would type into its neighbour. So the row opens, and
 * stays open until the cursor leaves it or the table is drawn anew, which never happens under an input method.
 */
function rowToOpen({ rows, opened }: Tables, state: EditorState): Range | undefined {
  const { head, empty } = state.selection.main;
  if (opened && opened.from <= head && head <= opened.to) return opened;
  const { from, to, value } = rows.iter(head);
  const isInEmptyCell = /^[\t\n]*$/.test(state.sliceDoc(Math.max(0, head - 1), head + 1));
  return empty && value && from <= head && isInEmptyCell ? { from, to } : undefined;
}

const without = (set: DecorationSet, opened: Range | undefined) =>
  opened ? set.update({ filter: () => false, filterFrom: opened.from, filterTo: opened.to }) : set;

/** Where the drawn line that holds a position ends: its paragraph, or its whole row in a table. */
export function drawnLineEnd(state: EditorState, position: number): number {
  const { from, to, value } = state.field(tables).rows.iter(position);
  return value && from <= position ? to : state.doc.lineAt(position).to;
}

/** Draws the cells of a table side by side. Each is still the document's own text, to select and type in. */
export const tables = StateField.define<Tables>({
  create: () => NONE,
  update(before, transaction) {
    const next = follow(before, transaction);
    const opened = rowToOpen(next, transaction.state);
    return opened === next.opened ? next : { ...next, opened };
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ separators, opened }) => without(separators, opened)),
    // No underline may split a cell in two.
    EditorView.outerDecorations.from(field, ({ cells, opened }) => without(cells, opened)),
  ],
});
