import { expect, it } from "vitest";
import { models } from "../../../test/engine.ts";

async function sharesForm(phrase: string) {
  const { declensionOf } = await models.slovakDictionary();
  const words = phrase.split(" ").map(declensionOf);
  expect(words).not.toContain(undefined);
  return words.map(({ forms }) => forms).reduce((all, forms) => all & forms) !== 0n;
}

it.each([
  "platná zmluva",
  "bez platnej zmluvy",
  "k týmto platným zmluvám",
  "o písomných dohodách",
  "pre okresný súd",
  "z okresného súdu",
  "pred okresnými súdmi",
  "voči svojmu veriteľovi",
  "od ďalších veriteľov",
  "pri súdnom rozhodnutí",
  "s týmto rozhodnutím",
  "za túto skutočnosť",
  "od žalovaného",
])("finds a common form in %s", async (phrase) => expect(await sharesForm(phrase)).toBe(true));

it.each(["verejne", "týkajúcich"])("abstains on %s, which has readings of two kinds", async (word) => {
  expect((await models.slovakDictionary()).declensionOf(word)).toBeUndefined();
});

it.each([
  "platnú zmluva",
  "platný zmluva",
  "k platnej zmluvy",
  "okresného súd",
  "o písomných dohodám",
  "z rozhodnutie",
  "od žalovanému",
])("finds no common form in %s", async (phrase) => expect(await sharesForm(phrase)).toBe(false));
