import { BRACKET_MARK } from "../../text/mapped-text.ts";
import { type Range, rangeOfMatch } from "../../text/range.ts";
import type { Lexer, Word } from "../word.ts";
import { slovak } from "./slovak.ts";

/** A word, number or label with its inner punctuation (1.372,27 or s.r.o.), or any other single mark. */
const WORD = /\(?[\p{L}\p{N}]+(?:[./:,'’-][\p{L}\p{N}]+)*(?:,[-–]|[.)])?|[.]{2,}|\S/gu;

/** Courts blank out names and dates as initials and runs of X. */
const ANONYMISED = /^(?:\p{Lu}\.|X[X./]+)$/u;

const MARK_VARIANTS = /[„“”"]|,,|[–—]|[\u00AD\u200B-\u200D\uFEFF]/g;

function plainMark(mark: string): string {
  if (/[–—]/.test(mark)) return "-";
  return /[„“”",]/.test(mark) ? '"' : "";
}

function shapeOf(text: string): string {
  return text
    .replace(/\p{Ll}+/gu, "a")
    .replace(/\p{Lu}+/gu, "A")
    .replace(/\d+/g, (digits) => (digits.length === 4 ? "9999" : "9"))
    .slice(0, 7);
}

function describe(text: string): Pick<Word, "form" | "kind" | "traits" | "mayBeName"> {
  const kind = shapeOf(text);
  const tag = /\d/.test(text) ? `<num>${kind}` : ANONYMISED.test(text) ? "<anon>" : undefined;
  if (tag) return { form: tag, kind, traits: ["", "", "", ""], mayBeName: false };
  const form = text.toLowerCase();
  // Endings carry case, person and tense; the beginning carries the stem, as in ktor-.
  const traits = [form.slice(-4), form.slice(-3), form.slice(-2), form.slice(0, 4)];
  return {
    form,
    kind,
    traits,
    mayBeName: /^\p{Lu}\p{Ll}*$|^\p{Lu}+$/u.test(text) || /^\p{Lu}.*-/u.test(text),
  };
}

export const lexSlovak: Lexer = (outer) => {
  const view = outer
    .replace(slovak.comma, () => " ")
    .replace(/\p{L}\p{M}+/gu, (letter) => letter.normalize("NFC"))
    .replace(MARK_VARIANTS, plainMark)
    .replace(new RegExp(BRACKET_MARK, "g"), () => " ");
  const { text } = view;
  const sentenceEnds = new Set([...text.matchAll(slovak.sentenceEnd)].map(({ index }) => index));
  const withStopApart = ({ from, to }: Range): Range[] =>
    to - from > 1 && sentenceEnds.has(to - 1)
      ? [
          { from, to: to - 1 },
          { from: to - 1, to },
        ]
      : [{ from, to }];
  return [...text.matchAll(WORD)]
    .flatMap((match) => withStopApart(rangeOfMatch(match)))
    .map((range) => {
      const { from, to } = view.origin(range);
      const { form, kind, traits, mayBeName } = describe(text.slice(range.from, range.to));
      const mayTakeComma = /^\s(?!\s*[.:;!?)])/.test(text.slice(range.to, range.to + 8));
      return {
        from,
        to,
        form,
        kind,
        traits,
        mayBeName,
        endsSentence: sentenceEnds.has(range.from),
        mayTakeComma,
      };
    });
};
