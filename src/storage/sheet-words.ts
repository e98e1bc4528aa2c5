// A list of wrong and right words, as a spreadsheet saves it.
import Papa from "papaparse";
import type { HouseWord } from "../models/house/word-list.ts";
import { oneLine, type ReadWords, sortOutWords } from "./house-words.ts";

export type Row = readonly string[];

export const ROLES = ["wrong", "right", "note"] as const;
export type Role = (typeof ROLES)[number];

/** Where the words stand in a sheet. It is a guess, which the user sees and may change. */
export interface SheetPlan {
  /** Counted from 0. The rows before it are titles and headings. */
  readonly firstRow: number;
  /** For each column; undefined for one that is not read. */
  readonly roles: readonly (Role | undefined)[];
}

/** From the least likely to stand inside a cell. */
const SEPARATORS = ["\t", ";", ",", "→"];

/** Headings are sought, and the separator is judged, in so many rows. */
const OPENING_ROWS = 30;
const LONGEST_HEADING = 30;
const SHORTEST_TITLE = 8;

/** Matched at the start of a heading without its accents. `wrong` comes first, as many of its words deny the others. */
const HEADINGS: readonly (readonly [Role, RegExp])[] = [
  [
    "wrong",
    /^(?:wrong|incorrect|avoid|don.?t|do not|instead of|pattern|before|find|old|ng\b|誤|間違|不適切|不可|避け|禁止|非推奨|(?:使|用|書)[わいか]ない|使用しない|旧|現行|検索|[×✕✖]|nespravn|chyb[an]|nevhodn|nespisovn|nepouziv|namiesto|povodn|hladat|zle\b)|(?:修正|変更|置換|変換|訂正|改正|[換替]え)前/,
  ],
  [
    "note",
    /^(?:notes?\b|comment|reason|remark|explanation|prh|poznamk|dovod|komentar|vysvetl|zdovodn)|備考|理由|注記|説明|解説|根拠|メモ|摘要/,
  ],
  [
    "right",
    /^(?:right|correct|prefer|use\b|expected|after|replace|new|ok\b|正|適切|推奨|統一|標準|使う|用いる|使用する|新|[○〇◯]|spravn|vhodn|spisovn|pouziv|odporuc|nahrad|oprav)|(?:修正|変更|置換|変換|訂正|改正)[後案]|[言書]い?き?[換替]え/,
  ],
];

const PLAINEST_HEADING = /^(?:誤|正|誤った.*|正しい.*|.*[正更換]後|(?:ne)?správn.*|wrong|incorrect|NG)$/i;

/** A cell that only says that there is no word. */
const PLACEHOLDER = /^[-‐–—―ー－]+$/;
const DELETION = /^[(（](?:削除|削る|delete|vypustiť)[)）]$/i;

