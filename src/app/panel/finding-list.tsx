import { useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useRef } from "react";
import { currentFinding, shownFindings } from "../../editor/shown-findings.ts";
import { useEditorState, useMessages } from "../hooks.ts";
import { FindingCard } from "./finding-card.tsx";

const CLOSED_CARD_HEIGHT = 76;
const OPEN_CARD_HEIGHT = 440;

/** The cards. Only those in view exist, since a long transcript has thousands. */
export function FindingList() {
  const messages = useMessages();
  const findings = useEditorState((state) => state.facet(shownFindings));
  const current = useEditorState((state) => state.facet(currentFinding));
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: findings.length,
    getScrollElement: () => scroller.current,
    getItemKey: (index) => findings[index]?.id ?? index,
    estimateSize: () => CLOSED_CARD_HEIGHT,
    overscan: 6,
    useFlushSync: false,
  });

  const currentIndex = current ? findings.indexOf(current) : -1;
  useEffect(() => {
    // Where an open card does not fit, its top matters most: the buttons are there.
    const isCramped = (scroller.current?.clientHeight ?? 0) < OPEN_CARD_HEIGHT;
    if (currentIndex >= 0) list.scrollToIndex(currentIndex, { align: isCramped ? "start" : "auto" });
  }, [list, currentIndex]);

  return (
    <div className="scrolling finding-list" ref={scroller}>
      <ol aria-label={messages.suggestions} style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, key, start }) => {
          const finding = findings[index];
          return (
            <li
              key={key}
              ref={list.measureElement}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={findings.length}
              style={{ top: start }}
            >
              {finding && <FindingCard finding={finding} isCurrent={finding === current} />}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
