import type { Finding } from "../../editor/findings.ts";
import { profile } from "../../editor/profile.ts";
import { applyEdits } from "../../text/edit.ts";
import { shift } from "../../text/range.ts";
import { useEditorState } from "../hooks.ts";

/** Characters of context on each side: about as wide in either script. */
const REACH = { ja: 7, sk: 14 };
const LONGEST = 60;

const shorten = (text: string) => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

function Change({ text, finding: { from, to, edits } }: { text: string; finding: Finding }) {
  // Edits elsewhere in the document are the message's to tell.
  const local = edits.filter((edit) => from <= edit.from && edit.to <= to).map((edit) => shift(edit, -from));
  const replacement = applyEdits(text, local);
  if (text === replacement) return text.length > LONGEST ? shorten(text) : <mark>{text}</mark>;
  if (replacement.startsWith(text)) {
    return (
      <>
        {shorten(text)}
        <ins>{shorten(replacement.slice(text.length))}</ins>
      </>
    );
  }
  return (
    <>
      <del>{shorten(text)}</del>
      {replacement && <ins>{shorten(replacement)}</ins>}
    </>
  );
}

/** The change that a finding proposes, among the words around it. */
export function Excerpt({ finding }: { finding: Finding }) {
  const state = useEditorState((state) => state);
  const language = state.field(profile)?.language ?? "ja";
  const { from, to } = finding;
  const reach = to - from > LONGEST ? 0 : REACH[language];
  const before = state.sliceDoc(Math.max(from - reach, state.doc.lineAt(from).from), from);
  const after = state.sliceDoc(to, to + reach * 4).split("\n")[0];
  return (
    <span className="excerpt" lang={language}>
      <span className="context">
        {before.length === reach ? before.replace(/^\S*\s(?=\S)|^\p{Cs}/u, "") : before}
      </span>
      <Change text={state.sliceDoc(from, to)} finding={finding} />
      <span className="context">{after}</span>
    </span>
  );
}
