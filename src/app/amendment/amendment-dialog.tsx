import { useCallback, useState } from "react";
import { sourceOf } from "../../editor/law-link.ts";
import { otherTexts } from "../../editor/related.ts";
import type { AmendedLaw } from "../../worker/amendment.worker.ts";
import { withAmendmentWorker } from "../../worker/amendment-worker.ts";
import { Switch } from "../controls/switch.tsx";
import { RelatedDocuments } from "../dialogs/related-documents.tsx";
import { useEditorState, useWorkspace } from "../hooks.ts";
import { Answer } from "./answer.tsx";
import { ComparisonView } from "./comparison-view.tsx";
import { Versions } from "./versions.tsx";
import { useWording } from "./wording.ts";

interface Closable {
  onClose(): void;
}

function AmendedLawView({
  law: { title, failures, amended, forCode },
  onClose,
}: Closable & { law: AmendedLaw }) {
  const wording = useWording();
  const { documents } = useWorkspace();
  const [hasSupplement, setHasSupplement] = useState(false);
  async function open() {
    const source = hasSupplement ? forCode : amended;
    if (await documents.create(source?.text, undefined, { layout: source?.layout })) onClose();
  }
  return (
    <>
      <div className="amendment-tools">
        <h3 lang="ja">{title}</h3>
        {forCode && (
          <Switch label={wording.withSupplement} isOn={hasSupplement} onChange={setHasSupplement} />
        )}
        <button type="button" className="button primary" disabled={!amended} onClick={open}>
          {wording.openAmended}
        </button>
      </div>
      {amended ? (
        <ComparisonView comparisons={[amended.comparison]} />
      ) : (
        <p className="problem">{wording.failures(failures)}</p>
      )}
    </>
  );
}

/** For an amending bill, the laws as it leaves them. For any other text, its changes since an earlier version. */
export function AmendmentDialog({ onClose }: Closable) {
  const wording = useWording();
  const { editor } = useWorkspace();
  const others = useEditorState((state) => state.field(otherTexts.field));
  const applyBill = useCallback(() => {
    const bill = sourceOf(editor.view.state);
    const length = others.reduce((sum, { text }) => sum + text.length, bill.text.length);
    return withAmendmentWorker((work) => work.amendedBy(bill, others), length);
  }, [editor, others]);
  return (
    <div className="amendment stack">
      <Answer ask={applyBill}>
        {(laws) => {
          if (!laws) return <Versions />;
          if (laws.length > 0)
            return laws.map((law) => <AmendedLawView key={law.title} law={law} onClose={onClose} />);
          return (
            <>
              <p>{wording.chooseLaw}</p>
              <RelatedDocuments onClose={onClose} />
            </>
          );
        }}
      </Answer>
    </div>
  );
}
