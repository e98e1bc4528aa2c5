import { TERM_SETS } from "../../languages/japanese/term-sets.ts";
import type { ParagraphCheck } from "../check.ts";
import { explainChoice, NESTING_RULE, setRuleOf, type TermChoice } from "./choice.ts";
import { checkStatuteTerms } from "./statute-terms.ts";
import { NESTING_TITLE, TITLE, titleOfSet } from "./wording.ts";

export const terms: ParagraphCheck<TermChoice> = {
  name: "terms",
  title: TITLE,
  scope: "paragraph",
  languages: ["ja"],
  modes: ["draft"],
  rules: [
    ...TERM_SETS.map((set) => ({ id: setRuleOf(set), title: titleOfSet(set.terms) })),
    { id: NESTING_RULE, title: NESTING_TITLE },
  ],
  run: checkStatuteTerms,
  explain: explainChoice,
};
