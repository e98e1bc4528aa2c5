import type { CSSProperties } from "react";
import { jumpTo } from "../../editor/navigation.ts";
import type { OutlineEntry } from "../../law/index.ts";
import { indexAt } from "../../text/range.ts";
import type { Checker } from "../../worker/checker.ts";
import { VirtualList } from "../controls/virtual-list.tsx";
import { useAnswer, useEditorState, useMessages, useWorkspace } from "../hooks.ts";

const ROW_HEIGHT = 30;
const NONE: readonly OutlineEntry[] = [];

const askOutline = (checker: Checker) => checker.outline();

/** The chapters and articles of a Japanese text, each of which leads to its place. */
export function OutlineList() {
  const messages = useMessages();
  const { editor } = useWorkspace();
  const outline = useAnswer(askOutline);
  const entries = typeof outline === "object" ? outline : NONE;
  const current = useEditorState(({ selection }) => indexAt(entries, selection.main.head));

  function open({ from }: OutlineEntry) {
    editor.apply(({ doc }) => jumpTo(Math.min(from, doc.length)));
    editor.focus();
  }

  if (!outline) return null;
  if (entries.length === 0) {
    return (
      <p className="panel-notice">{outline === "failed" ? messages.outlineFailed : messages.noOutline}</p>
    );
  }
  return (
    <VirtualList
      label={messages.outline}
      className="outline"
      items={entries}
      itemHeight={ROW_HEIGHT}
      current={current}
    >
      {(entry, index) => (
        <button
          type="button"
          className="list-row"
          lang="ja"
          data-heading={entry.isGroup}
          aria-current={index === current && "location"}
          style={{ "--depth": entry.depth } as CSSProperties}
          onClick={() => open(entry)}
        >
          {entry.label} <span>{entry.title}</span>
        </button>
      )}
    </VirtualList>
  );
}
