import type { EditorState } from "@codemirror/state";

/** About as much as anyone reads in a side panel. */
export const MAX_SELECTED = 10_000;

/** The whole paragraphs that the selection reaches into, as one text; undefined if that is too long. */
export function selectedText({ doc, selection: { main } }: EditorState): string | undefined {
  const { from } = doc.lineAt(main.from);
  // A selection that ends with a line end does not reach into the next paragraph.
  const { to } = doc.lineAt(main.empty ? main.to : main.to - 1);
  return to - from > MAX_SELECTED ? undefined : doc.sliceString(from, to);
}
