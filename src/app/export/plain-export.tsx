import { type FormEvent, useState } from "react";
import { pastDecisions } from "../../editor/report.ts";
import { isChecked } from "../../editor/unchecked.ts";
import { useEditorState, useWorkspace } from "../hooks.ts";
import type { ExportKind, WordExportKind } from "../workspace/files.ts";
import { ItemGroup, ItemRow, Submit, useWording } from "./contents.tsx";

interface Props {
  readonly kind: Exclude<ExportKind, WordExportKind>;
  onDone(): void;
}

/** The text file, the report and the table of citations. None can hide anything, but a report can quote the past. */
export function PlainExport({ kind, onDone }: Props) {
  const wording = useWording();
  const { files, reports } = useWorkspace();
  const state = useEditorState((all) => all);
  const [hasPast, setHasPast] = useState(false);
  const subject = kind === "saveText" ? "text" : kind.endsWith("Report") ? "findings" : "citations";
  const isPrinted = kind.startsWith("print");
  const past = subject === "findings" ? pastDecisions(state) : [];

  function save(event: FormEvent) {
    event.preventDefault();
    onDone();
    if (subject === "text") files.saveText();
    else if (isPrinted) reports.print(subject, hasPast);
    else reports.saveCsv(subject, hasPast);
  }

  const item = { ...wording.items.past, count: past.length, quotes: past.map(({ written }) => written) };
  return (
    <form className="stack" onSubmit={save}>
      <p>{wording.holds[subject]}</p>
      <ItemGroup title={wording.added}>
        {[
          past.length > 0 && (
            <ItemRow key="past" item={item} choice={{ isOn: hasPast, onChange: setHasPast }} />
          ),
        ]}
      </ItemGroup>
      <p className="note">{isPrinted ? wording.headed : wording.unsigned}</p>
      <Submit
        label={isPrinted ? wording.print : wording.save}
        waitsFor={subject === "findings" && !isChecked(state) ? "stillChecking" : undefined}
      />
    </form>
  );
}
