import { undo } from "@codemirror/commands";
import { useLocale, useMessages, useObserved, useWorkspace } from "../hooks.ts";

export function Toast() {
  const locale = useLocale();
  const messages = useMessages();
  const { notices, editor } = useWorkspace();
  const toast = useObserved(notices.toast);
  return (
    <div className="toast-area" role="status">
      {toast && (
        <p className="toast">
          {toast.wording(messages, locale)}
          {toast.canUndo && (
            <button type="button" onClick={() => undo(editor.view)}>
              {messages.undo}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
