import { EditorView } from "@codemirror/view";
import type { Edit } from "../../text/edit.ts";
import { VirtualList } from "../controls/virtual-list.tsx";
import { useMessages, useWorkspace } from "../hooks.ts";
import { Excerpt } from "./excerpt.tsx";

const ROW_HEIGHT = 30;

/** Every change of a suggestion that makes many, to look over before accepting. */
export function EditList({ edits }: { edits: readonly Edit[] }) {
  const title = useMessages().edits(edits.length);
  const { view } = useWorkspace().editor;
  // The cursor stays, or the card would close.
  const show = ({ from }: Edit) =>
    view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "center" }) });
  return (
    <div className="edits">
      <p className="note">{title}</p>
      <VirtualList label={title} className="edit-list" items={edits} itemHeight={ROW_HEIGHT}>
        {(edit) => (
          <button type="button" className="list-row" onClick={() => show(edit)}>
            <Excerpt change={{ ...edit, edits: [edit] }} />
          </button>
        )}
      </VirtualList>
    </div>
  );
}
