import { promisify } from "node:util";
import fc from "fast-check";
import kuromoji from "kuromoji";
import { expect, it } from "vitest";
import { loadAsset } from "../../../test/engine.ts";
import { loadTokenizer } from "./morphemes.ts";

const PIECES = [
  "港長",
  "は、",
  "船舶",
  "を",
  "止めさせる",
  "ことができる。",
  "ミナトクン",
  "αβ",
  "é",
  "ＡＢ",
  "x1",
  "　",
  "三十",
  "鬱",
  "ｶ",
];

const withoutPositions = (tokens) => tokens.map(({ word_position, ...token }) => token);

it("finds the same words as kuromoji does by itself", async () => {
  const builder = kuromoji.builder({ dicPath: "node_modules/kuromoji/dict" });
  const plain = await promisify(builder.build.bind(builder))();
  const quick = await loadTokenizer(loadAsset);
  const character = fc.integer({ min: 1, max: 0xd7ff }).map((code) => String.fromCharCode(code));
  const texts = fc.string({ unit: fc.oneof(fc.constantFrom(...PIECES), character), maxLength: 20 });
  fc.assert(
    fc.property(texts, (text) => {
      expect(withoutPositions(quick.tokenize(text))).toEqual(withoutPositions(plain.tokenize(text)));
    }),
  );
});
