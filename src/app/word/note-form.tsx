import { type KeyboardEvent, type SyntheticEvent, useEffect, useRef, useState } from "react";
import { REMARK_WORDING } from "../../editor/remark-wording.ts";
import { type OpenRemark, quoteOf, saveNote } from "../../editor/remarks.ts";
import { NO_OUTSIDE_HELP } from "../../editor/typing.ts";
import { SHORTCUTS } from "../controls/shortcuts.ts";
import { useLocale, useWorkspace } from "../hooks.ts";

export function NoteForm({ note, onChange }: { note: OpenRemark; onChange(text: string): void }) {
  const wording = REMARK_WORDING[useLocale()];
  const { editor } = useWorkspace();
  const [text, setText] = useState(note.text);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    for (const [name, value] of Object.entries(NO_OUTSIDE_HELP)) field.current?.setAttribute(name, value);
    field.current?.focus();
    field.current?.setSelectionRange(field.current.textLength, field.current.textLength);
  }, []);

  function save(event: SyntheticEvent, saved = text) {
    event.preventDefault();
    editor.apply((state) => saveNote(state, note, saved));
  }

  function saveByKey(event: KeyboardEvent) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.nativeEvent.isComposing)
      save(event);
  }

  return (
    <form className="stack note-form" onSubmit={save}>
      <p className="remark-quote">{quoteOf(editor.view.state, note)}</p>
      <textarea
        ref={field}
        rows={4}
        aria-label={wording.note}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          onChange(target.value);
        }}
        onKeyDown={saveByKey}
      />
      <div className="dialog-actions">
        <p className="note">{wording.noteHelp}</p>
        {note.text !== "" && (
          <button type="button" className="button danger" onClick={(event) => save(event, "")}>
            {wording.delete}
          </button>
        )}
        <button type="submit" className="button primary" title={SHORTCUTS.accept}>
          {wording.save}
        </button>
      </div>
    </form>
  );
}
