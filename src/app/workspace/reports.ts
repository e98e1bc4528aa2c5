import { reportOf } from "../../editor/report.ts";
import { isChecked } from "../../editor/unchecked.ts";
import type { ReportRow } from "../../files/report/rows.ts";
import { titleOf } from "../../storage/document-store.ts";
import type { Locale } from "../../text/locale.ts";
import type { Documents } from "./documents.ts";
import type { Editor } from "./editor.ts";
import type { Notices } from "./notices.ts";
import { Observable } from "./observable.ts";
import { offerFile } from "./transfer.ts";

/** The report of findings, on paper and as CSV. */
export class Reports {
  /** Set while the page is to print as a report. */
  readonly printing = new Observable<{ title: string; rows: readonly ReportRow[] } | undefined>(undefined);
  readonly #documents: Documents;
  readonly #editor: Editor;
  readonly #notices: Notices;
  readonly #locale: Observable<Locale>;

  constructor(documents: Documents, editor: Editor, notices: Notices, locale: Observable<Locale>) {
    this.#documents = documents;
    this.#editor = editor;
    this.#notices = notices;
    this.#locale = locale;
    window.addEventListener("afterprint", () => {
      this.printing.value = undefined;
    });
  }

  print(): void {
    const rows = this.#rows();
    const title = titleOf(this.#editor.view.state.doc.toString(), this.#documents.current.value.original);
    this.printing.value = rows && { title, rows };
  }

  async saveCsv(): Promise<void> {
    const rows = this.#rows();
    const { original } = this.#documents.current.value;
    if (!rows) return;
    try {
      const { reportCsv } = await import("../../files/report/csv.ts");
      offerFile(reportCsv(rows, this.#locale.value), original, ".csv");
    } catch {
      this.#notices.warn(({ fileFailed }) => fileFailed);
    }
  }

  /** Undefined, with a notice, while the findings are incomplete. */
  #rows(): ReportRow[] | undefined {
    const { state } = this.#editor.view;
    if (isChecked(state)) return reportOf(state, this.#locale.value);
    this.#notices.tell(({ stillChecking }) => stillChecking);
    return undefined;
  }
}
