import { languageOf } from "../../editor/profile.ts";
import { textWithRows } from "../../editor/tables/clipboard.ts";
import { readingFormOf } from "../../languages/reading-form.ts";
import { ActionMenu } from "../controls/action-menu.tsx";
import { useEditorState, useMessages, useWorkspace } from "../hooks.ts";
import { copyAndTell } from "../workspace/clipboard.ts";
import type { ExportKind } from "../workspace/files.ts";

export function ExportMenu() {
  const messages = useMessages();
  const { editor, notices, files } = useWorkspace();
  const language = useEditorState(languageOf);

  function copyReadingForm() {
    if (language) copyAndTell(readingFormOf(editor.view.state.doc.toString(), language), notices);
  }

  const exporting = (kind: ExportKind, isDisabled = false) => ({
    label: `${messages[kind]}…`,
    isDisabled,
    run: () => files.askToExport(kind),
  });
  const saving = (["saveWord", "saveTracked", "saveCommented", "saveText"] as const).map((kind) =>
    exporting(kind),
  );
  const reporting = [exporting("printReport", !language), exporting("saveReport", !language)];
  const citing = [exporting("printCitations"), exporting("saveCitations")];
  const copying = [
    { label: messages.copyText, run: () => copyAndTell(textWithRows(editor.view.state), notices) },
    { label: messages.copyReadingForm, isDisabled: !language, run: copyReadingForm },
  ];
  return (
    <ActionMenu
      label={messages.export}
      groups={[saving, copying, reporting, ...(language?.code === "ja" ? [citing] : [])]}
    />
  );
}
