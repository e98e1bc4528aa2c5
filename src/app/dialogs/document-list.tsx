import type { Summary } from "../../storage/content.ts";
import { useLocale, useMessages, useObserved, useWorkspace } from "../hooks.ts";
import { NamesakeDifference } from "./difference.tsx";

export function DocumentList({ onClose }: { onClose(): void }) {
  const messages = useMessages();
  const { documents, houseSets, houseWords, notices, editor, isPersistent } = useWorkspace();
  const summaries = useObserved(documents.summaries);
  const current = useObserved(documents.current);
  const hasHouseSets = useObserved(houseSets.entries).length > 0;
  const hasHouseWords = useObserved(houseWords.entries).length > 0;
  const time = new Intl.DateTimeFormat(useLocale(), { dateStyle: "medium", timeStyle: "short" });

  async function goOnWith(opening: Promise<unknown>) {
    await opening;
    onClose();
    // After the dialog has handed the focus back.
    requestAnimationFrame(() => editor.focus());
  }

  async function deleteAll() {
    if (!notices.confirm(({ confirmDeleteAll }) => confirmDeleteAll)) return;
    await documents.deleteAll();
    await Promise.all([houseSets.refresh(), houseWords.refresh()]);
  }

  return (
    <>
      {summaries.length === 0 && <p>{messages.noDocuments}</p>}
      <ul className="rows">
        {summaries.map(({ id, title: written, savedAt, isCopy }, i) => {
          const isNamesake = (other: Summary) => other.title === written;
          const namesake =
            summaries.slice(i + 1).find(isNamesake) ?? summaries.slice(0, i).findLast(isNamesake);
          const title = written || messages.untitled;
          return (
            <li key={id}>
              <button
                type="button"
                className="row-main"
                aria-current={id === current.id}
                onClick={() => goOnWith(documents.switchTo(id))}
              >
                <span className="row-title">{title}</span>
                {namesake && <NamesakeDifference id={id} namesake={namesake.id} />}
                <span className="note">
                  {time.format(savedAt)}
                  {isCopy && ` · ${messages.conflictCopy}`}
                </span>
              </button>
              <button
                type="button"
                className="button quiet"
                aria-label={messages.deleteNamed(title)}
                onClick={() =>
                  notices.confirm(({ confirmDelete }) => confirmDelete(title)) && documents.delete(id)
                }
              >
                {messages.delete}
              </button>
            </li>
          );
        })}
      </ul>
      <p className="note">{useObserved(isPersistent) ? messages.persistent : messages.evictable}</p>
      <div className="dialog-actions">
        <button type="button" className="button primary" onClick={() => goOnWith(documents.create())}>
          {messages.newDocument}
        </button>
        <button
          type="button"
          className="button danger"
          disabled={summaries.length === 0 && !hasHouseSets && !hasHouseWords}
          onClick={deleteAll}
        >
          {messages.deleteAll}
        </button>
      </div>
    </>
  );
}
