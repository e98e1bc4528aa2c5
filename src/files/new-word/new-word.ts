import {
  AlignmentType,
  type IParagraphOptions,
  type IParagraphStyleOptions,
  Paragraph,
  Tab,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from "docx";
import { hasProvisions, type Profile } from "../../checks/profile.ts";
import { isHeading, Law, type Line, pathOf, type Source, settingOf } from "../../law/index.ts";
import { writeDocx } from "../docx/docx.ts";
import { ROW_STYLE, SPACER_STYLE } from "../docx/own-styles.ts";
import type { SavedFile, SaveOptions } from "../file.ts";
import { type Outcome, outcomeOf, refuseAny, refusedCharacters } from "../problem.ts";
import { A4, CHARACTER, MARGIN, pack } from "../word-document.ts";
import { NOT_XML } from "../xml.ts";
import { blocksOf, type TableBlock } from "./blocks.ts";

export interface NewWordOptions extends Pick<SaveOptions, "author" | "comments"> {
  /** What kind of text it is. Without that it is set as Latin prose. */
  readonly profile?: Pick<Profile, "language" | "mode"> | undefined;
  /** An earlier version. The file then shows the changes since as tracked changes. */
  readonly since?: Source | undefined;
}

const TEXT_WIDTH = A4.width - 2 * MARGIN;

/** A column is as wide as its longest paragraph, counted in characters between these bounds. */
const COLUMN_WEIGHT = { least: 5, most: 30 };

const STYLES: readonly IParagraphStyleOptions[] = [
  { id: SPACER_STYLE, name: "Yomiawase Spacer" },
  { id: ROW_STYLE, name: "Yomiawase Cell" },
];

const LATIN_PROSE: IParagraphOptions = { alignment: AlignmentType.JUSTIFIED, spacing: { after: 120 } };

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

function columnWidthsOf({ rows }: TableBlock): number[] {
  const weights: number[] = [];
  for (const row of rows) {
    for (const [column, cell = []] of row.entries()) {
      const longest = cell.reduce((most, { length }) => Math.max(most, length), COLUMN_WEIGHT.least);
      weights[column] = Math.max(weights[column] ?? 0, Math.min(longest, COLUMN_WEIGHT.most));
    }
  }
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => Math.floor((TEXT_WIDTH * weight) / total));
}

function tableOf(block: TableBlock): Table {
  const columnWidths = columnWidthsOf(block);
  function cellOf(texts: readonly string[] | undefined, size: number, isLast: boolean): TableCell {
    const style = block.isTabbed && !isLast && { style: ROW_STYLE };
    const children = texts?.map((text) => new Paragraph({ ...style, children: runsOf(text) })) ?? [spacer()];
    return new TableCell({ children, width: { size, type: WidthType.DXA } });
  }
  const cellsOf = (row: TableBlock["rows"][number]) =>
    columnWidths.map((size, column) => cellOf(row[column], size, column === columnWidths.length - 1));
  return new Table({
    layout: TableLayoutType.FIXED,
    width: { size: TEXT_WIDTH, type: WidthType.DXA },
    margins: { left: 100, right: 100 },
    columnWidths,
    rows: block.rows.map((row) => new TableRow({ children: cellsOf(row) })),
  });
}

function compose({ text, layout = [] }: Source, profile: NewWordOptions["profile"]) {
  const language = profile?.language;
  const law =
    language === "ja" && profile && hasProvisions(profile.mode) ? new Law(text, { layout }) : undefined;
  const lines = text.split("\n");
  const blocks = blocksOf(lines, layout);
  const children = blocks.flatMap((block, i) => {
    // Word would join two tables in a row, and ends no document with one.
    if (typeof block !== "number")
      return [tableOf(block), ...(typeof blocks[i + 1] === "number" ? [] : [spacer()])];
    const line = law?.lines[block];
    if (line) return lawParagraph(line);
    return new Paragraph({ ...(language !== "ja" && LATIN_PROSE), children: runsOf(lines[block] ?? "") });
  });
  return pack(children, { language, paragraphStyles: STYLES });
}

/** A Word file for a text that has none: a law in its standard indentation, anything else in plain paragraphs. */
export function saveAsWord(
  source: Source,
  { profile, since, ...options }: NewWordOptions = {},
): Promise<Outcome<SavedFile>> {
  return outcomeOf(async () => {
    refuseAny(refusedCharacters(source.text, NOT_XML));
    const first = since ? { ...since, text: since.text.replace(NOT_XML, "") } : source;
    return writeDocx(await compose(first, profile), source.text, options);
  });
}
