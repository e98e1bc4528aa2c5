import { textWithRows } from "../../editor/tables/clipboard.ts";
import { useMessages, useObserved, useWorkspace } from "../hooks.ts";
import { copyAndTell } from "../workspace/clipboard.ts";

/** The usual ways to take a reviewed text away, offered where the review ends. */
export function HandBack() {
  const messages = useMessages();
  const { editor, documents, files, notices } = useWorkspace();
  const kind = useObserved(documents.current).original?.format === "docx" ? "saveTracked" : "saveWord";
  return (
    <div className="hand-back">
      <button type="button" className="button primary" onClick={() => files.askToExport(kind)}>
        {messages[kind]}…
      </button>
      <button
        type="button"
        className="button"
        onClick={() => copyAndTell(textWithRows(editor.view.state), notices)}
      >
        {messages.copyText}
      </button>
    </div>
  );
}
