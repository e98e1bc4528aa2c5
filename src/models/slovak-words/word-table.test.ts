import fc from "fast-check";
import { expect, it } from "vitest";
import { soundOf, WordTable } from "./word-table.ts";

const word = fc.string({ unit: fc.constantFrom(..."aáAiyýsšŠț"), minLength: 1, maxLength: 3 });

it("finds what a search of the whole list finds", () => {
  fc.assert(
    fc.property(fc.array(word, { maxLength: 60, size: "max" }), word, (words, asked) => {
      const list = words.map((listed, i) => (i % 2 ? `${listed}/flags\n` : `${listed}\n\n`)).join("");
      const table = new WordTable(list.trimEnd());
      const at = table.indexOf(asked.slice(0, 1), asked.slice(1));
      expect(at).toBe(list.search(new RegExp(`^${asked}(?=/|$)`, "m")));
      const lower = asked.toLowerCase();
      expect(table.find(lower, (listed) => listed.toLowerCase()).map((found) => found.word)).toEqual(
        words.filter((listed) => listed.toLowerCase() === lower),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("finds the words that sound alike", () => {
  const table = new WordTable("byť\nbiť\nbit\nbyty\nbôb");
  expect(table.find(soundOf("byt"), soundOf)).toEqual([
    { word: "byť", at: 0 },
    { word: "biť", at: 4 },
    { word: "bit", at: 8 },
  ]);
});