/** The name of a section of the list, alone in its row. */
const SECTION = /^(?:[【■●◆※〈<#].+|[あ-ワ]行)$/;

function roleOfHeading(cell: string): Role | undefined {
  if (cell.length > LONGEST_HEADING) return undefined;
  const plain = cell
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize()
    .toLowerCase();
  return HEADINGS.find(([, pattern]) => pattern.test(plain.replace(/^[[(【「\s]+/, "")))?.[0];
}

const filled = (row: Row) => row.filter(Boolean);

/** The cells of a text that is parted by tabs, semicolons, commas or arrows, or as Excel's `sep=` line says. */
export function readSheet(text: string): Row[] {
  const [declaration = "", declared] = /^"?sep=(.)"?.*\n/i.exec(text) ?? [];
  const parse = (delimiter: string, preview = 0) =>
    Papa.parse<string[]>(text.slice(declaration.length), { delimiter, preview, skipEmptyLines: "greedy" })
      .data;
  const partedRows = (delimiter: string) =>
    parse(delimiter, OPENING_ROWS).filter((row) => row.length > 1).length;
  const separator = declared ?? SEPARATORS.reduce((a, b) => (partedRows(b) > partedRows(a) ? b : a));
  return parse(separator).map((row) => row.map((cell) => cell.trim()));
}

/**
 * Headings name a column of wrong words and one more. Below a row with several cells, which may be a title and its date
 * or already an entry, only the plainest count: 旧姓,新姓 there is an entry too.
 */
function planByHeadings(rows: readonly Row[]): SheetPlan | undefined {
  for (const [i, row] of rows.slice(0, OPENING_ROWS).entries()) {
    const roles = row.map(roleOfHeading);
    const isOnlyColumn = i === 0 && row.length === 1 && PLAINEST_HEADING.test(row.join(""));
    const isNamed =
      roles.includes("wrong") && (isOnlyColumn || roles.some((role) => role && role !== "wrong"));
    const isTop = rows.slice(0, i).every((above) => filled(above).length === 1);
    if (isNamed && (isTop || filled(row).length > 2 || row.some((cell) => PLAINEST_HEADING.test(cell))))
      return { firstRow: i + 1, roles };
  }
  return undefined;
}

const isNumber = (cell = "") => /^[(（]?\p{N}+[.)）．]?$/u.test(cell);

/** With no headings that we know, the first columns that hold words are wrong, right and note. */
function planByContent(rows: readonly Row[], width: number): SheetPlan {
  const isTitle = (row: Row) => filled(row).length === 1 && filled(row).join("").length >= SHORTEST_TITLE;
  let firstRow = rows.some((row) => filled(row).length > 1) ? rows.findIndex((row) => !isTitle(row)) : 0;
  const body = rows.slice(firstRow + Number(rows.length > firstRow + 1));
  const unused = [...ROLES];
  const roles = Array.from({ length: width }, (_, column) => {
    const cells = filled(body.map((row) => row[column] ?? ""));
    const first = rows[firstRow]?.[column];
    if (cells.length === 0 && !first) return undefined;
    if (unused[0] !== "wrong")
      return cells.length > 0 && cells.every((cell) => /^[→⇒]$/.test(cell)) ? undefined : unused.shift();
    const isCounter = width > 2 && cells.every(isNumber);
    if (isCounter && !isNumber(first)) firstRow += 1;
    const isCategory = width > 2 && new Set(cells).size * 2 <= cells.length;
    return isCounter || isCategory ? undefined : unused.shift();
  });
  return { firstRow, roles };
}

export function planSheet(rows: readonly Row[]): SheetPlan {
  const width = rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
  const { firstRow, roles } = planByHeadings(rows) ?? planByContent(rows, width);
  return { firstRow, roles: Array.from({ length: width }, (_, column) => roles[column]) };
}

/** The wrong words of one cell. A comma parts them only if the entry is not about that comma. */
function variantsIn(cell: string, right: string): string[] {
  return cell.split(/\s*\n\s*/).flatMap((line) => {
    const parts = line.split(/\s*(?:[、，／；]|[,;/] )\s*/);
    const isList =
      !line.startsWith("/") &&
      parts.every((part) => /\p{L}/u.test(part)) &&
      !/[、，／；,;/ ]/.test(right) &&
      parts.join("") !== right;
    return isList ? parts : [line];
  });
}

/** Each column of wrong words goes with the nearest column of right ones, so lists may stand side by side. */
export function wordsInSheet(rows: readonly Row[], { firstRow, roles }: SheetPlan): ReadWords {
  const isRightFirst = roles.includes("right") && roles.indexOf("right") < roles.indexOf("wrong");
  const entries = roles.flatMap((role, wrong) => {
    if (role !== "wrong") return [];
    const right = isRightFirst ? roles.lastIndexOf("right", wrong) : roles.indexOf("right", wrong);
    const after = roles.indexOf("note", wrong);
    return { wrong, right, note: after < 0 ? roles.indexOf("note") : after };
  });
  const headings = rows[firstRow - 1]?.join();
  return sortOutWords(
    rows.slice(firstRow).flatMap((row): (HouseWord | string)[] => {
      const cells = filled(row);
      if (row.join() === headings || (cells.length === 1 && SECTION.test(cells.join("")))) return [];
      const words = entries.flatMap((columns) => {
        const [cell = "", given = ""] = [row[columns.wrong], row[columns.right]];
        const deletes = DELETION.test(given);
        const right = deletes || (PLACEHOLDER.test(given) && /\p{L}{2}/u.test(cell)) ? "" : given;
        const entry = { right, note: oneLine(row[columns.note]), ...(deletes && { deletes }) };
        return cell ? variantsIn(cell, right).map((wrong) => ({ wrong, ...entry })) : [];
      });
      return words.length > 0 ? words : [cells.join(" ")];
    }),
  );
}
