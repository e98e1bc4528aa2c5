import type { LineLayout } from "../text/layout.ts";
import { KANJI_DIGITS } from "../text/numerals.ts";
import type { LanguageCode } from "./language.ts";
import { MONTH_NAME } from "./slovak/months.ts";

/** How a language's rulings are divided. The patterns match the start of a paragraph in NFKC. */
interface Divisions {
  /** A line that only names the kind of ruling. */
  readonly name: RegExp;
  /** The title of a part, such as the order or the reasons. Numbering starts again in each. */
  readonly part: RegExp;
  /** The words that lead into the order, where it has no title. */
  readonly beforeOrder?: RegExp;
  /** The title of the order, or the end of a paragraph that leads into it. */
  readonly opensOrder: RegExp;
  /** A heading inside a part that is known by its words. */
  readonly section?: RegExp;
  /** A line that may be a heading of the judge's own, if a paragraph follows it. */
  readonly ownHeading: RegExp;
  /** Each form of label, as it is cited. A ruling nests them in whatever order it first uses them. */
  readonly labels: readonly RegExp[];
}

const KANJI = `[${KANJI_DIGITS}十]{1,3}`;

const DIVISIONS: Readonly<Record<LanguageCode, Divisions>> = {
  ja: {
    name: /^(?:判\s*決|決\s*定|審\s*判)$/,
    part: /^(?:主\s*文|事\s*実(?:\s*及\s*び\s*理\s*由)?|理\s*由|別\s*紙\s*\d*)$/,
    opensOrder: /^\s*主\s*文\s*$/,
    section:
      /^[(【]?(?:罪となるべき事実|犯行に至る経緯|証拠の標目|累犯前科|確定裁判|法令の適用|量刑の理由|事実認定の補足説明)[)】]?$|^第\d{1,2} [^。、,]{0,20}\p{sc=Han}$/u,
    ownHeading: /^(?!原告|被告|裁判[官長]|令和|平成)[^。]{0,30}(?:[\p{sc=Han}\p{sc=Katakana}ー)]|について)$/u,
    labels: [
      new RegExp(`^第(?:\\d{1,2}|${KANJI})(?=\\s|$)`),
      new RegExp(`^${KANJI}(?=[\\s、]|$)`),
      /^\d{1,3}(?=[\s、]|\.(?!\d)|\(1\)|$)/,
      new RegExp(`^\\(${KANJI}\\)`),
      /^\(\d{1,3}\)/,
      /^[ア-ン](?=\s|$)/,
      /^\([ア-ン]\)/,
    ],
  },
  sk: {
    name: /^(?:(?:r ?o ?z ?s ?u ?d ?o ?k|u ?z ?n ?e ?s ?e ?n ?i ?e|n ?á ?l ?e ?z|(?:trestný|platobný) rozkaz)\s*)?(?:v mene\s*)?(?:slovenskej republiky)?$/i,
    part: /^(?:o ?d ?ô ?v ?o ?d ?n ?e ?n ?i ?e|p ?o ?u ?č ?e ?n ?i ?e)(?=\s*:|$)/i,
    beforeOrder: /^(?:takto )?r ?o ?z ?h ?o ?d ?o ?l(?: takto)? ?:$/i,
    opensOrder: /r ?o ?z ?h ?o ?d ?o ?l(?: takto)? ?:\s*$/i,
    ownHeading: /^(?:[IVX]{1,5}\.|(?:[IVX]{1,5}\. )?\p{Lu}[^.,:]{0,60}\p{L})$/u,
    labels: [
      /^§ ?\d+[a-z]*(?=$|\s+\(1\)|\s+\p{Lu}[^.]{0,80}$)/u,
      /^[IVX]{1,5}(?:\.\d{1,2})?(?=\.(?:\s|$))/,
      // Not the day of a date.
      new RegExp(`^\\d{1,3}(?=\\.(?!\\s*(?:\\d+\\.|${MONTH_NAME})|\\d))`),
      /^\d{1,3}\.\d{1,2}(?=\.?\s+\p{Lu})/u,
      /^\(\d{1,3}\)/,
      /^[a-z]\)/,
    ],
  },
};

export interface RulingLabel {
  readonly form: RegExp;
  readonly text: string;
}

/** NaN for a label without digits, which therefore neither starts nor continues a list by its number. */
const numberOf = ({ text }: RulingLabel) => Number(text.match(/\d+/g)?.at(-1));

