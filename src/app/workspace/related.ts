import { checkedWith, earlierText, otherTexts } from "../../editor/related.ts";
import { checkAgain } from "../../editor/unchecked.ts";
import type { Source } from "../../law/index.ts";
import type { Documents } from "./documents.ts";
import type { Editor } from "./editor.ts";
import type { Notices } from "./notices.ts";

/** Hands the editor the texts of the stored documents that the open one is checked with or against. */
export class Related {
  readonly #documents: Documents;
  readonly #editor: Editor;
  readonly #notices: Notices;
  /** Which versions of which documents were last read, and for which open document. */
  #read = { open: undefined as unknown, versions: "" };

  constructor(documents: Documents, editor: Editor, notices: Notices) {
    this.#documents = documents;
    this.#editor = editor;
    this.#notices = notices;
    editor.state.subscribe(() => this.#readOthers());
    documents.summaries.subscribe(() => this.#readOthers());
  }

  checkWith(ids: readonly string[]): void {
    this.#editor.view.dispatch({ effects: checkedWith.set.of(ids) });
  }

  /** Marks each reference that meant another provision in that version. */
  async compareWith(id: string): Promise<void> {
    const [earlier] = (await this.#textsOf([id])) ?? [];
    if (!earlier) return;
    this.#editor.view.dispatch({ effects: [earlierText.set.of(earlier.text), checkAgain.of(null)] });
    this.#notices.tell(({ related }) => related.compared);
  }

  async #readOthers(): Promise<void> {
    const { state } = this.#editor.view;
    const ids = state.field(checkedWith.field);
    if (ids.length === 0 && state.field(otherTexts.field).length === 0) {
      this.#read = { open: undefined, versions: "" };
      return;
    }
    const open = this.#documents.current.value;
    const summaries = this.#documents.summaries.value.filter(({ id }) => ids.includes(id));
    const versions = summaries.map(({ id, revision }) => `${id} ${revision}`).join();
    if (open === this.#read.open && versions === this.#read.versions) return;
    const read = { open, versions };
    this.#read = read;
    const texts = await this.#textsOf(summaries.map(({ id }) => id));
    if (texts && this.#read === read)
      this.#editor.view.dispatch({ effects: [otherTexts.set.of(texts), checkAgain.of(null)] });
  }

  /** Undefined if they cannot be read, or if another document has been opened meanwhile. */
  async #textsOf(ids: readonly string[]): Promise<Source[] | undefined> {
    const open = this.#documents.current.value;
    try {
      const texts = await Promise.all(ids.map((id) => this.#documents.sourceOf(id)));
      return open === this.#documents.current.value ? texts.filter((text) => text !== undefined) : undefined;
    } catch {
      this.#notices.warn(({ related }) => related.unreadable);
      return undefined;
    }
  }
}
