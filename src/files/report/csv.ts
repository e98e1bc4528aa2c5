import Papa from "papaparse";
import type { Locale, Localized } from "../../text/locale.ts";
import type { ReportRow } from "./rows.ts";
import { COLUMNS } from "./wording.ts";

/** Excel splits a line at the list separator of its region. */
const SEPARATORS: Localized = { en: ",", ja: ",", sk: ";" };

/** Japanese Excel also takes the full-width signs as the start of a formula. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** The report for Excel, to be written as UTF-8. Without the byte order mark Excel would misread it. */
export function reportCsv(rows: readonly ReportRow[], locale: Locale): string {
  const columns = Object.keys(COLUMNS) as (keyof ReportRow)[];
  const headings = columns.map((column) => COLUMNS[column][locale]);
  const table = [headings, ...rows.map((row) => columns.map((column) => row[column]))];
  const csv = Papa.unparse(table, { delimiter: SEPARATORS[locale], quotes: true, escapeFormulae: FORMULA });
  return `\uFEFF${csv}\r\n`;
}
