import { beforeAll, expect, it } from "vitest";
import { correctionsOf } from "../../src/models/typos/corrections.ts";
import { decodeTypoModel } from "../../src/models/typos/model.ts";
import { viewOf } from "../../src/models/typos/view.ts";
import { applyEdits } from "../../src/text/edit.ts";
import { fitTypoModel } from "./typos.ts";

/** Sentences that differ, since copies count once. */
const sentences = (ending: string) =>
  Array.from(
    { length: 3000 },
    (_, i) => `${String.fromCharCode(0x5100 + (i % 60), 0x5200 + i / 60)}${ending}`,
  );

const corpus = {
  statutes: sentences("は、ふねをつながなければならない。"),
  rulings: sentences("について、鈴木太郎は述べた。"),
};

let file: Uint8Array;

beforeAll(async () => {
  file = await fitTypoModel(corpus);
});

it("learns from its corpus what to correct", () => {
  const model = decodeTypoModel(file);
  const right = viewOf("儀刀は、ふねをつながなければならない。");
  expect(correctionsOf(model, right)).toEqual([]);
  for (const wrong of [right.replace("ね", "ねね"), right.replace("つな", "な")]) {
    expect(applyEdits(wrong, correctionsOf(model, wrong))).toBe(right);
  }
});

it("learns the wording of rulings, but not who they name", () => {
  const { ngrams } = decodeTypoModel(file);
  expect(ngrams.costAt("述べ", 1)).toBeLessThan(ngrams.costAt("話し", 1));
  expect(ngrams.costAt("鈴木", 1)).toBeGreaterThanOrEqual(ngrams.costAt("山田", 1));
  expect(ngrams.costAt("太郎", 1)).toBeGreaterThanOrEqual(ngrams.costAt("花子", 1));
});
