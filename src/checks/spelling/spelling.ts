import { type Check, type DocumentRunner, withTraits } from "../check.ts";
import { brokenHabits } from "./habits.ts";
import { unofficialWords } from "./official-words.ts";
import { type Details, messageOf, RULES, TITLE } from "./wording.ts";

export const spelling: Check<Details> = {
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

export const spellingRunner: DocumentRunner<Details> = {
  scope: "document",
  async run(law, { models, profile, optional }) {
    // Without the dictionary, only the mined words go unchecked.
    const tokenizer = await optional(models.japaneseDictionary());
    return [...brokenHabits(law), ...unofficialWords(law, tokenizer, profile.background)];
  },
};
