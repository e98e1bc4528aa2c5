import { speltWordsIn } from "../../languages/slovak/spelt-words.ts";
import { LEGAL_WORDS_ASSET, LegalWords } from "../../models/spelling/legal-words.ts";
import { type Check, type ParagraphRunner, withTraits } from "../check.ts";
import { MODES, type Profile } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import { misspeltWords, needsDictionary } from "./misspelt-words.ts";
import type { Slip } from "./slip.ts";
import { doubledWords, misplacedSpaces } from "./typing.ts";
import { MESSAGES, RULE_TITLES, TITLE } from "./wording.ts";

type Details = Pick<Slip, "reason">;

const ruleOf = (kind: string) => `orthography/${kind}`;

function suggestionOf(
  { rule, reason, isSure, from, to, insert }: Slip,
  { mode }: Profile,
): Suggestion<Details> {
  return {
    check: "orthography",
    rule: ruleOf(rule),
    // The sure findings of a dictation are accepted unread, and that must change no word.
    severity: isSure && mode !== "transcript" ? "warning" : "hint",
    from,
    to,
    edits: insert === undefined ? [] : [{ from, to, insert }],
    details: { reason },
  };
}

/** Slovak spelling and typing. */
export const orthography: Check<Details> = {
  name: "orthography",
  title: TITLE,
  languages: ["sk"],
  modes: MODES,
  rules: withTraits(
    { precedence: -1 },
    Object.entries(RULE_TITLES).map(([kind, title]) => ({
      id: ruleOf(kind),
      title,
      isStyle: kind === "spacing",
    })),
  ),
  explain: ({ details }, locale) => ({ message: MESSAGES[details.reason][locale] }),
};

export const orthographyRunner: ParagraphRunner<Details> = {
  scope: "paragraph",
  async run(paragraphs, { models, profile }) {
    const legal = await models.file(LEGAL_WORDS_ASSET, LegalWords.decode);
    const wordsOf = paragraphs.map(speltWordsIn);
    const hasRareWords = wordsOf.some((words) => words.some((word) => needsDictionary(word, legal)));
    const dictionary = hasRareWords ? await models.slovakDictionary() : undefined;
    return paragraphs.map((text, i) => {
      const words = wordsOf[i] ?? [];
      return [
        ...(dictionary ? misspeltWords(text, words, legal, dictionary) : []),
        ...doubledWords(text, words),
        ...misplacedSpaces(text),
      ].map((slip) => suggestionOf(slip, profile));
    });
  },
};
