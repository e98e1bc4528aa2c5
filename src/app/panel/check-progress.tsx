import type { EditorState } from "@codemirror/state";
import { checkFailure } from "../../editor/checking.ts";
import { isChecked, unchecked } from "../../editor/unchecked.ts";
import { useEditorState, useMessages, useObserved, useWorkspace } from "../hooks.ts";
import { describeCheckFailure } from "../messages/check-failure.ts";

function percentChecked(state: EditorState): number | undefined {
  if (isChecked(state)) return undefined;
  const left = state.field(unchecked).ranges.reduce((sum, { from, to }) => sum + to - from, 0);
  return Math.floor(100 - (100 * left) / Math.max(1, state.doc.length));
}

/** Shows that checking is under way, or why it has stopped. */
export function CheckProgress() {
  const messages = useMessages();
  const { editor } = useWorkspace();
  const downloaded = useObserved(editor.download);
  const checked = useEditorState(percentChecked);
  const failure = useEditorState((state) => state.field(checkFailure.field));
  if (failure) {
    return (
      <div className="banner" role="alert">
        <p>{describeCheckFailure(failure, messages)}</p>
        <button type="button" className="button" onClick={() => editor.retryChecking()}>
          {messages.retry}
        </button>
      </div>
    );
  }
  if (checked === undefined) return null;
  const label = downloaded === undefined ? messages.checking : messages.downloading;
  return (
    <div className="check-progress">
      <span aria-hidden="true">{label}</span>
      <progress aria-label={label} max={100} value={downloaded ?? checked} />
    </div>
  );
}
