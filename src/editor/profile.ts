import { type EditorState, StateField, type Transaction } from "@codemirror/state";
import type { Profile } from "../checks/profile.ts";
import { type Preferences, recognise } from "../engine/recognise.ts";
import type { Language } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { ValueField } from "./value-field.ts";

/** Up to this length, a text is recognised again as it is typed. */
const SHORT_TEXT = 400;

export const preferences = new ValueField<Preferences>({});

function replacesMuch({ changes, newDoc }: Transaction): boolean {
  let changed = 0;
  changes.iterChangedRanges((from, to, newFrom, newTo) => {
    changed += Math.max(to - from, newTo - newFrom);
  });
  return changed > newDoc.length / 3;
}

/** Correcting a text must not change its mode: a transcript with its commas back looks like a judgment. */
function bringsNewText(transaction: Transaction, current: Profile | undefined): boolean {
  if (!transaction.docChanged) return false;
  const isTyped = transaction.isUserEvent("input") || transaction.isUserEvent("delete");
  if (isTyped && transaction.newDoc.length <= SHORT_TEXT) return true;
  return replacesMuch(transaction) || (!current && transaction.isUserEvent("input.paste"));
}

function nextProfile(current: Profile | undefined, transaction: Transaction): Profile | undefined {
  const before = transaction.startState.field(preferences.field);
  const chosen = transaction.state.field(preferences.field);
  if (
    chosen.language !== before.language ||
    chosen.mode !== before.mode ||
    bringsNewText(transaction, current)
  ) {
    return recognise(transaction.newDoc.toString(), chosen);
  }
  const { sensitivity } = chosen;
  return current && sensitivity && sensitivity !== current.sensitivity
    ? { ...current, sensitivity }
    : current;
}

/** What the text is checked as; undefined if we do not check its language. A new object means a change. */
export const profile = StateField.define<Profile | undefined>({
  create: (state) => recognise(state.doc.toString(), state.field(preferences.field)),
  update(current, transaction) {
    const next = nextProfile(current, transaction);
    return next === current || JSON.stringify(next) === JSON.stringify(current) ? current : next;
  },
});

export const changesProfile = ({ startState, state }: Pick<Transaction, "startState" | "state">) =>
  startState.field(profile) !== state.field(profile);

export function languageOf(state: EditorState): Language | undefined {
  const code = state.field(profile)?.language;
  return code && LANGUAGES[code];
}
