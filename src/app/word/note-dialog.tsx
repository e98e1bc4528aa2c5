import { useEffect, useState } from "react";
import { REMARK_WORDING } from "../../editor/remark-wording.ts";
import { draftNote, editNote, type OpenRemark } from "../../editor/remarks.ts";
import { Modal } from "../controls/modal.tsx";
import { onDemand } from "../controls/on-demand.tsx";
import { useEditorState, useLocale, useWorkspace } from "../hooks.ts";

const NoteForm = onDemand(async () => (await import("./note-form.tsx")).NoteForm);

/** Asks before closing, or leaving the page, throws away what was written. */
function OpenNote({ note }: { note: OpenRemark }) {
  const wording = REMARK_WORDING[useLocale()];
  const { editor, notices } = useWorkspace();
  const [isChanged, setIsChanged] = useState(false);
  useEffect(() => {
    const askFirst = (event: Event) => isChanged && event.preventDefault();
    window.addEventListener("beforeunload", askFirst);
    return () => window.removeEventListener("beforeunload", askFirst);
  }, [isChanged]);

  function close() {
    if (!isChanged || notices.confirm(() => wording.discardNote)) editor.view.dispatch(editNote(undefined));
  }

  return (
    <Modal title={wording.note} isDismissable={false} onClose={close}>
      <NoteForm note={note} onChange={(text) => setIsChanged(text.trim() !== note.text)} />
    </Modal>
  );
}

/** Open for as long as the editor has a note to be written. */
export function NoteDialog() {
  const note = useEditorState((state) => state.field(draftNote.field));
  return note ? <OpenNote note={note} /> : null;
}
