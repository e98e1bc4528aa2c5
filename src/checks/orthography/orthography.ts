import { type Check, type RuleTraits, withTraits } from "../check.ts";
import { MODES } from "../profile.ts";
import { type OrthographyReason, REASONS, RULE_TITLES, TITLE } from "./wording.ts";

export interface OrthographyDetails {
  readonly reason: OrthographyReason;
}

const TRAITS: Readonly<Record<string, RuleTraits>> = {
  spacing: { isStyle: true },
  context: { cardPer: "place", precedence: -2 },
  letters: { cardPer: "rule" },
};

/** Slovak spelling, grammar and typing. */
export const orthography: Check<OrthographyDetails> = {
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
