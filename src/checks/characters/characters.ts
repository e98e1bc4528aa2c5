import { LANGUAGE_CODES } from "../../languages/language.ts";
import { fold, INVISIBLE, RADICAL } from "../../text/folded.ts";
import { rangeOfMatch } from "../../text/range.ts";
import { type Check, type ParagraphRunner, withTraits } from "../check.ts";
import { hasProvisions, MODES } from "../profile.ts";
import type { Severity, Suggestion } from "../suggestion.ts";
import { type Foreign, hasOtherForms, otherFormsIn, strayLettersIn } from "./foreign.ts";
import * as wording from "./wording.ts";

const RADICAL_RULE = "characters/radical";
const INVISIBLE_RULE = "characters/invisible";
const FORM_RULE = "characters/form";
const LETTERS_RULE = "characters/letters";

/** The joiner in an emoji is invisible too, but it is needed. */
const IMPOSTOR = new RegExp(`(${RADICAL})|(?!\\u200d\\p{Extended_Pictographic})${INVISIBLE}+`, "gu");

interface Details {
  readonly written: string;
  /** The kanji that a radical or another form stands for; empty if there is none. */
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

const foreignAs =
  (rule: string, severity: Severity, paragraph: string) =>
  ({ from, to, right }: Foreign): Suggestion<Details> => ({
    check: "characters",
    rule,
    severity,
    from,
    to,
    edits: right ? [{ from, to, insert: right }] : [],
    details: { written: paragraph.slice(from, to), kanji: right },
  });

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
    { id: FORM_RULE, title: wording.FORM_TITLE },
    { id: LETTERS_RULE, title: wording.LETTERS_TITLE, isStyle: false },
  ]),
  explain({ rule, details: { written, kanji } }, locale) {
    if (rule === FORM_RULE) return { message: wording.otherForm(written, kanji)[locale] };
    if (rule === LETTERS_RULE) return { message: wording.strayLetters(written)[locale] };
    const code = codeOf(written);
    const message = rule === RADICAL_RULE ? wording.radical(written, code, kanji) : wording.invisible(code);
    return { message: message[locale] };
  },
};

export const charactersRunner: ParagraphRunner<Details> = {
  scope: "paragraph",
  async run(paragraphs, { models, profile }) {
    const needsWords = profile.language === "ja" && paragraphs.some(hasOtherForms);
    const tokenizer = needsWords ? await models.japaneseDictionary() : undefined;
    // A ruling is full of names that no dictionary knows.
    const formSeverity = hasProvisions(profile.mode) ? "warning" : "hint";
    return paragraphs.map((text) => [
      ...[...text.matchAll(IMPOSTOR)].map(suggestionFor),
      ...(tokenizer ? otherFormsIn(text, tokenizer) : []).map(foreignAs(FORM_RULE, formSeverity, text)),
      ...strayLettersIn(text).map(foreignAs(LETTERS_RULE, "warning", text)),
    ]);
  },
};
