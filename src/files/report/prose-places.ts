import type { LanguageCode } from "../../languages/language.ts";
import type { Line } from "../../law/index.ts";
import type { Locale } from "../../text/locale.ts";
import { asideName, lineNumber, paragraphNumber } from "./wording.ts";

/** How a language's rulings are divided. The patterns match the start of a paragraph in NFKC. */
interface Divisions {
  /** A line that only names the kind of ruling. */
  readonly name: RegExp;
  /** The title of a part, such as the order or the reasons. Numbering starts again in each. */
  readonly part: RegExp;
  /** Each form of label, as it is cited. A ruling nests them in whatever order it first uses them. */
  readonly labels: readonly RegExp[];
}

const KANJI = "[〇一二三四五六七八九十]{1,3}";
const SLOVAK_MONTH = "(?:január|február|marc|apríl|máj|jún|júl|august|septembr|októbr|novembr|decembr)a";

const DIVISIONS: Readonly<Record<LanguageCode, Divisions>> = {
  ja: {
    name: /^(?:判\s*決|決\s*定|審\s*判)$/,
    part: /^(?:主\s*文|事\s*実(?:\s*及\s*び\s*理\s*由)?|理\s*由|別\s*紙\s*\d*)$/,
    labels: [
      new RegExp(`^第(?:\\d{1,2}|${KANJI})(?=\\s|$)`),
      new RegExp(`^${KANJI}(?=[\\s、]|$)`),
      /^\d{1,3}(?=[\s、]|\.(?!\d)|$)/,
      new RegExp(`^\\(${KANJI}\\)`),
      /^\(\d{1,3}\)/,
      /^[ア-ン](?=\s|$)/,
      /^\([ア-ン]\)/,
    ],
  },
  sk: {
    name: /^(?:(?:r ?o ?z ?s ?u ?d ?o ?k|u ?z ?n ?e ?s ?e ?n ?i ?e|n ?á ?l ?e ?z|(?:trestný|platobný) rozkaz)\s*)?(?:v mene\s*)?(?:slovenskej republiky)?$/i,
    part: /^(?:o ?d ?ô ?v ?o ?d ?n ?e ?n ?i ?e|p ?o ?u ?č ?e ?n ?i ?e)(?=\s*:|$)/i,
    labels: [
      /^§ ?\d+[a-z]*(?=$|\s+\(1\)|\s+\p{Lu}[^.]{0,80}$)/u,
      /^[IVX]{1,5}(?:\.\d{1,2})?(?=\.(?:\s|$))/,
      // Not the day of a date.
      new RegExp(`^\\d{1,3}(?=\\.(?!\\s*(?:\\d+\\.|${SLOVAK_MONTH})|\\d))`),
      /^\d{1,3}\.\d{1,2}(?=\.?\s+\p{Lu})/u,
      /^\(\d{1,3}\)/,
      /^[a-z]\)/,
    ],
  },
};

interface Label {
  readonly form: RegExp;
  readonly text: string;
}

/** NaN for a label without digits, which therefore neither starts nor continues a list by its number. */
const numberOf = ({ text }: Label) => Number(text.match(/\d+/g)?.at(-1));

/** The labels that a paragraph stands under, outermost first, given those of the paragraph before it. */
function pathTo(label: Label, path: readonly Label[]): Label[] {
  const isAlike = ({ form }: Label) => form === label.form;
  const continued = path.findLastIndex((open) => isAlike(open) && numberOf(open) + 1 === numberOf(label));
  const alike = path.findLastIndex(isAlike);
  // A list from 1 under paragraph 14 is inside it, and 15 returns to the outer list.
  const isInnerList =
    numberOf(label) === 1 && path.filter(isAlike).length === 1 && numberOf(path[alike] ?? label) > 1;
  const depth = continued >= 0 ? continued : alike < 0 || isInnerList ? path.length : alike;
  return [...path.slice(0, depth), label];
}

function cite(part: string, path: readonly Label[], language: LanguageCode, locale: Locale): string {
  const labels = path.map(({ text }) => text);
  // Slovak paragraphs are numbered through the whole ruling, so the section's Roman numeral adds nothing.
  const first =
    language === "sk" && !labels[0]?.startsWith("§") ? labels.findIndex((text) => /^\d/.test(text)) : -1;
  if (first >= 0) return paragraphNumber(labels.slice(first).join(" "))[locale];
  return [part, ...labels].filter(Boolean).join(" ");
}

const openingOf = (text: string) => text.trim().slice(0, 100).normalize("NFKC");

export interface ProsePlace {
  readonly name: string;
  /** False if the line only goes on with a place that began above it. */
  readonly opensPlace: boolean;
  /** True of the ruling's name, the title of a part such as 理由 or Odôvodnenie, and a file's own headings. */
  readonly isHeading: boolean;
}

/**
 * The place of each line by the text's own numbering: "Odsek 2", "理由 第2 1 (3)". A paragraph without a label belongs
 * to the last one that had one. Where none has, the paragraphs are counted within their part, without the headings.
 */
export function placesInProse(lines: readonly Line[], language: LanguageCode, locale: Locale): ProsePlace[] {
  const divisions = DIVISIONS[language];
  let [part, count] = ["", 0];
  let path: Label[] = [];
  const own = lines.map(({ text, layout }) => {
    const opening = layout?.aside ? "" : openingOf(text);
    const title = opening.match(divisions.part)?.[0];
    const form = divisions.labels.find((pattern) => pattern.test(opening));
    const isTitle = title ? /^[\s:]*$/.test(opening.slice(title.length)) : divisions.name.test(opening);
    const isHeading = opening !== "" && (isTitle || layout?.heading !== undefined);
    if (title) [part, path, count] = [title.replace(/\s/g, ""), [], 0];
    else if (form) path = pathTo({ form, text: opening.match(form)?.[0] ?? "" }, path);
    const isCounted = opening !== "" && !isHeading && path.length === 0;
    if (isCounted) count += 1;
    return { part, path, isHeading, aside: layout?.aside, nth: isCounted ? count : undefined };
  });
  const isNumbered = own.some(({ path }) => path.length > 0);
  const names = own.map(({ part, path, aside, nth }, i) => {
    if (aside) return asideName(aside, locale);
    const cited = cite(part, path, language, locale);
    const counted = nth && (cited || !isNumbered) && paragraphNumber(nth)[locale];
    return [cited, counted].filter(Boolean).join(" · ") || lineNumber(i + 1)[locale];
  });
  return own.map(({ isHeading }, i) => ({
    name: names[i] ?? "",
    opensPlace: names[i] !== names[i - 1],
    isHeading,
  }));
}
