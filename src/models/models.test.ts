import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bestChoice, blend, fitBlend } from "./blend.ts";
import { gapKeys, gapOdds, ruleInserts } from "./commas/comma-rule.ts";
import { Counter, readCounts } from "./counts.ts";
import { Grid } from "./grid.ts";
import { decodeModel, encodeModel } from "./model-file.ts";
import { sample } from "./random.ts";
import { Chooser } from "./terms/chooser.ts";
import { fitChooser } from "./terms/fit-chooser.ts";
import { packVarints, unpackVarints } from "./varints.ts";

const stored = (model) => decodeModel(encodeModel(model));

describe("counts", () => {
  const sightings = fc.array(fc.tuple(fc.constantFrom(0, 1, 7, 2 ** 29, 2 ** 30 - 1), fc.nat(2)), {
    maxLength: 40,
  });
  const counterOf = (seen) => {
    const counter = new Counter(3);
    for (const [key, choice] of seen) counter.add(key, choice);
    return counter;
  };

  it("leaving a document out equals never having counted it, stored and pruned", () => {
    const property = fc.property(
      sightings,
      sightings,
      fc.integer({ min: 1, max: 4 }),
      (own, others, minimum) => {
        const without = counterOf([...own, ...others]).without(counterOf(own), minimum);
        const afresh = readCounts(stored(counterOf(others).pack(minimum)));
        for (const [key] of [...own, ...others]) expect(without.get(key)).toEqual(afresh.get(key));
      },
    );
    fc.assert(property);
  });
});

it("whole numbers of any size survive packing", () => {
  const property = fc.property(fc.array(fc.nat(2 ** 32 - 1)), (numbers) => {
    expect([...unpackVarints(packVarints(numbers))]).toEqual(numbers);
  });
  fc.assert(property);
});

it("a fitted blend tempers an overconfident reader", () => {
  const examples = Array.from({ length: 1000 }, (_, i) => ({
    opinions: [[0, 8]],
    choice: Number(i % 10 > 0),
  }));
  expect(blend([[0, 8]], fitBlend(examples, [1], 0.01))[1]).toBeCloseTo(0.9, 2);
});

it("a sample is seeded and repeats no item", () => {
  const items = Array.from({ length: 50 }, (_, i) => i);
  expect(sample(items, 99, 1).toSorted((a, b) => a - b)).toEqual(items);
  expect(sample(items, 5, 1)).toEqual(sample(items, 5, 1));
  expect(sample(items, 5, 1)).not.toEqual(sample(items, 5, 2));
});

describe("fitChooser", () => {
  const placeWith = (left) => ({ left, right: [5], distant: [] });
  const examplesOf = (exampleAt) =>
    Array.from({ length: 240 }, (_, i) => ({
      ...exampleAt(i),
      document: Math.floor(i / 6),
      isHeldOut: i >= 180,
    }));
  const accuracyOf = (judged) =>
    judged.filter(({ opinions, choice }) => bestChoice(opinions[0]) === choice).length / judged.length;

  it("widens its window to reach the word that decides", () => {
    const cue = (choice) => placeWith([1, 2, 3, 4, 5, 6, 7, 100 + choice]);
    const { chooser, heldOut } = fitChooser(
      examplesOf((i) => ({ place: cue(i % 3), choice: i % 3 })),
      { choices: 3, minimumCount: 2 },
    );
    expect(chooser.window).toBe(10);
    expect(accuracyOf(heldOut)).toBe(1);
    expect([0, 1, 2].map((choice) => bestChoice(new Chooser(stored(chooser)).judge(cue(choice))[0]))).toEqual(
      [0, 1, 2],
    );
  });

  it("takes no credit for what only an example's own document knows", () => {
    const ownWord = (i) => ({ place: placeWith([100 + Math.floor(i / 6)]), choice: Math.floor(i / 6) % 2 });
    expect(accuracyOf(fitChooser(examplesOf(ownWord), { choices: 2, minimumCount: 2 }).heldOut)).toBeLessThan(
      0.7,
    );
  });
});

it("the paper's rule inserts where a pair is likely with a comma and unlikely without", () => {
  const pairOf = (left, right) =>
    new Grid(Int32Array.of(0, 0, 1, 0, 0, 0, left, 0, 0, 0, 0, 0, 0, 0, right, 0), 8, 0);
  const counter = new Counter(2);
  const see = (left, right, hasComma, times) => {
    for (let i = 0; i < times; i++)
      for (const key of gapKeys(pairOf(left, right), 0)) counter.add(key, hasComma);
  };
  see(1, 2, 1, 100);
  see(1, 3, 0, 100);
  see(1, 4, 1, 100);
  see(1, 4, 0, 100);
  const inserts = (right) => ruleInserts(gapOdds(pairOf(1, right), 0, counter), { bigram: -3, trigram: -2 });
  expect([2, 3, 4, 9].map(inserts)).toEqual([true, false, false, false]);
});
