import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { profile } from "../../editor/profile.ts";
import { documentTitle } from "../../storage/document-store.ts";
import { Icon, IconButton } from "../controls/icon.tsx";
import type { DialogName } from "../dialogs/dialogs.tsx";
import { useEditorState, useMessages, useObserved, useWorkspace } from "../hooks.ts";
import { ExportMenu } from "./export-menu.tsx";
import { MoreMenu } from "./more-menu.tsx";
import { OpenButton } from "./open-button.tsx";

/** Enough of the text to find its title in. */
const OPENING = 1000;

export function Header({ openDialog }: { openDialog(name: DialogName): void }) {
  const messages = useMessages();
  const { editor, documents } = useWorkspace();
  const { original } = useObserved(documents.current);
  const title = useEditorState((state) => documentTitle(state.sliceDoc(0, OPENING), original));
  const isLaw = useEditorState(
    (state) => state.field(profile)?.language === "ja" && state.field(profile)?.mode === "draft",
  );
  const canUndo = useEditorState(undoDepth) > 0;
  const canRedo = useEditorState(redoDepth) > 0;
  return (
    <header className="header">
      <h1 className="brand">
        <img src="icon.svg" alt="" />
        <span>Yomiawase</span>
      </h1>
      <button type="button" className="button quiet" onClick={() => openDialog("documents")}>
        <Icon name="documents" />
        <span className="wide-only">{messages.documents}</span>
      </button>
      <p className="document-title">{title}</p>
      <IconButton icon="undo" label={messages.undo} disabled={!canUndo} onClick={() => undo(editor.view)} />
      <IconButton icon="redo" label={messages.redo} disabled={!canRedo} onClick={() => redo(editor.view)} />
      {isLaw && (
        <button
          type="button"
          className="button quiet amendment-button"
          onClick={() => openDialog("amendment")}
        >
          {messages.amend}
        </button>
      )}
      <OpenButton className="button quiet" label={messages.open} />
      <ExportMenu />
      <MoreMenu openDialog={openDialog} />
    </header>
  );
}
