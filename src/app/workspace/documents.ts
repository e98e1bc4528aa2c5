import { contentOf, documentState } from "../../editor/document-state.ts";
import { firstVersion } from "../../editor/first-version.ts";
import { sourceOf } from "../../editor/law-link.ts";
import { LEAST_LIKENESS, likeness } from "../../editor/likeness.ts";
import { pastedVersion } from "../../editor/pasted-version.ts";
import { draftNote, resumeNote } from "../../editor/remarks.ts";
import type { Source } from "../../law/index.ts";
import { Autosave, type SaveStatus } from "../../storage/autosave.ts";
import {
  type Content,
  EMPTY_CONTENT,
  type Original,
  optionsToReread,
  type Summary,
} from "../../storage/content.ts";
import type { DocumentStore, StoredDocument } from "../../storage/document-store.ts";
import { newId } from "../../storage/ids.ts";
import { withFileWorker } from "../../worker/file-worker.ts";
import type { Editor } from "./editor.ts";
import type { Notices } from "./notices.ts";
import { Observable } from "./observable.ts";

/** How many of the documents that were sent out last are compared with a file that may be a reply. */
const MOST_AWAITING_REPLY = 30;

const blank = (): StoredDocument => ({ id: newId(), revision: 0, content: EMPTY_CONTENT });

/** Which document is in the editor, and keeping it saved. */
export class Documents {
  readonly summaries = new Observable<readonly Summary[]>([]);
  readonly saveStatus = new Observable<SaveStatus | undefined>(undefined);
  /** True until the last session's document is back, or known not to exist. */
  readonly isRestoring = new Observable(true);
  readonly current: Observable<Autosave>;
  readonly #store: DocumentStore;
  readonly #editor: Editor;
  readonly #notices: Notices;

