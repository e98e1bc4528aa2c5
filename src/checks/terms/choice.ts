import type { TermSet } from "../../languages/japanese/term-sets.ts";
import type { Locale } from "../../text/locale.ts";
import type { Choice, Explanation } from "../check.ts";
import type { Suggestion } from "../suggestion.ts";
import { GLOSSES } from "./glosses.ts";
import * as wording from "./wording.ts";

export const NESTING_RULE = "terms/nesting";

export const setRuleOf = (set: TermSet) => `terms/${set.id}`;

/** A choice among terms, built-in or the user's own. */
export interface TermChoice {
  readonly terms: readonly string[];
  readonly written: number;
  readonly preferred: number;
  readonly probabilities: readonly number[];
  readonly evidence?: { readonly phrase: string; readonly counts: readonly number[] } | undefined;
  /** True if the term may stand in a list of one level, where a comma would mend it too. */
  readonly isFlat?: boolean;
}

export const choicesOf = ({ terms, written, probabilities }: TermChoice): Choice[] =>
  terms.map((label, i) => ({ label, probability: probabilities[i] ?? 0, isWritten: i === written }));

function messageOf({
  rule,
  severity,
  details: { terms, written, preferred, isFlat },
}: Suggestion<TermChoice>) {
  const [best = "", actual = ""] = [terms[preferred], terms[written]];
  if (rule === NESTING_RULE) return wording.lacksPartner(actual, terms[0] ?? "");
  if (isFlat) return wording.commaOrLevel(best, actual);
  return (severity === "hint" ? wording.perhaps : wording.likelier)(best, actual);
}

export function explainChoice(suggestion: Suggestion<TermChoice>, locale: Locale): Explanation {
  const { terms, evidence } = suggestion.details;
  const countOf = (term: string, i: number) =>
    [term, (evidence?.counts[i] ?? 0).toLocaleString(locale)] as const;
  return {
    message: messageOf(suggestion)[locale],
    choices: choicesOf(suggestion.details).map((choice) => ({
      ...choice,
      gloss: GLOSSES[choice.label]?.[locale],
    })),
    evidence: evidence && wording.counted(evidence.phrase, terms.map(countOf))[locale],
  };
}
