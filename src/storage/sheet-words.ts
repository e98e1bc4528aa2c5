// A list of wrong and right words, as a spreadsheet saves it.
import Papa from "papaparse";
import type { HouseWord } from "../models/house/word-list.ts";
import { oneLine, type ReadWords, sortOutWords } from "./house-words.ts";

export type SheetRow = readonly string[];

export const ROLES = ["wrong", "right", "note"] as const;
export type ColumnRole = (typeof ROLES)[number];

/** Where the words stand in a sheet. It is a guess, which the user sees and may change. */
export interface SheetPlan {
  /** Counted from 0. The rows before it are titles and headings. */
  readonly firstRow: number;
  /** For each column; undefined for one that is not read. */
  readonly roles: readonly (ColumnRole | undefined)[];
}

/** From the least likely to stand inside a cell. */
const SEPARATORS = ["\t", ";", ",", "→", "⇒", "->", "=>"];

/** Headings are sought, and the separator is judged, in so many rows. */
const OPENING_ROWS = 30;
const LONGEST_HEADING = 30;
const SHORTEST_TITLE = 8;

/** Matched at the start of a heading without its accents. `wrong` comes first, as many of its words deny the others. */
const HEADINGS: readonly (readonly [ColumnRole, RegExp])[] = [
  [
    "wrong",
    /^(?:wrong|incorrect|avoid|don.?t|do not|instead of|pattern|before|find|old|bad\b|from$|ng\b|not |deprecated|discouraged|forbidden|誤|悪い|不適|不可|避け|禁止|非推奨|(?:使|用|書)[わいか]ない|使用しない|旧|現行|検索|[×✕✖✗❌]|nespravn|chyba|nie$|nepis|nevhodn|nespisovn|nepouziv|neodporuc|zakazan|namiesto|povodn|hladat|zle\b)|間違|[ゆ揺]れ|chybn|(?:修正|変更|置換|変換|訂正|改正|[換替]え)前|^\D{2,}前$|(?:ない|避ける)(?:表[記現]|用?語句?|言葉|書き方|例)$/,
  ],
  [
    "note",
    /^(?:notes?\b|comment|reason|remark|explanation|prh|poznamk|dovod|komentar|vysvetl|zdovodn)|備考|理由|注記|説明|解説|根拠|メモ|摘要/,
  ],
  [
    "right",
    /^(?:right|correct|prefer|recommend|approved|use\b|expected|after|replace|new|good\b|to$|ok\b|正|良い|[可適]$|書く|適切|推奨|統一|標準|使う|用いる|使用する|新(?!規)|[○〇◯⭕✓✔✅]|spravn|ano$|piseme|vhodn|spisovn|pouziv|odporuc|nahrad|oprav)|(?:修正|変更|置換|変換|訂正|改正)[後案]|^\D{2,}後$|[言書]い?き?[換替]え/,
  ],
];

/** A column that tells about the words, as 誤りの例文 and 使用する場面 do. */
const ABOUT_WORDS = /(?:例文|文例|場面|よみ|読み|[日者数])$/;
const TITLE = /(?:一覧|リスト|[誤語照]表|語集)$/;

/** A heading that names no side, as in 表記,誤り. It is the side that the other heading is not. */
const EITHER_SIDE =
  /(?:表[記現]|用語|語句|単語|言葉|書き方|対象語|[いる]語)$|^(?:terms?|words?|slovo|výraz|tvar)$/i;

const PLAINEST_HEADING = /^(?:誤|正|誤った.*|正しい.*|.*[正更換]後|(?:ne)?správn.*|wrong|incorrect|NG)$/i;

