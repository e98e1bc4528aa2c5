import { LANGUAGE_CODES } from "../../languages/language.ts";
import { fold, INVISIBLE, RADICAL } from "../../text/folded.ts";
import { rangeOfMatch } from "../../text/range.ts";
import { type Check, type ParagraphRunner, withTraits } from "../check.ts";
import { MODES } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import * as wording from "./wording.ts";

const RADICAL_RULE = "characters/radical";
const INVISIBLE_RULE = "characters/invisible";

/** The joiner in an emoji is invisible too, but it is needed. */
const IMPOSTOR = new RegExp(`(${RADICAL})|(?!\\u200d\\p{Extended_Pictographic})${INVISIBLE}+`, "gu");

interface Details {
  readonly written: string;
  /** The kanji that a radical stands for; empty if there is none. */
  readonly kanji: string;
}

function suggestionFor(match: RegExpExecArray): Suggestion<Details> {
  const [written, radical] = match;
  const range = rangeOfMatch(match);
  const insert = fold(written).text;
  const isMended = insert !== written;
  return {
    check: "characters",
    rule: radical ? RADICAL_RULE : INVISIBLE_RULE,
    severity: radical && isMended ? "error" : "warning",
    ...range,
    edits: isMended ? [{ ...range, insert }] : [],
    details: { written, kanji: isMended ? insert : "" },
  };
}

const codeOf = (written: string) => `U+${written.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;

/** Characters that come with text copied from a PDF or a web page. They look right, and defeat every search. */
export const characters: Check<Details> = {
  name: "characters",
  title: wording.TITLE,
  languages: LANGUAGE_CODES,
  modes: MODES,
  rules: withTraits({ isStyle: true }, [
    { id: RADICAL_RULE, title: wording.RADICAL_TITLE },
    { id: INVISIBLE_RULE, title: wording.INVISIBLE_TITLE },
  ]),
  explain({ rule, details: { written, kanji } }, locale) {
    const code = codeOf(written);
    const message = rule === RADICAL_RULE ? wording.radical(written, code, kanji) : wording.invisible(code);
    return { message: message[locale] };
  },
};

export const charactersRunner: ParagraphRunner<Details> = {
  scope: "paragraph",
  run: async (paragraphs) => paragraphs.map((text) => [...text.matchAll(IMPOSTOR)].map(suggestionFor)),
};
