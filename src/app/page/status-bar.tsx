import { disabledRules } from "../../editor/decisions.ts";
import { profile } from "../../editor/profile.ts";
import { ENCODINGS } from "../../files/encodings.ts";
import { LOCALES } from "../../text/locale.ts";
import { Select } from "../controls/select.tsx";
import type { DialogName } from "../dialogs/dialogs.tsx";
import { useEditorState, useLocale, useMessages, useObserved, useWorkspace } from "../hooks.ts";
import { LOCALE_NAMES } from "../messages/messages.ts";
import { chooseLocale } from "../workspace/locale.ts";

function useOfflineLabel(): string {
  const messages = useMessages();
  const { offline } = useWorkspace();
  const language = useEditorState((state) => state.field(profile)?.language);
  const packs = useObserved(offline.packs);
  const isAppKept = useObserved(offline.isAppKept);
  if (useObserved(offline.isUpdateWaiting)) return messages.updateReady;
  if (!language) return messages.offline;
  return isAppKept && packs[language]?.state === "ready" ? messages.offlineReady : messages.offlineNotReady;
}

export function StatusBar({ openDialog }: { openDialog(name: DialogName): void }) {
  const messages = useMessages();
  const { documents, files, locale, notices } = useWorkspace();
  const saveStatus = useObserved(documents.saveStatus);
  const encoding = useObserved(documents.current).original?.encoding;
  const isWorking = useObserved(files.isWorking);
  const length = useEditorState(({ doc }) => doc.length - doc.lines + 1);
  const rulesOff = useEditorState((state) => state.field(disabledRules.field).length);
  return (
    <footer className="status-bar">
      <span className="wide-only">{messages.characters(length)}</span>
      <span className="save-status">
        {isWorking ? messages.working : saveStatus && messages.saveStatus[saveStatus]}
      </span>
      {encoding && (
        <Select
          label={messages.encoding}
          value={encoding}
          options={ENCODINGS.map((name) => [name, name] as const)}
          onChange={(other) => files.reopen(other)}
        />
      )}
      {rulesOff > 0 && (
        <button type="button" className="link" onClick={() => openDialog("rules")}>
          {messages.rulesOff(rulesOff)}
        </button>
      )}
      <button type="button" className="link" onClick={() => openDialog("offline")}>
        {useOfflineLabel()}
      </button>
      <Select
        label={messages.interfaceLanguage}
        value={useLocale()}
        options={LOCALES.map((code) => [code, LOCALE_NAMES[code]] as const)}
        onChange={(code) =>
          chooseLocale(locale, code).catch(() => notices.warn(({ partNotLoaded }) => partNotLoaded))
        }
      />
    </footer>
  );
}
