import { bestChoice, objectionTo } from "../../models/blend.ts";
import { usesIn } from "../../models/house/house-set.ts";
import type { Context } from "../check.ts";
import { severityOf } from "../confidence.ts";
import type { Suggestion } from "../suggestion.ts";
import { houseRuleOf, type TermChoice } from "./choice.ts";

/** A Slovak term that opened a sentence keeps its capital. */
function inCaseOf(written: string, listed: string, replacement: string): string {
  const isCapitalised = /^\p{Lu}/u.test(written) && !/^\p{Lu}/u.test(listed);
  return isCapitalised ? replacement.charAt(0).toUpperCase() + replacement.slice(1) : replacement;
}

/** What the user's own term sets find in each paragraph. They apply in every mode. */
export async function checkHouseTerms(
  paragraphs: readonly string[],
  { profile, models }: Context,
): Promise<Suggestion<TermChoice>[][]> {
  const house = models.house.filter(({ set }) => set.language === profile.language);
  if (house.length === 0) return [];
  const lex = await models.lexer(profile.language);
  return paragraphs.map((paragraph) =>
    house.flatMap((model) => {
      const { id, terms, threshold } = model.set;
      const uses = usesIn(paragraph, model.set);
      const judged = model.judge(uses, lex);
      return uses.flatMap(({ from, to, choice }, i): Suggestion<TermChoice>[] => {
        const probabilities = judged[i] ?? [];
        const severity = severityOf(objectionTo({ probabilities, choice }), threshold, profile.sensitivity);
        if (!severity) return [];
        const insert = inCaseOf(
          paragraph.slice(from, to),
          terms[choice] ?? "",
          terms[bestChoice(probabilities)] ?? "",
        );
        const details = { terms, written: choice, probabilities };
        return [
          {
            check: "terms",
            rule: houseRuleOf(id),
            severity,
            from,
            to,
            edits: [{ from, to, insert }],
            details,
          },
        ];
      });
    }),
  );
}
