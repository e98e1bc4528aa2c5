// An automatic number or a cross-reference is wrong halfway through a right change, so the editor cannot refuse it at
// the keystroke. Instead the Word file is written on trial whenever the user pauses, and what it refuses is shown then.
import type { Text } from "@codemirror/state";
import { sourceOf } from "../../editor/law-link.ts";
import type { RefusedEdit } from "../../files/problem.ts";
import { withFileWorker } from "../../worker/file-worker.ts";
import type { Documents } from "./documents.ts";
import type { Editor } from "./editor.ts";
import type { Files } from "./files.ts";
import type { Notices, Wording } from "./notices.ts";
import { WORDING } from "./wording.ts";

/** Milliseconds without an edit before a trial. A file that takes longer than this to write waits as long again. */
const PAUSE = 2000;

const ALERT: Wording = (_, locale) => WORDING[locale].notYetWritable;

export function saveOnTrial(documents: Documents, editor: Editor, files: Files, notices: Notices): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pause = PAUSE;
  let tried: Text | undefined;
  /** The text whose trial is running and still wanted. */
  let awaited: Text | undefined;
  /** The reasons that the user was last told of. An alert that they closed returns only for others. */
  let told = "";

  async function show(edits: readonly RefusedEdit[]): Promise<void> {
    const isShown = notices.alert.value?.wording === ALERT;
    const reasons = edits.map(({ reason }) => reason).join();
    if (edits.length === 0 && isShown) notices.hideAlert();
    if (edits.length > 0 && (isShown || reasons !== told)) notices.warn(ALERT, await files.waysTo(edits));
    told = reasons;
  }

  async function tryToSave(): Promise<void> {
    const { state } = editor.view;
    const { original } = documents.current.value;
    if (original?.format !== "docx" || state.doc === tried) return;
    [tried, awaited] = [state.doc, state.doc];
    const { text, layout } = sourceOf(state);
    const options = { layout, isBodyOnly: !original.hasAsides };
    const start = performance.now();
    const saved = await withFileWorker(
      ({ saveFile }) => saveFile(original.bytes, text, options),
      text.length,
    );
    pause = Math.max(PAUSE, performance.now() - start);
    if (awaited !== state.doc || editor.view.state.doc !== state.doc) return;
    // A failure to store the document is the more urgent news.
    if (documents.saveStatus.value === "failed") return;
    await show(!saved.ok && saved.problem.kind === "refusedEdits" ? saved.problem.edits : []);
  }

  editor.edited.subscribe(() => {
    clearTimeout(timer);
    // A trial that fails says nothing, since saving will.
    timer = setTimeout(() => tryToSave().catch(() => {}), pause);
  });
  // Saving gives its own answer about the text, which a trial must not replace.
  files.isWorking.subscribe(() => {
    if (files.isWorking.value) [tried, awaited] = [editor.view.state.doc, undefined];
  });
  documents.current.subscribe(() => {
    [pause, told] = [PAUSE, ""];
  });
}
