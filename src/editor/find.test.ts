import { getSearchQuery, SearchQuery, setSearchQuery } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { expect, it } from "vitest";
import { findAndReplace } from "./find.ts";

it.each([
  ["1", "1１①⑴¹", ["1", "１"]],
  ["①", "1１①", ["①"]],
  ["カ", "ガカｶ㋕", ["カ", "ｶ"]],
  ["ガ", "ガカｶﾞ", ["ガ", "ｶﾞ"]],
  ["m2", "m²㎡ｍ２", ["ｍ２"]],
  ["sud", "súd SUD suď", ["SUD"]],
  ["súd", "su\u0301d Súd sud", ["su\u0301d", "Súd"]],
  ["§ 5", "§\u00a05 §　５", ["§\u00a05", "§　５"]],
  ["。\\n", "甲。\n乙。", ["。\n"]],
])("finds %s in %j as whole characters of any width", (search, doc, expected) => {
  const asked = new SearchQuery({ search });
  const { state } = EditorState.create({ doc, extensions: findAndReplace }).update({
    effects: setSearchQuery.of(asked),
  });
  const matches = { [Symbol.iterator]: () => getSearchQuery(state).getCursor(state) };
  expect([...matches].map(({ from, to }) => doc.slice(from, to))).toEqual(expected);
  expect(getSearchQuery(state).eq(asked)).toBe(true);
});
