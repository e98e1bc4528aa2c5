import fc from "fast-check";
import { expect, it } from "vitest";
import { CharacterSets, intersect, writeSets } from "./character-sets.ts";

const character = fc.constantFrom(..."(aあんア一縁鿿");
const key = fc.string({ unit: character, minLength: 2, maxLength: 2 });
const inOrder = (characters) => [...new Set(characters)].sort().join("");

it("gives back the set that was written for a key, and none for another key", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(key, character), { size: "large" }), key, (members, asked) => {
      const expected = members.filter(([key]) => key === asked).map(([, member]) => member);
      expect(new CharacterSets(writeSets(members)).get(asked)).toBe(inOrder(expected));
    }),
  );
});

it("intersects two sets", () => {
  fc.assert(
    fc.property(fc.array(character), fc.array(character), (a, b) => {
      expect(intersect(inOrder(a), inOrder(b))).toBe(inOrder(a.filter((member) => b.includes(member))));
    }),
  );
});
