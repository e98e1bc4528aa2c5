import fc from "fast-check";
import { expect, it } from "vitest";
import { findAll } from "./find-all.ts";

it("finds what matchAll finds, empty matches and two-unit characters too", () => {
  const texts = fc.string({ unit: fc.constantFrom("あ", "い", "𠮷", "、") });
  const patterns = fc.constantFrom(/あ+/g, /(?=あ)/g, /(い)?/g, /い*/gu, /(?<=あ)./gu, /^|$/g);
  fc.assert(
    fc.property(texts, patterns, (text, pattern) => {
      const plain = (matches) => matches.map((match) => [match.index, ...match]);
      expect(plain(findAll(text, pattern))).toEqual(plain([...text.matchAll(pattern)]));
    }),
  );
});

it("refuses a pattern that would match the same place for ever", () => {
  expect(() => findAll("あ", /あ/)).toThrow("not global");
});
