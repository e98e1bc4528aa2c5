import type { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { withoutControlCharacters } from "../../editor/control-characters.ts";
import { contentOf } from "../../editor/document-state.ts";
import { withinLimits } from "../../editor/limits.ts";
import { onPasteOver } from "../../editor/pasted-version.ts";
import { profile } from "../../editor/profile.ts";
import { draftNote } from "../../editor/remarks.ts";
import { type EditRefusal, guardingEdits } from "../../editor/tables/guard.ts";
import { TABLE_WORDING } from "../../editor/tables/wording.ts";
import { isChecked } from "../../editor/unchecked.ts";
import { spokenText } from "../../files/recogniser-output.ts";
import { describeProblem } from "../../files/wording.ts";
import type { LanguageCode } from "../../languages/language.ts";
import { Database } from "../../storage/database.ts";
import { DocumentStore } from "../../storage/document-store.ts";
import { HouseStore } from "../../storage/house-store.ts";
import { HouseWordStore } from "../../storage/house-word-store.ts";
import { appFolder } from "../../worker/spawn.ts";
import { Documents } from "./documents.ts";
import { Editor } from "./editor.ts";
import { Files } from "./files.ts";
import { HouseSets } from "./house-sets.ts";
import { HouseWords } from "./house-words.ts";
import { interfaceLocale } from "./locale.ts";
import { Notices } from "./notices.ts";
import { Offline } from "./offline.ts";
import { Related } from "./related.ts";
import { Reports } from "./reports.ts";
import { askForPersistence, saveOnLeaving } from "./safekeeping.ts";
import { receiveFiles } from "./transfer.ts";
import { WORDING } from "./wording.ts";

/** One kind of text may need only some of its language's files. Offline, the next may need the rest. */
function keepLanguagesInUse({ state }: Editor, offline: Offline): void {
  const kept = new Set<LanguageCode>();
  state.subscribe(() => {
    const language = state.value.field(profile)?.language;
    if (!language || kept.has(language) || !isChecked(state.value)) return;
    kept.add(language);
    offline.keep(language);
  });
}

function trainForLanguagesInUse({ state }: Editor, houseSets: HouseSets): void {
  state.subscribe(() => {
    const language = state.value.field(profile)?.language;
    if (language) houseSets.want(language);
  });
}

/** Undo reaches the text that was pasted over only until the page is left. An unedited file needs no copy. */
async function keepEarlierVersion(
  before: EditorState,
  documents: Documents,
  notices: Notices,
): Promise<void> {
  const { id, original } = documents.current.value;
  const inFile = original && (await documents.firstVersionOf(id).catch(() => undefined));
  if (inFile?.text === before.doc.toString()) return;
  await documents.keepCopy(contentOf(before), original);
  if (documents.saveStatus.value !== "failed") notices.tell((_, locale) => WORDING[locale].earlierKept);
}

/** In a paragraph, where the parser keeps a space too. */
const decodeEntity = (entity: string) =>
  new DOMParser().parseFromString(`<p>${entity}`, "text/html").body.textContent;

async function explainRefusal(reason: EditRefusal, notices: Notices): Promise<void> {
  const { describeObstacle } = await import("../../files/refusal-wording.ts");
  notices.tell((_, locale) => {
    const { notChanged, tooWide } = TABLE_WORDING[locale];
    return `${notChanged} ${reason === "tooWide" ? tooWide : describeObstacle(reason, locale)}`;
  });
}

/** Everything on the page that is not drawing. Components read it and call it; it knows none of them. */
export function startWorkspace() {
  const locale = interfaceLocale();
  const notices = new Notices(locale);
  const editor = new Editor(locale, [
    withinLimits((problem) => notices.warn((_, locale) => describeProblem(problem, locale))),
    EditorView.clipboardInputFilter.of((text) => spokenText(text, decodeEntity)),
    guardingEdits((refusal) => explainRefusal(refusal, notices)),
    // The toast must come after the edit has hidden the last one.
    withoutControlCharacters(() =>
      queueMicrotask(() => notices.tell((_, locale) => WORDING[locale].controlsDropped)),
    ),
    onPasteOver((before) => keepEarlierVersion(before, documents, notices)),
  ]);
  const database = new Database(`yomiawase ${new URL(appFolder()).pathname}`);
  const documents: Documents = new Documents(new DocumentStore(database), editor, notices);
  const houseSets = new HouseSets(new HouseStore(database), editor);
  const houseWords = new HouseWords(new HouseWordStore(database), editor);
  const files = new Files(documents, editor, notices);
  const reports = new Reports(documents, editor, notices, locale);
  const related = new Related(documents, editor, notices);
  const offline = new Offline();
  const isPersistent = askForPersistence(documents);

  // A toast's Undo would take back the later change.
  editor.edited.subscribe(() => notices.hideToast());
  // An alert, and the places that its remedies lead to, belong to the document that was open.
  documents.current.subscribe(() => notices.hideAlert());
  saveOnLeaving(documents);
  // Opening a file would close the note that is being written.
  receiveFiles((received) => editor.view.state.field(draftNote.field) ?? files.open(received));
  keepLanguagesInUse(editor, offline);
  trainForLanguagesInUse(editor, houseSets);
  editor.checker.warmUp();
  documents.restore();
  houseSets.refresh();
  houseWords.refresh();
  offline.start();
  return {
    locale,
    notices,
    editor,
    documents,
    houseSets,
    houseWords,
    files,
    reports,
    related,
    offline,
    isPersistent,
  };
}

export type Workspace = ReturnType<typeof startWorkspace>;
