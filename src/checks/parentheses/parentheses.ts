import { LANGUAGE_CODES, type LanguageCode } from "../../languages/language.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { splitSentences } from "../../languages/sentences.ts";
import type { Scan } from "../../law/index.ts";
import { shift } from "../../text/range.ts";
import type { Check, DocumentRunner } from "../check.ts";
import { MODES, type Mode } from "../profile.ts";
import { type Suggestion, shiftSuggestion } from "../suggestion.ts";
import type { BracketMark } from "./marks.ts";
import { type Tangle, tangleOf } from "./tangle.ts";
import { type PlacedMark, severityOfUnpaired, unpairedMarks } from "./unbalanced.ts";
import { TANGLED_TITLE, TITLE, tangled, UNBALANCED_TITLE, UNPAIRED } from "./wording.ts";

const TANGLED_RULE = "parentheses/tangled";
const UNBALANCED_RULE = "parentheses/unbalanced";

/** About two enacted sentences in a hundred carry a heavier load than this. */
const HARD_LOAD: Readonly<Record<LanguageCode, number>> = { ja: 100, sk: 130 };

type Details = { readonly mark: string; readonly side: BracketMark["side"] } | Tangle;

function unbalanced(placed: PlacedMark, mode: Mode): Suggestion<Details> {
  const { from, to, side } = placed.mark;
  return {
    check: "parentheses",
    rule: UNBALANCED_RULE,
    severity: severityOfUnpaired(placed, mode),
    ...shift({ from, to }, placed.line.from),
    edits: [],
    details: { mark: placed.line.text.slice(from, to), side },
  };
}

function tangledSentences({ text }: Scan, language: LanguageCode): Suggestion<Details>[] {
  return splitSentences(text, LANGUAGES[language]).flatMap((sentence) => {
    const details = tangleOf(sentence);
    if (details.load < HARD_LOAD[language]) return [];
    const { from, to } = sentence;
    return [{ check: "parentheses", rule: TANGLED_RULE, severity: "hint", from, to, edits: [], details }];
  });
}

/** Sees the whole document because a quotation, or a bracket in hard-wrapped text, may run over lines. */
export const parentheses: Check<Details> = {
  name: "parentheses",
  title: TITLE,
  languages: LANGUAGE_CODES,
  modes: MODES,
  rules: [
    { id: UNBALANCED_RULE, title: UNBALANCED_TITLE, cardPer: "place" },
    { id: TANGLED_RULE, title: TANGLED_TITLE, splitsSentence: true, isStyle: true },
  ],
  explain({ details }, locale) {
    const message = "mark" in details ? UNPAIRED[details.side ?? "either"](details.mark) : tangled(details);
    return { message: message[locale] };
  },
};

export const parenthesesRunner: DocumentRunner<Details> = {
  scope: "document",
  run: async ({ lines }, { profile: { language, mode } }) => [
    ...unpairedMarks(lines).map((placed) => unbalanced(placed, mode)),
    ...lines
      .filter((line) => line.derive(tangledSentences, language).length > 0)
      .flatMap((line) =>
        line.derive(tangledSentences, language).map((found) => shiftSuggestion(found, line.from)),
      ),
  ],
};
