import { compareOrdinals, labelsOf, runsIn } from "../law/index.ts";
import { fold, unspaced } from "../text/folded.ts";
import { parseNumber } from "../text/numerals.ts";
import { type Passage, type Span, spanOf, textOfSpan } from "./passage.ts";
import type { Unit } from "./unit.ts";

export interface Row {
  readonly passages: Passage[];
  /** The lines of each cell, by column. A cell that is merged with the one above has none. */
  readonly cells: Span[][];
}

/** Tabs, Markdown's bars, or wide spaces in a line that is no sentence. */
const separatorOf = (text: string) =>
  text.includes("\t") ? /\t/g : text.startsWith("|") ? /\|/g : /　+| {2,}/g;

/** The lines of the table that an appendix or a provision holds. */
export function tableOf(unit: Unit): Passage[] {
  const { wording } = unit;
  if (unit.kind === "appendix") return wording.filter(({ opensLine }) => opensLine);
  const start = wording.findIndex(({ role, text }, i) => role === "cell" || (i > 0 && text.includes("\t")));
  return start < 0 ? [] : wording.slice(start);
}

export const opensNotes = (text: string) => /^[\s(（]*備\s*考/.test(text);

/** The notes (備考) with which the lines of a table end. */
export function notesOf(table: readonly Passage[]): Passage[] {
  const start = table.findIndex(({ text, cell }, i) => i > 0 && !cell?.column && opensNotes(text));
  return start < 0 ? [] : table.slice(start);
}

export const withoutNotes = (table: readonly Passage[]): Passage[] =>
  table.slice(0, table.length - notesOf(table).length);

/** The lines of the note with a number. A label of another style than the first note's opens an item of a note. */
export function noteNumbered(notes: readonly Passage[], number: number): Passage[] {
  const labels = notes.map(({ folded }) => labelsOf(folded.text.replace(/^備 *考 */, ""))[0]);
  const style = labels.find((label) => label)?.style;
  const numbers = labels.map((label) => (label?.style === style ? label?.number[0] : undefined));
  const start = numbers.indexOf(number);
  const end = numbers.findIndex((other, i) => i > start && other !== undefined);
  return start < 0 ? [] : notes.slice(start, end < 0 ? undefined : end);
}

function rowOfLine(passage: Passage): Row {
  const { text } = passage;
  const gaps = [...text.matchAll(separatorOf(text))];
  const starts = [0, ...gaps.map(({ index, 0: gap }) => index + gap.length)];
  const cells = starts.map((from, i) => [{ passage, from, to: gaps[i]?.index ?? text.length }]);
  return { passages: [passage], cells: text.startsWith("|") ? cells.slice(1, -1) : cells };
}

/** A table's rows. Undefined if it was pasted with a line for each cell, so that they cannot be told. */
export function rowsOf(table: readonly Passage[]): Row[] | undefined {
  if (!table.some(({ cell }) => cell)) {
    const rows = table.map(rowOfLine);
    const isMarked = table.some(({ text }) => /\t|^\|/.test(text));
    return isMarked || rows.slice(0, withoutNotes(table).length).every(({ cells }) => cells.length > 1)
      ? rows
      : undefined;
  }
  const rows: Row[] = [];
  for (const [i, passage] of table.entries()) {
    const [{ cell }, above] = [passage, table[i - 1]?.cell];
    if (!cell) {
      rows.push(rowOfLine(passage));
      continue;
    }
    if (cell.table !== above?.table || cell.row !== above.row) rows.push({ passages: [], cells: [] });
    const { passages, cells } = rows.at(-1) as Row;
    passages.push(passage);
    while (cells.length <= cell.column) cells.push([]);
    cells[cell.column]?.push(spanOf(passage));
  }
  return rows;
}

/** What instructions call a row: its first cell, or the number that the cell opens with. */
export function nameOfRow({ cells: [first = []] }: Row): string {
  const text = first.map(textOfSpan).join("").trim();
  const folded = fold(text);
  const label = labelsOf(folded.text).find(({ isTight, level }) => !isTight && level !== "article");
  return label ? text.slice(0, folded.rangeOf(label).to) : text;
}

function isNamed(row: Row, name: string): boolean {
  const own = unspaced(nameOfRow(row));
  const [step] = runsIn(name)[0]?.steps ?? [];
  const [label] = labelsOf(own);
  const isCited = step?.by === "number" && step.text === name && label?.level !== "article";
  return own === name || (isCited && label !== undefined && compareOrdinals(label.number, step.number) === 0);
}

/** The row of that name with those that share its first cell. Empty unless exactly one has the name. */
export function rowsNamed(rows: readonly Row[], name: string): Row[] {
  const [row, other] = rows.filter((one) => isNamed(one, unspaced(name)));
  // The 中 of 別表中学校の項 may belong to the name or to the instruction.
  if (!row && name.startsWith("中")) return rowsNamed(rows, name.slice(1));
  if (!row || other) return [];
  const below = rows.slice(rows.indexOf(row) + 1);
  const end = below.findIndex((one) => nameOfRow(one) !== "");
  return [row, ...(end < 0 ? below : below.slice(0, end))];
}

/** The lines of each run of whole rows that reads as `words`, however those are spaced. */
export function rowsQuoted(rows: readonly Row[], words: string): Passage[][] {
  const sought = unspaced(words.replaceAll("\n", ""));
  const texts = rows.map(({ passages }) => unspaced(passages.map(({ text }) => text).join("")));
  return texts.flatMap((_, start) => {
    let [end, read] = [start, 0];
    for (let text = texts[end]; text && sought.startsWith(text, read); text = texts[++end])
      read += text.length;
    return read > 0 && read === sought.length
      ? [rows.slice(start, end).flatMap(({ passages }) => passages)]
      : [];
  });
}

export const widthOf = (rows: readonly Row[]) =>
  rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

/** The index of 上欄, 下欄, 第三欄, or 金額の欄 by its heading. Negative if there is none. */
export function columnNamed(rows: readonly Row[], name: string): number {
  const width = widthOf(rows);
  if (/^[上左]欄$/.test(name)) return 0;
  if (/^[下右]欄$/.test(name)) return width - 1;
  if (name === "中欄") return width === 3 ? 1 : -1;
  const numeral = /^第(.+)欄$/.exec(name)?.[1];
  if (numeral) return parseNumber(numeral) - 1;
  const heading = unspaced(name).replace(/の?欄$/, "");
  const header = rows.find(({ cells }) => cells.length > 1);
  return header?.cells.findIndex((cell) => unspaced(cell.map(textOfSpan).join("")) === heading) ?? -1;
}
