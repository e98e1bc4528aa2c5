import { type FormEvent, useEffect, useId, useMemo, useState } from "react";
import { matterOf } from "../../editor/cards.ts";
import type { Finding } from "../../editor/findings.ts";
import { notesOf } from "../../editor/remarks.ts";
import { openFindings } from "../../editor/shown-findings.ts";
import { isChecked } from "../../editor/unchecked.ts";
import { EXTRAS, type Inventory } from "../../files/file.ts";
import { listOmissions } from "../../files/wording.ts";
import { useEditorState, useLocale, useObserved, useWorkspace } from "../hooks.ts";
import type { WordExportKind } from "../workspace/files.ts";
import { type Item, ItemGroup, ItemRow, Submit, useWording } from "./contents.tsx";
import { commentOn, sentBeforeIn } from "./finding-comment.ts";

const FINDING_GROUPS = ["substance", "style", "sentBefore"] as const;

/** What the user may add to the file, under their own name. */
const ADDITIONS = ["tracked", ...FINDING_GROUPS, "notes"] as const;

type Choice = (typeof ADDITIONS)[number] | (typeof EXTRAS)[number];

/** Nothing is added but what the export's name says. A file that goes back to its author keeps what it came with. */
const TICKED_AT_FIRST: Readonly<Record<WordExportKind, readonly Choice[]>> = {
  saveWord: [],
  saveTracked: ["tracked", ...EXTRAS],
  saveCommented: ["substance", "style", ...EXTRAS],
};

/** It is taken again if another tab changes the document under the dialog. */
function useInventory(): Inventory | "working" | "fileFailed" {
  const { files } = useWorkspace();
  const doc = useEditorState((state) => state.doc);
  const [taken, setTaken] = useState<{ doc: unknown; inventory: Inventory | "fileFailed" }>();
  useEffect(() => {
    let isWanted = true;
    const keep = (inventory: Inventory | "fileFailed") => isWanted && setTaken({ doc, inventory });
    files.takeInventory().then(keep, () => keep("fileFailed"));
    return () => {
      isWanted = false;
    };
  }, [files, doc]);
  return taken?.doc === doc ? taken.inventory : "working";
}

function Signature() {
  const wording = useWording();
  const { author } = useWorkspace().files;
  const helpId = useId();
  return (
    <div>
      <label className="field">
        {wording.name}
        <input
          value={useObserved(author)}
          placeholder="Yomiawase"
          aria-describedby={helpId}
          autoComplete="off"
          spellCheck={false}
          onChange={({ target }) => {
            author.value = target.value;
          }}
        />
      </label>
      <p id={helpId} className="note">
        {wording.nameHelp}
      </p>
    </div>
  );
}

/** Lists all that a Word file can hold besides the visible text. A clean one holds none of it. */
export function WordExport({ kind, onDone }: { kind: WordExportKind; onDone(): void }) {
  const [wording, locale] = [useWording(), useLocale()];
  const { files } = useWorkspace();
  const state = useEditorState((all) => all);
  const taken = useInventory();
  const inventory = typeof taken === "string" ? undefined : taken;
  const [ticked, setTicked] = useState(TICKED_AT_FIRST[kind]);
  const isClean = kind === "saveWord";
  const notes = notesOf(state);
  const groups = useMemo(() => {
    const wasSent = sentBeforeIn(state);
    const grouped: Record<(typeof FINDING_GROUPS)[number], Finding[]> = {
      substance: [],
      style: [],
      sentBefore: [],
    };
    for (const one of isClean ? [] : state.facet(openFindings))
      grouped[wasSent(one) ? "sentBefore" : matterOf(one)].push(one);
    return grouped;
  }, [state, isClean]);

  /** Undefined if the document has no such thing. */
  function describe(choice: Choice): Item | undefined {
    const item = wording.items[choice];
    const counted = ({ length }: readonly unknown[]) => (length > 0 ? { ...item, count: length } : undefined);
    switch (choice) {
      case "tracked":
        return inventory?.deleted && { ...item, quotes: inventory.deleted };
      case "substance":
      case "style":
      case "sentBefore":
        return counted(groups[choice]);
      case "notes":
        return notes.length > 0
          ? { ...item, count: notes.length, quotes: notes.map(({ text }) => text) }
          : undefined;
      default:
        return inventory?.extras[choice] && { ...item, quotes: inventory.extras[choice] };
    }
  }

  const isOn = (choice: Choice) => ticked.includes(choice);

  function row(choice: Choice) {
    const item = describe(choice);
    if (!item) return undefined;
    if (isClean) return <ItemRow key={choice} item={{ label: item.label }} />;
    const onChange = (isTicked: boolean) =>
      setTicked(isTicked ? [...ticked, choice] : ticked.filter((other) => other !== choice));
    return <ItemRow key={choice} item={item} choice={{ isOn: isOn(choice), onChange }} />;
  }

  function save(event: FormEvent) {
    event.preventDefault();
    const text = state.doc.toString();
    const findings = FINDING_GROUPS.filter(isOn).flatMap((group) => groups[group]);
    const comments = [
      ...findings.map((one) => commentOn(text, one, locale)),
      ...(isOn("notes") ? notes : []),
    ];
    const without = EXTRAS.filter((extra) => !isOn(extra));
    files.saveWord({ changes: isOn("tracked") ? "tracked" : "plain", comments, without }, findings);
    onDone();
  }

  const { unshown = [], unprinted = [] } = inventory ?? {};
  const isWaiting = !isChecked(state) && FINDING_GROUPS.some(isOn);
  return (
    <form className="stack" onSubmit={save}>
      <p>{isClean ? wording.holds.clean : wording.holds.review}</p>
      {isClean ? (
        <ItemGroup title={wording.leftOut}>{[...ADDITIONS, ...EXTRAS].map(row)}</ItemGroup>
      ) : (
        <>
          <ItemGroup title={wording.added}>{ADDITIONS.map(row)}</ItemGroup>
          <ItemGroup title={wording.kept}>{EXTRAS.map(row)}</ItemGroup>
        </>
      )}
      <ItemGroup title={wording.alwaysKept}>
        {unshown.length > 0 && <ItemRow item={{ label: listOmissions(unshown, locale) }} />}
        {unprinted.length > 0 && <ItemRow item={{ label: wording.unprinted, quotes: unprinted }} />}
      </ItemGroup>
      {ADDITIONS.some((choice) => isOn(choice) && describe(choice)) ? (
        <Signature />
      ) : (
        <p className="note">{wording.unsigned}</p>
      )}
      <Submit
        label={wording.save}
        waitsFor={typeof taken === "string" ? taken : isWaiting ? "stillChecking" : undefined}
      />
    </form>
  );
}
