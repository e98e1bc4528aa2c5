import { Modal } from "../controls/modal.tsx";
import { onDemand } from "../controls/on-demand.tsx";
import { useMessages, useObserved, useWorkspace } from "../hooks.ts";

const WordExport = onDemand(async () => (await import("./word-export.tsx")).WordExport);
const PlainExport = onDemand(async () => (await import("./plain-export.tsx")).PlainExport);

/** Every file of the document, and every printed report, leaves through this dialog, which says what it will hold. */
export function ExportDialog() {
  const messages = useMessages();
  const { files } = useWorkspace();
  const kind = useObserved(files.exporting);
  if (!kind) return null;
  const close = () => files.askToExport(undefined);
  const isWord = kind === "saveWord" || kind === "saveTracked" || kind === "saveCommented";
  return (
    <Modal title={messages[kind]} onClose={close}>
      {isWord ? <WordExport kind={kind} onDone={close} /> : <PlainExport kind={kind} onDone={close} />}
    </Modal>
  );
}
