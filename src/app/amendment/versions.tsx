import { useCallback, useState } from "react";
import type { Draft } from "../../amendment/index.ts";
import { sourceOf } from "../../editor/law-link.ts";
import type { Source } from "../../law/index.ts";
import { withAmendmentWorker } from "../../worker/amendment-worker.ts";
import { Select } from "../controls/select.tsx";
import { useLocale, useMessages, useObserved, useWorkspace } from "../hooks.ts";
import { copyAndTell } from "../workspace/clipboard.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { Answer } from "./answer.tsx";
import { ComparisonView } from "./comparison-view.tsx";
import { SaveWordButton } from "./save-button.tsx";
import { useWording } from "./wording.ts";

/** A stored document or, with no id, the open one as it was in its file, when it was pasted, or when it was first shown. */
async function earlierVersion({ documents }: Workspace, id: string | undefined): Promise<Source> {
  const source = await (id ? documents.sourceOf(id) : documents.firstVersionOf(documents.current.value.id));
  if (!source) throw new Error("The earlier version could not be read.");
  return source;
}

function DraftView({ draft: { lines, unsaid } }: { draft: Draft }) {
  const wording = useWording();
  const { notices } = useWorkspace();
  const text = lines.join("\n");
  return (
    <section className="stack">
      <div className="amendment-tools">
        <h3>{wording.amendmentText}</h3>
        <button type="button" className="button" onClick={() => copyAndTell(text, notices)}>
          {wording.copy}
        </button>
        <SaveWordButton
          label={wording.saveText}
          suffix="amendment"
          write={(work) => work.writeAmendment(lines)}
        />
      </div>
      {unsaid.length > 0 && (
        <p className="problem" role="alert">
          {wording.unsaid(unsaid.join("、"))}
        </p>
      )}
      <p className="amendment-text" lang="ja">
        {text}
      </p>
      {unsaid.length === 0 && <p className="note">{wording.verified}</p>}
    </section>
  );
}

/** The changes from an earlier version to the open document, as amendment text and as a comparison table. */
export function Versions() {
  const [wording, messages, workspace] = [useWording(), useMessages(), useWorkspace()];
  const { documents, editor, notices } = workspace;
  const current = useObserved(documents.current);
  const [earlierId, setEarlierId] = useState<string>();
  const time = new Intl.DateTimeFormat(useLocale(), { dateStyle: "short", timeStyle: "short" });
  const stored = useObserved(documents.summaries)
    .filter(({ id }) => id !== current.id)
    .map(
      ({ id, title, savedAt }) => [id, `${title || messages.untitled} · ${time.format(savedAt)}`] as const,
    );

  const compare = useCallback(async () => {
    const [earlier, later] = [await earlierVersion(workspace, earlierId), sourceOf(editor.view.state)];
    return withAmendmentWorker(
      (work) => work.changesBetween(earlier, later),
      earlier.text.length + later.text.length,
    );
  }, [workspace, editor, earlierId]);

  async function keepCopy() {
    await documents.keepCopy();
    if (documents.saveStatus.value !== "failed") notices.tell(() => wording.copyKept);
  }

  return (
    <>
      <div className="amendment-tools">
        <Select<string | undefined>
          label={wording.compareWith}
          value={earlierId}
          options={[[undefined, current.original?.name ?? wording.opening], ...stored]}
          onChange={setEarlierId}
        />
        <button type="button" className="button quiet" onClick={keepCopy}>
          {wording.keepCopy}
        </button>
      </div>
      <Answer ask={compare}>
        {({ comparison, draft }) =>
          comparison.provisions.length + draft.unsaid.length === 0 ? (
            <p>{wording.noChanges}</p>
          ) : (
            <>
              <DraftView draft={draft} />
              <ComparisonView comparison={comparison} />
            </>
          )
        }
      </Answer>
    </>
  );
}
