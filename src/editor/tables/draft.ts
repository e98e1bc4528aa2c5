// An edit that knows in which cell each line ends up. Mapping the layout through a change can only guess that.

import type { EditorState, TransactionSpec } from "@codemirror/state";
import { sumBy } from "es-toolkit/math";
import { layoutOfLines } from "../../files/layout.ts";
import type { Edit } from "../../text/edit.ts";
import type { LineLayout } from "../../text/layout.ts";
import type { Range } from "../../text/range.ts";
import { layoutOf, settingLayout } from "../law-link.ts";

/** A line as it is to be: stretches of the present text, and new words. */
export interface DraftLine extends Omit<LineLayout, "line"> {
  readonly parts: readonly (Range | string)[];
}

/** A place in a draft: the end of a line, less some characters. */
export interface Caret {
  readonly line: DraftLine;
  readonly beforeEnd?: number;
}

/** The document's lines as they are. The index of each is one less than its number. */
export function draftOf(state: EditorState): DraftLine[] {
  const marks = new Map(layoutOf(state).map(({ line, ...others }) => [line, others]));
  const lines: DraftLine[] = [];
  let from = 0;
  for (const { length } of state.doc.iterLines()) {
    lines.push({ ...marks.get(lines.length), parts: [{ from, to: from + length }] });
    from += length + 1;
  }
  return lines;
}

export const draftLineText = (state: EditorState, { parts }: DraftLine) =>
  parts.map((part) => (typeof part === "string" ? part : state.sliceDoc(part.from, part.to))).join("");

export const lengthOf = ({ parts }: DraftLine) =>
  sumBy(parts, (part) => (typeof part === "string" ? part.length : part.to - part.from));

/** The edits between the stretches that a draft keeps. One that it has moved up is written anew. */
function editsOf(state: EditorState, lines: readonly DraftLine[]): Edit[] {
  const edits: Edit[] = [];
  let [kept, insert] = [0, ""];
  function keep({ from, to }: Range): void {
    const old = state.sliceDoc(kept, from);
    const skipped = Number(old.startsWith("\n") && insert.startsWith("\n"));
    if (old !== insert) edits.push({ from: kept + skipped, to: from, insert: insert.slice(skipped) });
    [kept, insert] = [to, ""];
  }
  for (const [i, { parts }] of lines.entries()) {
    if (i > 0) insert += "\n";
    for (const part of parts) {
      if (typeof part === "string") insert += part;
      else if (part.from < kept) insert += state.sliceDoc(part.from, part.to);
      else keep(part);
    }
  }
  keep({ from: state.doc.length, to: state.doc.length });
  return edits;
}

/** The change that gives the document these lines, with their layout. */
export function commit(
  state: EditorState,
  lines: readonly DraftLine[],
  caret: Caret | undefined,
): TransactionSpec {
  const changes = state.changes(editsOf(state, lines));
  const doc = changes.apply(state.doc);
  const index = caret ? lines.indexOf(caret.line) : -1;
  return {
    changes,
    effects: settingLayout(layoutOfLines(lines), doc),
    ...(index >= 0 && { selection: { anchor: doc.line(index + 1).to - (caret?.beforeEnd ?? 0) } }),
    scrollIntoView: true,
  };
}
