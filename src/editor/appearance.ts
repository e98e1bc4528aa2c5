import {
  type EditorState,
  type Extension,
  type Line,
  MapMode,
  RangeSet,
  RangeValue,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { type EditorView, ViewPlugin } from "@codemirror/view";
import { countWhile } from "../text/range.ts";
import type { Appearance, LineAppearance } from "../worker/appearance.ts";
import type { Checker } from "../worker/checker.ts";
import { isComposing } from "./composition.ts";
import { setsLayout } from "./law-link.ts";
import { changesProfile, profile } from "./profile.ts";
import { EDITOR_WORDING, editorLocale } from "./wording.ts";

/** The worker's word on how the present text looks. */
export const appeared = StateEffect.define<Appearance>();

/** Sits at the start of its line, and goes when the line is joined to the one before. */
class LineMark extends RangeValue {
  readonly appearance: LineAppearance;

  constructor(appearance: LineAppearance) {
    super();
    this.appearance = appearance;
  }
}
Object.assign(LineMark.prototype, { startSide: -1, endSide: -1, mapMode: MapMode.TrackBefore });

/** Each line keeps its last known appearance through edits, so that nothing jumps while the user types. */
export const lineMarks = StateField.define<RangeSet<LineMark>>({
  create: () => RangeSet.empty,
  update(marks, transaction) {
    const lines = transaction.effects.find((effect) => effect.is(appeared))?.value.lines;
    if (lines) return RangeSet.of(lines.map((line) => new LineMark(line).range(line.from)));
    return changesProfile(transaction) ? RangeSet.empty : marks.map(transaction.changes);
  },
});

/** Undefined for a line that the worker has not seen yet. */
export function appearanceOfLine(state: EditorState, { from }: Line): LineAppearance | undefined {
  const cursor = state.field(lineMarks).iter(from);
  return cursor.from === from ? cursor.value?.appearance : undefined;
}

/** The name of a position's place in the document's own numbering. Empty until it is known. */
export function placeAt(state: EditorState, position: number): string {
  const line = state.doc.lineAt(position);
  const { place = "", sentences = [] } = appearanceOfLine(state, line) ?? {};
  const nth = countWhile(sentences, (start) => line.from + start <= position);
  return sentences.length > 1 ? EDITOR_WORDING[state.facet(editorLocale)].sentenceOf(place, nth) : place;
}

/** In milliseconds. The answer is about the whole text, so a long one waits until typing has really stopped. */
const pauseFor = ({ doc }: EditorState) => Math.min(100 + doc.length / 200, 1000);

/** Asks the worker how the text looks, whenever that may have changed. */
export function askingAppearance(checker: Pick<Checker, "appearance">): Extension {
  return ViewPlugin.define((view: EditorView) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    /** Only the answer to the last question holds. */
    let questions = 0;

    async function ask(question: number) {
      const current = view.state.field(profile);
      // A worker that fails here fails the document checks too, which is where the user is told.
      const answer =
        current && (await checker.appearance(current, view.state.facet(editorLocale)).catch(() => undefined));
      if (!answer || question !== questions) return;
      if (isComposing(view)) askAfter(pauseFor(view.state));
      else view.dispatch({ effects: appeared.of(answer) });
    }

    function forget() {
      clearTimeout(timer);
      questions += 1;
    }

    function askAfter(pause: number) {
      forget();
      timer = setTimeout(ask, pause, questions);
    }

    askAfter(0);
    return {
      update(update) {
        const { docChanged, startState, state } = update;
        // A new row is not drawn as one until the answer comes.
        const isReshaped = update.transactions.some((one) => one.isUserEvent("input.row") || setsLayout(one));
        if (
          isReshaped ||
          changesProfile(update) ||
          startState.facet(editorLocale) !== state.facet(editorLocale)
        )
          askAfter(0);
        else if (docChanged) askAfter(pauseFor(state));
      },
      destroy: forget,
    };
  });
}
