import fc from "fast-check";
import { expect, it } from "vitest";
import { writeYen, yenIn } from "./amounts.ts";

it.each([
  ["金２３０万円と1,200円", [2_300_000, 1200]],
  ["一億二千万三百円、5千円、二〇〇万円", [120_000_300, 5000, 2_000_000]],
  ["円満な1.5万円と万円", []],
])("reads the sums of %j", (text, values) => {
  expect(yenIn(text).map(({ value }) => value)).toEqual(values);
});

it("reads what it writes", () => {
  fc.assert(fc.property(fc.nat(1e15), (value) => yenIn(writeYen(value))[0]?.value === value));
});
