import type { EditorState, Extension, Line } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { USE_NAMES } from "../checks/parentheses/wording.ts";
import { type OutlinedExpression, type ReadingForm, readingForm } from "../languages/reading-form.ts";
import { splitSentences } from "../languages/sentences.ts";
import { overlaps, type Range, shift } from "../text/range.ts";
import { type StandIn, standInSource } from "./bracket-stand-in.ts";
import { closeSplit } from "./commands.ts";
import { decorationsInView, isComposing } from "./composition.ts";
import { decidedPlaces, placesField } from "./decided-places.ts";
import { splitPlaces } from "./decisions.ts";
import { element } from "./element.ts";
import { linesInView } from "./paragraph-structure.ts";
import { languageOf, profile } from "./profile.ts";
import { isSelectionInRow, type RowContent, SplitRow } from "./split-row.ts";
import { EDITOR_WORDING, editorLocale } from "./wording.ts";

/** Each row is an editor, so there cannot be thousands. Expressions past this many stay where they are. */
const MOST_ROWS = 200;

/** A sentence as it is laid out, in document offsets. */
interface SplitSentence extends Range {
  readonly standIns: readonly StandIn[];
  readonly rows: readonly RowContent[];
}

const nested = ({ inner }: ReadingForm, depth = 1): [OutlinedExpression, number][] =>
  inner.flatMap((expression) => [[expression, depth], ...nested(expression, depth + 1)]);

function layOut(state: EditorState, line: Line, sentence: Range, outline: ReadingForm): SplitSentence {
  const depths = new Map(nested(outline).slice(0, MOST_ROWS));
  const standInsOf = ({ inner }: ReadingForm, depth: number) =>
    inner
      .filter((expression) => depths.has(expression))
      .map(({ source, mark }) => ({
        from: line.from + source.from - 1,
        to: line.from + source.to + 1,
        label: mark,
        depth,
      }));
  const rows = [...depths].map(([expression, depth]) => {
    const { source, mark, use } = expression;
    return {
      from: line.from + source.from,
      to: line.from + source.to,
      text: line.text.slice(source.from, source.to),
      mark,
      use: USE_NAMES[use][state.facet(editorLocale)],
      depth,
      inner: standInsOf(expression, depth + 1),
    };
  });
  return {
    from: line.from + sentence.from,
    to: line.from + sentence.to,
    standIns: standInsOf(outline, 1),
    rows,
  };
}

function splitSentencesIn(state: EditorState, line: Line): SplitSentence[] {
  const language = languageOf(state);
  const places = splitPlaces(state).filter((place) => overlaps(place, line));
  if (!language || places.length === 0) return [];
  return splitSentences(line.text, language)
    .filter(
      (sentence) =>
        sentence.inner.length > 0 && places.some((place) => overlaps(shift(place, -line.from), sentence)),
    )
    .map((sentence) => layOut(state, line, sentence, readingForm(sentence, language)));
}

/** The rows under one sentence. It outlives the widgets that show it, so that a row keeps the focus. */
class RowBox {
  static readonly byElement = new WeakMap<Element, RowBox>();
  readonly dom: HTMLElement;
  readonly rows: SplitRow[] = [];
  readonly #view: EditorView;
  readonly #list = element("ol", "expressions");
  readonly #close = element("button", "button quiet");
  #sentence: Range = { from: 0, to: 0 };

