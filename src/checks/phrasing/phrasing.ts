import type { Tokenizer } from "../../languages/japanese/tokenizer.ts";
import { enclosing, type Law, type Line, type Scan } from "../../law/index.ts";
import type { FormulaTable } from "../../models/formulas.ts";
import { groupBy } from "../../text/group-by.ts";
import { type Check, type DocumentRunner, withTraits } from "../check.ts";
import type { Profile } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import { confusedWords } from "./confusions.ts";
import { grammarSlips } from "./grammar.ts";
import { needsDictionary, slipsOfMorphology } from "./morphology.ts";
import { slipsOfPrivateRules } from "./private-rules.ts";
import { type PhrasingSlip, preferring } from "./slip.ts";
import { captionSlip, formulaSlips, isOwnWord } from "./usual-wording.ts";
import { attested, MESSAGES, type PhrasingDetails, RULES, TITLE } from "./wording.ts";

/** National law is read many times before it is enacted, so a rare wording there is more often meant. */
const isTolerated = ({ kind, isManner }: PhrasingSlip, { background }: Profile) =>
  !!background?.isNational && (kind === "formula" || kind === "hanging" || (kind === "clause" && !!isManner));

/** A wording that a text has this often is its own formula. */
const FEWEST_USES_OF_HABIT = 10;

function slipsIn(scan: Scan, table: FormulaTable | undefined): PhrasingSlip[] {
  // A formula mends one word, so where a rule of grammar speaks too, that has the better fix.
  return preferring(grammarSlips(scan), table ? formulaSlips(scan, table) : []);
}

/** Captions, headings and cells are no sentences, but their words can be wrong. */
const slipsInLabel = (scan: Scan): PhrasingSlip[] => (scan.hasWords ? confusedWords(scan) : []);

/** A form speaks to the public, and needs the grammar but not the formulas. */
const isInForm = ({ holder }: Line) => enclosing(holder, "appendix")?.label?.style === "様式";

function suggestionFor(
  line: Line,
  slip: PhrasingSlip,
  isHint: boolean,
  { comma }: Profile,
): Suggestion<PhrasingDetails> {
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

/** Either is missing if it could not be loaded, and the dictionary also if no line needs it. */
interface Models {
  readonly table: FormulaTable | undefined;
  readonly dictionary: Tokenizer | undefined;
}

/** In a text with the line breaks of its pages, a line may hold only part of a sentence. */
const isWhole = ({ lines }: Law, line: Line) => !line.continues && !lines[line.index + 1]?.continues;

function slipsInLine(
  law: Law,
  line: Line,
  { table, dictionary }: Models,
  isPrivate: boolean,
): PhrasingSlip[] {
  const ofCaption = table ? captionSlip(line, table, law) : [];
  if (!line.isProse) return [...line.derive(slipsInLabel), ...ofCaption];
  return [
    // A verb left hanging also leaves two objects, but only its own slip has a fix.
    ...preferring(
      dictionary && line.derive(needsDictionary) ? line.derive(slipsOfMorphology, dictionary) : [],
      line.derive(slipsIn, isInForm(line) ? undefined : table),
    ),
    ...(isPrivate && isWhole(law, line) ? line.derive(slipsOfPrivateRules) : []),
    ...ofCaption,
  ];
}

function check(law: Law, models: Models, profile: Profile): Suggestion<PhrasingDetails>[] {
  const isPrivate = profile.mode === "contract";
  const found = law.lines.flatMap((line) =>
    slipsInLine(law, line, models, isPrivate)
      // What a line quotes may be a fragment, or the very slip that it amends.
      .filter(({ start, isManner }) => !line.scan.quoteAt(start) && !(isPrivate && isManner))
      .map((slip) => ({ line, slip, wording: `${slip.kind} ${line.typed(slip)} ${slip.right}` })),
  );
  const uses = groupBy(found, ({ wording }) => wording);
  return found.map(({ line, slip, wording }) => {
    const isHabit = (uses.get(wording)?.length ?? 0) >= FEWEST_USES_OF_HABIT;
    return suggestionFor(
      line,
      slip,
      isHabit || isOwnWord(slip, line, law) || isTolerated(slip, profile) || !!slip.isHint,
      profile,
    );
  });
}

/** Sentences that depart from the formulas and the grammar of legal drafting. */
export const phrasing: Check<PhrasingDetails> = {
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

export const phrasingRunner: DocumentRunner<PhrasingDetails> = {
  scope: "document",
  async run(law, { models, optional, profile }) {
    const needsWords = law.lines.some((line) => line.isProse && line.derive(needsDictionary));
    const [table, dictionary] = await Promise.all([
      optional(models.formulas()),
      needsWords ? optional(models.japaneseDictionary()) : undefined,
    ]);
    return check(law, { table, dictionary }, profile);
  },
};
