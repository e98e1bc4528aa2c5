import type { Range as Decorated, EditorState } from "@codemirror/state";
import { Decoration, type EditorView, WidgetType } from "@codemirror/view";
import type { Range } from "../text/range.ts";
import { element } from "./element.ts";

class StandIn extends WidgetType {
  readonly #label: string;

  constructor(label: string) {
    super();
    this.#label = label;
  }

  override eq(other: StandIn): boolean {
    return other.#label === this.#label;
  }

  toDOM(view: EditorView): HTMLElement {
    const mark = element("span", "cm-standIn tint-1", this.#label);
    mark.addEventListener("mousedown", (event) => {
      event.preventDefault();
      view.dispatch({ selection: { anchor: view.posAtDOM(mark) + 1 } });
      view.focus();
    });
    return mark;
  }
}

/** Shows a label in place of a bracket, unless the cursor is inside: nobody should edit what they cannot see. */
export function standIn(state: EditorState, { from, to }: Range, label: string): Decorated<Decoration>[] {
  const { head } = state.selection.main;
  if (from < head && head < to) return [];
  return [Decoration.replace({ widget: new StandIn(label) }).range(from, to)];
}
