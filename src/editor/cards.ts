import { type EditorState, StateField, type Transaction } from "@codemirror/state";
import { traitsOf } from "../checks/checks.ts";
import { ChangeIndex } from "./change-index.ts";
import { type Finding, scatteredEdits } from "./findings.ts";
import { profile } from "./profile.ts";
import { currentFinding, shownFindings } from "./shown-findings.ts";

/** What may change the meaning, and what cannot. The list shows them in this order. */
export const MATTERS = ["substance", "style"] as const;

export type Matter = (typeof MATTERS)[number];

export const matterOf = (finding: Finding): Matter => (traitsOf(finding).isStyle ? "style" : "substance");

/** One item of the list: a finding, or several like ones. */
export interface Card {
  /** Stays the same for as long as any of its findings is left. */
  readonly key: string;
  /** In the order of the text. They have the same rule and severity. */
  readonly findings: readonly [Finding, ...Finding[]];
  /** Where its first finding ever was. It keeps its place in the list while its findings are decided one by one. */
  readonly anchor: number;
}

/** What the findings of one card share. Undefined for a finding that has a card to itself. */
function likenessOf(state: EditorState, finding: Finding): string | undefined {
  const { rule, severity, from, to, edits } = finding;
  const { isRoutine, isStyle, cardPer = isRoutine || isStyle ? "rule" : "words" } = traitsOf(finding);
  // A dictation's doubtful marks depend on each other, and are read in the order of the text.
  const isDoubtfulMark = isRoutine && severity === "hint" && state.field(profile)?.mode === "transcript";
  if (cardPer === "place" || isDoubtfulMark || scatteredEdits(finding).length > 0) return undefined;
  if (cardPer === "rule") return `${rule} ${severity}`;
  return [rule, severity, state.sliceDoc(from, to), ...edits.map(({ insert }) => insert)].join("\n");
}

const rankOf = ({ findings: [first] }: Card) =>
  MATTERS.indexOf(matterOf(first)) * 2 + Number(first.severity === "hint");

function refold(before: readonly Card[], { state, changes }: Transaction): Card[] {
  const index = new ChangeIndex(changes);
  const anchors = new Map(before.map(({ key, anchor }) => [key, index.map(anchor)]));
  const alike = new Map<string, [Finding, ...Finding[]]>();
  for (const finding of state.facet(shownFindings)) {
    const key = likenessOf(state, finding) ?? String(finding.id);
    const others = alike.get(key);
    if (others) others.push(finding);
    else alike.set(key, [finding]);
  }
  return [...alike]
    .map(([key, findings]) => {
      const [{ from }] = findings;
      return { key, findings, anchor: Math.min(from, anchors.get(key) ?? from) };
    })
    .sort((a, b) => rankOf(a) - rankOf(b) || a.anchor - b.anchor);
}

/** The shown findings as they are listed: substance before style, in each the hints last, then as in the text. */
export const cards = StateField.define<readonly Card[]>({
  create: () => [],
  update: (before, transaction) =>
    transaction.state.facet(shownFindings) === transaction.startState.facet(shownFindings)
      ? before
      : refold(before, transaction),
});

/** The card that is open. */
export function currentCard(state: EditorState): Card | undefined {
  const finding = state.facet(currentFinding);
  return finding && state.field(cards).find(({ findings }) => findings.includes(finding));
}
