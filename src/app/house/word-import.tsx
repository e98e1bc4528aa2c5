import { type FormEvent, useEffect, useMemo, useState } from "react";
import { ENCODINGS, type Encoding } from "../../files/encodings.ts";
import { problemWithSize } from "../../files/limits.ts";
import type { Problem } from "../../files/problem.ts";
import { describeProblem } from "../../files/wording.ts";
import { MAX_WORDS, type ReadWords } from "../../storage/house-words.ts";
import { readPrhWords } from "../../storage/prh-words.ts";
import {
  type ColumnRole,
  planSheet,
  ROLES,
  readSheet,
  type SheetPlan,
  type SheetRow,
  swapSides,
  wordsInSheet,
} from "../../storage/sheet-words.ts";
import { withFileWorker } from "../../worker/file-worker.ts";
import { Select } from "../controls/select.tsx";
import { useLocale, useMessages, useWorkspace } from "../hooks.ts";
import type { ImportOutcome } from "./sharing.ts";
import { IMPORT_WORDING } from "./wording.ts";

const MOST_SHOWN = 100;
const MOST_COLUMNS = 12;
const MOST_HEADING_ROWS = 10;
const LONGEST_SAMPLE = 16;

export const isWordList = ({ name }: File) => /\.(?:ya?ml|csv|tsv|txt)$/i.test(name);

interface Decoded {
  readonly text: string;
  readonly encoding: Encoding | undefined;
  readonly problem?: Problem | undefined;
}

/** Read as a document is, since Excel saves in the encoding of its region. Of two readings, the first is shown. */
function decode(file: File, chosen: Encoding | undefined): Promise<Decoded> {
  return withFileWorker(async ({ openFile }) => {
    const tooLarge = problemWithSize(file.size);
    if (tooLarge) return { text: "", encoding: chosen, problem: tooLarge };
    const bytes = new Uint8Array(await file.arrayBuffer());
    const read = await openFile(bytes, { encoding: chosen });
    if (read.ok) return read;
    const { problem } = read;
    const encoding = problem.kind === "ambiguousEncoding" ? problem.readings[0]?.encoding : chosen;
    const again = encoding === chosen ? read : await openFile(bytes, { encoding });
    return { text: again.ok ? again.text : "", encoding, problem };
  });
}

function PlanControls({
  rows,
  plan,
  onChange,
}: {
  rows: readonly SheetRow[];
  plan: SheetPlan;
  onChange(plan: SheetPlan): void;
}) {
  const [wording, { words }] = [IMPORT_WORDING[useLocale()], useMessages().house];
  const { firstRow, roles } = plan;
  const sample = (cells: SheetRow) => cells.filter(Boolean).join(" ").slice(0, LONGEST_SAMPLE);
  const starts = rows.slice(0, Math.max(MOST_HEADING_ROWS, firstRow + 1));
  const nameOfColumn = (column: number) =>
    `${String.fromCharCode(65 + column)} ${sample([rows[Math.max(0, firstRow - 1)]?.[column] ?? ""])}`;
  return (
    <>
      <Select
        label={wording.firstRow}
        value={String(firstRow)}
        options={starts.map((row, i) => [String(i), sample(row)] as const)}
        onChange={(row) => onChange({ roles, firstRow: Number(row) })}
      />
      <fieldset className="field-row" aria-label={wording.columns}>
        {roles.slice(0, MOST_COLUMNS).map((role, column) => (
          <Select<ColumnRole | undefined>
            key={nameOfColumn(column)}
            label={nameOfColumn(column)}
            value={role}
            options={[...ROLES.map((one) => [one, words[one]] as const), [undefined, wording.unused]]}
            onChange={(chosen) => onChange({ firstRow, roles: roles.with(column, chosen) })}
          />
        ))}
        <button
          type="button"
          className="button"
          onClick={() => onChange({ firstRow, roles: swapSides(roles) })}
        >
          {wording.swap}
        </button>
      </fieldset>
    </>
  );
}

