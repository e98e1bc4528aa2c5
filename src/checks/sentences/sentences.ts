import { LANGUAGE_CODES } from "../../languages/language.ts";
import type { Locale } from "../../text/locale.ts";
import { type Check, type DocumentRunner, type Explanation, withTraits } from "../check.ts";
import { dictationOf } from "../dictation.ts";
import type { Suggestion } from "../suggestion.ts";
import { Punctuator, RULES, type SentenceDetails } from "./punctuator.ts";
import * as wording from "./wording.ts";

function explain({ severity, details }: Suggestion<SentenceDetails>, locale: Locale): Explanation {
  const { reason, written, proposed, probability } = details;
  const message = wording.MESSAGES[reason][severity === "hint" ? "unsure" : "sure"][locale];
  if (probability === undefined) return { message };
  return {
    message,
    choices: [
      { label: proposed, probability, isWritten: false },
      { label: written, probability: 1 - probability, isWritten: true },
    ],
  };
}

/** Puts into a dictation all that it lacks besides commas: stops, capitals, dots and whole lines. */
export const sentences: Check<SentenceDetails> = {
  name: "sentences",
  title: wording.TITLE,
  languages: LANGUAGE_CODES,
  modes: ["transcript"],
  rules: withTraits({ isStyle: true }, [
    { id: RULES.end, title: wording.END_TITLE, isRoutine: true },
    { id: RULES.capital, title: wording.CAPITAL_TITLE, isRoutine: true },
    { id: RULES.dot, title: wording.DOT_TITLE, isRoutine: true },
    { id: RULES.join, title: wording.JOIN_TITLE, isRoutine: true },
  ]),
  explain,
};

export const sentencesRunner: DocumentRunner<SentenceDetails> = {
  scope: "document",
  async run(document, context) {
    return new Punctuator(await dictationOf(document, context), context.profile.sensitivity).suggest();
  },
};
