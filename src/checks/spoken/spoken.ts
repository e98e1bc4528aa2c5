import { LANGUAGE_CODES } from "../../languages/language.ts";
import type { Rewrite } from "../../languages/speech.ts";
import { SPEECHES } from "../../languages/speeches.ts";
import { indexAt } from "../../text/range.ts";
import { type Check, type DocumentRunner, withTraits } from "../check.ts";
import type { Suggestion } from "../suggestion.ts";
import * as wording from "./wording.ts";

const MARK_RULE = "spoken/mark";
const SPACES_RULE = "spoken/spaces";

interface Details {
  readonly said: string;
}

const editOf = ({ from, to, insert }: Rewrite) => ({ from, to, insert });

/** Turns marks that were said aloud into marks, and takes the spaces from between Japanese words. */
export const spoken: Check<Details> = {
  name: "spoken",
  title: wording.TITLE,
  languages: LANGUAGE_CODES,
  modes: ["transcript"],
  rules: withTraits({ isStyle: true, precedence: 1 }, [
    { id: MARK_RULE, title: wording.MARK_TITLE, isRoutine: true },
    { id: SPACES_RULE, title: wording.SPACES_TITLE, isRoutine: true },
  ]),
  explain({ rule, severity, details: { said } }, locale) {
    if (rule === SPACES_RULE) return { message: wording.SPACES[locale] };
    return { message: (severity === "hint" ? wording.perhapsCommand : wording.command)(said)[locale] };
  },
};

export const spokenRunner: DocumentRunner<Details> = {
  scope: "document",
  async run({ lines }, { profile }) {
    const text = lines.map((line) => line.text).join("\n");
    const suggestions: Suggestion<Details>[] = [];
    const spacesByLine = new Map<number, Rewrite[]>();
    for (const rewrite of SPEECHES[profile.language].rewritesIn(text, profile.comma)) {
      if (rewrite.kind === "space") {
        const line = indexAt(lines, rewrite.from);
        if (!spacesByLine.get(line)?.push(rewrite)) spacesByLine.set(line, [rewrite]);
      } else if (rewrite.kind === "mark") {
        const taken = text.slice(rewrite.from, rewrite.to);
        const said = taken.trim();
        const from = rewrite.from + taken.indexOf(said);
        const severity = rewrite.isSure ? "warning" : "hint";
        const edits = [editOf(rewrite)];
        suggestions.push({
          check: "spoken",
          rule: MARK_RULE,
          severity,
          from,
          to: from + said.length,
          edits,
          details: { said },
        });
      }
    }
    // One suggestion takes all the spaces of a line, and underlines the first.
    for (const spaces of spacesByLine.values()) {
      const { from = 0, to = 0 } = spaces[0] ?? {};
      const edits = spaces.map(editOf);
      suggestions.push({
        check: "spoken",
        rule: SPACES_RULE,
        severity: "warning",
        from,
        to,
        edits,
        details: { said: "" },
      });
    }
    return suggestions;
  },
};
