// What citations and amendments call the parts of a table.
import { fold, unspaced } from "../../text/folded.ts";
import { NUMBER } from "../../text/numerals.ts";
import { BRANCHES, compareOrdinals, parseOrdinal } from "../ordinal.ts";
import { type Label, labelsOf } from "../scan/label.ts";
import type { Cell, Row } from "./table.ts";

/** A caption or a cell, read as a name. */
export interface Named {
  /** What it is cited by, as typed: its label if it has one, or else all its words. */
  readonly name: string;
  /** Its offsets count in the folded text of the caption or the cell. */
  readonly label: Label | undefined;
  /** The words after the label, as typed. */
  readonly words: string;
}

/** A cell with the rows that it stands for: a 部, a 款 or a 項. */
export interface RowGroup extends Named {
  readonly cell: Cell;
  /** The cell's own row, and those below in which it is merged or left empty. */
  readonly rows: readonly Row[];
  /** The same rows, grouped by the next column. */
  readonly groups: readonly RowGroup[];
}

/** A row may be numbered 5の2, which no paragraph is. */
function branchedLabel(folded: string): Label | undefined {
  const [written, trunk = ""] = /^(\d{1,3})(?:の\d{1,3})+(?= |$)/.exec(folded) ?? [];
  const [label] = labelsOf(trunk, 0);
  if (!written || !label) return undefined;
  const [number, end] = [parseOrdinal(written), written.length];
  return { ...label, number, last: number, end, wordsStart: end };
}

/** A label needs a space or the end after it, unless it is in brackets: 五、〇五五円 and 1.5倍 have none. */
export function readName(text: string): Named {
  const typed = text.trim();
  const folded = fold(typed);
  const label =
    branchedLabel(folded.text) ??
    labelsOf(folded.text, 0).find(
      ({ level, end, caption }) =>
        (level === "paragraph" || level === "item" || !/条|^別|様式/.test(folded.text.slice(0, end))) &&
        (caption !== undefined || /^(?:.(?: |$)|[)①-⒇]|\.\D)/.test(folded.text.slice(end - 1, end + 1))),
    );
  const end = label ? folded.rangeOf(label).to : 0;
  const words = typed.slice(end).replaceAll("\n", "").trim();
  return { name: label ? typed.slice(0, end) : words, label, words };
}

const CITED_NUMBER = new RegExp(`^第?${NUMBER}[号項]?${BRANCHES}$`);

/** True if `cited` is its name, its number in any script, its words, or the two together. */
export function answersTo({ name, label, words }: Named, cited: string): boolean {
  const sought = unspaced(cited);
  if (sought === "") return false;
  if (!label) return unspaced(name) === sought;
  if (CITED_NUMBER.test(sought) && !label.alphabet) {
    const number = parseOrdinal(sought);
    return compareOrdinals(label.number, number) <= 0 && compareOrdinals(number, label.last) <= 0;
  }
  return [name, words, name + words, `${name}の${words}`].some((one) => unspaced(one) === sought);
}

/** All the groups that a name may mean. Those that are called exactly so come before any that only answer to it. */
export function groupsNamed<T extends Named>(groups: readonly T[], cited: string): T[] {
  const named = groups.filter((group) => answersTo(group, cited));
  const exact = named.filter(({ name }) => unspaced(name) === unspaced(cited));
  return exact.length > 0 ? exact : named;
}

/** Each row for which `opening` gives a cell, with the rows up to the next such. */
function split(rows: readonly Row[], opening: (row: Row) => Cell | undefined) {
  const runs: { cell: Cell; rows: Row[] }[] = [];
  for (const row of rows) {
    const cell = opening(row);
    if (cell && cell.text.trim() !== "") runs.push({ cell, rows: [] });
    runs.at(-1)?.rows.push(row);
  }
  return runs;
}

function group(cell: Cell, rows: readonly Row[], inner: () => RowGroup[]): RowGroup {
  let groups: RowGroup[] | undefined;
  return {
    ...readName(cell.text),
    cell,
    rows,
    get groups() {
      groups ??= inner();
      return groups;
    },
  };
}

function groupByColumn(all: readonly Row[], column: number): RowGroup[] {
  return split(all, ({ cells }) => cells.find((cell) => cell.column === column)).map(({ cell, rows }) =>
    group(cell, rows, () => groupByColumn(rows, column + cell.columnSpan)),
  );
}

/** Groups by the first column. A row of one cell across the whole table heads the rows below it. */
export function groupRows(all: readonly Row[], columns: number): RowGroup[] {
  const banner = ({ cells: [cell] }: Row) => (columns > 1 && cell?.columnSpan === columns ? cell : undefined);
  const parts = split(all, banner);
  return [
    ...groupByColumn(all.slice(0, parts[0]?.rows[0]?.index), 0),
    ...parts.map(({ cell, rows }) => group(cell, rows, () => groupByColumn(rows.slice(1), 0))),
  ];
}
