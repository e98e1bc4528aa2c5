import { useEffect } from "react";
import { PACKS, type Pack, sizeOf } from "../../worker/packs.ts";
import { useMessages, useObserved, useWorkspace } from "../hooks.ts";
import { describeFailure } from "../messages/failure.ts";

function PackRow({ pack }: { pack: Pack }) {
  const messages = useMessages();
  const { offline } = useWorkspace();
  const readiness = useObserved(offline.packs)[pack] ?? { state: "absent" };
  const { state } = readiness;
  return (
    <li>
      <span className="row-main">
        {pack === "en" ? messages.english.title : messages.languages[pack]}
        <span className="note" role="status">
          {state === "failed" && describeFailure(readiness.error, messages, messages.cannotKeep)}
          {state === "noRoom" && messages.cannotKeep}
          {state === "ready" && messages.offlineReady}
        </span>
      </span>
      {state === "fetching" && (
        <progress aria-label={messages.downloading} max={100} value={readiness.percent} />
      )}
      {state !== "fetching" && state !== "ready" && (
        <button type="button" className="button" onClick={() => offline.keep(pack)}>
          {messages.fetchAhead(Math.ceil(sizeOf(pack) / 1e6))}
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
        {PACKS.map((pack) => (
          <PackRow key={pack} pack={pack} />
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
