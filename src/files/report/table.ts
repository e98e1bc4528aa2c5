import type { Locale, Localized } from "../../text/locale.ts";

/** Rows of plain text under their headings, to print or to write as CSV. */
export interface ReportTable {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** The rows' fields in the order of `columns`. */
export function tableOf<Column extends string>(
  columns: Readonly<Record<Column, Localized>>,
  rows: readonly Readonly<Record<Column, string>>[],
  locale: Locale,
): ReportTable {
  const names = Object.keys(columns) as Column[];
  return {
    headings: names.map((name) => columns[name][locale]),
    rows: rows.map((row) => names.map((name) => row[name])),
  };
}
