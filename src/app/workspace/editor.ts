import { Compartment, type EditorState, type Extension, type TransactionSpec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { askingAppearance } from "../../editor/appearance.ts";
import { checkFailure, checking } from "../../editor/checking.ts";
import { contentDiffers, documentState, isWorkersAnswer } from "../../editor/document-state.ts";
import { editing } from "../../editor/editing.ts";
import { lookUp } from "../../editor/look-up.ts";
import { isCardInSight } from "../../editor/navigation.ts";
import { checkAgain } from "../../editor/unchecked.ts";
import { localised } from "../../editor/wording.ts";
import type { TrainedHouseSet } from "../../models/house/house-model.ts";
import type { HouseWord } from "../../models/house/word-list.ts";
import { type Content, EMPTY_CONTENT } from "../../storage/content.ts";
import type { Locale } from "../../text/locale.ts";
import { Checker } from "../../worker/checker.ts";
import { Observable } from "./observable.ts";
import { cardIsInSight, ignoreSecondClicks, passKeysTo, toAllPlaces } from "./review-input.ts";

/** The page's one CodeMirror view, joined to the checking workers. */
export class Editor {
  readonly view: EditorView;
  readonly state: Observable<EditorState>;
  /** The state after the user's latest change to anything that is saved. */
  readonly edited: Observable<EditorState>;
  /** The state after a worker's latest change to anything that is saved. */
  readonly learnt: Observable<EditorState>;
  /** In percent, while models are being downloaded. */
  readonly download = new Observable<number | undefined>(undefined);
  readonly checker = new Checker((percent) => {
    this.download.value = percent;
  });
  readonly #wording = new Compartment();
  readonly #locale: Observable<Locale>;
  readonly #extensions: Extension;

  constructor(locale: Observable<Locale>, extensions: Extension) {
    this.#locale = locale;
    this.#extensions = [
      editing,
      isCardInSight.of(cardIsInSight),
      keymap.of([toAllPlaces]),
      extensions,
      checking(this.checker),
      askingAppearance(this.checker),
      lookUp(this.checker),
      EditorView.updateListener.of(({ startState, state, transactions }) => {
        if (contentDiffers(startState, state))
          (transactions.every(isWorkersAnswer) ? this.learnt : this.edited).value = state;
        this.state.value = this.view.state;
      }),
    ];
    this.view = new EditorView({ state: this.#stateOf(EMPTY_CONTENT) });
    this.state = new Observable(this.view.state);
    this.edited = new Observable(this.view.state);
    this.learnt = new Observable(this.view.state);
    locale.subscribe(() =>
      this.view.dispatch({ effects: this.#wording.reconfigure(localised(locale.value)) }),
    );
    passKeysTo(this.view);
    ignoreSecondClicks();
  }

  /** Replaces the document and its undo history. */
  show(content: Content, cursor = 0): void {
    // A field of Find sends its words as it loses the focus, which it may not do while the state is replaced.
    this.view.dom.querySelector<HTMLElement>(".cm-search :focus")?.blur();
    this.view.setState(this.#stateOf(content));
    this.moveTo(cursor);
  }

  /** Hands the keys to the text, except on a touch screen, whose keyboard would rise over the list. */
  focus(): void {
    if (!matchMedia("(pointer: coarse)").matches) this.view.focus();
  }

  moveTo(position: number): void {
    const anchor = Math.min(position, this.view.state.doc.length);
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
  }

  apply(change: (state: EditorState) => TransactionSpec): void {
    this.view.dispatch(change(this.view.state));
  }

  checkWith(houseSets: readonly TrainedHouseSet[]): void {
    this.checker.setHouseSets(houseSets);
    this.view.dispatch({ effects: checkAgain.of(null) });
  }

  checkWithWords(words: readonly HouseWord[]): void {
    this.checker.setHouseWords(words);
    this.view.dispatch({ effects: checkAgain.of(null) });
  }

  /** On a fresh worker, because a model or the ONNX runtime that has failed once stays failed. */
  retryChecking(): void {
    this.checker.restart();
    this.view.dispatch({ effects: [checkFailure.set.of(undefined), checkAgain.of(null)] });
  }

  #stateOf(content: Content): EditorState {
    return documentState(content, [this.#extensions, this.#wording.of(localised(this.#locale.value))]);
  }
}
