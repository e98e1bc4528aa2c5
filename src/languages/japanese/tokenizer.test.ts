import fc from "fast-check";
import { expect, it } from "vitest";
import { loadAsset } from "../../../test/engine.ts";
import { loadKuromoji, tokenAt } from "../../../tools/kuromoji.ts";
import { loadTokenizer } from "./tokenizer.ts";

const PIECES =
  "港長 は、 船舶 を 止めさせる ことができる。 ミナトクン 山田 太郎 αβ é ＡＢ x1 　 三十 鬱 ｶ".split(" ");

it("finds the same words as kuromoji, with the same grammar", async () => {
  const [kuromoji, ours] = await Promise.all([loadKuromoji(), loadTokenizer(loadAsset)]);
  const words = kuromoji.token_info_dictionary;
  const entries = Object.values(words.target_map).flat();
  const word = fc.nat(entries.length - 1).map((i) => tokenAt(words, entries[i]).surface_form);
  const character = fc.integer({ min: 1, max: 0xd7ff }).map((code) => String.fromCharCode(code));
  const texts = fc.string({ unit: fc.oneof(fc.constantFrom(...PIECES), word, character), maxLength: 20 });
  fc.assert(
    fc.property(texts, (text) => {
      expect(kuromoji.tokenize(text)).toMatchObject(ours.tokenize(text));
    }),
    { numRuns: 1000 },
  );
}, 60_000);

it("tells which forms it lists, and which of two readings is likelier", async () => {
  const dictionary = await loadTokenizer(loadAsset);
  expect(["判決", "認め", "判決す", ""].map((word) => dictionary.has(word))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(dictionary.cost("身がちぢまる")).toBeLessThan(dictionary.cost("身がちぢ。"));
});
