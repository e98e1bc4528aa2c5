import { Fragment } from "react";
import type { Suggestion } from "../../checks/suggestion.ts";
import { scatteredEdits } from "../../editor/findings.ts";
import { profile } from "../../editor/profile.ts";
import { applyEdits, type Edit } from "../../text/edit.ts";
import { byStart, overlaps, shift } from "../../text/range.ts";
import { useEditorState } from "../hooks.ts";

/** How many characters stand before a change, and what is dropped at a cut: half a character, or half a word. */
const CONTEXT = {
  ja: { reach: 7, cutStart: /^\p{Cs}/u, cutEnd: /\p{Cs}$/u },
  sk: { reach: 16, cutStart: /^\S*\s(?=\S)|^\p{Cs}/u, cutEnd: /(?<=\S) \S*$|\p{Cs}$/u },
};
const LONGEST = 60;

const shorten = (text: string) => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

/** Gives signs for what would show as nothing when it is all that changes: spaces and line breaks. */
export const visible = (text: string) =>
  (/^[\s\p{Cf}]+$/u.test(text) ? text.replace(/[^\n]/gu, "␣") : text).replaceAll("\n", "↵");

type Change = Pick<Suggestion, "from" | "to" | "edits">;

/** The underlined words with the edits in them, and each edit beside them, in the order of the text. */
function partsOf(change: Change): Change[] {
  const { from, to, edits } = change;
  const isInside = (edit: Edit) => from <= edit.from && edit.to <= to;
  // Edits elsewhere in the document have a list of their own.
  const own = scatteredEdits(change).length > 0 ? edits.filter(isInside) : edits;
  const inner = own.filter((edit) => isInside(edit) || overlaps(edit, change));
  const underlined = {
    from: Math.min(from, ...inner.map((edit) => edit.from)),
    to: Math.max(to, ...inner.map((edit) => edit.to)),
    edits: inner,
  };
  const beside = own.filter(
    (edit) => !inner.includes(edit) && edit.to >= from - LONGEST && edit.from <= to + LONGEST,
  );
  return [underlined, ...beside.map((edit) => ({ ...edit, edits: [edit] }))].sort(byStart);
}

function Changed({ text, change: { from, edits } }: { text: string; change: Change }) {
  const local = edits.map((edit) => shift(edit, -from));
  const replacement = applyEdits(text, local);
  if (text === replacement) return text.length > LONGEST ? shorten(text) : <mark>{text}</mark>;
  if (replacement.startsWith(text)) {
    return (
      <>
        {shorten(text)}
        <ins>{visible(shorten(replacement.slice(text.length)))}</ins>
      </>
    );
  }
  return (
    <>
      <del>{visible(shorten(text))}</del>
      {replacement && <ins>{visible(shorten(replacement))}</ins>}
    </>
  );
}

/** A proposed change, among the words around it. `isBrief` gives fewer words after it. */
export function Excerpt({ change, isBrief = false }: { change: Change; isBrief?: boolean }) {
  const state = useEditorState((state) => state);
  const language = state.field(profile)?.language ?? "ja";
  const context = CONTEXT[language];
  const parts = partsOf(change);
  const [from, to] = [parts[0]?.from ?? change.from, parts.at(-1)?.to ?? change.to];
  const reach = to - from > LONGEST ? 0 : context.reach;
  const reachAfter = isBrief ? reach : reach * 2;
  const before = state.sliceDoc(Math.max(from - reach, state.doc.lineAt(from).from), from);
  const [after = ""] = state.sliceDoc(to, to + reachAfter).split("\n");
  return (
    <span className="excerpt" lang={language}>
      <span className="context before">
        <bdi dir="ltr">{before.length === reach ? before.replace(context.cutStart, "") : before}</bdi>
      </span>
      <span className="change">
        {parts.map((part, i) => (
          <Fragment key={`${part.from} ${part.to}`}>
            {state.sliceDoc(parts[i - 1]?.to ?? from, part.from)}
            <Changed text={state.sliceDoc(part.from, part.to)} change={part} />
          </Fragment>
        ))}
      </span>
      <span className="context after">
        {reach > 0 && after.length === reachAfter ? `${after.replace(context.cutEnd, "")}…` : after}
      </span>
    </span>
  );
}
