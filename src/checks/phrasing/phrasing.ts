import { enclosing, type Law, type Line, type Scan } from "../../law/index.ts";
import type { FormulaTable } from "../../models/formulas.ts";
import { type Check, type DocumentRunner, withTraits } from "../check.ts";
import type { Profile } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import { confusedWords } from "./confusions.ts";
import { grammarSlips } from "./grammar.ts";
import type { Slip } from "./slip.ts";
import { captionSlip, formulaSlips, isOwnWord } from "./usual-wording.ts";
import { attested, type Details, type Kind, MESSAGES, RULES, TITLE } from "./wording.ts";

/** The manner of legislative bureaus, which private rules need not follow. */
const MANNER: ReadonlySet<Kind> = new Set(["hanging", "conjunction", "list"]);

/** National law is read many times before it is enacted, so a rare wording there is more often meant. */
const isTolerated = ({ kind }: Slip, { background }: Profile) =>
  !!background?.isNational && (kind === "formula" || kind === "hanging");

/** A wording that a text has this often is its own formula. */
const FEWEST_USES_OF_HABIT = 10;

/** What a line quotes may be a fragment, or the very slip that it amends. */
function slipsIn(scan: Scan, table: FormulaTable | undefined): Slip[] {
  const ofGrammar = grammarSlips(scan);
  // A formula mends one word, so where a rule of grammar speaks too, that has the better fix.
  const ofFormulas = (table ? formulaSlips(scan, table) : []).filter(
    ({ start, end }) => !ofGrammar.some((slip) => slip.start < end && start < slip.end),
  );
  return [...ofGrammar, ...ofFormulas].filter(({ start }) => !scan.quoteAt(start));
}

/** Captions, headings and cells are no sentences, but their words can be wrong. */
const slipsInLabel = (scan: Scan): Slip[] =>
  scan.hasWords ? confusedWords(scan).filter(({ start }) => !scan.quoteAt(start)) : [];

/** A form speaks to the public, and needs the grammar but not the formulas. */
const isInForm = ({ holder }: Line) => enclosing(holder, "appendix")?.label?.style === "様式";

function suggestionFor(line: Line, slip: Slip, isHint: boolean, { comma }: Profile): Suggestion<Details> {
  const { kind, laws, edits, right = edits[0]?.insert ?? "" } = slip;
  return {
    check: "phrasing",
    rule: `phrasing/${kind}`,
    severity: isHint ? "hint" : "warning",
    ...line.rangeOf(slip),
    edits: edits.map((edit) => ({ ...line.rangeOf(edit), insert: edit.insert.replace("、", comma) })),
    details: { kind, written: line.typed(slip), right, laws },
  };
}

function check(law: Law, table: FormulaTable | undefined, profile: Profile): Suggestion<Details>[] {
  const found = law.lines.flatMap((line) =>
    [
      ...(line.isProse
        ? line.derive(slipsIn, isInForm(line) ? undefined : table)
        : line.derive(slipsInLabel)),
      ...(table ? captionSlip(line, table, law) : []),
    ]
      .filter(({ kind }) => profile.mode !== "contract" || !MANNER.has(kind))
      .map((slip) => ({ line, slip, wording: `${slip.kind} ${line.typed(slip)} ${slip.right}` })),
  );
  const uses = new Map<string, number>();
  for (const { wording } of found) uses.set(wording, (uses.get(wording) ?? 0) + 1);
  return found.map(({ line, slip, wording }) => {
    const isHabit = (uses.get(wording) ?? 0) >= FEWEST_USES_OF_HABIT;
    return suggestionFor(
      line,
      slip,
      isHabit || isOwnWord(slip, line, law) || isTolerated(slip, profile) || !!slip.isHint,
      profile,
    );
  });
}

/** Sentences that depart from the formulas and the grammar of legal drafting. */
export const phrasing: Check<Details> = {
  name: "phrasing",
  title: TITLE,
  languages: ["ja"],
  modes: ["draft", "contract"],
  rules: withTraits(
    { precedence: 1 },
    Object.entries(RULES).map(([kind, title]) => ({ id: `phrasing/${kind}`, title })),
  ),
  explain: ({ details }, locale) => ({
    message: MESSAGES[details.kind](details)[locale],
    evidence: details.laws === undefined ? undefined : attested(details.laws)[locale],
  }),
};

export const phrasingRunner: DocumentRunner<Details> = {
  scope: "document",
  run: async (law, { models, optional, profile }) => check(law, await optional(models.formulas()), profile),
};
