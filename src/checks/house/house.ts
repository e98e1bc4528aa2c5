import { LANGUAGE_CODES } from "../../languages/language.ts";
import { bestChoice, objectionTo } from "../../models/blend.ts";
import { inCaseOf, usesIn } from "../../models/house/house-set.ts";
import type { Check, Context, ParagraphRunner, RuleTraits } from "../check.ts";
import { severityOf } from "../confidence.ts";
import { MODES } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import { choicesOf, type TermChoice } from "../terms/choice.ts";
import { listedWordsIn, WORDS_RULE, type WordDetails } from "./listed-words.ts";
import { houseUsage, listedWord, TITLE, WORDS_TITLE } from "./wording.ts";

/** The rule id of a user's own term set, as stored rejections and switches have it. */
export const houseRuleOf = (id: string) => `terms/house/${id}`;

async function checkHouseTerms(
  paragraphs: readonly string[],
  { profile, models }: Context,
): Promise<Suggestion<TermChoice>[][]> {
  const own = models.house.filter(({ set }) => set.language === profile.language);
  if (own.length === 0) return [];
  const lex = await models.lexer(profile.language);
  return paragraphs.map((paragraph) =>
    own.flatMap((model) => {
      const { id, terms, threshold } = model.set;
      const uses = usesIn(paragraph, model.set);
      const judged = model.judge(uses, lex);
      return uses.flatMap(({ from, to, choice }, i): Suggestion<TermChoice>[] => {
        const probabilities = judged[i] ?? [];
        const severity = severityOf(objectionTo({ probabilities, choice }), threshold, profile.sensitivity);
        if (!severity) return [];
        const preferred = bestChoice(probabilities);
        const insert = inCaseOf(paragraph.slice(from, to), terms[choice] ?? "", terms[preferred] ?? "");
        const details = { terms, written: choice, preferred, probabilities };
        return [
          {
            check: "house",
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

/** Each word of a user's list gets a card of its own, and is preferred to any other fix. */
const TRAITS: RuleTraits = { isStyle: true, cardPer: "words", precedence: 3 };

/** The user's own word list and term sets. Each set has a rule of its own, which is not listed here. */
export const house: Check<TermChoice | WordDetails> = {
  name: "house",
  title: TITLE,
  languages: LANGUAGE_CODES,
  modes: MODES,
  rules: [{ id: WORDS_RULE, title: WORDS_TITLE, ...TRAITS }],
  userRuleTraits: TRAITS,
  explain({ details }, locale) {
    if ("right" in details) {
      const message = listedWord(details.written, details.right)[locale];
      return details.note ? { message, evidence: details.note } : { message };
    }
    const { terms, written, preferred } = details;
    const message = houseUsage(terms[preferred] ?? "", terms[written] ?? "")[locale];
    return { message, choices: choicesOf(details) };
  },
};

export const houseRunner: ParagraphRunner<TermChoice | WordDetails> = {
  scope: "paragraph",
  async run(paragraphs, context) {
    const ofSets = await checkHouseTerms(paragraphs, context);
    return paragraphs.map((paragraph, i) => [...listedWordsIn(paragraph, context), ...(ofSets[i] ?? [])]);
  },
};
