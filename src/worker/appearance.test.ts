import { expect, test } from "vitest";
import { recognise } from "../engine/recognise.ts";
import { Law } from "../law/index.ts";
import { appearanceOf } from "./appearance.ts";

const linesOf = (lines: readonly string[], preferences, locale) => {
  const text = lines.join("\n");
  return appearanceOf(new Law(text), recognise(text, preferences), locale).lines;
};

test("a law's lines are named by their provisions", () => {
  const lines = ["甲市渡船条例", "第1条　渡船を置く。", "2　料金は、次のとおりとする。", "(1)　大人　百円"];
  expect(linesOf(lines, { language: "ja", mode: "draft" }, "ja").map(({ place }) => place)).toEqual([
    "1行目",
    "第1条第1項",
    "第1条第2項",
    "第1条第2項第1号",
  ]);
});

test("a ruling's lines are named by its own numbers, or counted within their part", () => {
  const lines = [
    "I. Súd žalobu zamieta.",
    "Odôvodnenie:",
    "Žalobca žiadal úrok. Žalovaný nesúhlasil.",
    "",
    "Súd vec prejednal.",
    "1. Dlh zanikol. Úrok tiež.",
    "Preto súd rozhodol. Inak nemohol.",
  ];
  const named = linesOf(lines, { language: "sk", mode: "judgment" }, "sk")
    .map(({ place, sentences, setting }) => [place, sentences?.length, setting?.style])
    .filter((_, i) => i > 0 && lines[i]);
  expect(named).toEqual([
    ["Odôvodnenie", 1, "heading"],
    ["Odôvodnenie · Odsek 1", 2, undefined],
    ["Odôvodnenie · Odsek 2", 1, undefined],
    ["Odsek 1", 2, undefined],
    // It goes on with paragraph 1, whose sentences it cannot count from its own start.
    ["Odsek 1", undefined, undefined],
  ]);
});
