import { isolateHistory } from "@codemirror/commands";
import { openSearchPanel } from "@codemirror/search";
import { languageOf } from "../../editor/profile.ts";
import { REMARK_WORDING } from "../../editor/remark-wording.ts";
import { startNote } from "../../editor/remarks.ts";
import { ActionMenu } from "../controls/action-menu.tsx";
import type { DialogName } from "../dialogs/dialogs.tsx";
import { useEditorState, useLocale, useMessages, useWorkspace } from "../hooks.ts";

const showLicences = () => window.open("licences.html", "_blank", "noopener");

export function MoreMenu({ openDialog }: { openDialog(name: DialogName): void }) {
  const messages = useMessages();
  const { addNote } = REMARK_WORDING[useLocale()];
  const { editor, notices } = useWorkspace();
  const language = useEditorState(languageOf);
  const opening = (name: DialogName) => ({ label: messages[name], run: () => openDialog(name) });
  // After the menu has closed and handed the focus back.
  const find = () => requestAnimationFrame(() => openSearchPanel(editor.view));
  async function rejoin() {
    const { rejoinLines } = (await import("../../files/rejoin.ts").catch(() => undefined)) ?? {};
    if (!rejoinLines) return notices.warn(({ partNotLoaded }) => partNotLoaded);
    const changes = language ? rejoinLines(editor.view.state.doc.toString(), language.code) : [];
    editor.view.dispatch({ changes, annotations: isolateHistory.of("full") });
    notices.tell(({ rejoined }) => rejoined(changes.length), { canUndo: changes.length > 0 });
  }
  return (
    <ActionMenu
      label={messages.more}
      isCompact
      groups={[
        [
          { label: messages.find, run: find },
          { label: addNote, run: () => editor.apply(startNote) },
          { label: messages.rejoin, isDisabled: !language, run: rejoin },
        ],
        [
          opening("relatedDocuments"),
          { ...opening("amendment"), isDisabled: language?.code !== "ja" },
          { ...opening("follow"), isDisabled: language?.code !== "ja" },
        ],
        [opening("rules"), opening("houseTerms"), opening("rejected")],
        [opening("offline"), opening("keys"), { label: messages.licences, run: showLicences }],
      ]}
    />
  );
}