/** A cell that only says that there is no word. */
const PLACEHOLDER = /^[-‐–—―ー－]+$/;
const DITTO = /^(?:〃|同上|-"-|detto)$/;
const DELETION = /^[(（](?:削除|削る|delete|vypustiť)[)）]$/i;

/** What a spreadsheet shows for a formula that failed, as one does that begins with - or =. */
const FORMULA_ERROR = /^#(?:N\/A|[A-ZÁ/0]+[?!])$/;

/** Advice in brackets, in place of the right word or after it: （使わない）, ください（補助動詞の場合）. */
const ADVICE = /^[(（].*(?:ない|る|不可|禁止)[)）]$|[(（][^(（]*(?:場合|とき)(?:のみ|を除く|に限る)?[)）]$/;

/** The name of a section of the list, alone in its row. */
const SECTION = /^(?:[【■●◆※〈<#].+|[あ-ワ]行)$/;

function roleOfHeading(cell: string): ColumnRole | undefined {
  if (cell.length > LONGEST_HEADING || ABOUT_WORDS.test(cell) || TITLE.test(cell)) return undefined;
  const plain = cell
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize()
    .toLowerCase()
    // A heading may be spaced out to fill its cell: 備　考.
    .replace(/(?<=\P{ASCII}) +(?=\P{ASCII})/gu, "");
  return HEADINGS.find(([, pattern]) => pattern.test(plain.replace(/^[[(【「\s]+/, "")))?.[0];
}

const OTHER_SIDE = { wrong: "right", right: "wrong" } as const;

export const swapSides = (roles: SheetPlan["roles"]) =>
  roles.map((role) => (role === "wrong" || role === "right" ? OTHER_SIDE[role] : role));

function rolesOfHeadings(row: SheetRow): (ColumnRole | undefined)[] {
  const roles = row.map(roleOfHeading);
  const [side, other] = (["wrong", "right"] as const).filter((one) => roles.includes(one));
  const open = row.findIndex((cell, i) => !roles[i] && EITHER_SIDE.test(cell));
  return side && !other && open >= 0 ? roles.with(open, OTHER_SIDE[side]) : roles;
}

const filled = (row: SheetRow) => row.filter(Boolean);

/** The cells of a text that is parted by tabs, semicolons, commas or arrows, or as Excel's `sep=` line says. */
export function readSheet(text: string): SheetRow[] {
  const [declaration = "", declared] = /^"?sep=(.)"?.*\n/i.exec(text) ?? [];
  const body = text.slice(declaration.length);
  const parse = (lines: string, delimiter: string, preview = 0) =>
    Papa.parse<string[]>(lines, { delimiter, preview, skipEmptyLines: "greedy" });
  const partedRows = (delimiter: string) =>
    parse(body, delimiter, OPENING_ROWS).data.filter((row) => row.length > 1).length;
  const separator = declared ?? SEPARATORS.reduce((a, b) => (partedRows(b) > partedRows(a) ? b : a));
  const { data, errors } = parse(body, separator);
  // A stray quotation mark would take all the rows after it into its cell.
  const rows = errors.length > 0 ? body.split("\n").flatMap((line) => parse(line, separator).data) : data;
  return rows.map((row) => row.map((cell) => cell.trim()));
}

/**
 * Headings name a column of wrong words and one more. Below a row with several cells, which may be a title and its date
 * or already an entry, only the plainest count: 旧姓,新姓 there is an entry too.
 */
function planByHeadings(rows: readonly SheetRow[]): SheetPlan | undefined {
  for (const [i, row] of rows.slice(0, OPENING_ROWS).entries()) {
    const roles = rolesOfHeadings(row);
    const isOnlyColumn = i === 0 && row.length === 1 && PLAINEST_HEADING.test(row.join(""));
    const isNamed =
      roles.includes("wrong") && (isOnlyColumn || roles.some((role) => role && role !== "wrong"));
    // With no wrong words it gives nothing, rather than its notes as the right ones.
    const lacksWrong = i === 0 && roles.includes("right") && roles.includes("note") && roles.every(Boolean);
    const isTop = rows.slice(0, i).every((above) => filled(above).length === 1);
    if (
      (isNamed || lacksWrong) &&
      (isTop || filled(row).length > 2 || row.some((cell) => PLAINEST_HEADING.test(cell)))
    )
      return { firstRow: i + 1, roles };
  }
  return undefined;
}

const isNumber = (cell = "") => /^(?:[(（]|[A-Z]-?)?\p{N}+[.)）．]?$/u.test(cell);

/** With no headings that we know, the first columns that hold words are wrong, right and note. */
function planByContent(rows: readonly SheetRow[], width: number): SheetPlan {
  const isTitle = (row: SheetRow) => {
    const [cell = "", other] = filled(row);
    return !other && (cell.length >= SHORTEST_TITLE || TITLE.test(cell));
  };
  let firstRow = rows.some((row) => filled(row).length > 1) ? rows.findIndex((row) => !isTitle(row)) : 0;
  const body = rows.slice(firstRow + Number(rows.length > firstRow + 1));
  const unused = [...ROLES];
  const roles = Array.from({ length: width }, (_, column) => {
    const cells = filled(body.map((row) => row[column] ?? ""));
    const first = rows[firstRow]?.[column];
    if (cells.length === 0 && !first) return undefined;
    if (unused[0] !== "wrong")
      return cells.length > 0 && cells.every((cell) => /^[→⇒←]$/.test(cell)) ? undefined : unused.shift();
    const isCounter = width > 2 && cells.every(isNumber);
    if (isCounter && !isNumber(first)) firstRow += 1;
    const isCategory = width > 2 && new Set(cells).size * 2 <= cells.length;
    return isCounter || isCategory ? undefined : unused.shift();
  });
  const isBackwards = rows[firstRow]?.includes("←");
  return { firstRow, roles: isBackwards ? swapSides(roles) : roles };
}

export function planSheet(rows: readonly SheetRow[]): SheetPlan {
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

/** Two words without the × and ○ that grade them, their quotation marks, or the ～ that stands for the words before each. */
function withoutSigns(wrong = "", right = ""): [string, string] {
  if ([wrong, right].every((word) => /^「[^「」]+」$/.test(word)))
    return [wrong.slice(1, -1), right.slice(1, -1)];
  const isSigned = /^[×✕～〜]./.test(wrong) && /^[○〇◯～〜]./.test(right);
  return isSigned ? [wrong.slice(1).trim(), right.slice(1).trim()] : [wrong, right];
}

/** A cell that says "as above" gets the words above it, unless it is itself the wrong word. */
function withoutDittos(rows: readonly SheetRow[], roles: SheetPlan["roles"]): SheetRow[] {
  let above: SheetRow = [];
  return rows.map((row) => {
    above = row.map((cell, i) => (roles[i] !== "wrong" && DITTO.test(cell) && above[i]) || cell);
    return above;
  });
}

/** Each column of wrong words goes with the nearest column of right ones, so lists may stand side by side. */
export function wordsInSheet(rows: readonly SheetRow[], { firstRow, roles }: SheetPlan): ReadWords {
  const isRightFirst = roles.includes("right") && roles.indexOf("right") < roles.indexOf("wrong");
  const entries = roles.flatMap((role, wrong) => {
    if (role !== "wrong") return [];
    const right = isRightFirst ? roles.lastIndexOf("right", wrong) : roles.indexOf("right", wrong);
    const after = roles.indexOf("note", wrong);
    return { wrong, right, note: after < 0 ? roles.indexOf("note") : after };
  });
  const headings = rows[firstRow - 1]?.join();
  return sortOutWords(
    withoutDittos(rows.slice(firstRow), roles).flatMap((row): (HouseWord | string)[] => {
      const cells = filled(row);
      if (row.join() === headings || (cells.length === 1 && SECTION.test(cells.join("")))) return [];
      const words = entries.flatMap((columns) => {
        const [cell, given] = withoutSigns(row[columns.wrong], row[columns.right]);
        const deletes = DELETION.test(given);
        if (FORMULA_ERROR.test(cell) || FORMULA_ERROR.test(given)) return [];
        const isWord = /\p{L}{2}/u.test(cell);
        const advice = (isWord && !deletes && !/[(（]/.test(cell) && ADVICE.exec(given)?.[0]) || "";
        const right = deletes || (PLACEHOLDER.test(given) && isWord) ? "" : given.replace(advice, "").trim();
        const entry = {
          right,
          note: oneLine(`${advice} ${row[columns.note] ?? ""}`),
          ...(deletes && { deletes }),
        };
        return cell ? variantsIn(cell, right).map((wrong) => ({ wrong, ...entry })) : [];
      });
      return words.length > 0 ? words : [cells.join(" ")];
    }),
  );
}
