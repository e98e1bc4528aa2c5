import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { LANGUAGE_CODES } from "../../src/languages/language.ts";
import { ModelLibrary } from "../../src/models/library.ts";
import { loadAsset } from "../../test/engine.ts";
import { PROBES, probeScoresPath } from "./probes.ts";

const closeTo = (scores) => scores.map((score) => expect.closeTo(score, 3));

it.each(LANGUAGE_CODES)(
  "the shipped %s network scores as it did in training, in any company",
  async (language) => {
    const inTraining = JSON.parse(readFileSync(probeScoresPath(language), "utf8"));
    const reader = await new ModelLibrary(loadAsset).reader(language);
    const probe = PROBES[language];
    // A little longer, so that the probe is padded to join it.
    const lookAlike = probe.replace("港長", "港の長").replace("bicykel", "starý dom");
    const [, readings] = await reader.read([lookAlike, probe], { genre: "statute", lacksCommas: false });
    expect(
      readings.map(({ scores }) => ({
        commas: [...scores.commas],
        terms: scores.terms.map((row) => [...row]),
      })),
    ).toEqual(
      inTraining.map(({ commas, terms }) => ({ commas: closeTo(commas), terms: terms.map(closeTo) })),
    );
  },
);

it("never lets a place see its own answer", async () => {
  const reader = await new ModelLibrary(loadAsset).reader("ja");
  const texts = ["船を止め、又は動かす。", "船を止め、若しくは動かす。", "船を止め又は動かす。"];
  const [[written], [otherTerm], [noComma]] = await reader.read(texts, {
    genre: "statute",
    lacksCommas: false,
  });
  const gap = written.passage.tokens.findIndex((token) => token.gap?.comma);
  expect(otherTerm.scores.terms).toEqual(written.scores.terms);
  expect(noComma.scores.commas[gap]).toBe(written.scores.commas[gap]);
  expect(noComma.scores.terms).not.toEqual(written.scores.terms);
});
