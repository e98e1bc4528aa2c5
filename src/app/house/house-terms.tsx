import { useState } from "react";
import { Button, FileTrigger } from "react-aria-components";
import type { HouseSet } from "../../models/house/house-set.ts";
import { useLocale, useMessages, useObserved, useWorkspace } from "../hooks.ts";
import { SetForm } from "./set-form.tsx";
import { SetRow } from "./set-row.tsx";
import { exportHouseStyle, type ImportOutcome, importHouseStyle } from "./sharing.ts";
import { isWordList, WordImport } from "./word-import.tsx";
import { WordListEditor } from "./word-list.tsx";

/** The dialog of the user's own term sets and word list. */
export function HouseTermsDialog() {
  const locale = useLocale();
  const messages = useMessages();
  const workspace = useWorkspace();
  const { houseSets, notices } = workspace;
  const entries = useObserved(houseSets.entries);
  const [form, setForm] = useState<{ extended: HouseSet | undefined }>();
  const [wordFile, setWordFile] = useState<File>();
  // The page's own notices would be hidden behind the dialog.
  const [outcome, setOutcome] = useState<ImportOutcome>();

  function openForm(extended?: HouseSet) {
    setOutcome(undefined);
    setForm({ extended });
  }

  function remove(set: HouseSet) {
    if (!notices.confirm(({ confirmDelete }) => confirmDelete(set.terms.join(" / ")))) return;
    houseSets.delete(set).catch(() => setOutcome({ ok: false, wording: ({ deleteFailed }) => deleteFailed }));
  }

  async function take(file: File) {
    if (isWordList(file)) setWordFile(file);
    else setOutcome(await importHouseStyle(workspace, file));
  }

  function endImport(result?: ImportOutcome) {
    setWordFile(undefined);
    setOutcome(result);
  }

  if (wordFile) return <WordImport file={wordFile} onDone={endImport} />;
  if (form) return <SetForm extended={form.extended} onDone={() => setForm(undefined)} />;
  return (
    <>
      <p>{messages.house.intro}</p>
      {entries.length > 0 && (
        <ul className="rows">
          {entries.map((entry) => (
            <SetRow
              key={entry.set.id}
              entry={entry}
              onExtend={() => openForm(entry.set)}
              onDelete={() => remove(entry.set)}
            />
          ))}
        </ul>
      )}
      {outcome && (
        <p className={outcome.ok ? undefined : "problem"} role="alert">
          {outcome.wording(messages, locale)}
        </p>
      )}
      <div className="dialog-actions">
        <Button className="button primary" autoFocus onPress={() => openForm()}>
          {messages.house.newSet}
        </Button>
        <FileTrigger onSelect={(picked) => picked?.[0] && take(picked[0])}>
          <Button className="button">{messages.house.import}</Button>
        </FileTrigger>
        <button type="button" className="button" onClick={() => exportHouseStyle(workspace)}>
          {messages.house.export}
        </button>
      </div>
      <p className="note">{messages.house.sharingNote}</p>
      <WordListEditor />
    </>
  );
}
