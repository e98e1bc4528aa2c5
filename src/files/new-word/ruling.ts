import { AlignmentType, HeadingLevel, type IParagraphOptions, type IStylesOptions } from "docx";
import type { LanguageCode } from "../../languages/language.ts";
import { type Heading, type OutlinedLine, outlineRuling } from "../../languages/ruling-outline.ts";
import type { Line } from "../../law/index.ts";
import { CHARACTER } from "../word-document.ts";

export const LATIN_PROSE: IParagraphOptions = { alignment: AlignmentType.JUSTIFIED, spacing: { after: 120 } };

const heading = (alignment: "center" | "left", outlineLevel?: number) => ({
  run: { bold: true },
  paragraph: {
    alignment,
    keepNext: true,
    spacing: { before: CHARACTER, after: CHARACTER / 2 },
    ...(outlineLevel !== undefined && { outlineLevel }),
  },
});

/** Word's own styles, so that its navigation pane lists them, but black and of the text's size as courts print them. */
export const RULING_HEADINGS: IStylesOptions["default"] = {
  title: { ...heading("center"), run: { bold: true, size: 30 } },
  heading1: heading("center", 0),
  heading2: heading("left", 1),
};

const LEVELS = {
  title: HeadingLevel.TITLE,
  part: HeadingLevel.HEADING_1,
  section: HeadingLevel.HEADING_2,
} satisfies Record<Heading, string>;

/** Each level of label stands a character further in, and hangs. A sentence without one has its first row indented. */
function japaneseIndent(
  text: string,
  { path, hasLabel }: OutlinedLine,
): NonNullable<IParagraphOptions["indent"]> {
  const left = path.length * CHARACTER;
  // Spaces that were typed stay, and are the indentation of the first row.
  if (/^\s/.test(text)) return hasLabel ? { left, hanging: left } : { left };
  if (hasLabel) return { left, hanging: CHARACTER };
  return { left, firstLine: /[。、，]/.test(text) ? CHARACTER : 0 };
}

/** How each line of a ruling is set. */
export function rulingSettings(lines: readonly Line[], language: LanguageCode): IParagraphOptions[] {
  return outlineRuling(lines, language).map((line, i) => {
    const { text = "", layout } = lines[i] ?? {};
    const indent = language === "ja" && { indent: japaneseIndent(text, line) };
    const kind = line.heading ?? (layout?.heading ? "section" : undefined);
    if (kind) return { heading: LEVELS[kind], ...(kind === "section" && indent) };
    return indent ? { alignment: AlignmentType.JUSTIFIED, ...indent } : LATIN_PROSE;
  });
}
