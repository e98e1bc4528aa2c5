import { EditorState, type Extension, StateEffect, type Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { problemWithText } from "../files/limits.ts";
import type { Problem } from "../files/problem.ts";
import { MAX_CHARACTERS } from "../text/limits.ts";

const refused = StateEffect.define<Problem>();

function problemWith({ changes, newDoc }: Transaction): Problem | undefined {
  let problem: Problem | undefined = newDoc.length > MAX_CHARACTERS ? { kind: "tooLong" } : undefined;
  changes.iterChanges((_from, _to, _newFrom, _newTo, inserted) => {
    problem ??= problemWithText(inserted.toString());
  });
  return problem;
}

/** Refuses, whole, a change that brings in text past the stated limits. */
export function withinLimits(onRefused: (problem: Problem) => void): Extension {
  return [
    EditorState.transactionFilter.of((transaction) => {
      const problem = transaction.docChanged && problemWith(transaction);
      return problem ? { effects: refused.of(problem) } : transaction;
    }),
    EditorView.updateListener.of(({ transactions }) => {
      for (const effect of transactions.flatMap(({ effects }) => effects)) {
        if (effect.is(refused)) onRefused(effect.value);
      }
    }),
  ];
}
