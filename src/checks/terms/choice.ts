import type { TermSet } from "../../languages/japanese/term-sets.ts";
import { bestChoice } from "../../models/blend.ts";
import type { Locale } from "../../text/locale.ts";
import type { Explanation } from "../check.ts";
import type { Suggestion } from "../suggestion.ts";
import { GLOSSES } from "./glosses.ts";
import * as wording from "./wording.ts";

export const NESTING_RULE = "terms/nesting";

export const setRuleOf = (set: TermSet) => `terms/${set.id}`;

const HOUSE_PREFIX = "terms/house/";

/** The rule id of a user's own term set. */
export const houseRuleOf = (id: string) => HOUSE_PREFIX + id;

/** A choice among terms, built-in or the user's own. */
export interface TermChoice {
  readonly terms: readonly string[];
  readonly written: number;
  readonly probabilities: readonly number[];
  readonly evidence?: { readonly phrase: string; readonly counts: readonly number[] } | undefined;
}

function messageOf({ rule, severity, details: { terms, written, probabilities } }: Suggestion<TermChoice>) {
  const [best = "", actual = ""] = [terms[bestChoice(probabilities)], terms[written]];
  if (rule === NESTING_RULE) return wording.lacksPartner(actual, terms[0] ?? "");
  if (rule.startsWith(HOUSE_PREFIX)) return wording.houseUsage(best, actual);
  return (severity === "hint" ? wording.perhaps : wording.likelier)(best, actual);
}

export function explainChoice(suggestion: Suggestion<TermChoice>, locale: Locale): Explanation {
  const { terms, written, probabilities, evidence } = suggestion.details;
  const glosses = new Map(suggestion.rule.startsWith(HOUSE_PREFIX) ? [] : Object.entries(GLOSSES));
  const countOf = (term: string, i: number) =>
    [term, (evidence?.counts[i] ?? 0).toLocaleString(locale)] as const;
  return {
    message: messageOf(suggestion)[locale],
    choices: terms.map((label, i) => ({
      label,
      gloss: glosses.get(label)?.[locale],
      probability: probabilities[i] ?? 0,
      isWritten: i === written,
    })),
    evidence: evidence && wording.counted(evidence.phrase, terms.map(countOf))[locale],
  };
}
