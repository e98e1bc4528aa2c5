import type { Suggestion } from "../../checks/suggestion.ts";
import { sourceOf } from "../../editor/law-link.ts";
import { pastedVersion } from "../../editor/pasted-version.ts";
import { profile } from "../../editor/profile.ts";
import { markAsSent } from "../../editor/sent-findings.ts";
import { textWithRows } from "../../editor/tables/clipboard.ts";
import { ENCODINGS, type Encoding } from "../../files/encodings.ts";
import type { Inventory, SavedFile, SaveOptions, SideEffect } from "../../files/file.ts";
import { problemWithSize } from "../../files/limits.ts";
import type { Outcome, Problem, RefusedEdit } from "../../files/problem.ts";
import { paragraphNumber } from "../../files/report/wording.ts";
import { describeOmissions, describeProblem, describeSideEffects } from "../../files/wording.ts";
import { type Original, optionsToReread } from "../../storage/content.ts";
import { withStorage } from "../../storage/local.ts";
import type { Locale } from "../../text/locale.ts";
import { byStart } from "../../text/range.ts";
import { withFileWorker } from "../../worker/file-worker.ts";
import type { FileWork } from "../../worker/files.worker.ts";
import type { Documents } from "./documents.ts";
import type { Editor } from "./editor.ts";
import type { Notices, Remedy } from "./notices.ts";
import { Observable } from "./observable.ts";
import type { Rereading } from "./rereading.ts";
import { offerFile } from "./transfer.ts";
import { WORDING } from "./wording.ts";

const PLACES_SHOWN = 5;
const AUTHOR_KEY = "yomiawase-author";

/** Kinds of export are named by the key of their message. */
export type WordExportKind = "saveWord" | "saveTracked" | "saveCommented";
export type ExportKind =
  WordExportKind | "saveText" | "saveReport" | "printReport" | "saveCitations" | "printCitations";

type Source = Pick<Original, "name" | "bytes" | "encoding">;

const NO_FILE: Partial<Original> = {};

const read = ({ name, bytes, encoding }: Source) =>
  withFileWorker(({ openFile }) => openFile(bytes, { name, encoding }));

const reread = (original: Original) =>
  withFileWorker(({ openFile }) => openFile(original.bytes, optionsToReread(original)));

/** Opening and saving files. A file always opens as a new document, so the open one is never at risk. */
export class Files {
  readonly isWorking = new Observable(false);
  /** What the export dialog is open for. */
  readonly exporting = new Observable<ExportKind | undefined>(undefined);
  /** The name on the user's tracked changes and comments. Empty until one is given. */
  readonly author = new Observable(withStorage((storage) => storage.getItem(AUTHOR_KEY)) ?? "");
  readonly #documents: Documents;
  readonly #editor: Editor;
  readonly #notices: Notices;
  #rereading: Rereading | undefined;

  constructor(documents: Documents, editor: Editor, notices: Notices) {
    this.#documents = documents;
    this.#editor = editor;
    this.#notices = notices;
    this.author.subscribe(() => withStorage((storage) => storage.setItem(AUTHOR_KEY, this.author.value)));
  }

  open([file, ...others]: readonly File[]): void {
    if (!file) return;
    this.#work(async () => {
      if (others.length > 0) return this.#notices.warn(({ oneFileOnly }) => oneFileOnly);
      const problem = problemWithSize(file.size);
      if (problem) return this.#explain(problem);
      await this.#open({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    });
  }

