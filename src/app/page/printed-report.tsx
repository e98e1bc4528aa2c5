import { useEffect } from "react";
import type { ReportRow } from "../../files/report/rows.ts";
import { COLUMNS } from "../../files/report/wording.ts";
import { useLocale, useMessages, useObserved, useWorkspace } from "../hooks.ts";

const COLUMN_NAMES = Object.keys(COLUMNS) as (keyof ReportRow)[];

/** Seen on paper only, where it takes the place of the app. */
export function PrintedReport() {
  const locale = useLocale();
  const messages = useMessages();
  const report = useObserved(useWorkspace().reports.printing);
  useEffect(() => {
    if (report) window.print();
  }, [report]);
  if (!report) return null;
  return (
    <article className="printed-report">
      <h1>{messages.report}</h1>
      <p>
        {report.title} · {new Date().toLocaleDateString(locale, { dateStyle: "long" })}
      </p>
      <table>
        <thead>
          <tr>
            {COLUMN_NAMES.map((column) => (
              <th key={column}>{COLUMNS[column][locale]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report.rows.map((row, i) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the rows never change, and two may be alike.
            <tr key={i}>
              {COLUMN_NAMES.map((column) => (
                <td key={column}>{row[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </article>
  );
}
