import {
  AlignmentType,
  BorderStyle,
  Paragraph,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from "docx";
import {
  COLUMN_HEADINGS,
  type ComparedText,
  type Comparison,
  columnsFrom,
  type Version,
} from "../amendment/comparison.ts";
import { A4, CHARACTER, LINE, MARGIN, pack } from "./word-document.ts";

const COLUMN = (A4.height - 2 * MARGIN) / 2;

const NO_LINE = { style: BorderStyle.NONE, size: 0, color: "auto" };

/** XML cannot hold most control characters, and Word refuses a file that has one. */
const runOf = (text: string, isUnderlined = false) =>
  new TextRun({ text: text.replace(/\p{Cc}/gu, "　"), ...(isUnderlined && { underline: {} }) });

/** A provision hangs from its label: its later lines are indented by one character more than its first. */
const paragraphOf = ({ indent, phrases }: ComparedText) =>
  new Paragraph({
    indent: { left: (indent + 1) * CHARACTER, hanging: CHARACTER },
    children: phrases.map(({ text, isChanged }) => runOf(text, isChanged)),
  });

function rowOf(
  paragraphs: readonly Paragraph[],
  edges: { top: boolean; bottom: boolean },
  tableHeader = false,
  size = COLUMN,
): TableRow {
  const borders = {
    left: LINE,
    right: LINE,
    top: edges.top ? LINE : NO_LINE,
    bottom: edges.bottom ? LINE : NO_LINE,
  };
  const margins = { left: 100, right: 100, top: edges.top ? 60 : 0, bottom: edges.bottom ? 60 : 0 };
  const width = { size, type: WidthType.DXA };
  return new TableRow({
    tableHeader,
    children: paragraphs.map((one) => new TableCell({ children: [one], borders, margins, width })),
  });
}

/** A comparison table on A4 landscape. Each line has a row of its own, so that it stays level with the one it faces. */
export function writeComparison(
  { title, provisions }: Comparison,
  left: Version,
): Promise<Uint8Array<ArrayBuffer>> {
  const columns = columnsFrom(left);
  const centred = (text: string) =>
    new Paragraph({ alignment: AlignmentType.CENTER, children: [runOf(text)] });
  const headings = columns.map((version) => centred(COLUMN_HEADINGS[version]));
  const rows = provisions.flatMap(({ lines }) =>
    lines.map((line, i) =>
      rowOf(
        columns.map((version) => paragraphOf(line[version])),
        { top: i === 0, bottom: i === lines.length - 1 },
      ),
    ),
  );
  const table = new Table({
    layout: TableLayoutType.FIXED,
    width: { size: 2 * COLUMN, type: WidthType.DXA },
    columnWidths: [COLUMN, COLUMN],
    borders: { insideHorizontal: NO_LINE },
    rows: [rowOf(headings, { top: true, bottom: true }, true), ...rows],
  });
  const note = new Paragraph({ alignment: AlignmentType.RIGHT, children: [runOf("（下線部分は改正部分）")] });
  return pack([centred(`${title}　新旧対照表`.trim()), note, table], { language: "ja", isLandscape: true });
}

/** Indentation stays typed, as drafters keep it, and later lines hang under it. */
function typedParagraphOf(line: string): Paragraph {
  const spaces = line.search(/[^　]|$/);
  const hasLabel = line.trim().includes("　");
  const hang = Math.max(0, spaces + (hasLabel ? 1 : -1)) * CHARACTER;
  return new Paragraph({ indent: { left: hang, hanging: hang }, children: [runOf(line)] });
}

function tableOf(lines: readonly string[]): Table {
  const texts = lines.map((line) => line.split("\t"));
  const count = texts.reduce((most, { length }) => Math.max(most, length), 0);
  const columnWidths = Array.from({ length: count }, () => Math.floor((A4.width - 2 * MARGIN) / count));
  const rows = texts.map((cells) => {
    const paragraphs = columnWidths.map(
      (_, i) => new Paragraph({ children: [runOf(cells[i]?.trim() ?? "")] }),
    );
    return rowOf(paragraphs, { top: true, bottom: true }, false, columnWidths[0]);
  });
  return new Table({ layout: TableLayoutType.FIXED, columnWidths, rows });
}

/** Amendment text on A4. Lines with tabs are the rows of a table. */
export function writeAmendment(lines: readonly string[]): Promise<Uint8Array<ArrayBuffer>> {
  const isRow = (line = "") => line.includes("\t");
  const blocks = lines.flatMap((line, i): (Paragraph | Table)[] => {
    if (!isRow(line)) return [typedParagraphOf(line)];
    if (isRow(lines[i - 1])) return [];
    let end = i;
    while (isRow(lines[end])) end += 1;
    return [tableOf(lines.slice(i, end))];
  });
  return pack(blocks, { language: "ja" });
}
