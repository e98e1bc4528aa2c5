import type { Language, LanguageCode } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { scan } from "../law/index.ts";
import { count } from "../text/count.ts";
import type { Edit } from "../text/edit.ts";
import { paragraphsOf } from "../text/paragraphs.ts";

/** The widths, in Latin letters, that a printed line can have. */
const NARROWEST_PAGE = 30;
const WIDEST_PAGE = 160;

/** Ragged right edges and proportional type leave a wrapped line this share of a full one, or more. */
const NEARLY_FULL = 0.75;

const PAGE_NUMBER = /^[-–―－\s]*[\d０-９]{1,4}[-–―－\s]*$/;
const SLOVAK_PROVISION = /^(?:§\s?\d+[a-z]*|Čl(?:\.|ánok)\s?[\dIVX]+\.?)\s*$/;
const SLOVAK_LIST_LABEL = /^(?:\(\d{1,3}\)|[a-z]{1,2}\)|(?:\d{1,3}|[IVX]{1,5})\.(?=\s+\p{Lu})|[-–•])\s/u;

/** Japanese sentences that belong to the paragraph of the one before. */
const SEQUEL = /^(?:ただし|但し|この場合に)/;

interface Wrapping {
  opensParagraph(line: string): boolean;
  /** The separator that wrapping replaced by a line end. */
  gap(line: string, next: string): string;
}

const WRAPPING: Readonly<Record<LanguageCode, Wrapping>> = {
  ja: {
    opensParagraph(line) {
      const { form, labels } = scan(line);
      if (form === "caption") return !line.includes("。");
      return form === "text" ? labels.some(({ isTight }) => !isTight) : form !== "instruction";
    },
    gap: (line, next) => (/[a-z]$/i.test(line) && /^[a-z]/i.test(next) ? " " : ""),
  },
  sk: {
    opensParagraph: (line) => SLOVAK_LIST_LABEL.test(line) || SLOVAK_PROVISION.test(line),
    gap: (line) => (/[\p{L}\p{M}][-\u00AD]$/u.test(line) ? "" : " "),
  },
};

const widthOf = (line: string) => line.length + count(line, /[\u3000-\u9FFF！-｠]/g) - count(line, /\p{M}/gu);

/** The width of a full line, if the text looks printed. */
function pageWidthOf(lines: readonly string[]): number | undefined {
  const widths = lines
    .filter((line) => line.trim() !== "")
    .map(widthOf)
    .sort((a, b) => a - b);
  const width = widths[Math.floor(widths.length * 0.85)] ?? 0;
  return width >= NARROWEST_PAGE && width <= WIDEST_PAGE ? width : undefined;
}

function endsSentence(line: string, next: string, language: Language): boolean {
  const ends = [...`${line} ${next}`.matchAll(language.sentenceEnd)];
  return ends.some((end) => end.index + end[0].length === line.length + 1);
}

/**
 * The edits that take out the line ends which a PDF put inside paragraphs. They change white space only.
 * A line end that follows a whole sentence stays, since a wrong join costs more than a missed one.
 */
export function rejoinLines(text: string, code: LanguageCode): Edit[] {
  const lines = paragraphsOf(text);
  const pageWidth = pageWidthOf(lines.map((line) => line.text));
  if (!pageWidth) return [];
  const { opensParagraph, gap } = WRAPPING[code];
  const edits: Edit[] = [];
  let openBrackets = 0;
  for (const [i, { from, to, text: line }] of lines.entries()) {
    const head = line.trimEnd();
    const following = lines[i + 1]?.text ?? "";
    const indent = following.length - following.trimStart().length;
    const next = following.slice(indent).normalize("NFC");
    const width = widthOf(head);
    openBrackets += count(head, /[(（「]/g) - count(head, /[)）」]/g);
    const isWrapped =
      width >= pageWidth * NEARLY_FULL &&
      width <= WIDEST_PAGE &&
      next !== "" &&
      !PAGE_NUMBER.test(next) &&
      !opensParagraph(next) &&
      (openBrackets > 0 || SEQUEL.test(next) || !endsSentence(head, next, LANGUAGES[code]));
    if (isWrapped) {
      edits.push({ from: from + head.length, to: to + 1 + indent, insert: gap(head, next) });
    } else {
      openBrackets = 0;
    }
  }
  return edits;
}
