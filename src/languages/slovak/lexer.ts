import { memoized } from "../../text/memoized.ts";
import type { RewrittenText } from "../../text/rewritten-text.ts";
import { BRACKET_MARK } from "../../text/split.ts";
import type { Case, Lexer, Mark, Word } from "../word.ts";
import { ABBREVIATIONS } from "./abbreviations.ts";
import type { GrammarOf } from "./parts-of-speech.ts";
import { slovak } from "./slovak.ts";

/** A word, number or label with its inner punctuation (1.372,27 or s.r.o), or any other single sign. */
const WORD = /\(?[\p{L}\p{N}]+(?:[./:,'’-][\p{L}\p{N}]+)*(?:,[-–]|\))?|[.]{2,}|\S/u;

/** A word, and the marks that close it. */
const CLOSED_WORD = new RegExp(`(${WORD.source})((?:\\s*(?:[:;?!]|\\.(?!\\.)))*)`, "gu");

/** Courts blank out names and dates as runs of X. */
const ANONYMISED = /^x[x./]+$/;

/** A word with a capital, unless it is as short as Zb. or an acronym. */
const NAME = /^\p{Lu}(?:\p{Ll}{2,}$|\p{Lu}{4,}$|.*-)/u;

const NO_TRAITS = ["", "", "", "", "", "", ""];

/** No word of the dictionary is longer. */
const LONGEST_WORD = 40;

type Description = Required<Pick<Word, "form" | "kind" | "traits" | "mayBeName" | "isFiniteVerb">>;

const MARK_VARIANTS = /[„“”"]|,,|[–—]|[\u00AD\u200B-\u200D\uFEFF]/g;

function plainMark(mark: string): string {
  if (/[–—]/.test(mark)) return "-";
  return /[„“”",]/.test(mark) ? '"' : "";
}

/** Days and years can be told from other numbers by their length. */
function shapeOf(form: string): string {
  return form
    .replace(/\p{L}+/gu, "a")
    .replace(/\d+/g, ({ length }) => (length <= 2 ? "9" : length === 4 ? "9999" : "999"))
    .slice(0, 9);
}

function descriptionOf(text: string, grammarOf: GrammarOf): Description {
  const form = text.toLowerCase();
  const kind = shapeOf(form);
  const tag = /\d/.test(form) ? `<num>${kind}` : ANONYMISED.test(form) ? "<anon>" : undefined;
  if (tag) return { form: tag, kind, traits: NO_TRAITS, mayBeName: false, isFiniteVerb: false };
  const isWord = form.length <= LONGEST_WORD && /^\p{L}+$/u.test(form);
  const { lemma = form.slice(0, 6), parts = "", isFiniteVerb = false } = isWord ? grammarOf(form) : {};
  // Endings carry case, person and tense. The traits that say which word it is come last.
  const inflection = [parts, `${parts} ${form.slice(-2)}`, form.slice(-2), form.slice(-3)];
  const traits = [...inflection, form.slice(-4), form.slice(0, 4), lemma];
  return { form, kind, traits, mayBeName: NAME.test(text) && !ABBREVIATIONS.includes(form), isFiniteVerb };
}

function caseOf(text: string): Case {
  if (!/^\p{Lu}/u.test(text)) return "lower";
  return /^\p{Lu}\P{Ll}*\p{Lu}$/u.test(text) ? "upper" : "initial";
}

function markOf(marks: string, endsSentence: boolean): Mark {
  if (marks === "") return "none";
  if (marks.includes("?")) return "question";
  if (marks.includes(":")) return "colon";
  if (marks.includes(";")) return "semicolon";
  return endsSentence || marks.includes("!") ? "stop" : "dot";
}

function wordsOf(outer: RewrittenText, describe: (word: string) => Description): Word[] {
  const view = outer
    .replace(slovak.comma, () => " ")
    .replace(/\p{L}\p{M}+/gu, (letter) => letter.normalize("NFC"))
    .replace(MARK_VARIANTS, plainMark)
    .replace(new RegExp(BRACKET_MARK, "g"), () => " ");
  const { text } = view;
  const sentenceEnds = new Set([...text.matchAll(slovak.sentenceEnd)].map(({ index }) => index));
  return Array.from(text.matchAll(CLOSED_WORD), ({ 0: closed, 1: word = "", 2: marks = "", index }) => {
    const end = index + closed.length;
    const endsSentence = marks !== "" && sentenceEnds.has(end - 1);
    const mark = markOf(marks, endsSentence);
    // A comma goes after the dot of an abbreviation, so the dot counts as part of the word.
    const isOpen = marks === "" || (marks === "." && mark === "dot");
    const { from, to } = view.origin({ from: index, to: isOpen ? end : index + word.length });
    const { form, kind, traits, mayBeName, isFiniteVerb } = describe(word);
    const mayTakeComma = isOpen && /^(?:\s(?!\s*[.)])|$)/.test(text.slice(end, end + 8));
    return {
      from,
      to,
      form,
      kind,
      traits,
      mayBeName,
      isFiniteVerb,
      endsSentence,
      mayTakeComma,
      mark,
      case: caseOf(word),
    };
  });
}

/** The words are the same with or without marks and capitals, which a dictation lacks. */
export function slovakLexer(grammarOf: GrammarOf): Lexer {
  const describe = memoized((word) => descriptionOf(word, grammarOf));
  return (outer) => wordsOf(outer, describe);
}
