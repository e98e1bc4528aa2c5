import fc from "fast-check";
import { expect, it } from "vitest";
import { SearchedText } from "./searched-text.ts";

const words = (maxLength: number) =>
  fc.string({ unit: fc.constantFrom("0", "1", "円"), minLength: 1, maxLength, size: "max" });

it("finds what a pattern would, however often it is searched", () => {
  fc.assert(
    fc.property(words(200), fc.array(words(6), { minLength: 200, maxLength: 200 }), (text, searches) => {
      const searched = new SearchedText(text);
      expect(searches.map((sought) => searched.find(sought))).toEqual(
        searches.map((sought) => Array.from(text.matchAll(new RegExp(sought, "g")), ({ index }) => index)),
      );
    }),
    { numRuns: 20 },
  );
});
