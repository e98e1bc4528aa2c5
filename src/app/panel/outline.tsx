import { type CSSProperties, useEffect, useState } from "react";
import { jumpTo } from "../../editor/navigation.ts";
import type { OutlineEntry } from "../../law/index.ts";
import { indexAt } from "../../text/range.ts";
import { VirtualList } from "../controls/virtual-list.tsx";
import { useEditorState, useMessages, useSettled, useWorkspace } from "../hooks.ts";

const ROW_HEIGHT = 30;
const NONE: readonly OutlineEntry[] = [];

/** Undefined until the worker has first answered. */
function useOutline(): readonly OutlineEntry[] | "failed" | undefined {
  const { checker } = useWorkspace().editor;
  const doc = useSettled(useEditorState((state) => state.doc));
  const [outline, setOutline] = useState<readonly OutlineEntry[] | "failed">();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the worker has the text, and is asked again when it changes.
  useEffect(() => {
    let isWanted = true;
    checker
      .outline()
      .catch(() => "failed" as const)
      .then((answer) => isWanted && setOutline(answer));
    return () => {
      isWanted = false;
    };
  }, [checker, doc]);
  return outline;
}

/** The chapters and articles of a Japanese text, each of which leads to its place. */
export function Outline() {
  const messages = useMessages();
  const { editor } = useWorkspace();
  const outline = useOutline();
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
