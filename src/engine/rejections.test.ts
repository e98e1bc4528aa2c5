import { expect, test } from "vitest";
import type { Suggestion } from "../checks/suggestion.ts";
import { type Rejection, rejectedBy, rejectionOf, rejectionOfAllLike } from "./rejections.ts";

const FIRST = "市の区域内において自転車を放置した物は、速やかにこれを引き取らなければならない。";
const SECOND = "前項の規定による命令に正当な理由がなく違反した物には、五万円以下の過料を科する。";
const TEXT = `${FIRST}\n${SECOND}`;

const sliceOf = (text: string) => (from: number, to: number) => text.slice(from, to);

function suggestionsIn(text: string, insert = "者"): Suggestion[] {
  return [...text.matchAll(/物/g)].map(({ index: from }) => ({
    check: "terms",
    rule: "terms/mono",
    severity: "warning",
    from,
    to: from + 1,
    edits: [{ from, to: from + 1, insert }],
    details: {},
  }));
}

const rejectedIn = (text: string, rejection: Rejection, insert?: string) =>
  suggestionsIn(text, insert).map(rejectedBy([rejection], sliceOf(text)));

const [first] = suggestionsIn(TEXT) as [Suggestion];
const rejection = rejectionOf(first, sliceOf(TEXT));

test("a rejection holds in its own place only", () => {
  expect(rejectedIn(TEXT, rejection)).toEqual([true, false]);
});

test.each([
  ["text is put in front", `第一条　${TEXT}`],
  ["the words before it change", TEXT.replace("放置した", "止めた")],
  ["the words after it change", TEXT.replace("速やかに", "直ちに")],
  ["commas change on both sides", TEXT.replace("において", "において、").replace("は、", "は")],
])("a rejection lasts when %s", (_, edited) => {
  expect(rejectedIn(edited, rejection)).toEqual([true, false]);
});

test("a sentence rewritten on both sides is judged anew", () => {
  const edited = TEXT.replace("放置した", "止めた").replace("速やかに", "直ちに");
  expect(rejectedIn(edited, rejection)).toEqual([false, false]);
});

test("rejecting all like one holds everywhere, but not for another replacement", () => {
  const all = rejectionOfAllLike(first, sliceOf(TEXT));
  expect(rejectedIn(TEXT, all)).toEqual([true, true]);
  expect(rejectedIn(TEXT, all, "もの")).toEqual([false, false]);
});
