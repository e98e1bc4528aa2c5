import { redo, undo } from "@codemirror/commands";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { run } from "../../test/editor.ts";
import { opened, saved } from "../../test/files/files.ts";
import { p, row, table, wordFile } from "../../test/files/word.ts";
import { Law, type Source } from "../law/index.ts";
import { EMPTY_CONTENT } from "../storage/content.ts";
import { contentOf, documentState } from "./document-state.ts";
import { sourceOf } from "./law-link.ts";

const TEXT = "前文\n長傘\n百円\n後文";
const layout = [0, 1].map((column) => ({ line: column + 1, cell: { table: 0, row: 0, column } }));

it.each([
  ["a line added before the table", { from: 2, to: 2, insert: "\n新規" }, ["長傘", "百円"]],
  ["a line added at its start", { from: 3, to: 3, insert: "新規\n" }, ["長傘", "百円"]],
  ["a line added after it", { from: 8, to: 8, insert: "\n新規" }, ["長傘", "百円"]],
  ["a line added inside it", { from: 5, to: 5, insert: "\n新規" }, ["長傘", "新規", "百円"]],
  ["a cell retyped", { from: 3, to: 5, insert: "杖" }, ["杖", "百円"]],
  ["the table deleted", { from: 2, to: 8, insert: "" }, []],
])("keeps the same lines as cells in the worker and in storage after %s", (_, edit, cells) => {
  const cellsOf = ({ lines }: Law) => lines.filter(({ role }) => role === "cell").map(({ text }) => text);
  const law = new Law(TEXT, { layout });
  law.update([{ edits: [edit] }]);
  const stored = contentOf(
    documentState({ ...EMPTY_CONTENT, text: TEXT, layout }).update({ changes: edit }).state,
  );
  expect(cellsOf(law)).toEqual(cells);
  expect(cellsOf(new Law(stored.text, stored))).toEqual(cells);
});

it.each([
  ["another cell", 4],
  ["the body", 5],
])("leaves the cells where they are when the words of one move to an empty line of %s", (_, at) => {
  const law = new Law("前文\n長傘\n\n", { layout });
  law.update([
    { edits: [{ from: 3, to: 5, insert: "" }] },
    { edits: [{ from: at, to: at, insert: "長傘" }] },
  ]);
  expect(law.layout).toEqual(layout);
});

it("has the cells and anchors again when their deletion is undone, and not when it is redone", () => {
  const anchors = [{ kind: "footnote", number: 1, at: 4 }] as const;
  const start = documentState({ ...EMPTY_CONTENT, text: TEXT, layout, anchors });
  const undone = run(start.update({ changes: { from: 1, to: 10 } }).state, undo);
  expect(contentOf(undone)).toMatchObject({ layout, anchors });
  expect(sourceOf(run(undone, redo)).layout).toEqual([]);
});

it("marks no line of a text that is pasted over the whole", () => {
  const start = documentState({ ...EMPTY_CONTENT, text: TEXT, layout });
  const { state } = start.update({ changes: { from: 0, to: TEXT.length, insert: "題名\n本文" } });
  expect(sourceOf(state).layout).toEqual([]);
});

describe("what is typed in a cell stays in that cell, in the editor and in the Word file", () => {
  const CELLS = ["区分", "", "", "午前", "", "", "午前", "百円", "備考"];
  const rows = [0, 3, 6].map((first) => row(CELLS.slice(first, first + 3).map((text) => p(text))));
  const file = wordFile(p("前文") + table(...rows) + p("後文"));

  function cellsOf({ text, layout = [] }: Source): string[] {
    const lines = text.split("\n");
    return CELLS.map((_, i) =>
      layout
        .filter(({ cell }) => cell && 3 * cell.row + cell.column === i)
        .map(({ line }) => lines[line])
        .join("\n"),
    );
  }

  // A line end at the very start or end of the table puts a line outside it, so those two places are left alone.
  const edit = fc.record({
    cell: fc.nat(CELLS.length - 1),
    offset: fc.nat(9),
    deleted: fc.nat(3),
    insert: fc.constantFrom("", "\n", "午前", "円\n", "\n円"),
  });

  it.each(["tracked", "plain"] as const)("with %s changes", async (changes) => {
    const original = await opened(file);
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { maxLength: 5 }), async (edits) => {
        let state = documentState({ ...EMPTY_CONTENT, text: original.text, layout: original.layout });
        const cells = [...CELLS];
        for (const { cell, offset, deleted, insert } of edits) {
          const text = cells[cell] ?? "";
          const [least, most] = [Number(cell === 0), text.length - Number(cell === CELLS.length - 1)];
          const from = Math.max(least, offset % (most + 1));
          const to = Math.min(most, from + deleted);
          const start = ["前文", ...cells.slice(0, cell), ""].join("\n").length;
          state = state.update({ changes: { from: start + from, to: start + to, insert } }).state;
          cells[cell] = text.slice(0, from) + insert + text.slice(to);
        }
        const { text, layout } = sourceOf(state);
        expect(cellsOf({ text, layout })).toEqual(cells);
        const { bytes } = await saved(file, text, { changes, layout });
        expect(cellsOf(await opened(bytes))).toEqual(cells);
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});
