import { CHECKS } from "../../checks/checks.ts";
import type { Locale } from "../../text/locale.ts";

const TITLES = new Map(CHECKS.flatMap(({ rules }) => rules.map(({ id, title }) => [id, title])));

/** A stored decision may name a rule that no longer exists. */
export const ruleTitle = (rule: string, locale: Locale) => TITLES.get(rule)?.[locale] ?? rule;
