import { IconButton } from "../controls/icon.tsx";
import { useLocale, useMessages, useObserved, useWorkspace } from "../hooks.ts";
import { WORDING } from "../workspace/wording.ts";

/** What has gone wrong, where it cannot be missed. */
export function Banners() {
  const locale = useLocale();
  const messages = useMessages();
  const { notices, documents, files } = useWorkspace();
  const alert = useObserved(notices.alert);
  const isUnsaved = useObserved(documents.saveStatus) === "failed";
  return (
    <>
      {isUnsaved && (
        <div className="banner" role="alert">
          <p>{documents.isSuperseded ? WORDING[locale].superseded : messages.saveFailed}</p>
          <button type="button" className="button" onClick={() => files.rescueText()}>
            {messages.downloadText}
          </button>
        </div>
      )}
      {alert && (
        <div className="banner" role="alert">
          <p>
            {alert.wording(messages, locale)}
            {alert.remedies.map(({ wording, run }) => (
              <button key={wording(messages, locale)} type="button" className="remedy" onClick={run}>
                {wording(messages, locale)}
              </button>
            ))}
          </p>
          <IconButton icon="close" label={messages.close} onClick={() => notices.hideAlert()} />
        </div>
      )}
    </>
  );
}
