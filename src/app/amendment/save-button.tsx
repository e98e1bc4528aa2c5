import type { AmendmentWork } from "../../worker/amendment.worker.ts";
import { withAmendmentWorker } from "../../worker/amendment-worker.ts";
import { useWorkspace } from "../hooks.ts";
import { offerFile } from "../workspace/transfer.ts";

interface Props {
  readonly label: string;
  /** What tells the file from the document's own: `comparison` gives `bill.comparison.docx`. */
  readonly suffix: string;
  readonly isDisabled?: boolean;
  write(work: AmendmentWork): Promise<Uint8Array<ArrayBuffer>>;
}

export function SaveWordButton({ label, suffix, isDisabled, write }: Props) {
  const { documents, notices } = useWorkspace();
  const save = () =>
    withAmendmentWorker(write).then(
      (bytes) => offerFile(bytes, documents.current.value.original, `.${suffix}.docx`),
      () => notices.warn(({ fileFailed }) => fileFailed),
    );
  return (
    <button type="button" className="button" disabled={isDisabled} onClick={save}>
      {label}
    </button>
  );
}
