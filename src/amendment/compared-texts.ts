import type { Law, Line } from "../law/index.ts";
import { unspaced } from "../text/folded.ts";
import type { Version } from "./comparison.ts";

/** One column of a comparison table: the parts of one version of a law that the table shows. */
export interface ComparedColumn {
  readonly heading: Line;
  readonly lines: readonly Line[];
  /** All that it holds, by the row of the table. */
  readonly cells: ReadonlyMap<number, readonly Line[]>;
  /** The last line of the whole table. */
  readonly last: Line;
}

export const HEADINGS: Readonly<Record<Version, RegExp>> = {
  before: /^(?:改正前|現行|旧)(?:\(.*\))?$/,
  after: /^(?:改正後|改正案|新)(?:\(.*\))?$/,
};

/** A 附則 that only the new column has is the amending law's own, and never becomes a part of the law's text. */
function withoutOwnSupplement(news: readonly Line[], olds: readonly Line[]): Line[] {
  const headings = olds.filter(({ scan }) => scan.form === "supplement");
  const isFaced = (line: Line) =>
    headings.some(
      (old) => old.layout?.cell?.row === line.layout?.cell?.row && unspaced(old.text) === unspaced(line.text),
    );
  let isOwn = false;
  return news.filter((line) => {
    const { form } = line.scan;
    if (form === "supplement" || form === "appendix") isOwn = form === "supplement" && !isFaced(line);
    return !isOwn;
  });
}

/** The comparison tables (新旧対照表) of a document, each as two texts. Only a Word file says where its columns are. */
export function comparisonTablesIn({ lines }: Law): Record<Version, ComparedColumn>[] {
  const cells = lines.filter(({ layout, role }) => layout?.cell && role !== "blank");
  const headings = (version: Version) =>
    cells.filter(
      ({ scan }) => scan.folded.length < 40 && HEADINGS[version].test(scan.folded.replaceAll(" ", "")),
    );
  const columnOf = (heading: Line): ComparedColumn => {
    const { table, row = 0, column } = heading.layout?.cell ?? {};
    const cells = new Map<number, Line[]>();
    let last = heading;
    // A table within a cell is followed by a line of that cell, if only an empty one.
    let nested: Line[] = [];
    for (const line of lines.slice(heading.index)) {
      const { cell } = line.layout ?? {};
      if (!cell) break;
      if (cell.table !== table) nested.push(line);
      else {
        if (cell.column === column && cell.row > row)
          cells.set(cell.row, [...(cells.get(cell.row) ?? []), ...nested, line]);
        [nested, last] = [[], line];
      }
    }
    return { heading, cells, last, lines: [...cells.values()].flat().filter(({ role }) => role !== "blank") };
  };
  const afters = headings("after");
  return headings("before").flatMap((before) => {
    const { table, row } = before.layout?.cell ?? {};
    const after = afters.find(({ layout }) => layout?.cell?.table === table && layout?.cell?.row === row);
    if (!after) return [];
    const [olds, news] = [columnOf(before), columnOf(after)];
    return [{ before: olds, after: { ...news, lines: withoutOwnSupplement(news.lines, olds.lines) } }];
  });
}
