import type { Extension } from "@codemirror/state";
import { type EditorView, ViewPlugin } from "@codemirror/view";
import { isRuling } from "../checks/profile.ts";
import type { Checker } from "../worker/checker.ts";
import { bringsNewText, preferences, profile, recognised } from "./profile.ts";
import { unsettled } from "./raw-text.ts";

/** Asks the models whether new prose is a dictation. Until they answer, a count of its commas decides. */
export function recognising(checker: Pick<Checker, "recognise">): Extension {
  async function ask(view: EditorView): Promise<void> {
    const { state } = view;
    const [guess, chosen] = [state.field(profile), state.field(preferences.field)];
    // A ruling that has been worked on lacks nothing, or only at its end, which says nothing of its kind.
    if (!isRuling(guess) || chosen.mode || state.field(unsettled.field)) return;
    // A model that cannot be loaded fails the checks too, which is where the user is told.
    const answer = await checker.recognise(state.doc.toString(), chosen, guess).catch(() => undefined);
    if (answer && answer.mode !== guess.mode && view.state.field(profile) === guess)
      view.dispatch({ effects: recognised.of(answer) });
  }

  return ViewPlugin.define((view) => {
    ask(view);
    return {
      update({ transactions, startState, state }) {
        const isChosenAnew = startState.field(preferences.field).mode !== state.field(preferences.field).mode;
        if (isChosenAnew || transactions.some(bringsNewText)) ask(view);
      },
    };
  });
}