  /** Reads the original again in another encoding. */
  reopen(encoding: Encoding): void {
    const open = this.#documents.current.value;
    const { original } = open;
    if (!original) return;
    this.#work(async () => {
      const { Rereading } = await import("./rereading.ts");
      this.#rereading ??= new Rereading(this.#documents, this.#editor, this.#notices);
      const before = await reread(original);
      const after = await reread({ ...original, encoding });
      if (open !== this.#documents.current.value) return;
      if (!after.ok) return this.#explain(after.problem);
      await this.#rereading.show({ ...original, encoding }, before.ok ? before.text : undefined, after.text);
    });
  }

  /** Opens the export dialog, or closes it. */
  askToExport(kind: ExportKind | undefined): void {
    this.exporting.value = kind;
  }

  /** What a Word file of the open document could hold besides its text. */
  takeInventory(): Promise<Inventory> {
    const { state } = this.#editor.view;
    const [text, original] = [this.#text(), this.#original()];
    return withFileWorker(async ({ openFile, takeInventory }) => {
      if (original?.format === "docx") return takeInventory(text, original.bytes, !original.hasAsides);
      if (!original) return takeInventory(text, pastedVersion(state)?.text ?? text);
      const since = await openFile(original.bytes, optionsToReread(original));
      return takeInventory(text, since.ok ? since.text : text);
    }, text.length);
  }

  /** Into the Word file that the text came from, or else as a new one. `findings` are those among the comments. */
  async saveWord(
    { changes, comments, without }: Pick<SaveOptions, "changes" | "comments" | "without">,
    findings: readonly Suggestion[],
  ): Promise<void> {
    const { state } = this.#editor.view;
    const [source, original] = [sourceOf(state), this.#original()];
    const options = { author: this.author.value, comments };
    const isSaved = await this.#save(async ({ openFile, saveFile, saveAsWord }) => {
      if (original?.format === "docx")
        return saveFile(original.bytes, source.text, {
          ...options,
          changes,
          without,
          layout: source.layout,
          isBodyOnly: !original.hasAsides,
        });
      const plain = { ...options, profile: state.field(profile) };
      if (changes === "plain") return saveAsWord(source, plain);
      if (!original) return saveAsWord(source, { ...plain, since: pastedVersion(state) });
      const since = await openFile(original.bytes, optionsToReread(original));
      return since.ok ? saveAsWord(source, { ...plain, since }) : since;
    });
    if (isSaved && this.#editor.view.state.doc === state.doc)
      this.#editor.apply((now) => markAsSent(now, findings));
  }

  /** In the original's encoding and line ends, if it was text. */
  saveText(): void {
    const [text, original] = [textWithRows(this.#editor.view.state), this.#original()];
    const { bytes, encoding } = original && original.format !== "docx" ? original : NO_FILE;
    this.#save(({ saveFile }) => saveFile(bytes, text, { encoding }), encoding);
  }

  /** The way out that depends on nothing: no worker, no storage, no network. */
  rescueText(): void {
    offerFile(`\uFEFF${this.#text()}`, this.#original(), ".txt");
  }

  /** A Word file takes over the work on the document that it is the reply to, if it `mayBeReply`. */
  async #open(source: Source, mayBeReply = true): Promise<void> {
    const opened = await read(source);
    if (!opened.ok) return this.#explain(opened.problem, this.#otherEncodings(source, opened.problem));
    const { text, format, encoding, omitted, layout, anchors, locks, comments, changes = [] } = opened;
    const original = { ...source, format, encoding, hasAsides: true, hasContents: true };
    const remarks = [...comments, ...changes].sort(byStart);
    const earlier =
      mayBeReply && format === "docx"
        ? await this.#documents.findEarlierRound(text, source.bytes).catch(() => undefined)
        : undefined;
    const work =
      earlier && (await import("../../editor/next-round.ts")).carryIntoReply(earlier.content, text, remarks);
    if (!(await this.#documents.create(text, original, { layout, anchors, locks, remarks, ...work }))) return;
    const authors = [...new Set(changes.map(({ author }) => author))];
    const notes = (locale: Locale) =>
      [
        changes.length > 0 && WORDING[locale].hasChanges(changes.length, authors),
        omitted.length > 0 && describeOmissions(omitted, locale),
        earlier && WORDING[locale].carriedOver(earlier.title),
      ].filter(Boolean);
    const afresh: Remedy = {
      wording: (_, locale) => WORDING[locale].openAfresh,
      run: () => this.#work(() => this.#open(source, false)),
    };
    if (notes("en").length > 0)
      this.#notices.warn((_, locale) => notes(locale).join(" "), earlier && [afresh]);
    this.#editor.focus();
  }

  /** `encoding` is the one that a text file should keep. False if nothing was saved. */
  async #save(write: (work: FileWork) => Promise<Outcome<SavedFile>>, encoding?: Encoding): Promise<boolean> {
    const original = this.#original();
    let isSaved = false;
    await this.#work(async () => {
      const saved = await withFileWorker(write, this.#editor.view.state.doc.length);
      if (!saved.ok) {
        const { problem } = saved;
        return this.#explain(
          problem,
          problem.kind === "refusedEdits" ? await this.#waysTo(problem.edits) : [],
        );
      }
      offerFile(saved.bytes, original, saved.ending);
      isSaved = true;
      if (saved.sideEffects.length > 0) this.#pointTo(saved.sideEffects);
      if (encoding && saved.encoding !== encoding) this.#notices.warn(({ savedAsUtf8 }) => savedAsUtf8);
    });
    return isSaved;
  }

  #otherEncodings(source: Source, problem: Problem): Remedy[] {
    const { kind } = problem;
    const choices = kind === "ambiguousEncoding" ? problem.readings.map(({ encoding }) => encoding) : [];
    return (kind === "unknownEncoding" || kind === "wrongEncoding" ? ENCODINGS : choices).map((encoding) => ({
      wording: () => encoding,
      run: () => this.#work(() => this.#open({ ...source, encoding })),
    }));
  }

  #pointTo(effects: readonly SideEffect[]): void {
    this.#notices.warn((_, locale) => describeSideEffects(effects, locale), this.#links(effects));
  }

  /** Buttons that lead to refused edits, each with its reason. */
  async #waysTo(edits: readonly RefusedEdit[]): Promise<Remedy[]> {
    const { describeObstacle } = await import("../../files/refusal-wording.ts");
    return this.#links(
      edits.map(({ from, reason }) => ({ at: from, note: (locale) => describeObstacle(reason, locale) })),
    );
  }

  /** Buttons that lead to the first few paragraphs among these places. */
  #links(places: readonly { at: number; note?(locale: Locale): string }[]): Remedy[] {
    const { doc } = this.#editor.view.state;
    const byParagraph = new Map(
      places.map((place) => [doc.lineAt(Math.min(place.at, doc.length)).number, place]),
    );
    return [...byParagraph].slice(0, PLACES_SHOWN).map(([number, { at, note }]) => ({
      wording: (_, locale) => paragraphNumber(number)[locale] + (note ? `: ${note(locale)}` : ""),
      run: () => {
        this.#editor.moveTo(at);
        this.#editor.view.focus();
      },
    }));
  }

  #explain(problem: Problem, remedies?: readonly Remedy[]): void {
    this.#notices.warn((_, locale) => describeProblem(problem, locale), remedies);
  }

  async #work(task: () => Promise<unknown>): Promise<void> {
    this.#notices.hideAlert();
    this.isWorking.value = true;
    await task().catch(() => this.#notices.warn(({ fileFailed }) => fileFailed));
    this.isWorking.value = false;
  }

  #text(): string {
    return this.#editor.view.state.doc.toString();
  }

  #original(): Original | undefined {
    return this.#documents.current.value.original;
  }
}
