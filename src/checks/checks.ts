import type { Locale } from "../text/locale.ts";
import { amendment } from "./amendment/amendment.ts";
import { characters } from "./characters/characters.ts";
import type { Check, Explanation, Rule, RuleTraits } from "./check.ts";
import { commas } from "./commas/commas.ts";
import { definitions } from "./definitions/definitions.ts";
import { facts } from "./facts/facts.ts";
import { house } from "./house/house.ts";
import { mechanics } from "./mechanics/mechanics.ts";
import { numbering } from "./numbering/numbering.ts";
import { numbers } from "./numbers/numbers.ts";
import { orthography } from "./orthography/orthography.ts";
import { parentheses } from "./parentheses/parentheses.ts";
import { phrasing } from "./phrasing/phrasing.ts";
import type { Profile } from "./profile.ts";
import { references } from "./references/references.ts";
import { sentences } from "./sentences/sentences.ts";
import { spelling } from "./spelling/spelling.ts";
import { spoken } from "./spoken/spoken.ts";
import type { CheckName, Suggestion } from "./suggestion.ts";
import { terms } from "./terms/terms.ts";
import { typos } from "./typos/typos.ts";

export const CHECKS: readonly Check[] = [
  terms,
  house,
  numbers,
  spoken,
  commas,
  sentences,
  parentheses,
  references,
  numbering,
  facts,
  amendment,
  definitions,
  phrasing,
  mechanics,
  spelling,
  typos,
  characters,
  orthography,
];

const RULES = new Map(CHECKS.flatMap(({ rules }) => rules).map((rule) => [rule.id, rule]));

/** The built-in rule of a suggestion. Undefined for house terms, and for a stored rule that no longer exists. */
export const ruleOf = ({ rule }: Pick<Suggestion, "rule">): Rule | undefined => RULES.get(rule);

/** The traits of a suggestion's rule, whether it is built in or the user's own. */
export const traitsOf = (suggestion: Pick<Suggestion, "check" | "rule">): RuleTraits =>
  ruleOf(suggestion) ?? CHECKS.find(({ name }) => name === suggestion.check)?.userRuleTraits ?? {};

/** The checks that suit a profile or, if `names` are given, those of them that know its language. */
export function checksFor({ language, mode }: Profile, names?: readonly CheckName[]): Check[] {
  return CHECKS.filter(
    (check) =>
      check.languages.includes(language) &&
      (names
        ? names.includes(check.name)
        : (check.modesByLanguage?.[language] ?? check.modes).includes(mode)),
  );
}

export function explain(suggestion: Suggestion, locale: Locale): Explanation {
  const check = CHECKS.find(({ name }) => name === suggestion.check);
  if (!check) throw new Error(`Unknown check: ${suggestion.check}`);
  return check.explain(suggestion, locale);
}
