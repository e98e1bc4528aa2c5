import { LANGUAGE_CODES } from "../../languages/language.ts";
import type { Check, DocumentRunner } from "../check.ts";
import { dictationOf } from "../dictation.ts";
import { AMBIGUOUS, beside, RULE_TITLES, SURE, TITLE } from "./wording.ts";

interface Details {
  readonly said: string;
  readonly written: string;
}

const ruleOf = (kind: string) => `numbers/${kind}`;

/** It reads the whole document, because a recogniser may break the line in the middle of a number. */
export const numbers: Check<Details> = {
  name: "numbers",
  title: TITLE,
  languages: LANGUAGE_CODES,
  modes: ["transcript"],
  rules: Object.entries(RULE_TITLES).map(([kind, title]) => ({
    id: ruleOf(kind),
    title,
    isRoutine: true,
    precedence: 2,
  })),
  explain: ({ severity, details: { said, written } }, locale) => ({
    message: (severity === "hint" ? AMBIGUOUS : SURE)[locale],
    evidence: beside(said, written)[locale],
  }),
};

export const numbersRunner: DocumentRunner<Details> = {
  scope: "document",
  async run(law, context) {
    const [{ text }, { rewrites }] = [law, await dictationOf(law, context)];
    return rewrites
      .filter(({ kind }) => kind in RULE_TITLES)
      .map(({ from, to, kind, insert, isSure }) => ({
        check: "numbers",
        rule: ruleOf(kind),
        severity: isSure ? "warning" : "hint",
        from,
        to,
        edits: [{ from, to, insert }],
        details: { said: text.slice(from, to).replace(/\s+/g, " "), written: insert },
      }));
  },
};
