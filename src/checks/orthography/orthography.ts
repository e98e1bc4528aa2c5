import { type Check, type RuleTraits, withTraits } from "../check.ts";
import { MODES } from "../profile.ts";
import { REASONS, type Reason, RULE_TITLES, TITLE } from "./wording.ts";

export interface Details {
  readonly reason: Reason;
}

const TRAITS: Readonly<Record<string, RuleTraits>> = {
  spacing: { isStyle: true },
  context: { cardPer: "place", precedence: -2 },
  letters: { cardPer: "rule" },
};

/** Slovak spelling, grammar and typing. */
export const orthography: Check<Details> = {
  name: "orthography",
  title: TITLE,
  languages: ["sk"],
  modes: MODES,
  rules: withTraits(
    { precedence: -1 },
    Object.entries(RULE_TITLES).map(([kind, title]) => ({
      id: `orthography/${kind}`,
      title,
      ...TRAITS[kind],
    })),
  ),
  explain: ({ details }, locale) => ({ message: REASONS[details.reason][locale] }),
};
