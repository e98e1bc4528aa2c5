import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { awkwardParagraph } from "../../test/arbitraries.ts";
import { allBrackets, parseBrackets } from "./brackets.ts";
import { MAX_BRACKET_DEPTH } from "./limits.ts";
import { rejoin, split } from "./split.ts";

const bracketsOf = (text) =>
  allBrackets(parseBrackets(text).brackets).map(({ from, to }) => text.slice(from, to));

describe("parseBrackets", () => {
  it.each([
    ["船舶（漁船（小型のもの）を除く。）は", ["（漁船（小型のもの）を除く。）", "（小型のもの）"]],
    ["船舶(漁船を除く。）は", ["(漁船を除く。）"]],
    ["(1)　船舶", []],
    ["（ア）から（ウ）まで及び（十二）、(iv)", []],
    ["平成27年(あ)第703号", []],
    ["ア）　船舶", []],
    ["「船舶（漁船」とあるのは「船舶）」と", []],
    ["船舶（以下「船（小型）」という。）", ["（以下「船（小型）」という。）"]],
    ["podľa písm. a) a b) zákona", []],
    ["dôvod (§ 5 písm. a) zákona) trvá", ["(§ 5 písm. a) zákona)"]],
    ["dôvod (§ 5 písm. a) trvá", ["(§ 5 písm. a)"]],
    ["podľa predpisu12a) (ďalej len „predpis“)", ["(ďalej len „predpis“)"]],
    ["1.) slová „b) obec“", []],
  ])("finds the expressions of %s", (text, expected) => {
    expect(bracketsOf(text)).toEqual(expected);
    expect(parseBrackets(text).unmatched).toEqual([]);
  });

  it.each([
    ["船舶（漁船を除く。は", [2]],
    ["船舶漁船を除く。）は", [8]],
    ["船舶（漁船（小型）を除く。は", [2]],
    ["以下「船という。", [2]],
    ["vec (bicykel vrátil", [4]],
    ["vec bicykel) vrátil", [11]],
  ])("reports the stray mark of %s", (text, expected) => {
    expect(parseBrackets(text).unmatched).toEqual(expected);
  });

  it("stops at the depth limit, and says so", () => {
    const nested = (depth) => `${"（甲".repeat(depth)}${"乙）".repeat(depth)}`;
    expect(parseBrackets(nested(MAX_BRACKET_DEPTH)).isTooDeep).toBe(false);
    expect(parseBrackets(nested(50_000)).isTooDeep).toBe(true);
    expect(bracketsOf(nested(50_000))).toHaveLength(MAX_BRACKET_DEPTH);
  });
});

describe("split", () => {
  const splitWhole = (text) => split(text, { from: 0, to: text.length }, parseBrackets(text).brackets);

  it("takes inner expressions out at every depth", () => {
    expect(splitWhole("船舶（漁船（小型のもの）を除く。）は(1)による。")).toMatchObject({
      outer: "船舶は(1)による。",
      inner: [{ at: 2, outer: "漁船を除く。", inner: [{ at: 2, outer: "小型のもの" }] }],
    });
  });

  it("loses nothing", () => {
    fc.assert(
      fc.property(awkwardParagraph, (text) => rejoin(splitWhole(text)) === text),
      { numRuns: 1000 },
    );
  });
});
