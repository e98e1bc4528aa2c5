import { LANGUAGE_CODES } from "../../languages/language.ts";
import type { Rewrite } from "../../languages/speech.ts";
import type { DecidedRewrite } from "../../models/dictation/commands.ts";
import type { Edit } from "../../text/edit.ts";
import { indexAt } from "../../text/range.ts";
import { type Check, type DocumentRunner, withTraits } from "../check.ts";
import { dictationOf } from "../dictation.ts";
import type { Suggestion } from "../suggestion.ts";
import * as wording from "./wording.ts";

const MARK_RULE = "spoken/mark";
const LETTERS_RULE = "spoken/letters";
const SPACES_RULE = "spoken/spaces";

const RULE_BY_KIND: Partial<Record<Rewrite["kind"], string>> = {
  pause: MARK_RULE,
  paragraph: MARK_RULE,
  sign: MARK_RULE,
  letters: LETTERS_RULE,
};

interface Details {
  readonly said: string;
  /** The words around a doubtful command, with its mark and as they were said. */
  readonly readings?: readonly [asMark: string, asWord: string];
}

/** Two words of Slovak on either side of a command, or a few characters of Japanese. */
const BEFORE = /(?:(?<!\S)(?:\S{1,16} )?[!-ž]{1,16} ?|\S{0,6})$/u;
const AFTER = /^(?: ?[!-ž]{1,16}(?: \S{1,16})?(?!\S)|\S{0,6})/u;
const REACH = 40;

const editOf = ({ from, to, insert }: Rewrite) => ({ from, to, insert });

function bothReadings({ from, to, insert }: Rewrite, text: string): [string, string] {
  const [before = ""] = BEFORE.exec(text.slice(Math.max(0, from - REACH), from)) ?? [];
  const [after = ""] = AFTER.exec(text.slice(to, to + REACH)) ?? [];
  const shown = (middle: string) => (before + middle + after).replaceAll("\n", "↵");
  return [shown(insert), shown(text.slice(from, to))];
}

/** The capital after a doubtful stop. It cannot be left to `sentences`, which reads the command as a word. */
function capitalAfter(
  { isSure, insert, to }: DecidedRewrite,
  next: Rewrite | undefined,
  text: string,
): Edit[] {
  const letter = text.charAt(to + 1);
  const opensSentence = !isSure && /[.?!]/.test(insert) && /^\s\p{Ll}/u.test(text.slice(to, to + 2));
  const isFree = !next || next.from > to + 1;
  return opensSentence && isFree ? [{ from: to + 1, to: to + 2, insert: letter.toUpperCase() }] : [];
}

function suggestionFor(
  rewrite: DecidedRewrite,
  next: Rewrite | undefined,
  rule: string,
  text: string,
): Suggestion<Details> {
  const taken = text.slice(rewrite.from, rewrite.to);
  const said = taken.replace(/^[\s,.、。]+|[\s,.、。]+$/g, "");
  const from = rewrite.from + taken.indexOf(said);
  return {
    check: "spoken",
    rule,
    severity: rewrite.isSure ? "warning" : "hint",
    from,
    to: from + said.length,
    edits: [editOf(rewrite), ...capitalAfter(rewrite, next, text)],
    details: rewrite.isSure ? { said } : { said, readings: bothReadings(rewrite, text) },
  };
}

/** Writes the marks and abbreviations that were said aloud, and takes the spaces from between Japanese words. */
export const spoken: Check<Details> = {
  name: "spoken",
  title: wording.TITLE,
  languages: LANGUAGE_CODES,
  modes: ["transcript"],
  rules: withTraits({ isStyle: true, isRoutine: true, precedence: 1 }, [
    { id: MARK_RULE, title: wording.MARK_TITLE },
    { id: LETTERS_RULE, title: wording.SPELT_LETTERS_TITLE },
    { id: SPACES_RULE, title: wording.SPACES_TITLE },
  ]),
  explain({ rule, details: { said, readings } }, locale) {
    if (rule === SPACES_RULE) return { message: wording.SPACES[locale] };
    if (rule === LETTERS_RULE) return { message: wording.spelt(said)[locale] };
    if (!readings) return { message: wording.command(said)[locale] };
    return {
      message: wording.perhapsCommand(said)[locale],
      evidence: wording.bothReadings(...readings)[locale],
    };
  },
};

export const spokenRunner: DocumentRunner<Details> = {
  scope: "document",
  async run(law, context) {
    const [{ text, lines }, { rewrites }] = [law, await dictationOf(law, context)];
    const suggestions: Suggestion<Details>[] = [];
    const spacesByLine = new Map<number, Rewrite[]>();
    for (const [i, rewrite] of rewrites.entries()) {
      const rule = RULE_BY_KIND[rewrite.kind];
      if (rule) {
        suggestions.push(suggestionFor(rewrite, rewrites[i + 1], rule, text));
      } else if (rewrite.kind === "space" && rewrite.isSure) {
        const line = indexAt(lines, rewrite.from);
        if (!spacesByLine.get(line)?.push(rewrite)) spacesByLine.set(line, [rewrite]);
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