  constructor(view: EditorView) {
    this.#view = view;
    this.dom = element("div", "cm-split", this.#list, this.#close);
    RowBox.byElement.set(this.dom, this);
    this.#close.addEventListener("click", () => {
      view.dispatch(closeSplit(view.state, this.#sentence));
      view.focus();
    });
    this.dom.addEventListener("mousedown", (event) => this.#focusRowAt(event));
  }

  show(sentence: SplitSentence, closeLabel: string): void {
    this.#sentence = sentence;
    this.#close.textContent = closeLabel;
    for (const surplus of this.rows.splice(sentence.rows.length)) {
      surplus.view.destroy();
      surplus.dom.remove();
    }
    for (const [i, content] of sentence.rows.entries()) {
      const row = this.rows[i];
      if (row) row.show(content);
      else this.#add(new SplitRow(this.#view, content));
    }
  }

  #add(row: SplitRow): void {
    this.rows.push(row);
    this.#list.append(row.dom);
  }

  /** A press beside the text of a row must not leave the keys to a selection that it has hidden. */
  #focusRowAt(event: MouseEvent): void {
    const target = event.target as Element;
    if (target === this.#close || this.rows.some(({ view }) => view.contentDOM.contains(target))) return;
    event.preventDefault();
    const row =
      this.rows.findLast(({ dom }) => dom.getBoundingClientRect().top <= event.clientY) ?? this.rows[0];
    row?.view.focus();
    row?.view.dispatch({ selection: { anchor: 0 } });
  }
}

class Rows extends WidgetType {
  readonly #sentence: SplitSentence;
  readonly #closeLabel: string;

  constructor(sentence: SplitSentence, closeLabel: string) {
    super();
    this.#sentence = sentence;
    this.#closeLabel = closeLabel;
  }

  toDOM(view: EditorView): HTMLElement {
    const { dom } = new RowBox(view);
    this.updateDOM(dom);
    return dom;
  }

  override updateDOM(dom: HTMLElement): boolean {
    RowBox.byElement.get(dom)?.show(this.#sentence, this.#closeLabel);
    return true;
  }

  override destroy(dom: HTMLElement): void {
    for (const { view } of RowBox.byElement.get(dom)?.rows ?? []) view.destroy();
  }
}

const rowBoxes = decorationsInView(
  (view) => {
    const { closeSplit } = EDITOR_WORDING[view.state.facet(editorLocale)];
    return Decoration.set(
      linesInView(view)
        .flatMap((line) => splitSentencesIn(view.state, line))
        .map((sentence) =>
          Decoration.widget({ widget: new Rows(sentence, closeSplit), side: 1 }).range(sentence.to),
        ),
    );
  },
  (state) => [decidedPlaces(state), state.field(profile), state.facet(editorLocale)],
);

const marks = standInSource.compute(
  [placesField, profile, isSelectionInRow.field],
  () => (state, line) =>
    splitSentencesIn(state, line)
      .flatMap(({ standIns }) => standIns)
      .map((standIn) => ({ ...standIn, staysClosed: state.field(isSelectionInRow.field) })),
);

/**
 * Keeps the focus where the selection is shown. An edit can move the selection to another row, or out of all
 * rows, as typing a bracket does.
 */
const followSelection = EditorView.updateListener.of(({ view, startState, state }) => {
  const isInRow = state.field(isSelectionInRow.field);
  if (!isInRow && !startState.field(isSelectionInRow.field)) return;
  if (view.state !== state || isComposing(view)) return;
  const rows = [...view.contentDOM.querySelectorAll(".cm-split")].flatMap(
    (box) => RowBox.byElement.get(box)?.rows ?? [],
  );
  const { activeElement } = view.root;
  const holding = isInRow ? rows.filter((row) => row.holds(state.selection.main)) : [];
  const current = holding.find(({ dom }) => dom.contains(activeElement)) ?? holding.at(-1);
  for (const row of rows) row.showSelection(row === current);
  const hadFocus = activeElement === document.body || view.contentDOM.contains(activeElement);
  if (isInRow && !current) view.dispatch({ effects: isSelectionInRow.set.of(false) });
  if (hadFocus && !current?.dom.contains(activeElement)) (current?.view ?? view).focus();
});

/** Lays sentences out split: the outer sentence with a mark for each bracket, and a row under it for each. */
export const splitView: Extension = [
  isSelectionInRow.field,
  EditorView.focusChangeEffect.of((_, isFocusing) => (isFocusing ? isSelectionInRow.set.of(false) : null)),
  marks,
  rowBoxes,
  followSelection,
];
