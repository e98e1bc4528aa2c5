import { EditorState, type Extension, StateEffect, type Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { NOT_XML } from "../files/limits.ts";
import { type Range, rangeOfMatch, shift } from "../text/range.ts";

const dropped = StateEffect.define();

/** Word copies a manual line break as a vertical tab, a PDF a page break as a form feed, and a Mac has its own two. */
export const withPlainLineEnds = (text: string) => text.replace(/\r\n?|[\v\f\u2028\u2029]/g, "\n");

/** Where a change brings in characters that no Word file can hold, in the new text. */
function forbiddenIn({ changes, newDoc }: Transaction): Range[] {
  const found: Range[] = [];
  changes.iterChangedRanges((_from, _to, from, to) => {
    // Half of a surrogate pair is whole if its other half stands beside the change.
    const start = Math.max(0, from - 1);
    for (const match of newDoc.sliceString(start, to + 1).matchAll(NOT_XML)) {
      const range = shift(rangeOfMatch(match), start);
      if (from <= range.from && range.to <= to) found.push(range);
    }
  });
  return found;
}

/** Keeps such characters out of what is typed or pasted. They cannot be seen, so the rest goes in and `onDropped` is called. */
export function withoutControlCharacters(onDropped: () => void): Extension {
  return [
    EditorView.clipboardInputFilter.of(withPlainLineEnds),
    EditorState.transactionFilter.of((transaction) => {
      const changes = transaction.isUserEvent("input") ? forbiddenIn(transaction) : [];
      return changes.length > 0
        ? [transaction, { changes, sequential: true, effects: dropped.of(null) }]
        : transaction;
    }),
    EditorView.updateListener.of(({ transactions }) => {
      if (transactions.some(({ effects }) => effects.some((effect) => effect.is(dropped)))) onDropped();
    }),
  ];
}
