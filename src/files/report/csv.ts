import Papa from "papaparse";
import type { Locale, Localized } from "../../text/locale.ts";
import type { ReportTable } from "./table.ts";

/** Excel splits a line at the list separator of its region. */
const SEPARATORS: Localized = { en: ",", ja: ",", sk: ";" };

/** Japanese Excel also takes the full-width signs as the start of a formula. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** A table for Excel, to be written as UTF-8. Without the byte order mark Excel would misread it. */
export function printCsv({ headings, rows }: ReportTable, locale: Locale): string {
  const table = [headings, ...rows];
  const csv = Papa.unparse(table, { delimiter: SEPARATORS[locale], quotes: true, escapeFormulae: FORMULA });
  return `\uFEFF${csv}\r\n`;
}
