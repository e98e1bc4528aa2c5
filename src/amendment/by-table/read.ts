// Finds the tables by which a bill amends (新旧対照表方式), in Word or typed with tabs.
import type { Law, Line } from "../../law/index.ts";
import { unspaced } from "../../text/folded.ts";
import { groupBy } from "../../text/group-by.ts";
import { byStart, type Range } from "../../text/range.ts";
import { comparisonTablesIn, HEADINGS } from "../compared-texts.ts";
import type { Version } from "../comparison.ts";

/** One line of a column, and where it stands in the bill. A row of a ruled table has tabs between its cells. */
export interface ShownLine {
  readonly text: string;
  readonly at: Range;
}

/** Its range runs from the sentence that introduces it to any remark below it. */
export interface AmendingTable extends Range {
  /** The sentence that introduces it, or else its heading. */
  readonly lead: Range;
  /** The cells of both columns, row by row. Word often has a whole article in one row. */
  readonly rows: readonly Readonly<Record<Version, readonly ShownLine[]>>[];
  /** A row with more cells than the heading has. */
  readonly broken?: Range | undefined;
}

/** 次の表により、改正前欄に掲げる規定の傍線を付した部分を…改める。 */
const INTRODUCES = /^次の表(?:により|の(?:改正[前後]|現行)|中)(?=.*(?:欄|傍線|下線|対象規定)).*。$/;

/** A note that explains the underlines, above the table or below it. */
const REMARK = /^(?:\(|備考|注|※).*(?:[傍下]線[のを]?部|[傍下]線を[付引]|改正(?:部分|箇所)|記載.*注記)/;

/** True of the sentence that stands before an amending table. */
export const introducesTable = ({ scan, wordsStart }: Line) =>
  INTRODUCES.test(scan.folded.slice(wordsStart).trim());

const isRemark = (text: string) => REMARK.test(unspaced(text));

type Found = Pick<AmendingTable, "rows" | "broken"> & { readonly first: Line; readonly last: Line };

/** A row has at least one tab, which shows it to be one. */
const asRow = (cells: readonly string[]) => cells.join("\t") + (cells.length === 1 ? "\t" : "");

/** A ruled table in a typed cell has a line for each row, with bars around its cells. */
function typedCell(line: Line, column: number): ShownLine[] {
  const cells = line.text.split("\t");
  const cell = cells[column] ?? "";
  const from = line.from + cells.slice(0, column).join("\t").length + Math.sign(column) + cell.search(/\S|$/);
  const words = cell.trim();
  const text = /^\|.*\|$/.test(words) ? asRow(words.slice(1, -1).split("|")) : words;
  return words ? [{ text, at: { from, to: from + words.length } }] : [];
}

function typedTableAt(heading: Line, lines: readonly Line[]): Found[] {
  const names = heading.text.split("\t").map(unspaced);
  const [before = -1, after = -1] = [HEADINGS.before, HEADINGS.after].map((pattern) =>
    names.findIndex((name) => pattern.test(name)),
  );
  if (before < 0 || after < 0) return [];
  const own: Line[] = [];
  for (let i = heading.index + 1; i < lines.length; i++) {
    const line = lines[i] as Line;
    // An editor may have trimmed the tab after a caption that faces nothing.
    const isCaption = line.scan.form === "caption" && lines[i + 1]?.scan.tabs;
    if (line.scan.tabs > 0 || isCaption) own.push(line);
    else if (line.scan.form !== "blank") break;
  }
  return [
    {
      first: heading,
      last: own.at(-1) ?? heading,
      rows: own.map((line) => ({ before: typedCell(line, before), after: typedCell(line, after) })),
      broken: own.find(({ text }) => text.trimEnd().split("\t").length > names.length),
    },
  ];
}

/** The lines of a cell in Word, with each row of a table inside it as one. */
function wordCell(lines: readonly Line[], heading: Line): ShownLine[] {
  const rows = groupBy(lines, ({ layout, index }) =>
    layout?.cell?.table === heading.layout?.cell?.table
      ? index
      : `${layout?.cell?.table} ${layout?.cell?.row}`,
  );
  return [...rows].flatMap(([key, own]) => {
    const at = { from: own[0]?.from ?? 0, to: own.at(-1)?.to ?? 0 };
    const cells: string[] = [];
    for (const { layout, text } of own) {
      const column = typeof key === "number" ? 0 : (layout?.cell?.column ?? 0);
      cells[column] = `${cells[column] ?? ""}　${text.replaceAll("\t", "　")}`.trim();
    }
    const text = typeof key === "number" ? cells.join("") : asRow(cells);
    return text.trim() ? [{ text, at }] : [];
  });
}

const wordTablesIn = (bill: Law): Found[] =>
  comparisonTablesIn(bill).map(({ before, after }) => ({
    first: before.heading.index < after.heading.index ? before.heading : after.heading,
    last: before.last,
    rows: [...new Set([...before.cells.keys(), ...after.cells.keys()])]
      .sort((a, b) => a - b)
      .map((row) => ({
        before: wordCell(before.cells.get(row) ?? [], before.heading),
        after: wordCell(after.cells.get(row) ?? [], after.heading),
      })),
  }));

/** The nearest line with words above or below a line, and the furthest remark on the way to it. */
function beyondRemarks(lines: readonly Line[], line: Line, step: 1 | -1): { edge: Line; next?: Line } {
  let edge = line;
  for (let next = lines[line.index + step]; next; next = lines[next.index + step]) {
    if (isRemark(next.text)) edge = next;
    else if (next.scan.hasWords) return { edge, next };
  }
  return { edge };
}

/**
 * The tables by which a bill amends. One that follows neither an introducing sentence nor 「…の一部を次のように改正する。」
 * only illustrates the bill, and is not among them.
 */
export function amendingTablesIn(bill: Law): AmendingTable[] {
  const { lines } = bill;
  const typed = lines
    .filter(({ scan, layout }) => scan.tabs > 0 && scan.folded.length < 80 && !layout?.cell)
    .flatMap((line) => typedTableAt(line, lines));
  return [...typed, ...wordTablesIn(bill)]
    .flatMap(({ first, last, rows, broken }) => {
      const { edge, next: above } = beyondRemarks(lines, first, -1);
      const sentence = above && introducesTable(above) ? above : undefined;
      if (!sentence && !above?.scan.opensAmendment) return [];
      const { from, to } = sentence ?? first;
      return {
        from: (sentence ?? edge).from,
        to: beyondRemarks(lines, last, 1).edge.to,
        lead: { from, to },
        rows: rows.filter(({ before, after }, i) => {
          const [only, other] = [...before, ...after];
          return i < rows.length - 1 || !only || other || !isRemark(only.text);
        }),
        broken: broken && { from: broken.from, to: broken.to },
      };
    })
    .sort(byStart);
}
