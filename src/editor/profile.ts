import { invertedEffects } from "@codemirror/commands";
import { type EditorState, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { isRuling, type Mode, type Profile } from "../checks/profile.ts";
import { type Preferences, recognise } from "../engine/recognise.ts";
import type { Language } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { ValueField } from "./value-field.ts";

/** Up to this length, a text is recognised again as it is typed. */
const SHORT_TEXT = 400;

export const preferences = new ValueField<Preferences>({});

/** What the models take the text for, which is known only some time after the first guess. */
export const recognised = StateEffect.define<Profile>();

const modeBeforeEdit = StateEffect.define<Mode>();

/** Has Undo and Redo bring back a ruling as the kind that it was, which its text may no longer show. */
export const keepingKindOfRuling = invertedEffects.of(({ docChanged, startState }) => {
  const before = startState.field(profile);
  return docChanged && isRuling(before) ? [modeBeforeEdit.of(before.mode)] : [];
});

/** True if more than a third of the text is new. */
export function replacesMuch({ changes, newDoc }: Transaction): boolean {
  let changed = 0;
  changes.iterChangedRanges((from, to, newFrom, newTo) => {
    changed += Math.max(to - from, newTo - newFrom);
  });
  return changed > newDoc.length / 3;
}

export const isTyped = (transaction: Transaction) =>
  transaction.isUserEvent("input") || transaction.isUserEvent("delete");

/** True if the text must be recognised again. Correcting it does not change its kind. */
export function bringsNewText(transaction: Transaction): boolean {
  if (!transaction.docChanged) return false;
  if (isTyped(transaction) && transaction.newDoc.length <= SHORT_TEXT) return true;
  const isUnrecognised = !transaction.startState.field(profile);
  return replacesMuch(transaction) || (isUnrecognised && transaction.isUserEvent("input.paste"));
}

/**
 * A ruling keeps its kind until most of it is replaced, however many marks are put in or left out. But a text that the
 * user types with its commas was a dictation only for want of the first.
 */
function keepsItsKind({ mode }: Profile, transaction: Transaction, chosen: Preferences): boolean {
  const { doc } = transaction.startState;
  let deleted = 0;
  transaction.changes.iterChangedRanges((from, to) => {
    deleted += to - from;
  });
  if (transaction.isUserEvent("accept")) return true;
  if (deleted > doc.length / 2) return false;
  return (
    mode === "judgment" || !isTyped(transaction) || recognise(doc.toString(), chosen)?.mode !== "transcript"
  );
}

function nextProfile(current: Profile | undefined, transaction: Transaction): Profile | undefined {
  const answer = transaction.effects.find((effect) => effect.is(recognised));
  if (answer) return answer.value;
  const before = transaction.startState.field(preferences.field);
  const chosen = transaction.state.field(preferences.field);
  const guess = () => recognise(transaction.newDoc.toString(), chosen);
  if (chosen.language !== before.language || chosen.mode !== before.mode) return guess();
  const restored = transaction.effects.findLast((effect) => effect.is(modeBeforeEdit))?.value;
  if (restored && (bringsNewText(transaction) || restored !== current?.mode))
    return recognise(transaction.newDoc.toString(), { ...chosen, mode: chosen.mode ?? restored });
  if (bringsNewText(transaction)) {
    const next = guess();
    const isSameRuling = isRuling(current) && isRuling(next) && next.language === current.language;
    return isSameRuling && keepsItsKind(current, transaction, chosen)
      ? { ...current, comma: next.comma }
      : next;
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
