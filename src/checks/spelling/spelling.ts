import { type Check, type DocumentRunner, withTraits } from "../check.ts";
import { brokenHabits } from "./habits.ts";
import { unofficialWords } from "./official-words.ts";
import { messageOf, RULES, type SpellingDetails, TITLE } from "./wording.ts";

export const spelling: Check<SpellingDetails> = {
  name: "spelling",
  title: TITLE,
  languages: ["ja"],
  modes: ["draft"],
  rules: withTraits(
    { isStyle: true },
    Object.entries(RULES).map(([name, title]) => ({ id: `spelling/${name}`, title })),
  ),
  explain: ({ details }, locale) => messageOf(details, locale),
};

export const spellingRunner: DocumentRunner<SpellingDetails> = {
  scope: "document",
  async run(law, { models, profile, optional }) {
    // Without the dictionary, only the mined words go unchecked.
    const tokenizer = await optional(models.japaneseDictionary());
    return [...brokenHabits(law), ...unofficialWords(law, tokenizer, profile.background)];
  },
};
