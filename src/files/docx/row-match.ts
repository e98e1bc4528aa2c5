// Which row of a file's tables each row of the edited text was. The text alone says: rows have no identity.
import { diffArrays } from "diff";
import type { Cell, Row, Table } from "../../law/index.ts";

export interface TableRow {
  readonly table: Table;
  readonly row: Row;
}

/** Past this many differences rows are paired in order, which keeps the time linear. */
const MOST_DIFFERENCES = 500;

const rowsOf = (tables: readonly Table[]): TableRow[] =>
  tables.flatMap((table) => table.rows.map((row) => ({ table, row })));

const columnsOf = ({ lines }: Row) => [...new Set(lines.map(({ layout }) => layout?.cell?.column))].join();

const textsOf = ({ cells }: Row) => cells.map(({ column, text }) => `${column} ${text}`);

/** The keys by which rows are paired, the surest first: all their words, all but their number, their name. */
const KEYS: readonly ((row: Row) => string)[] = [
  (row) => textsOf(row).join(),
  (row) => textsOf(row).slice(1).join(),
  (row) => textsOf(row)[0] ?? "",
];

const shapeOf = ({ cells }: Row) => cells.map(({ column, columnSpan }) => `${column}+${columnSpan}`).join();

const hasMerges = ({ rows }: Table) =>
  rows.some(({ cells }) => cells.some(({ rowSpan, columnSpan }) => rowSpan * columnSpan > 1));

/**
 * True if a row can be typed into another: it has the same cells, and needs no new merge. An older stored text does not
 * know its merges, and shows a covered cell as an empty one.
 */
function canBecome(old: Row, row: Row, knowsMerges: boolean): boolean {
  const fits = ({ column, text, rowSpan }: Cell) => {
    const cell = old.cells.find((other) => other.column === column);
    return cell ? rowSpan === 1 || cell.rowSpan > 1 : text.trim() === "";
  };
  return (
    columnsOf(old) === columnsOf(row) &&
    (!knowsMerges || shapeOf(old) === shapeOf(row)) &&
    row.cells.every(fits)
  );
}

type Pair = [old: TableRow, now: TableRow];

/** Pairs the rows with the same first key, and those between them by the further keys, or else in order. */
function pairRows(olds: readonly TableRow[], news: readonly TableRow[], [key, ...further] = KEYS): Pair[] {
  const inOrder = (from: number, to: number, count: number) =>
    olds.slice(from, from + count).map((old, i): Pair => [old, news[to + i] as TableRow]);
  if (!key || olds.length === 0 || news.length === 0)
    return inOrder(0, 0, Math.min(olds.length, news.length));
  const keysOf = (rows: readonly TableRow[]) => rows.map(({ row }) => key(row));
  const pairs: Pair[][] = [];
  let [i, j, oldStart, newStart] = [0, 0, 0, 0];
  for (const { added, removed, count } of diffArrays(keysOf(olds), keysOf(news), {
    maxEditLength: MOST_DIFFERENCES,
  }) ?? []) {
    if (!added && !removed) {
      pairs.push(pairRows(olds.slice(oldStart, i), news.slice(newStart, j), further), inOrder(i, j, count));
      [oldStart, newStart] = [i + count, j + count];
    }
    if (!added) i += count;
    if (!removed) j += count;
  }
  return [...pairs.flat(), ...pairRows(olds.slice(oldStart), news.slice(newStart), further)];
}

/** For each row that stays, the row that it was. They are in the same order, and no table is split or joined. */
export function matchRows(before: readonly Table[], after: readonly Table[]): Map<Row, TableRow> {
  const matched = new Map<Row, TableRow>();
  const merged = new Set(after.filter(hasMerges));
  let last: Pair | undefined;
  for (const [old, now] of pairRows(rowsOf(before), rowsOf(after))) {
    if (!canBecome(old.row, now.row, merged.has(now.table))) continue;
    if ((old.table === last?.[0].table) !== (now.table === last?.[1].table)) continue;
    matched.set(now.row, old);
    last = [old, now];
  }
  return matched;
}
