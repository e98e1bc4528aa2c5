import fc from "fast-check";
import { expect, it } from "vitest";
import { ROOT, Trie } from "./trie.ts";

it("gives equal sequences one node and different ones another, also after being stored", () => {
  fc.assert(
    fc.property(
      fc.array(fc.array(fc.nat(5), { maxLength: 5 }), { maxLength: 60, size: "max" }),
      (sequences) => {
        const trie = new Trie();
        const nodes = sequences.map((words) => words.reduce((node, word) => trie.add(node, word), ROOT));
        expect(new Set(nodes).size).toBe(new Set(sequences.map(String)).size);
        const stored = Trie.unpack(trie.pack());
        expect(
          sequences.map((words) => words.reduce((node, word) => stored.child(node, word), ROOT)),
        ).toEqual(nodes);
        expect(stored.child(ROOT, 6)).toBe(ROOT);
      },
    ),
  );
});
