import { expect, it } from "vitest";
import { dropDuplicateFixes } from "./duplicate-fixes.ts";

const TEXT = "公布の日から施工する。";

const suggestion = (rule, severity, ...edits) => ({
  rule,
  severity,
  edits: edits.map(([from, to, insert]) => ({ from, to, insert })),
});

it.each([
  ["a word and its one wrong character", ["warning", [6, 8, "施行"]], ["hint", [7, 8, "行"]], ["first"]],
  ["a hint and a surer duplicate", ["hint", [6, 10, "施行する"]], ["error", [7, 8, "行"]], ["second"]],
  ["two that are as sure", ["warning", [7, 8, "行"]], ["warning", [6, 8, "施行"]], ["first"]],
  [
    "an insertion, and a word rewritten with it",
    ["error", [6, 6, "、"]],
    ["hint", [4, 6, "から、"]],
    ["first"],
  ],
  ["different fixes for one word", ["warning", [6, 8, "施行"]], ["hint", [7, 8, "策"]], ["first"]],
  [
    "a fix, and an insertion inside its word",
    ["hint", [7, 7, "設"]],
    ["warning", [6, 8, "施行"]],
    ["second"],
  ],
  [
    "a fix, and a comma before its word",
    ["hint", [6, 6, "、"]],
    ["warning", [6, 8, "施行"]],
    ["first", "second"],
  ],
  [
    "a fix, and a change of many places",
    ["hint", [0, 2, "告示"], [6, 8, "実施"]],
    ["error", [6, 8, "施行"]],
    ["first", "second"],
  ],
  ["one change in different places", ["hint", [4, 4, "、"]], ["hint", [6, 6, "、"]], ["first", "second"]],
  ["two without a fix", ["error"], ["error"], ["first", "second"]],
])("decides between %s", (_, first, second, kept) => {
  const both = [suggestion("first", ...first), suggestion("second", ...second)];
  expect(dropDuplicateFixes(both, (from, to) => TEXT.slice(from, to)).map(({ rule }) => rule)).toEqual(kept);
});

it("prefers the check of terms to a guess at a typo that is as sure", () => {
  const typo = { ...suggestion("typos/homophone", "warning", [6, 8, "竣工"]), check: "typos" };
  const term = { ...suggestion("terms/nesting", "warning", [6, 8, "施行"]), check: "terms" };
  expect(dropDuplicateFixes([typo, term], (from, to) => TEXT.slice(from, to))).toEqual([term]);
});

it.each([
  ["定めるものほか", [3, 4, "もの"], [5, 5, "の"]],
  ["定めるものほか", [4, 4, "の"], [5, 5, "の"]],
  ["損害金をを支払う", [3, 4, ""], [4, 5, ""]],
])("keeps one of two fixes that mend %s alike from either side", (text, first, second) => {
  const both = [suggestion("first", "warning", first), suggestion("second", "warning", second)];
  expect(dropDuplicateFixes(both, (from, to) => text.slice(from, to))).toHaveLength(1);
});