/** The labels that a paragraph stands under, outermost first, given those of the paragraph before it. */
function pathTo(label: RulingLabel, path: readonly RulingLabel[]): RulingLabel[] {
  const isAlike = ({ form }: RulingLabel) => form === label.form;
  const continued = path.findLastIndex((open) => isAlike(open) && numberOf(open) + 1 === numberOf(label));
  const alike = path.findLastIndex(isAlike);
  // A list from 1 under paragraph 14 is inside it, and 15 returns to the outer list.
  const isInnerList =
    numberOf(label) === 1 && path.filter(isAlike).length === 1 && numberOf(path[alike] ?? label) > 1;
  const depth = continued >= 0 ? continued : alike < 0 || isInnerList ? path.length : alike;
  return [...path.slice(0, depth), label];
}

const openingOf = (text: string) => text.trim().slice(0, 100).normalize("NFKC");

/** The name of the ruling, the title of a part such as 主文 or Odôvodnenie, or a heading inside a part. */
export type Heading = "title" | "part" | "section";

/** What a line is if its words alone make it a heading. */
export function knownHeading(line: string, language: LanguageCode): Heading | undefined {
  const { name, part, beforeOrder, section } = DIVISIONS[language];
  const opening = openingOf(line);
  if (opening === "") return undefined;
  if (part.test(opening)) return /^[\s:]*$/.test(opening.replace(part, "")) ? "part" : undefined;
  if (beforeOrder?.test(opening)) return "part";
  return name.test(opening) ? "title" : section?.test(opening) ? "section" : undefined;
}

/** Where a line stands in a ruling. */
export interface OutlinedLine {
  /** The title of its part, without spaces; empty before the first. */
  readonly part: string;
  /** The labels that it stands under, outermost first. A paragraph without one belongs to the last that had one. */
  readonly path: readonly RulingLabel[];
  readonly hasLabel: boolean;
  readonly heading: Heading | undefined;
}

interface RulingLine {
  readonly text: string;
  readonly layout?: Pick<LineLayout, "aside" | "cell"> | undefined;
}

/** The parts, headings and numbering of a ruling, line by line. */
export function outlineRuling(lines: readonly RulingLine[], language: LanguageCode): OutlinedLine[] {
  const { part: partTitle, labels, ownHeading } = DIVISIONS[language];
  const openings = lines.map(({ text, layout }) => (layout?.aside ? "" : openingOf(text)));
  const formOf = (opening: string) => labels.find((pattern) => pattern.test(opening));
  let part = "";
  let path: RulingLabel[] = [];
  return openings.map((opening, i) => {
    const [title, form] = [opening.match(partTitle)?.[0], formOf(opening)];
    if (title) [part, path] = [title.replace(/\s/g, ""), []];
    else if (form) path = pathTo({ form, text: opening.match(form)?.[0] ?? "" }, path);
    // Slovak letters mark the items of one sentence, so the next sentence is outside them.
    else if (/^\p{Lu}/u.test(opening) && /^[a-z]\)$/.test(path.at(-1)?.text ?? "")) path = path.slice(0, -1);
    const previous = openings[i - 1] ?? "";
    const isInList = !!form && formOf(previous) === form && ownHeading.test(previous);
    // Before the first part, short lines name the court and the parties.
    const mayBeOwn = part !== "" && !isInList && !lines[i]?.layout?.cell && ownHeading.test(opening);
    const next = mayBeOwn ? (openings[i + 1] ? i + 1 : i + 2) : -1;
    const nextForm = formOf(openings[next] ?? "");
    const isNextInside = nextForm && form ? !path.some((open) => open.form === nextForm) : undefined;
    const leadsIn = isNextInside ?? /[.。]\s*$/.test(lines[next]?.text.slice(-9) ?? "");
    const heading = knownHeading(opening, language) ?? (leadsIn ? "section" : undefined);
    return { part, path, hasLabel: !title && !!form, heading };
  });
}

/** What stands above the order, the order, and all that follows it. */
export type Section = "head" | "order" | "reasons";

/** The section of each line. A text in which no order can be found is all reasons. */
export function sectionsOf(
  lines: readonly RulingLine[],
  outline: readonly OutlinedLine[],
  language: LanguageCode,
): Section[] {
  const opening = lines.findIndex(({ text }) => DIVISIONS[language].opensOrder.test(text.slice(-40)));
  const part = outline[opening]?.part;
  // Inside the Slovak reasons, the same words lead into an order that is quoted.
  if (opening < 0 || part !== (language === "ja" ? "主文" : "")) return lines.map(() => "reasons");
  const next = outline.findIndex((line, i) => i > opening && line.part !== part);
  return lines.map((_, i) => (i <= opening ? "head" : next < 0 || i < next ? "order" : "reasons"));
}