function Preview({ words, skipped }: ReadWords) {
  const [wording, messages] = [IMPORT_WORDING[useLocale()], useMessages().house];
  return (
    <>
      {skipped.length > 0 && (
        <details>
          <summary className="problem">{wording.skipped(skipped.length)}</summary>
          <p className="remark-text">{skipped.slice(0, MOST_SHOWN).join("\n")}</p>
        </details>
      )}
      {words.length > 0 && (
        <table className="word-preview">
          <thead>
            <tr>
              {ROLES.map((role) => (
                <th key={role}>{messages.words[role]}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {words.slice(0, MOST_SHOWN).map(({ wrong, right, note, deletes }) => (
              <tr key={wrong}>
                <td>{wrong}</td>
                <td>{deletes ? wording.deletes : right}</td>
                <td>{note}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {words.length > MOST_SHOWN && <p className="note">{wording.more(words.length - MOST_SHOWN)}</p>}
    </>
  );
}

/** Shows what was read from a list of words, and lets the user correct the reading before anything is stored. */
export function WordImport({ file, onDone }: { file: File; onDone(outcome?: ImportOutcome): void }) {
  const [locale, messages] = [useLocale(), useMessages()];
  const wording = IMPORT_WORDING[locale];
  const { houseWords } = useWorkspace();
  const [encoding, setEncoding] = useState<Encoding>();
  const [decoded, setDecoded] = useState<Decoded>();
  const [chosenPlan, setPlan] = useState<SheetPlan>();
  useEffect(() => {
    let isWanted = true;
    const show = (next: Decoded) => isWanted && setDecoded(next);
    decode(file, encoding).then(show, () => show({ text: "", encoding, problem: { kind: "damaged" } }));
    return () => {
      isWanted = false;
    };
  }, [file, encoding]);
  const { text = "", problem } = decoded ?? {};
  const rows = useMemo(() => (/\.ya?ml$/i.test(file.name) ? undefined : readSheet(text)), [file, text]);
  const plan = useMemo(() => rows && (chosenPlan ?? planSheet(rows)), [rows, chosenPlan]);
  const read = useMemo(
    () => (rows && plan ? wordsInSheet(rows, plan) : readPrhWords(text)),
    [rows, plan, text],
  );
  if (!decoded) return <p role="status">{messages.house.reading}</p>;

  const { added, changed, outdated } = houseWords.compare(read.words);
  const isTooLong = houseWords.entries.value.length + added.length - outdated.length > MAX_WORDS;
  const counts = [added.length, changed.length, read.words.length - added.length - changed.length] as const;
  const complaint = problem
    ? describeProblem(problem, locale)
    : (isTooLong && messages.house.words.tooMany(MAX_WORDS)) ||
      (read.words.length === 0 && wording.noneFound);

  function store(event: FormEvent) {
    event.preventDefault();
    houseWords.put([...added, ...changed], outdated).then(
      () =>
        onDone({
          ok: true,
          wording: (_, now) => `${IMPORT_WORDING[now].imported} ${IMPORT_WORDING[now].counts(...counts)}`,
        }),
      () => onDone({ ok: false, wording: ({ house }) => house.notStored }),
    );
  }

  return (
    <form className="stack" onSubmit={store}>
      <p>{wording.intro(file.name)}</p>
      <Select<Encoding | undefined>
        label={messages.encoding}
        value={decoded.encoding}
        options={[
          ...(decoded.encoding ? [] : [[undefined, "—"] as const]),
          ...ENCODINGS.map((name) => [name, name] as const),
        ]}
        onChange={(other) => {
          setEncoding(other);
          setPlan(undefined);
        }}
      />
      {rows && plan && rows.length > 0 && <PlanControls rows={rows} plan={plan} onChange={setPlan} />}
      {complaint && (
        <p className="problem" role="alert">
          {complaint}
        </p>
      )}
      <Preview {...read} />
      <div className="dialog-actions pinned">
        <p className="note" role="status">
          {wording.counts(...counts)}
        </p>
        <button type="button" className="button" onClick={() => onDone()}>
          {messages.cancel}
        </button>
        <button type="submit" className="button primary" disabled={isTooLong || read.words.length === 0}>
          {wording.import(read.words.length)}
        </button>
      </div>
    </form>
  );
}
