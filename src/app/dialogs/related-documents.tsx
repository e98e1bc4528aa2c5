import { checkedWith } from "../../editor/related.ts";
import { CitedVersionChoice } from "../follow/cited-version.tsx";
import { useEditorState, useLocale, useMessages, useObserved, useWorkspace } from "../hooks.ts";

/** The other stored documents, each of which may be a law that this one cites, or an earlier version of it. */
export function RelatedDocuments({ onClose }: { onClose(): void }) {
  const messages = useMessages();
  const { documents, related } = useWorkspace();
  const current = useObserved(documents.current);
  const others = useObserved(documents.summaries).filter(({ id }) => id !== current.id);
  const chosen = useEditorState((state) => state.field(checkedWith.field));
  const time = new Intl.DateTimeFormat(useLocale(), { dateStyle: "medium", timeStyle: "short" });

  async function compare(id: string) {
    await related.compareWith(id);
    onClose();
  }

  return (
    <>
      <p className="note">{others.length > 0 ? messages.related.explanation : messages.related.none}</p>
      <ul className="rows">
        {others.map(({ id, title: written, savedAt }) => {
          const title = written || messages.untitled;
          return (
            <li key={id}>
              <label className="checkbox row-choice">
                <input
                  type="checkbox"
                  checked={chosen.includes(id)}
                  onChange={({ target }) =>
                    related.checkWith(
                      target.checked ? [...chosen, id] : chosen.filter((other) => other !== id),
                    )
                  }
                />
                <span className="row-title">{title}</span>
                <span className="note">{time.format(savedAt)}</span>
              </label>
              <button
                type="button"
                className="button quiet"
                aria-label={messages.related.compareWithNamed(title)}
                onClick={() => compare(id)}
              >
                {messages.related.compareWith}
              </button>
            </li>
          );
        })}
      </ul>
      {others
        .filter(({ id }) => chosen.includes(id))
        .map((law) => (
          <CitedVersionChoice key={law.id} law={law} documents={others} />
        ))}
    </>
  );
}
