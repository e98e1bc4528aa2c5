import { describe, expect, it } from "vitest";
import type { EnglishDraft, Piece } from "../../../src/english/draft.ts";
import { placementsOf } from "./placement.ts";
import { ribes } from "./ribes.ts";
import { gainInterval, MEASURES, scoreOf } from "./scores.ts";

describe("BLEU", () => {
  const bleuOf = (draft: string, reference: string) => MEASURES.BLEU([scoreOf(draft, reference)]);

  it("is the geometric mean of the clipped precisions", () => {
    const precisions = (5 / 6) * (4 / 5) * (3 / 4) * (2 / 3);
    expect(bleuOf("a b c d e a", "A b c d e f")).toBeCloseTo(100 * precisions ** 0.25);
  });

  it("penalises a short draft", () => {
    expect(bleuOf("a b c d", "a b c d e f")).toBeCloseTo(100 * Math.exp(1 - 6 / 4));
  });
});

describe("RIBES", () => {
  it.each([
    ["a b c d", "a b c d", 100],
    ["d c b a", "a b c d", 0],
    ["c d a b", "a b c d", (100 * 2) / 6],
    ["a b x y", "a b c d", 100 * 0.5 ** 0.25],
    ["a b", "a b c d", 100 * Math.exp(-0.1)],
    ["the b of the a", "the a of the b", (100 * 2) / 10],
    ["", "a b", 0],
  ])("of %j against %j is %d", (draft, reference, expected) => {
    expect(ribes(draft.split(" ").filter(Boolean), reference.split(" "))).toBeCloseTo(expected);
  });
});

describe("the bootstrap interval", () => {
  const scores = (values: readonly number[]) => values.map((ribes) => ({ counts: [], ribes }));
  const first = Array.from({ length: 100 }, (_, i) => i);

  it("is a point when every sentence gains the same", () => {
    const interval = gainInterval(MEASURES.RIBES, scores(first), scores(first.map((value) => value + 2)));
    expect(interval).toEqual([expect.closeTo(2), expect.closeTo(2)]);
  });

  it("spans two standard errors on either side of no gain", () => {
    const second = first.map((value) => value + (value % 2 ? 10 : -10));
    const interval = gainInterval(MEASURES.RIBES, scores(first), scores(second));
    expect(interval).toEqual([expect.closeTo(-1.96, 0), expect.closeTo(1.96, 0)]);
  });
});

describe("placement", () => {
  const piece = (english: string, depth: number, at?: number): Piece => ({
    ...{ source: "", untranslated: [], terms: [], doubts: [] },
    ...{ english, depth, at },
  });
  const draft = (outer: string, after: string): EnglishDraft => ({
    ...piece("", 0),
    pieces: [piece(outer, 0), piece("excluding parasols", 1, after.length)],
  });
  const reference = "The city lends umbrellas (except parasols) to residents.";

  it.each([
    ["The city lends an umbrella to residents", "The city lends an umbrella", true, true],
    ["The city lends an umbrella to residents", "The city", false, true],
    ["The city lends a shade to residents", "The city lends a shade", false, false],
  ])("in %j after %j", (outer, after, isRight, isPossible) => {
    expect(placementsOf(draft(outer, after), reference)).toEqual([{ isRight, isPossible }]);
  });
});