  constructor(store: DocumentStore, editor: Editor, notices: Notices) {
    this.#store = store;
    this.#editor = editor;
    this.#notices = notices;
    this.current = new Observable(this.#autosaveOf(blank()));
    editor.edited.subscribe(() => this.#noteChange());
    // A tab that only looks on must not save: that would fork the other's document, or wipe its undo history.
    editor.learnt.subscribe(() => this.current.value.isWorkedOn && this.#noteChange());
    store.onChangeElsewhere(() => this.#usingStore(() => this.#catchUp()));
  }

  /** True if saving fails because a later release has upgraded the storage. */
  get isSuperseded(): boolean {
    return this.#store.isSuperseded;
  }

  /** Opens the document named in the address, or else the latest, unless typing has begun. */
  async restore(): Promise<void> {
    const untouched = this.#editor.view.state.doc;
    await this.#usingStore(async () => {
      const summaries = await this.#list();
      const summary = summaries.find(({ id }) => `#${id}` === location.hash) ?? summaries[0];
      const stored = summary && (await this.#store.read(summary.id));
      if (stored && this.#editor.view.state.doc === untouched) this.#show(stored);
    });
    this.isRestoring.value = false;
  }

  async switchTo(id: string): Promise<void> {
    if (id === this.current.value.id) return;
    await this.#usingStore(async () => {
      const stored = await this.#store.read(id);
      if (stored && (await this.#mayLeave())) this.#show(stored);
    });
  }

  /** Starts a document, with the rule switches and the sensitivity of the open one. False if declined. */
  async create(text = "", original?: Original, known?: Partial<Content>): Promise<boolean> {
    if (!(await this.#mayLeave())) return false;
    const { disabledRules, preferences } = contentOf(this.#editor.view.state);
    const inherited = { disabledRules, preferences: { sensitivity: preferences.sensitivity } };
    this.#show({ ...blank(), content: { ...EMPTY_CONTENT, ...inherited, ...known, text }, original });
    if (text || original) this.#noteChange();
    return true;
  }

  /** Puts a document in the place of the open one, which is deleted only once its successor is saved. */
  async replace(content: Content, original: Original): Promise<void> {
    const replaced = this.current.value;
    this.#show({ ...blank(), content, original }, this.#editor.view.state.selection.main.head);
    this.#noteChange();
    const successor = this.current.value;
    await Promise.all([replaced.discard(), successor.flush()]);
    if (successor.revision > 0) await this.delete(replaced.id);
  }

  /** Undefined if the document is gone. */
  async sourceOf(id: string): Promise<Source | undefined> {
    if (id === this.current.value.id) return sourceOf(this.#editor.view.state);
    const content = (await this.#store.read(id))?.content;
    return content && { text: content.text, layout: content.layout };
  }

  /** A document as it was in its file, when it was pasted, or when it was first shown. Undefined if that cannot be read. */
  async firstVersionOf(id: string): Promise<Source | undefined> {
    const isOpen = id === this.current.value.id;
    const stored = isOpen ? undefined : await this.#store.read(id);
    const original = isOpen ? this.current.value.original : stored?.original;
    if (original) {
      const file = await withFileWorker(({ openFile }) =>
        openFile(original.bytes, optionsToReread(original)),
      );
      return file.ok ? { text: file.text, layout: file.layout } : undefined;
    }
    const state = isOpen ? this.#editor.view.state : stored && documentState(stored.content);
    return state && (pastedVersion(state) ?? sourceOf(state.field(firstVersion) ?? state));
  }

  /** A document as it stood when it cited the law `lawId` in the version `was`, as far as that is known. */
  async versionCiting(id: string, lawId: string, was: Source): Promise<Source | undefined> {
    const isOpen = id === this.current.value.id;
    const content = isOpen ? contentOf(this.#editor.view.state) : (await this.#store.read(id))?.content;
    const version = content?.citedVersions?.[lawId]?.find(({ text }) => text === was.text);
    return version ? version.citedBy : this.firstVersionOf(id);
  }

  async textOf(id: string): Promise<string | undefined> {
    return (await this.sourceOf(id))?.text;
  }

  /** Stores a text, or else the open one, as a document of its own to compare with later. The open one stays open. */
  keepCopy(
    content: Content = { ...EMPTY_CONTENT, ...sourceOf(this.#editor.view.state) },
    original?: Original,
  ): Promise<void> {
    return this.#usingStore(async () => {
      await this.#store.write({ ...blank(), content, original });
      await this.#list();
    });
  }

  /** Of the documents that went out as Word files, the one that this text is most like, if it is like enough. */
  async findEarlierRound(
    text: string,
    file: Uint8Array,
  ): Promise<{ title: string; content: Content } | undefined> {
    await this.current.value.flush();
    const sent = (await this.#store.list()).filter(({ wasSent }) => wasSent).slice(0, MOST_AWAITING_REPLY);
    let best: { title: string; content: Content; share: number } | undefined;
    for (const { id, title } of sent) {
      const { content, original } = (await this.#store.read(id)) ?? {};
      // The very file that the review began with is no reply.
      if (original?.bytes.length === file.length && original.bytes.every((byte, i) => byte === file[i]))
        continue;
      const share = content ? likeness(content.text, text) : 0;
      if (content && share > (best?.share ?? LEAST_LIKENESS)) best = { title, content, share };
    }
    return best;
  }

  delete(id: string): Promise<void> {
    return this.#remove(id === this.current.value.id, () => this.#store.delete(id));
  }

  deleteAll(): Promise<void> {
    return this.#remove(true, () => this.#store.deleteAll());
  }

  async #remove(includesOpen: boolean, remove: () => Promise<void>): Promise<void> {
    if (includesOpen) {
      await this.current.value.discard();
      this.#show(blank());
    }
    try {
      await remove();
      await this.#list();
    } catch {
      this.#notices.warn((messages) => messages.deleteFailed);
    }
  }

  async #mayLeave(): Promise<boolean> {
    const leaving = this.current.value;
    do await leaving.flush();
    while (leaving.hasUnsavedChanges && this.saveStatus.value !== "failed");
    if (!leaving.hasUnsavedChanges) return true;
    if (!this.#notices.confirm((messages) => messages.leaveUnsaved)) return false;
    await leaving.discard();
    return true;
  }

  /** Follows another tab. With changes of its own, this tab does not: saving them will make a copy. */
  async #catchUp(): Promise<void> {
    const open = this.current.value;
    const { revision } = open;
    const summary = (await this.#list()).find(({ id }) => id === open.id);
    if (revision === 0 || summary?.revision === revision) return;
    const { editsBetween } = (await import("../../files/diff.ts").catch(() => undefined)) ?? {};
    const stored = await this.#store.read(open.id);
    if (open !== this.current.value || open.revision !== revision || open.hasUnsavedChanges) return;
    const { state } = this.#editor.view;
    const note = state.field(draftNote.field);
    // A note that cannot be moved stays where it is. Saving it makes a copy, also of a deleted document.
    if (note && !(stored && editsBetween)) return;
    this.#show(stored ?? blank(), state.selection.main.head);
    if (note && stored && editsBetween) {
      const edits = editsBetween(state.doc.toString(), stored.content.text);
      this.#editor.apply((shown) => resumeNote(shown, note, state.changes(edits)));
    }
    if (!stored) this.#notices.tell((messages) => messages.deletedElsewhere);
  }

  #show(stored: StoredDocument, cursor?: number): void {
    this.current.value = this.#autosaveOf(stored);
    this.#editor.show(stored.content, cursor);
    if (this.saveStatus.value !== "failed") this.saveStatus.value = stored.revision > 0 ? "saved" : undefined;
    this.#notices.hideToast();
    this.#nameInAddress();
  }

  #noteChange(): void {
    const { state } = this.#editor.view;
    this.current.value.changed(() => contentOf(state));
  }

  #autosaveOf(stored: StoredDocument): Autosave {
    return new Autosave(this.#store, stored, {
      onStatus: (status) => {
        // A warning stays up until a save has worked.
        if (status !== "saving" || this.saveStatus.value !== "failed") this.saveStatus.value = status;
        if (status !== "saved") return;
        this.#nameInAddress();
        this.#usingStore(() => this.#list());
      },
      onCopied: () => this.#notices.warn((messages) => messages.continuedInCopy),
    });
  }

  /** So that a reload brings each tab its own document. A fragment is never sent to the server. */
  #nameInAddress(): void {
    const fragment = `#${this.current.value.id}`;
    if (location.hash !== fragment) history.replaceState(null, "", fragment);
  }

  async #list(): Promise<readonly Summary[]> {
    this.summaries.value = await this.#store.list();
    return this.summaries.value;
  }

  async #usingStore(task: () => Promise<unknown>): Promise<void> {
    try {
      await task();
    } catch {
      this.saveStatus.value = "failed";
    }
  }
}
