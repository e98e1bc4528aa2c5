import { type BillPart, composeBill, unsaidIn } from "../../amendment/bill/compose.ts";
import { isFramed } from "../../amendment/bill/form.ts";
import { type Block, printBlock } from "../../amendment/comparison.ts";
import { groupBy } from "../../text/group-by.ts";
import { useWorkspace } from "../hooks.ts";
import { copyAndTell } from "../workspace/clipboard.ts";
import { useBillForm } from "./bill-form.ts";
import { BillFields, BillPreview } from "./bill-view.tsx";
import { useBillWording } from "./bill-wording.ts";
import { RuledTableView } from "./comparison-view.tsx";
import { SaveWordButton } from "./save-button.tsx";
import { useWording } from "./wording.ts";

/** The bare amendment of each law. Its table, if it amends by one, is the comparison table further down. */
export function AmendmentDraftView({ parts }: { parts: readonly BillPart[] }) {
  const wording = useWording();
  const { notices } = useWorkspace();
  const blocks = parts.flatMap((part): Block[] => [...part.blocks, ...(part.supplement ?? [])]);
  const unsaid = unsaidIn(parts);
  const copy = () => copyAndTell(blocks.flatMap(printBlock).join("\n"), notices);
  return (
    <section className="stack">
      <div className="amendment-tools">
        <h3>{wording.amendmentText}</h3>
        <button type="button" className="button" onClick={copy}>
          {wording.copy}
        </button>
        <SaveWordButton
          label={wording.saveText}
          suffix="amendment"
          write={(work) => work.writeAmendment(blocks)}
        />
      </div>
      {unsaid.length > 0 && (
        <p className="problem" role="alert">
          {wording.unsaid(unsaid.join("、"))}
        </p>
      )}
      <div className="amendment-text" lang="ja">
        {blocks.map((block, i) =>
          typeof block === "string" ? (
            `${block}\n`
          ) : "rows" in block ? (
            // biome-ignore lint/suspicious/noArrayIndexKey: the blocks have no identity.
            <RuledTableView key={i} rows={block.rows} />
          ) : (
            `　［${block.title}　新旧対照表］\n`
          ),
        )}
      </div>
      {unsaid.length === 0 && <p className="note">{wording.verified}</p>}
    </section>
  );
}

/** One bill for each kind of law among `parts`, beside their form. A bill that would lack a change cannot be saved. */
export function BillSection({ parts }: { parts: readonly BillPart[] }) {
  const wording = useBillWording();
  const [filled, change] = useBillForm("own");
  const bills = [...groupBy(parts, ({ kind }) => kind)];
  const form = bills.length === 1 ? filled : { ...filled, title: "" };
  return (
    <section className="stack" aria-label={wording.bill}>
      <div className="amendment-tools">
        <h3>{wording.bill}</h3>
        {bills.map(([kind, own]) => (
          <SaveWordButton
            key={kind}
            label={isFramed(kind) ? wording.saveBill : wording.saveBillOf(kind)}
            suffix={isFramed(kind) ? "bill" : kind}
            isDisabled={unsaidIn(own).length > 0}
            write={(work) => work.writeAmendment(composeBill(own, form))}
          />
        ))}
      </div>
      <div className="bill">
        <BillFields
          form={form}
          onChange={change}
          hasFrame={parts.some(({ kind }) => isFramed(kind))}
          hasTitle={bills.length === 1}
          hasOwnSupplement={bills.every(([, own]) => own.some(({ supplement }) => supplement))}
        />
        <div className="stack">
          {bills.map(([kind, own]) => (
            <BillPreview key={kind} parts={own} form={form} />
          ))}
          <p className="note">{wording.holds}</p>
        </div>
      </div>
    </section>
  );
}
