import { redo, undo } from "@codemirror/commands";
import type { StateCommand } from "@codemirror/state";
import fc from "fast-check";
import { expect, it } from "vitest";
import { EMPTY_CONTENT } from "../storage/content.ts";
import { contentOf, documentState } from "./document-state.ts";
import { pastedOver, pastedVersion } from "./pasted-version.ts";

const PASTED = "第一条　市長は、傘を貸し出す。\n第二条　傘は、七日以内に返さなければならない。";

function pasted() {
  const editor = {
    state: documentState(EMPTY_CONTENT).update({ changes: { from: 0, insert: PASTED } }).state,
    dispatch({ state }: Parameters<Parameters<StateCommand>[0]["dispatch"]>[0]) {
      editor.state = state;
    },
    type(from: number, to: number, insert: string, userEvent = "input.type") {
      editor.dispatch(editor.state.update({ changes: { from, to, insert }, userEvent }));
    },
  };
  return editor;
}

it("knows the pasted text through edits and reloads", () => {
  const step = fc.record({
    at: fc.nat(20),
    length: fc.nat(2),
    insert: fc.constantFrom("、", "\n", "日傘"),
    reloads: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 8 }), (steps) => {
      const editor = pasted();
      for (const { at, length, insert, reloads } of steps) {
        editor.type(at, at + length, insert);
        if (reloads) editor.state = documentState(contentOf(editor.state));
      }
      expect(pastedVersion(editor.state)?.text).toBe(PASTED);
    }),
  );
});

it("starts again with another paste, unless that is undone", () => {
  const editor = pasted();
  editor.type(4, 6, "町長", "input");
  editor.type(0, PASTED.length, "別の条例", "input.paste");
  expect(pastedVersion(editor.state)).toBeUndefined();
  editor.type(4, 4, "案");
  const texts = [undo, redo].map((command) => command(editor) && pastedVersion(editor.state)?.text);
  expect(texts).toEqual([PASTED, "別の条例"]);
});

it.each([
  ["at once", [], PASTED.replace("七日", "十日"), PASTED],
  ["after deleting it", [""], PASTED.replace("七日", "十日"), PASTED],
  ["after typing a space over it", ["　"], PASTED.replace("七日", "十日"), PASTED],
  [
    "after deleting it to make room for another",
    [""],
    "会議は、会長が招集する。会長は、委員が互選する。",
    undefined,
  ],
  ["after cutting it, unchanged", [""], PASTED, undefined],
  ["after deleting it and typing it again", ["", `${PASTED}。`], PASTED, `${PASTED}。`],
])("knows what a text is pasted over %s", (_, steps, insert, expected) => {
  const editor = pasted();
  for (const text of steps) editor.type(0, editor.state.doc.length, text);
  const { state } = editor.state.update({ selection: { anchor: 0, head: editor.state.doc.length } });
  const paste = state.update(state.replaceSelection(insert), { userEvent: "input.paste" });
  expect(pastedOver(paste)?.doc.toString()).toBe(expected);
});

it("has none for a text that was typed here", () => {
  const editor = pasted();
  editor.type(0, PASTED.length, "第");
  for (const letter of "一条　傘を貸す。")
    editor.type(editor.state.doc.length, editor.state.doc.length, letter);
  expect(pastedVersion(editor.state)).toBeUndefined();
});
