import { TERM_SETS } from "../../languages/japanese/term-sets.ts";
import { overlaps, type Range } from "../../text/range.ts";
import { type Check, type ParagraphRunner, withTraits } from "../check.ts";
import { explainChoice, NESTING_RULE, setRuleOf, type TermChoice } from "./choice.ts";
import { type BrokenFormula, FORMULA_MESSAGES, FORMULA_TITLES } from "./formula-wording.ts";
import { checkFormulas } from "./formulas.ts";
import { checkStatuteTerms } from "./statute-terms.ts";
import { NESTING_TITLE, TITLE, titleOfSet } from "./wording.ts";

export const terms: Check<TermChoice | BrokenFormula> = {
  name: "terms",
  title: TITLE,
  languages: ["ja"],
  modes: ["draft"],
  rules: withTraits({ precedence: 2 }, [
    ...TERM_SETS.map((set) => ({ id: setRuleOf(set), title: titleOfSet(set.terms) })),
    { id: NESTING_RULE, title: NESTING_TITLE },
    ...Object.entries(FORMULA_TITLES).map(([id, title]) => ({ id, title })),
  ]),
  explain({ details, ...suggestion }, locale) {
    if ("formula" in details) return { message: FORMULA_MESSAGES[details.formula][locale] };
    return explainChoice({ ...suggestion, details }, locale);
  },
};

export const termsRunner: ParagraphRunner<TermChoice | BrokenFormula> = {
  scope: "paragraph",
  async run(paragraphs, context) {
    const choices = await checkStatuteTerms(paragraphs, context);
    return paragraphs.map((text, i) => {
      const broken = checkFormulas(text);
      // A formula knows the whole phrase, so the models' choice for one of its words adds nothing.
      const isCovered = (choice: Range) =>
        broken.some(({ edits }) => edits.some((edit) => overlaps(edit, choice)));
      return [...broken, ...(choices[i] ?? []).filter((choice) => !isCovered(choice))];
    });
  },
};
