import type { Text } from "@codemirror/state";
import { useMemo } from "react";
import { placeAt } from "../../editor/appearance.ts";
import type { Card } from "../../editor/cards.ts";
import { type Act, acceptEach, rejectEach } from "../../editor/commands.ts";
import type { Finding } from "../../editor/findings.ts";
import { decideCurrent, stepTo } from "../../editor/navigation.ts";
import { profile } from "../../editor/profile.ts";
import { SHORTCUTS } from "../controls/shortcuts.ts";
import { VirtualList } from "../controls/virtual-list.tsx";
import { useEditorState, useLocale, useMessages, useWorkspace } from "../hooks.ts";
import type { NoticeText } from "../workspace/notices.ts";
import { Excerpt, visible } from "./excerpt.tsx";

const ROW_HEIGHT = 46;
/** With more different changes than this, a tally is no easier to read than the list of places. */
const LONGEST_TALLY = 12;

const idOf = ({ id }: Finding) => id;

/** Each different change that the findings make, with how often, the commonest first. */
function tallyOf(doc: Text, findings: readonly Finding[]) {
  const tally = new Map<string, { written: string; insert: string; count: number }>();
  for (const { from, to, insert } of findings.flatMap(({ edits }) => edits)) {
    const written = doc.sliceString(from, to);
    const key = JSON.stringify([written, insert]);
    tally.set(key, { written, insert, count: (tally.get(key)?.count ?? 0) + 1 });
  }
  return [...tally].sort(([, a], [, b]) => b.count - a.count);
}

function Tally({ findings }: Pick<Card, "findings">) {
  const locale = useLocale();
  const messages = useMessages();
  const doc = useEditorState((state) => state.doc);
  const language = useEditorState((state) => state.field(profile)?.language);
  const tally = useMemo(() => tallyOf(doc, findings), [doc, findings]);
  if (tally.length === 0) return null;
  if (tally.length > LONGEST_TALLY) return <p className="note">{messages.differentChanges(tally.length)}</p>;
  return (
    <ul className="tally" aria-label={messages.tally}>
      {tally.map(([key, { written, insert, count }]) => (
        <li key={key}>
          <span className="excerpt" lang={language}>
            {written && <del>{visible(written)}</del>}
            {insert && <ins>{visible(insert)}</ins>}
          </span>{" "}
          ×{count.toLocaleString(locale)}
        </li>
      ))}
    </ul>
  );
}

function PlaceRow({ finding, isCurrent }: { finding: Finding; isCurrent: boolean }) {
  const { view } = useWorkspace().editor;
  return (
    <button
      type="button"
      className="list-row"
      aria-current={isCurrent}
      // The keys for the next and previous suggestion walk these, so Tab need not stop at each.
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => view.dispatch(stepTo(finding))}
    >
      <span className="row-place">{useEditorState((state) => placeAt(state, finding.from))}</span>
      <Excerpt change={finding} isBrief />
    </button>
  );
}

/** The part of a folded card that shows all its places and what would change in them, and decides on them together. */
export function LikePlaces({ card: { findings }, current }: { card: Card; current: Finding }) {
  const messages = useMessages();
  const { editor, notices } = useWorkspace();
  const fixable = findings.filter(({ edits }) => edits.length > 0);
  const decide = (act: Act, outcome: NoticeText) => () => {
    decideCurrent(act)(editor.view);
    notices.tell(outcome, { canUndo: true });
  };
  return (
    <section className="like-places" aria-label={messages.places(findings.length)}>
      <Tally findings={findings} />
      {/* New buttons for other places, so that the second half of a double click finds them gone. */}
      <div className="decisions" key={findings.length}>
        {fixable.length > 0 && (
          <button
            type="button"
            className="button"
            title={SHORTCUTS.toAllPlaces}
            onClick={decide(
              (state) => acceptEach(state, fixable),
              ({ sureAccepted }) => sureAccepted(fixable.length),
            )}
          >
            {messages.acceptAll(fixable.length)}
          </button>
        )}
        <button
          type="button"
          className="button"
          onClick={decide(
            (state) => rejectEach(state, findings),
            ({ rejectedAll }) => rejectedAll(findings.length),
          )}
        >
          {messages.rejectAll(findings.length)}
        </button>
      </div>
      <VirtualList
        label={messages.places(findings.length)}
        className="edit-list"
        items={findings}
        keyOf={idOf}
        itemHeight={ROW_HEIGHT}
        current={findings.indexOf(current)}
      >
        {(finding) => <PlaceRow finding={finding} isCurrent={finding === current} />}
      </VirtualList>
    </section>
  );
}
