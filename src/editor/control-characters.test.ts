import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { withoutControlCharacters } from "./control-characters.ts";

const change = (doc: string, from: number, to: number, insert: string, userEvent = "input.paste") =>
  EditorState.create({ doc, extensions: withoutControlCharacters(() => {}) }).update({
    changes: { from, to, insert },
    userEvent,
  });

test.each([
  ["control characters", "甲\u0007乙\u0000\t丙\n", "前甲乙\t丙\n後"],
  ["half of a character", "\ud842甲", "前甲後"],
  ["nothing of a rare kanji", "𠮷", "前𠮷後"],
])("a paste loses %s", (_, pasted, text) => {
  const { newDoc, effects } = change("前後", 1, 1, pasted);
  expect(newDoc.toString()).toBe(text);
  expect(effects).toHaveLength(text.includes(pasted) ? 0 : 1);
});

test("one half of a pair may be replaced, and what the text already has stays", () => {
  expect(change("𠮷\u0007", 1, 2, "\udfb6").newDoc.toString()).toBe("\ud842\udfb6\u0007");
});

test("a file that is read again keeps its characters", () => {
  expect(change("", 0, 0, "甲\u0007", "reread").newDoc.toString()).toBe("甲\u0007");
});
