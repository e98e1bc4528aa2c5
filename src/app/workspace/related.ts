import { sourceOf } from "../../editor/law-link.ts";
import { checkedWith, citedVersions, earlierText, otherTexts, withVersion } from "../../editor/related.ts";
import { checkAgain } from "../../editor/unchecked.ts";
import type { CitedVersion, Source } from "../../law/index.ts";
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
    const earlier = await this.#whileOpen(() => this.#documents.sourceOf(id));
    if (!earlier) return;
    this.#editor.view.dispatch({ effects: [earlierText.set.of(earlier.text), checkAgain.of(null)] });
    this.#notices.tell(({ related }) => related.compared);
  }

  /** Takes the citations of the ticked law `id`, as they stand, to mean the stored document `versionId`. */
  async citeAs(id: string, versionId: string): Promise<void> {
    const version = await this.#whileOpen(() => this.#documents.sourceOf(versionId));
    if (!version) return;
    const { view } = this.#editor;
    this.#read = { open: undefined, versions: "" };
    view.dispatch({
      effects: citedVersions.set.of({ ...view.state.field(citedVersions.field), [id]: [version] }),
    });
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
    const laws = await this.#whileOpen(() => Promise.all(summaries.map(({ id }) => this.#versionsOf(id))));
    if (!laws || this.#read !== read) return;
    const { view } = this.#editor;
    const known = view.state.field(citedVersions.field) ?? {};
    const cited = laws.filter(({ versions }) => versions.length > 0);
    const isNews =
      cited.length !== Object.keys(known).length || cited.some(({ id, versions }) => versions !== known[id]);
    view.dispatch({
      effects: [
        otherTexts.set.of(
          cited.flatMap(({ now, versions }) => (now ? [{ ...now, earlier: versions.slice(0, -1) }] : [])),
        ),
        ...(isNews
          ? [citedVersions.set.of(Object.fromEntries(cited.map(({ id, versions }) => [id, versions])))]
          : []),
        checkAgain.of(null),
      ],
    });
  }

  /** A ticked law, and the versions of it that citations may mean. There are none if it is gone. */
  async #versionsOf(id: string) {
    const now = await this.#documents.sourceOf(id);
    if (!now) return { id, now, versions: [] };
    const known =
      this.#editor.view.state.field(citedVersions.field)?.[id] ?? (await this.#firstVersions(id, now));
    return { id, now, versions: withVersion(known, now, sourceOf(this.#editor.view.state)) };
  }

  /** If a law was edited before it was ticked, this text as it was brought in cites that law as it was brought in. */
  async #firstVersions(id: string, now: Source): Promise<readonly CitedVersion[]> {
    const was = await this.#documents.firstVersionOf(id);
    if (!was || was.text === now.text) return [now];
    const citedBy = await this.#documents.firstVersionOf(this.#documents.current.value.id);
    return citedBy ? [{ ...was, citedBy }, now] : [now];
  }

  /** What `read` gives. Undefined if it fails, or if another document has been opened meanwhile. */
  async #whileOpen<T>(read: () => Promise<T>): Promise<T | undefined> {
    const open = this.#documents.current.value;
    try {
      const result = await read();
      return open === this.#documents.current.value ? result : undefined;
    } catch {
      this.#notices.warn(({ related }) => related.unreadable);
      return undefined;
    }
  }
}
