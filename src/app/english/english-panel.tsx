import { useEffect } from "react";
import { markedText } from "../../english/draft.ts";
import { useEditorState, useMessages, useObserved, useSettled, useWorkspace } from "../hooks.ts";
import { describeFailure } from "../messages/failure.ts";
import { FailureBanner, WorkProgress } from "../panel/work-status.tsx";
import { copyAndTell } from "../workspace/clipboard.ts";
import { EnglishDraftView } from "./draft-view.tsx";
import { Drafts } from "./drafts.ts";
import { kanaOrderNearSelection, MAX_SELECTED, selectedText } from "./selection.ts";

/** Outlives the panel, so that coming back to it loads nothing again. */
const drafting = new Drafts();

/** A rough English draft of the selected provisions. */
export function EnglishPanel() {
  const messages = useMessages();
  const { english } = messages;
  const { notices } = useWorkspace();
  const selected = useSettled(useEditorState(selectedText));
  const kanaOrder = useSettled(useEditorState(kanaOrderNearSelection));
  const { drafts, isComplete, failure } = useObserved(drafting.state);
  const downloaded = useObserved(drafting.download);

  useEffect(() => {
    drafting.want(selected?.split("\n").filter((paragraph) => paragraph.trim()) ?? [], kanaOrder);
    return () => drafting.want([]);
  }, [selected, kanaOrder]);

  const isUnknownShown = drafts.some(({ untranslated }) => untranslated.length > 0);
  return (
    <>
      <div className="english-tools">
        <p className="note">{english.caveat}</p>
        <button
          type="button"
          className="button"
          disabled={!isComplete || drafts.length === 0}
          onClick={() => copyAndTell(drafts.map(markedText).join("\n"), notices)}
        >
          {english.copy}
        </button>
      </div>
      {failure && (
        <FailureBanner
          message={describeFailure(failure, messages, english.failed)}
          onRetry={() => drafting.resume()}
        />
      )}
      {!failure && !isComplete && (
        <WorkProgress
          label={downloaded === undefined ? english.drafting : english.loading}
          percent={downloaded}
        />
      )}
      {selected === undefined && <p className="panel-notice">{english.tooLong(MAX_SELECTED)}</p>}
      {selected?.trim() === "" && <p className="panel-notice">{english.noSelection}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus. */}
      <section className="drafts scrolling" aria-label={english.title} tabIndex={0}>
        {drafts.map((draft, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two paragraphs may be alike.
          <EnglishDraftView key={i} draft={draft} wording={english} />
        ))}
        {isUnknownShown && <p className="note">{english.unknownNote}</p>}
      </section>
    </>
  );
}
