import { type ReportTable, tableOf } from "../../files/report/table.ts";
import { CITATION_COLUMNS, COLUMNS } from "../../files/report/wording.ts";
import { documentTitle } from "../../storage/document-store.ts";
import type { Locale } from "../../text/locale.ts";
import type { Documents } from "./documents.ts";
import type { Editor } from "./editor.ts";
import type { Notices } from "./notices.ts";
import { Observable } from "./observable.ts";
import { offerFile } from "./transfer.ts";

type ReportKind = "findings" | "citations";

/** The report of findings and the table of citations, on paper and as CSV. `hasPast` adds the past decisions. */
export class Reports {
  /** Set while the page is to print as a report. */
  readonly printing = new Observable<{ kind: ReportKind; title: string; table: ReportTable } | undefined>(
    undefined,
  );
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

  async print(kind: ReportKind, hasPast: boolean): Promise<void> {
    const table = await this.#tableOf(kind, hasPast);
    const title = documentTitle(
      this.#editor.view.state.doc.toString(),
      this.#documents.current.value.original,
    );
    this.printing.value = table && { kind, title, table };
  }

  async saveCsv(kind: ReportKind, hasPast: boolean): Promise<void> {
    const { original } = this.#documents.current.value;
    const table = await this.#tableOf(kind, hasPast);
    if (!table) return;
    try {
      const { printCsv } = await import("../../files/report/csv.ts");
      offerFile(
        printCsv(table, this.#locale.value),
        original,
        kind === "findings" ? ".csv" : ".citations.csv",
      );
    } catch {
      this.#notices.warn(({ fileFailed }) => fileFailed);
    }
  }

  /** Undefined, with a notice, if a part cannot be loaded. */
  async #tableOf(kind: ReportKind, hasPast: boolean): Promise<ReportTable | undefined> {
    const { view, checker } = this.#editor;
    const locale = this.#locale.value;
    const { state } = view;
    try {
      if (kind === "citations") return tableOf(CITATION_COLUMNS, await checker.citations(), locale);
      // Naming the places takes the law model, which the page otherwise leaves to the workers.
      const { reportOf } = await import("../../editor/report.ts");
      return tableOf(COLUMNS, reportOf(state, locale, hasPast), locale);
    } catch {
      this.#notices.warn(({ partNotLoaded }) => partNotLoaded);
      return undefined;
    }
  }
}
