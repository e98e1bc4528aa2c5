import type { EditorState } from "@codemirror/state";
import { sumBy } from "es-toolkit/math";
import { CHECKS } from "../../checks/checks.ts";
import { checkFailure } from "../../editor/checking.ts";
import { isChecked, skippedChecks, unchecked } from "../../editor/unchecked.ts";
import { useEditorState, useLocale, useMessages, useObserved, useWorkspace } from "../hooks.ts";
import { describeFailure } from "../messages/failure.ts";
import { FailureBanner, WorkProgress } from "./work-status.tsx";

function percentChecked(state: EditorState): number | undefined {
  if (isChecked(state)) return undefined;
  const left = sumBy(state.field(unchecked).ranges, ({ from, to }) => to - from);
  return Math.floor(100 - (100 * left) / Math.max(1, state.doc.length));
}

/** Shows that checking is under way, or why some or all of it has stopped. */
export function CheckProgress() {
  const locale = useLocale();
  const messages = useMessages();
  const { editor } = useWorkspace();
  const downloaded = useObserved(editor.download);
  const checked = useEditorState(percentChecked);
  const failure = useEditorState((state) => state.field(checkFailure.field));
  const skipped = useEditorState((state) => state.field(skippedChecks));
  if (failure) {
    const message = describeFailure(failure, messages, messages.checkFailed);
    return <FailureBanner message={message} onRetry={() => editor.retryChecking()} />;
  }
  if (skipped[0]) {
    const titles = CHECKS.filter(({ name }) => skipped.some(({ check }) => check === name)).map(
      ({ title }) => title[locale],
    );
    const cause = describeFailure(skipped[0].cause, messages, messages.checkBroke);
    return (
      <FailureBanner message={messages.checksSkipped(cause, titles)} onRetry={() => editor.retryChecking()} />
    );
  }
  if (checked === undefined) return null;
  const label = downloaded === undefined ? messages.checking : messages.downloading;
  return <WorkProgress label={label} percent={downloaded ?? checked} />;
}
