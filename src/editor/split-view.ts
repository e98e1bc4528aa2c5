import type { EditorState } from "@codemirror/state";
import { Decoration, type EditorView, WidgetType } from "@codemirror/view";
import { USE_NAMES } from "../checks/parentheses/wording.ts";
import { type Outline, outlineOf } from "../languages/reading-form.ts";
import type { Locale } from "../text/locale.ts";
import { standIn } from "./bracket-stand-in.ts";
import { tintOf } from "./bracket-tints.ts";
import { closeSplit } from "./commands.ts";
import { decorationsInView } from "./composition.ts";
import { splitAnchors } from "./decisions.ts";
import { element } from "./element.ts";
import { sentenceAt } from "./paragraph-structure.ts";
import { languageOf, profile } from "./profile.ts";
import { EDITOR_WORDING, editorLocale } from "./wording.ts";

function expressionList({ inner }: Outline, depth: number, locale: Locale): HTMLElement {
  const items = inner.map((expression) =>
    element(
      "li",
      tintOf(depth),
      element("span", "expression-mark", expression.mark),
      element("span", "expression-use", USE_NAMES[expression.use][locale]),
      ...expression.parts.map((part) =>
        typeof part === "string" ? part : element("span", `expression-mark ${tintOf(depth + 1)}`, part.mark),
      ),
      ...(expression.inner.length > 0 ? [expressionList(expression, depth + 1, locale)] : []),
    ),
  );
  return element("ol", "expressions", ...items);
}

/** The inner expressions of a sentence, drawn at its end. */
class InnerExpressions extends WidgetType {
  readonly #sentence: string;
  readonly #outline: Outline;
  readonly #locale: Locale;

  constructor(sentence: string, outline: Outline, locale: Locale) {
    super();
    this.#sentence = sentence;
    this.#outline = outline;
    this.#locale = locale;
  }

  override eq(other: InnerExpressions): boolean {
    return other.#sentence === this.#sentence && other.#locale === this.#locale;
  }

  toDOM(view: EditorView): HTMLElement {
    const close = element("button", "button quiet", EDITOR_WORDING[this.#locale].closeSplit);
    const box = element("div", "cm-split", expressionList(this.#outline, 1, this.#locale), close);
    close.addEventListener("click", () => {
      const end = view.posAtDOM(box);
      view.dispatch(closeSplit(view.state, end - this.#sentence.length, end));
      view.focus();
    });
    return box;
  }
}

function layOut(state: EditorState, anchor: number) {
  const language = languageOf(state);
  const found = sentenceAt(state, anchor);
  if (!language || !found || found.sentence.inner.length === 0) return [];
  const { line, sentence } = found;
  const outline = outlineOf(sentence, language);
  const text = line.text.slice(sentence.from, sentence.to);
  const widget = new InnerExpressions(text, outline, state.facet(editorLocale));
  return [
    ...outline.inner.flatMap(({ source, mark }) =>
      standIn(state, { from: line.from + source.from - 1, to: line.from + source.to + 1 }, mark),
    ),
    Decoration.widget({ widget, side: 1 }).range(line.from + sentence.to),
  ];
}

/** Lays sentences out split. The outer sentence is still the document's text, and can be edited. */
export const splitView = decorationsInView(
  ({ state, viewport }) =>
    Decoration.set(
      state
        .field(splitAnchors.field)
        .filter((anchor) => viewport.from <= anchor && anchor <= viewport.to)
        .flatMap((anchor) => layOut(state, anchor)),
      true,
    ),
  (state) => [
    state.field(splitAnchors.field),
    state.selection,
    state.field(profile),
    state.facet(editorLocale),
  ],
);
