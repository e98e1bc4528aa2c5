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
  rulings: sentences("は、鷲尾嶺太である。"),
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

it("stores no name from a ruling as text", () => {
  const stored = new TextDecoder().decode(file);
  expect(stored).toContain("ふをね");
  expect(stored).not.toMatch(/鷲[尾嶺]|尾[嶺太]/);
});
