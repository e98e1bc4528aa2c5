import type { Content, Original } from "./content.ts";
import type { DocumentStore, StoredDocument } from "./document-store.ts";
import { newId } from "./ids.ts";

/** From the first unsaved change, not the last, so that steady typing cannot put a save off. */
const DELAY = 300;
const RETRY_DELAY = 3000;

export type SaveStatus = "saving" | "saved" | "failed";

export interface AutosaveEvents {
  onStatus(status: SaveStatus): void;
  /** Another tab got there first, so the work goes on in a copy with a new `id`. */
  onCopied(): void;
}

/** Keeps one open document saved. */
export class Autosave {
  readonly original: Original | undefined;
  readonly #store: DocumentStore;
  readonly #events: AutosaveEvents;
  #id: string;
  #revision: number;
  #isCopy: boolean | undefined;
  #isWorkedOn = false;
  #unsaved: (() => Content) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queue = Promise.resolve();

  constructor(
    store: DocumentStore,
    { id, revision, original, isCopy }: StoredDocument,
    events: AutosaveEvents,
  ) {
    this.original = original;
    this.#store = store;
    this.#events = events;
    this.#id = id;
    this.#revision = revision;
    this.#isCopy = isCopy;
  }

  get id(): string {
    return this.#id;
  }

  get revision(): number {
    return this.#revision;
  }

  get hasUnsavedChanges(): boolean {
    return this.#unsaved !== undefined;
  }

  /** False in a tab that has only shown the document. */
  get isWorkedOn(): boolean {
    return this.#isWorkedOn;
  }

  /** Notes a change. `content` is called when it is time to save. */
  changed(content: () => Content): void {
    if (!this.#unsaved) this.#events.onStatus("saving");
    this.#isWorkedOn = true;
    this.#unsaved = content;
    this.#timer ??= setTimeout(() => this.flush(), DELAY);
  }

  /** Saves now. Never rejects: a failure is reported through `onStatus` and tried again later. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#queue = this.#queue.then(() => this.#save());
    return this.#queue;
  }

  /** Drops unsaved changes, and resolves once no write is under way. */
  discard(): Promise<void> {
    this.#unsaved = undefined;
    return this.flush();
  }

  async #save(): Promise<void> {
    const saving = this.#unsaved;
    if (!saving) return;
    try {
      await this.#write(saving());
      if (this.#unsaved === saving) this.#unsaved = undefined;
      this.#events.onStatus(this.#unsaved ? "saving" : "saved");
    } catch {
      this.#events.onStatus("failed");
      this.#timer ??= setTimeout(() => this.flush(), RETRY_DELAY);
    }
  }

  async #write(content: Content): Promise<void> {
    const { original } = this;
    const write = () =>
      this.#store.write({ id: this.#id, revision: this.#revision, isCopy: this.#isCopy, content, original });
    while (!(await write())) {
      this.#id = newId();
      this.#revision = 0;
      this.#isCopy = true;
      this.#events.onCopied();
    }
    this.#revision += 1;
  }
}
