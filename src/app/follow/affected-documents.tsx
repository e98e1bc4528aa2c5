import { sumBy } from "es-toolkit/math";
import { useState } from "react";
import { isFramed } from "../../amendment/bill/form.ts";
import { type Affected, type Dependant, fileStemFor, groupByKind } from "../../checks/references/affected.ts";
import type { SearchResult } from "../../worker/follow.worker.ts";
import { withFollowWorker } from "../../worker/follow-worker.ts";
import { type FilledForm, useBillForm } from "../amendment/bill-form.ts";
import { BillFields, BillPreview, MethodChoice } from "../amendment/bill-view.tsx";
import { useBillWording } from "../amendment/bill-wording.ts";
import { useLocale, useWorkspace } from "../hooks.ts";
import { offerFile } from "../workspace/transfer.ts";
import { useWording } from "./wording.ts";

interface RowProps {
  readonly affected: Affected;
  readonly isAccepted: boolean;
  onToggle(): void;
}

function AffectedRow({
  affected: { place, words, mended, verdict, remark },
  isAccepted,
  onToggle,
}: RowProps) {
  const locale = useLocale();
  const wording = useWording();
  const [before, cited, after] = words;
  return (
    <li>
      <label className="checkbox">
        <input type="checkbox" checked={isAccepted} disabled={mended === undefined} onChange={onToggle} />
        <span className="note" lang="ja">
          {place}
        </span>
        <span className="excerpt" lang="ja">
          {before}
          {mended === undefined ? <mark>{cited}</mark> : <del>{cited}</del>}
          {mended !== undefined && <ins>{mended}</ins>}
          {after}
        </span>
      </label>
      {verdict !== "moved" && (mended !== undefined || !remark) && (
        <p className={verdict === "doubtful" ? "note" : "problem"}>{wording[verdict]}</p>
      )}
      {remark && <p className="note">{remark[locale]}</p>}
    </li>
  );
}

interface BillProps {
  readonly cause: string;
  readonly kind: string;
  readonly laws: readonly Dependant[];
  readonly form: FilledForm;
}

function BillButtons({ cause, kind, laws, form }: BillProps) {
  const wording = useWording();
  const { notices } = useWorkspace();
  async function save(file: "bill" | "comparison") {
    const length = sumBy(laws, ({ source }) => source.text.length);
    const omnibus = await withFollowWorker(
      (work) => work.writeOmnibus(cause, laws, form, form.method === "table"),
      length,
    ).catch(() => undefined);
    if (!omnibus) notices.warn(({ fileFailed }) => fileFailed);
    else if ("unsaid" in omnibus) notices.warn(() => wording.unsaid(omnibus.unsaid.join("、")));
    else offerFile(omnibus[file], undefined, `.${fileStemFor(kind)}.${file}.docx`);
  }
  return (
    <fieldset className="amendment-tools" aria-label={kind}>
      <h3>{wording.billFor(kind, laws.length)}</h3>
      <button type="button" className="button primary" onClick={() => save("bill")}>
        {wording.saveBill}
      </button>
      <button type="button" className="button" onClick={() => save("comparison")}>
        {wording.saveTables}
      </button>
    </fieldset>
  );
}

/** One bill for each kind of law, and the form that they share. */
function Bills({ cause, groups }: { cause: string; groups: readonly [string, Dependant[]][] }) {
  const wording = useBillWording();
  const [filled, change] = useBillForm("following");
  const form = groups.length === 1 ? filled : { ...filled, title: "" };
  return (
    <>
      <h3>{wording.bill}</h3>
      <div className="bill">
        <div className="stack">
          <MethodChoice form={form} onChange={change} />
          <BillFields
            form={form}
            onChange={change}
            hasFrame={groups.some(([kind]) => isFramed(kind))}
            hasTitle={groups.length === 1}
          />
        </div>
        <div className="stack">
          {groups.map(([kind, laws]) => (
            <BillPreview key={kind} parts={laws} form={form} cause={cause} />
          ))}
          <p className="note">{wording.holds}</p>
        </div>
      </div>
      {groups.map(([kind, laws]) => (
        <BillButtons key={kind} cause={cause} kind={kind} laws={laws} form={form} />
      ))}
    </>
  );
}

/** Every affected provision by document, each to take or leave, and the bills that those taken make. */
export function AffectedDocuments({
  result: { title = "", read, dependants, unreadable },
}: {
  result: SearchResult;
}) {
  const wording = useWording();
  const [toggled, setToggled] = useState<ReadonlySet<Affected>>(new Set());
  const isAccepted = (one: Affected) => (one.verdict === "moved") !== toggled.has(one);
  const toggle = (one: Affected) =>
    setToggled(new Set(toggled.has(one) ? [...toggled].filter((other) => other !== one) : [...toggled, one]));
  const groups = [...groupByKind(dependants, isAccepted)];
  const shown = dependants.filter(({ affected }) => affected.length > 0);
  return (
    <>
      <p role="status">{wording.summary(read, dependants.length, shown.length)}</p>
      {unreadable.length > 0 && (
        <p className="problem">
          {wording.unreadable} {unreadable.join(", ")}
        </p>
      )}
      {shown.map(({ name, title, affected }, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes, and names may repeat.
        <section key={i} className="affected">
          <h3>
            <span lang="ja">{title}</span> {name !== title && <span className="note">{name}</span>}
          </h3>
          <ul>
            {affected.map((one, j) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes.
              <AffectedRow key={j} affected={one} isAccepted={isAccepted(one)} onToggle={() => toggle(one)} />
            ))}
          </ul>
        </section>
      ))}
      {groups.length > 0 && <Bills cause={title} groups={groups} />}
    </>
  );
}
