import { useEffect } from "react";
import { LANGUAGE_CODES, type LanguageCode } from "../../languages/language.ts";
import { assetsFor, sizeOf } from "../../worker/asset-store.ts";
import { useMessages, useObserved, useWorkspace } from "../hooks.ts";
import { describeCheckFailure } from "../messages/check-failure.ts";

function LanguageRow({ language }: { language: LanguageCode }) {
  const messages = useMessages();
  const { offline } = useWorkspace();
  const readiness = useObserved(offline.languages)[language] ?? { state: "absent" };
  const { state } = readiness;
  return (
    <li>
      <span className="row-main">
        {messages.languages[language]}
        <span className="note" role="status">
          {state === "failed" && describeCheckFailure(readiness.error, messages)}
          {state === "noRoom" && messages.cannotKeep}
          {state === "ready" && messages.offlineReady}
        </span>
      </span>
      {state === "fetching" && (
        <progress aria-label={messages.downloading} max={100} value={readiness.percent} />
      )}
      {state !== "fetching" && state !== "ready" && (
        <button type="button" className="button" onClick={() => offline.keep(language)}>
          {messages.fetchAhead(Math.ceil(sizeOf(assetsFor(language)) / 1e6))}
        </button>
      )}
    </li>
  );
}

export function OfflineUse() {
  const messages = useMessages();
  const { offline } = useWorkspace();
  const obstacle = useObserved(offline.obstacle);
  const install = useObserved(offline.install);
  const isUpdateWaiting = useObserved(offline.isUpdateWaiting);
  // Another tab may have fetched a language, or the browser evicted one.
  useEffect(() => void offline.refresh(), [offline]);
  if (obstacle) return <p>{messages[obstacle]}</p>;
  return (
    <>
      <p>{isUpdateWaiting ? messages.updateWaiting : messages.offlineIntro}</p>
      <ul className="rows">
        {LANGUAGE_CODES.map((language) => (
          <LanguageRow key={language} language={language} />
        ))}
      </ul>
      {install && (
        <div className="dialog-actions">
          <button type="button" className="button primary" onClick={install}>
            {messages.install}
          </button>
        </div>
      )}
    </>
  );
}
