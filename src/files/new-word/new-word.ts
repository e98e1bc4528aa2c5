import {
  AlignmentType,
  type IParagraphStyleOptions,
  Paragraph,
  Tab,
  TextRun,
  type Table as WordTable,
} from "docx";
import { hasProvisions, type Profile } from "../../checks/profile.ts";
import {
  type Cell,
  isHeading,
  Law,
  type Line,
  pathOf,
  type Row,
  type Source,
  settingOf,
} from "../../law/index.ts";
import { positionAfter } from "../../text/edit.ts";
import { writeDocx } from "../docx/docx.ts";
import { SPACER_STYLE } from "../docx/own-styles.ts";
import type { SavedFile, SaveOptions } from "../file.ts";
import { NOT_XML } from "../limits.ts";
import { catchRefusal, type Outcome, refuseAny, refusedCharacters } from "../problem.ts";
import { A4, CHARACTER, MARGIN, pack } from "../word-document.ts";
import { MAX_COLUMNS, wordTable } from "../word-table.ts";
import { LATIN_PROSE, RULING_HEADINGS, rulingSettings } from "./ruling.ts";
import { withCellsAsLines } from "./typed-tables.ts";

export interface NewWordOptions extends Pick<SaveOptions, "author" | "comments"> {
  /** What kind of text it is. Without that it is set as Latin prose. */
  readonly profile?: Pick<Profile, "language" | "mode"> | undefined;
  /** An earlier version. The file then shows the changes since as tracked changes. */
  readonly since?: Source | undefined;
}

const TEXT_WIDTH = A4.width - 2 * MARGIN;

const STYLES: readonly IParagraphStyleOptions[] = [{ id: SPACER_STYLE, name: "Yomiawase Spacer" }];

const runsOf = (text: string, isBold = false) =>
  (text.match(/\t|[^\t]+/g) ?? []).map((part) =>
    part === "\t"
      ? new TextRun({ children: [new Tab()] })
      : new TextRun({ text: part, ...(isBold && { bold: true }) }),
  );

const spacer = () => new Paragraph({ style: SPACER_STYLE });

/** Spaces that were typed before a line stay, and count towards its indentation. */
function lawParagraph(line: Line): Paragraph {
  const { role, label, text } = line;
  const [spaces = ""] = /^[ 　]*/.exec(text) ?? [];
  const typed = spaces.length - (spaces.match(/ /g)?.length ?? 0) / 2;
  const { first, rest } = settingOf(line);
  const left = (rest + Math.max(0, typed - first)) * CHARACTER;
  const step = Math.max(0, first - typed) * CHARACTER - left;
  return new Paragraph({
    indent: { left, ...(step < 0 ? { hanging: -step } : { firstLine: step }) },
    alignment: AlignmentType.JUSTIFIED,
    ...((role === "heading" || role === "caption") && { keepNext: true }),
    ...(role === "heading" && {
      spacing: { before: CHARACTER },
      outlineLevel: label && isHeading(label.level) ? pathOf(line.holder).length - 1 : 0,
    }),
    children: runsOf(text, role === "heading"),
  });
}

/** A position that a merge covers keeps the blank line that it had in Word, if it had one. */
function cellParagraphs(cell: Cell | undefined, { lines }: Row, column: number): Paragraph[] {
  const own = cell?.lines ?? lines.filter(({ layout }) => layout?.cell?.column === column);
  return own.length > 0 ? own.map(({ text }) => new Paragraph({ children: runsOf(text) })) : [spacer()];
}

function compose({ text, layout = [] }: Source, profile: NewWordOptions["profile"]) {
  const language = profile?.language;
  const isLaw = language === "ja" && profile !== undefined && hasProvisions(profile.mode);
  const law = new Law(text, { layout });
  const ruling =
    profile && !hasProvisions(profile.mode) ? rulingSettings(law.lines, profile.language) : undefined;
  const tables = law.tables.filter(({ form, columns }) => form === "file" && columns <= MAX_COLUMNS);
  const tableOf = new Map(tables.flatMap((table) => table.lines.map((line) => [line, table])));
  const children = law.lines.flatMap((line): (Paragraph | WordTable)[] => {
    const table = tableOf.get(line);
    if (!table && isLaw) return [lawParagraph(line)];
    if (!table)
      return [
        new Paragraph({
          ...(ruling?.[line.index] ?? (language !== "ja" && LATIN_PROSE)),
          children: runsOf(line.text),
        }),
      ];
    if (line !== table.lines.at(-1)) return [];
    const ruled = wordTable(table, {
      width: TEXT_WIDTH,
      paragraphs: cellParagraphs,
    });
    const next = law.lines[line.index + 1];
    // Word would join two tables in a row, and ends no document with one.
    return next && !tableOf.has(next) ? [ruled] : [ruled, spacer()];
  });
  return pack(children, {
    language,
    paragraphStyles: STYLES,
    ...(ruling && { hasPageNumbers: true, headingStyles: RULING_HEADINGS }),
  });
}

/** A Word file for a text that has none: a law or a ruling as each is set, anything else in plain paragraphs. */
export function saveAsWord(
  source: Source,
  { profile, since, ...options }: NewWordOptions = {},
): Promise<Outcome<SavedFile>> {
  return catchRefusal(async () => {
    refuseAny(refusedCharacters(source.text, NOT_XML));
    const { text, layout, edits } = withCellsAsLines(source);
    const first = since
      ? withCellsAsLines({ ...since, text: since.text.replace(NOT_XML, "") })
      : { text, layout };
    const comments = options.comments?.map((comment) => ({
      ...comment,
      from: positionAfter(comment.from, edits),
      to: positionAfter(comment.to, edits),
    }));
    return writeDocx(await compose(first, profile), text, { ...options, layout, comments });
  });
}
