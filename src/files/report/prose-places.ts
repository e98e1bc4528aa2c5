import type { LanguageCode } from "../../languages/language.ts";
import { outlineRuling, type RulingLabel } from "../../languages/ruling-outline.ts";
import type { Line } from "../../law/index.ts";
import type { Locale } from "../../text/locale.ts";
import { asideName, lineNumber, paragraphNumber } from "./wording.ts";

function cite(part: string, path: readonly RulingLabel[], language: LanguageCode, locale: Locale): string {
  const labels = path.map(({ text }) => text);
  // Slovak paragraphs are numbered through the whole ruling, so the section's Roman numeral adds nothing.
  const first =
    language === "sk" && !labels[0]?.startsWith("§") ? labels.findIndex((text) => /^\d/.test(text)) : -1;
  if (first >= 0) return paragraphNumber(labels.slice(first).join(" "))[locale];
  return [part, ...labels].filter(Boolean).join(" ");
}

export interface ProsePlace {
  readonly name: string;
  /** False if the line only goes on with a place that began above it. */
  readonly opensPlace: boolean;
  /** True of the ruling's name, the title of a part such as 理由 or Odôvodnenie, and the headings inside one. */
  readonly isHeading: boolean;
}

/**
 * The place of each line by the text's own numbering: "Odsek 2", "理由 第2 1 (3)". A paragraph without a label belongs
 * to the last one that had one. Where none has, the paragraphs are counted within their part, without the headings.
 */
export function placesInProse(lines: readonly Line[], language: LanguageCode, locale: Locale): ProsePlace[] {
  const outline = outlineRuling(lines, language);
  let count = 0;
  const own = outline.map(({ part, path, heading }, i) => {
    const { text = "", layout } = lines[i] ?? {};
    const hasWords = text.trim() !== "" && !layout?.aside;
    const isHeading = hasWords && (heading !== undefined || layout?.heading !== undefined);
    const isCounted = hasWords && !isHeading && path.length === 0;
    count = (part === outline[i - 1]?.part && heading !== "part" ? count : 0) + Number(isCounted);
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
