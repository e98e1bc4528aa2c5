import type { EditorState, Extension } from "@codemirror/state";
import { type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import type { Profile } from "../checks/profile.ts";
import { shiftSuggestion } from "../checks/suggestion.ts";
import type { Range } from "../text/range.ts";
import type { Checker } from "../worker/checker.ts";
import { changesProfile, profile } from "./profile.ts";
import { type Answer, answered, isChecked, unchecked, uncheckedParagraphs } from "./unchecked.ts";
import { ValueField } from "./value-field.ts";

const TYPING_PAUSE = 150;
/** Small enough that an edit never waits long behind the rest of a large document. */
const BATCH_LENGTH = 6000;

/** Why checking has stopped. Clearing it starts checking again. */
export const checkFailure = new ValueField<Error | undefined>(undefined, (error, transaction) =>
  changesProfile(transaction) ? undefined : error,
);

/** Asks for the most urgent work: the paragraphs in view, then the document checks, then the rest. */
export async function checkNext(
  checker: Checker,
  state: EditorState,
  current: Profile,
  viewport: Range,
): Promise<Answer> {
  const visible = uncheckedParagraphs(state, viewport, BATCH_LENGTH);
  if (visible.length === 0 && state.field(unchecked).document) {
    return { scope: "document", suggestions: await checker.checkDocument(state.doc.toString(), current) };
  }
  const everywhere = { from: 0, to: state.doc.length };
  const paragraphs = visible.length > 0 ? visible : uncheckedParagraphs(state, everywhere, BATCH_LENGTH);
  const found = await checker.checkParagraphs(
    paragraphs.map(({ text }) => text),
    current,
  );
  const suggestions = paragraphs.flatMap(({ from }, i) =>
    (found[i] ?? []).map((suggestion) => shiftSuggestion(suggestion, from)),
  );
  return { scope: "paragraph", paragraphs, suggestions };
}

class Scheduler {
  readonly #view: EditorView;
  readonly #checker: Checker;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The state that the request under way was made for. */
  #asked: EditorState | undefined;

  constructor(view: EditorView, checker: Checker) {
    this.#view = view;
    this.#checker = checker;
    this.#schedule(0);
  }

  update(update: ViewUpdate): void {
    // One language's download must not hold up another.
    if (changesProfile(update)) this.#asked = undefined;
    if (update.docChanged) this.#schedule(TYPING_PAUSE);
    else if (this.#timer === undefined) this.#schedule(0);
  }

  destroy(): void {
    clearTimeout(this.#timer);
    this.#asked = undefined;
  }

  #schedule(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#run(), delay);
  }

  async #run(): Promise<void> {
    this.#timer = undefined;
    const view = this.#view;
    const { state } = view;
    const current = state.field(profile);
    const isHeld = this.#asked || view.compositionStarted || state.field(checkFailure.field);
    if (!current || isHeld || isChecked(state)) return;
    this.#asked = state;
    const outcome = await checkNext(this.#checker, state, current, view.viewport).then(
      (answer) => answered.of(answer),
      (error: Error) => checkFailure.set.of(error),
    );
    if (this.#asked !== state) return;
    this.#asked = undefined;
    // An answer about an earlier text is dropped. Asking again is cheap, as the engine remembers paragraphs.
    view.dispatch({ effects: view.state.doc === state.doc ? outcome : [] });
  }
}

/** Keeps the findings up to date with the text. */
export function checking(checker: Checker): Extension {
  return ViewPlugin.define((view) => new Scheduler(view, checker));
}
