import { useCallback, useState } from "react";
import type { Changes } from "../../worker/amendment.worker.ts";
import { withAmendmentWorker } from "../../worker/amendment-worker.ts";
import { Select } from "../controls/select.tsx";
import { useLocale, useMessages, useObserved, useWorkspace } from "../hooks.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { Answer } from "./answer.tsx";
import { useBillForm } from "./bill-form.ts";
import { MethodChoice } from "./bill-view.tsx";
import { useBillWording } from "./bill-wording.ts";
import { ComparisonView } from "./comparison-view.tsx";
import { AmendmentDraftView, BillSection } from "./draft-view.tsx";
import { useWording } from "./wording.ts";

/** The changes to a document since a stored one or, with no `earlierId`, since it was opened or pasted. */
async function changesTo(
  { documents }: Workspace,
  id: string,
  earlierId: string | undefined,
  asTable: boolean,
) {
  const earlier = await (earlierId ? documents.sourceOf(earlierId) : documents.firstVersionOf(id));
  const later = await documents.sourceOf(id);
  if (!earlier || !later) throw new Error("A version could not be read.");
  return withAmendmentWorker(
    (work) => work.changesBetween(earlier, later, asTable),
    earlier.text.length + later.text.length,
  );
}

function ChangesView({ all }: { all: readonly Changes[] }) {
  const [wording, { unchanged }] = [useWording(), useBillWording()];
  const changed = all.filter(({ comparison, part }) => comparison.provisions.length + part.unsaid.length > 0);
  if (changed.length === 0) return <p>{wording.noChanges}</p>;
  const parts = changed.map(({ part }) => part);
  const same = all.filter((one) => !changed.includes(one)).map(({ part }) => part.title);
  return (
    <>
      {same.length > 0 && <p className="note">{unchanged(same.join("、"))}</p>}
      <AmendmentDraftView parts={parts} />
      <BillSection parts={parts} />
      <ComparisonView comparisons={changed.map(({ comparison }) => comparison)} />
    </>
  );
}

/** The changes from an earlier version to the open document, as amendment text, as a bill and as a comparison table. */
export function Versions() {
  const [wording, messages, workspace] = [useWording(), useMessages(), useWorkspace()];
  const { documents, notices } = workspace;
  const current = useObserved(documents.current);
  const [earlierId, setEarlierId] = useState<string>();
  const [otherIds, setOtherIds] = useState<readonly string[]>([]);
  const [form, changeForm] = useBillForm("own");
  const { alsoAmend, alsoAmendHelp } = useBillWording();
  const time = new Intl.DateTimeFormat(useLocale(), { dateStyle: "short", timeStyle: "short" });
  const stored = useObserved(documents.summaries)
    .filter(({ id }) => id !== current.id)
    .map(
      ({ id, title, savedAt }) => [id, `${title || messages.untitled} · ${time.format(savedAt)}`] as const,
    );

  const compare = useCallback(async () => {
    const asTable = form.method === "table";
    const all = [await changesTo(workspace, current.id, earlierId, asTable)];
    for (const id of otherIds) all.push(await changesTo(workspace, id, undefined, asTable));
    return all;
  }, [workspace, current.id, earlierId, otherIds, form.method]);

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
        <MethodChoice form={form} onChange={changeForm} />
        <button type="button" className="button quiet" onClick={keepCopy}>
          {wording.keepCopy}
        </button>
      </div>
      {stored.length > 0 && (
        <details>
          <summary>{alsoAmend}</summary>
          <p className="note">{alsoAmendHelp}</p>
          {stored.map(([id, name]) => (
            <label key={id} className="checkbox">
              <input
                type="checkbox"
                checked={otherIds.includes(id)}
                onChange={({ target }) =>
                  setOtherIds(target.checked ? [...otherIds, id] : otherIds.filter((other) => other !== id))
                }
              />
              {name}
            </label>
          ))}
        </details>
      )}
      <Answer ask={compare}>{(all) => <ChangesView all={all} />}</Answer>
    </>
  );
}
