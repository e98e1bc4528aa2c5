import {
  AlignmentType,
  BorderStyle,
  LineRuleType,
  Paragraph,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from "docx";
import {
  type Block,
  COLUMN_HEADINGS,
  type ComparedCell,
  type ComparedText,
  type Comparison,
  columnsFrom,
  type Phrase,
  type Version,
} from "../amendment/comparison.ts";
import { Law } from "../law/index.ts";
import { A4, CHARACTER, LINE, MARGIN, pack } from "./word-document.ts";
import { wordTable } from "./word-table.ts";

const TEXT_WIDTH = A4.width - 2 * MARGIN;

const NO_LINE = { style: BorderStyle.NONE, size: 0, color: "auto" };

/** XML cannot hold most control characters, and Word refuses a file that has one. */
const runOf = (text: string, isUnderlined = false) =>
  new TextRun({ text: text.replace(/\p{Cc}/gu, "　"), ...(isUnderlined && { underline: {} }) });

const runsOf = (phrases: readonly Phrase[]) => phrases.map(({ text, isChanged }) => runOf(text, isChanged));

/** A provision hangs from its label: its later lines are indented by one character more than its first. */
const paragraphOf = ({ indent, phrases }: ComparedText) =>
  new Paragraph({
    indent: { left: (indent + 1) * CHARACTER, hanging: CHARACTER },
    children: runsOf(phrases),
  });

const PADDING = 100;

/** The cells are marked as a file's are, which gives the table its merges. */
function ruledTable(rows: readonly (readonly ComparedCell[])[], width: number): Table[] {
  const cells = rows.flatMap((cells, row) => cells.map((cell) => ({ ...cell, row })));
  const texts = cells.map(({ lines }) =>
    lines
      .flat()
      .map(({ text }) => text)
      .join(""),
  );
  const layout = cells.map(({ lines: _, ...place }, line) => ({ line, cell: { ...place, table: 0 } }));
  return new Law(texts.join("\n"), { layout }).tables.map((table) =>
    wordTable(table, {
      width,
      paragraphs: (cell) => {
        const { lines = [] } = cells[cell?.lines[0]?.index ?? -1] ?? {};
        return (lines.length > 0 ? lines : [[]]).map(
          (phrases) => new Paragraph({ children: runsOf(phrases) }),
        );
      },
    }),
  );
}

const lowParagraph = () => new Paragraph({ spacing: { line: 80, lineRule: LineRuleType.EXACT } });

/** Word wants a paragraph after a table in a cell. */
const blocksOf = (text: ComparedText, width: number) =>
  text.rows ? [...ruledTable(text.rows, width - 2 * PADDING), lowParagraph()] : [paragraphOf(text)];

function rowOf(
  cells: readonly (Paragraph | Table)[][],
  edges: { top: boolean; bottom: boolean },
  size: number,
  tableHeader = false,
): TableRow {
  const borders = {
    left: LINE,
    right: LINE,
    top: edges.top ? LINE : NO_LINE,
    bottom: edges.bottom ? LINE : NO_LINE,
  };
  const margins = { left: PADDING, right: PADDING, top: edges.top ? 60 : 0, bottom: edges.bottom ? 60 : 0 };
  const width = { size, type: WidthType.DXA };
  return new TableRow({
    tableHeader,
    children: cells.map((children) => new TableCell({ children, borders, margins, width })),
  });
}

/** Each line has a row of its own, so that it stays level with the one it faces. */
function comparisonTable({ provisions }: Comparison, left: Version, width: number): Table {
  const half = Math.floor(width / 2);
  const columns = columnsFrom(left);
  const centred = (text: string) =>
    new Paragraph({ alignment: AlignmentType.CENTER, children: [runOf(text)] });
  const headings = columns.map((version) => [centred(COLUMN_HEADINGS[version])]);
  const rows = provisions.flatMap(({ lines }) =>
    lines.map((line, i) =>
      rowOf(
        columns.map((version) => blocksOf(line[version], half)),
        { top: i === 0, bottom: i === lines.length - 1 },
        half,
      ),
    ),
  );
  return new Table({
    layout: TableLayoutType.FIXED,
    width: { size: 2 * half, type: WidthType.DXA },
    columnWidths: [half, half],
    borders: { insideHorizontal: NO_LINE },
    rows: [rowOf(headings, { top: true, bottom: true }, half, true), ...rows],
  });
}

function comparisonBlocks(comparison: Comparison, left: Version, pageBreakBefore: boolean) {
  const table = comparisonTable(comparison, left, A4.height - 2 * MARGIN);
  const note = new Paragraph({ alignment: AlignmentType.RIGHT, children: [runOf("（下線部分は改正部分）")] });
  const children = [runOf(`${comparison.title}　新旧対照表`.trim())];
  return [new Paragraph({ alignment: AlignmentType.CENTER, pageBreakBefore, children }), note, table];
}

/** The comparison tables of one or several laws on A4 landscape, each from a new page. */
export function writeComparison(
  comparisons: Comparison | readonly Comparison[],
  left: Version,
): Promise<Uint8Array<ArrayBuffer>> {
  const blocks = [comparisons].flat().flatMap((one, i) => comparisonBlocks(one, left, i > 0));
  return pack(blocks, { language: "ja", isLandscape: true });
}

/** A line that is typed further in than any provision, such as a signature, is set against the right margin. */
const DEEPEST_INDENT = 12;

/** Indentation stays typed, as drafters keep it, and later lines hang under it. */
function typedParagraphOf(line: string): Paragraph {
  const [spaces, words] = [line.search(/[^　]|$/), line.trim()];
  if (spaces > DEEPEST_INDENT)
    return new Paragraph({ alignment: AlignmentType.RIGHT, children: [runOf(words)] });
  const step = words.includes("　") ? 1 : words.includes("。") ? -1 : 0;
  const hang = Math.max(0, spaces + step) * CHARACTER;
  const leadsIn = /^（.*）$|^附　則$|^提案理由$/.test(words);
  return new Paragraph({
    indent: { left: hang, hanging: hang },
    ...(leadsIn && { keepNext: true }),
    children: [runOf(line)],
  });
}

/** An amendment or a bill on A4. */
export function writeAmendment(blocks: readonly Block[]): Promise<Uint8Array<ArrayBuffer>> {
  const children = blocks.flatMap((block, i): (Paragraph | Table)[] => {
    if (typeof block === "string") return [typedParagraphOf(block)];
    if (!("rows" in block)) return [comparisonTable(block, "after", TEXT_WIDTH)];
    // Word joins two tables that touch.
    const gap = typeof blocks[i - 1] === "object" ? [lowParagraph()] : [];
    return [...gap, ...ruledTable(block.rows, TEXT_WIDTH)];
  });
  return pack(children, { language: "ja" });
}
