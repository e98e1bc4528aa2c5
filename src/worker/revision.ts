import { type Change, Law, type LawOptions } from "../law/index.ts";

/** A whole document, as a worker needs it when it starts. */
export interface Snapshot extends LawOptions {
  readonly text: string;
}

/** Brings a worker's copy of the document to `version`: whole, or by the changes since the version that it has. */
export type DocumentUpdate = { readonly version: number } & (
  | Snapshot
  | { readonly changes: readonly Change[] }
);

/** The page's end: it collects the changes that the worker has not been sent yet. */
export class RevisionLog {
  #snapshot: () => Snapshot = () => ({ text: "" });
  #changes: Change[] = [];
  #version = 0;
  /** The worker that has every version but for `#changes`. */
  #reader: unknown;

  /** The document's length, which says how long a worker may take over it. */
  length = 0;

  /** Starts on another document. `snapshot` gives it as it is whenever it is called. */
  open(snapshot: () => Snapshot, length: number): void {
    this.length = length;
    this.#snapshot = snapshot;
    this.forgetReader();
  }

  record(change: Change): void {
    this.#version += 1;
    for (const { from, to, insert } of change.edits) this.length += insert.length - (to - from);
    if (this.#reader) this.#changes.push(change);
  }

  /** Has the next revision carry the whole document. */
  forgetReader(): void {
    this.#reader = undefined;
    this.#changes = [];
  }

  /** What to send to a worker with its next request. One that has just started gets the whole document. */
  revisionFor(reader: unknown): DocumentUpdate {
    const changes = this.#changes.splice(0);
    const isKnown = reader === this.#reader;
    this.#reader = reader;
    return { version: this.#version, ...(isKnown ? { changes } : this.#snapshot()) };
  }
}

/** The worker's end: the one `Law` of the open document. */
export class OpenLaw {
  #open: { law: Law; version: number } | undefined;

  /** Throws if a revision was missed, since every offset would then be wrong. */
  at(revision: DocumentUpdate): Law {
    const { version } = revision;
    const open = this.#open;
    this.#open = undefined;
    if ("text" in revision) this.#open = { law: new Law(revision.text, revision), version };
    else if (open && open.version + revision.changes.length === version) {
      if (revision.changes.length > 0) open.law.update(revision.changes);
      this.#open = { law: open.law, version };
    } else throw new Error("The worker's copy of the document is out of step.");
    return this.#open.law;
  }
}
