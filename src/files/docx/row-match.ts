// Which row of a file's tables each row of the edited text was. The text alone says: rows have no identity.

import type { Cell, Row, Table } from "../../law/index.ts";
import { endColumn } from "../../text/layout.ts";
import { type Matcher, matchByKey, zip } from "../../text/match.ts";
import { countWhile, type Range } from "../../text/range.ts";

export interface TableRow {
  readonly table: Table;
  readonly row: Row;
}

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
  const places = old.lines.flatMap(({ layout }) => layout?.cell ?? []);
  const fits = ({ column, text, rowSpan }: Cell) => {
    const isCovered = places.some((one) => one.column < column && column < endColumn(one));
    const cell = isCovered ? undefined : old.cells.find((other) => other.column === column);
    return cell ? rowSpan === 1 || cell.rowSpan > 1 : text.trim() === "" && !text.includes("\n");
  };
  return (
    columnsOf(old) === columnsOf(row) &&
    (!knowsMerges || shapeOf(old) === shapeOf(row)) &&
    row.cells.every(fits)
  );
}

type Pair = [old: TableRow, now: TableRow];

/** Pairs the rows with the same first key, and those between them by the further keys, or else in order. */
function pairRows(olds: readonly TableRow[], news: readonly TableRow[], keys = KEYS): Pair[] {
  const matcher = keys.reduceRight<Matcher<TableRow>>(
    (rest, key) => (a, b) => matchByKey(a, b, ({ row }) => key(row), rest),
    zip,
  );
  return matcher(olds, news).flatMap(({ before, after }): Pair[] =>
    before && after ? [[before, after]] : [],
  );
}

const numberOf = (table: Table | undefined) => table?.lines[0]?.layout?.cell?.table ?? -1;

/** The rows that stay, in the same order. No table is split or joined. */
function pairByWords(before: readonly Table[], after: readonly Table[]): Pair[] {
  if (before.length > 1 && before.map(numberOf).join() === after.map(numberOf).join())
    return before.flatMap((table, i) => pairByWords([table], after.slice(i, i + 1)));
  const pairs: Pair[] = [];
  const merged = new Set(after.filter(hasMerges));
  for (const [old, now] of pairRows(rowsOf(before), rowsOf(after))) {
    const last = pairs.at(-1);
    if (!canBecome(old.row, now.row, merged.has(now.table))) continue;
    if ((old.table === last?.[0].table) !== (now.table === last?.[1].table)) continue;
    pairs.push([old, now]);
  }
  return pairs;
}

/**
 * An inner table cuts the outer one into parts, whose rows cannot change. So the parts of a nest are paired by their
 * numbers, whatever words they have. Undefined if `after` is not that nest.
 */
function pairNest(nest: readonly Table[], after: readonly Table[]): Pair[] | undefined {
  const outer = new Set(nest.filter((part, i) => numberOf(nest[i - 1]) > numberOf(part)).map(numberOf));
  const frameOf = (part: Table | undefined) =>
    [numberOf(part), ...(outer.has(numberOf(part)) ? (part?.rows.map(columnsOf) ?? []) : [])].join(" ");
  if (nest.some((part, i) => frameOf(part) !== frameOf(after[i]))) return undefined;
  return nest.flatMap((part, i) => {
    const own = after.slice(i, i + 1);
    return outer.has(numberOf(part)) ? pairRows(rowsOf([part]), rowsOf(own), []) : pairByWords([part], own);
  });
}

/** For each row that stays, the row that it was. The tables in each of `fixed`, a range of the file's lines, are known by their numbers. */
export function matchRows(
  before: readonly Table[],
  after: readonly Table[],
  fixed: readonly Range[],
): Map<Row, TableRow> {
  const firstOfNumber = new Map(after.map((table, i) => [numberOf(table), i] as const).reverse());
  const startOf = (line: number) => countWhile(before, ({ lines }) => (lines[0]?.index ?? 0) < line);
  const pairs: Pair[][] = [];
  let [olds, oldStart, newStart]: [Table[], number, number] = [[], 0, 0];
  for (const { from, to } of fixed) {
    olds = olds.concat(before.slice(oldStart, startOf(from)));
    oldStart = startOf(to);
    const nest = before.slice(startOf(from), oldStart);
    const start = firstOfNumber.get(numberOf(nest[0])) ?? -1;
    const kept = start >= newStart && pairNest(nest, after.slice(start, start + nest.length));
    if (!kept) continue;
    pairs.push(pairByWords(olds, after.slice(newStart, start)), kept);
    [olds, newStart] = [[], start + nest.length];
  }
  pairs.push(pairByWords(olds.concat(before.slice(oldStart)), after.slice(newStart)));
  return new Map(pairs.flat().map(([old, now]) => [now.row, old]));
}
