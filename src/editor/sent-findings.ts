import type { EditorState, TransactionSpec } from "@codemirror/state";
import type { Suggestion } from "../checks/suggestion.ts";
import type { SentFinding } from "../storage/content.ts";
import { ChangeIndex } from "./change-index.ts";
import { blanketFor } from "./decisions.ts";
import { bringsNewDocument } from "./law-link.ts";
import { ValueField } from "./value-field.ts";

/** The findings that went out as comments. Undefined until the document has gone out as a Word file. */
export const sentFindings = new ValueField<readonly SentFinding[] | undefined>(
  undefined,
  (sent, transaction) => {
    if (!transaction.docChanged || !sent?.length) return sent;
    if (bringsNewDocument(transaction)) return [];
    const index = new ChangeIndex(transaction.changes);
    return sent.map((one) => ({ ...one, ...index.successor(one) }));
  },
);

const keyOf = ({ rule, from, text, replacement }: SentFinding) => [rule, from, text, replacement].join("\n");

const recordOf = (state: EditorState, finding: Suggestion): SentFinding => ({
  ...blanketFor(state, finding),
  from: finding.from,
  to: finding.to,
});

export function markAsSent(state: EditorState, findings: readonly Suggestion[]): TransactionSpec {
  const known = state.field(sentFindings.field) ?? [];
  const keys = new Set(known.map(keyOf));
  const fresh = findings.map((one) => recordOf(state, one)).filter((one) => !keys.has(keyOf(one)));
  return { effects: sentFindings.set.of([...known, ...fresh]) };
}

/** A test for what the author was told in an earlier round. Exporting one round twice gives the same file. */
export function sentEarlierIn(state: EditorState): (finding: Suggestion) => boolean {
  const earlier = state.field(sentFindings.field)?.filter(({ isOfEarlierRound }) => isOfEarlierRound);
  const keys = new Set(earlier?.map(keyOf));
  return (finding) => keys.size > 0 && keys.has(keyOf(recordOf(state, finding)));
}
