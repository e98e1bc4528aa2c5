import { describe, expect, it } from "vitest";
import { readSourceWords } from "../../../src/english/words.ts";
import { loadTokenizer } from "../../../src/languages/japanese/tokenizer.ts";
import { loadAsset } from "../../../test/engine.ts";
import { dictionaryOf } from "./corpus.ts";
import { examplesOf } from "./examples.ts";
import { sentencePairs, splitPairs } from "./splitting.ts";

const tokenizer = await loadTokenizer(loadAsset);

describe("splitting pairs", () => {
  const GLOSSES: Record<string, string[]> = { "日傘を除く。": ["parasols"], "子を含む。": ["children"] };
  const split = (ja: string, en: string) =>
    splitPairs({ ja, en }, (text) => GLOSSES[text] ?? []).map((pair) => [
      pair.ja,
      pair.en.replace(/ +/g, " ").trim(),
    ]);

  it("matches inner expressions by their words, not their order", () => {
    expect(
      split(
        "傘(日傘を除く。)を住民(子を含む。)に貸す",
        "lends residents (including children) umbrellas (except parasols)",
      ),
    ).toEqual([
      ["傘を住民に貸す", "lends residents umbrellas"],
      ["日傘を除く", "except parasols"],
      ["子を含む", "including children"],
    ]);
  });

  it("drops a bracket that only the translator added", () => {
    expect(split("傘(日傘を除く。)", "umbrellas (kasa) (except parasols)")).toEqual([
      ["傘", "umbrellas"],
      ["日傘を除く", "except parasols"],
    ]);
  });

  it("cuts a provision at its proviso, and leaves the stops to the rules", () => {
    const en = "Umbrellas are lent; provided, however, that parasols are sold.";
    expect(sentencePairs({ ja: "傘は、貸す。ただし、日傘は、売る。", en })).toEqual([
      { ja: "傘は、貸す", en: "Umbrellas are lent" },
      { ja: "日傘は、売る", en: "parasols are sold" },
    ]);
  });
});

describe("examples", () => {
  it.each([
    ["第三条第二項の傘", "umbrellas under paragraph 2 of Article 3", ["umbrellas under <provision>"]],
    ["前項の傘", "umbrellas under the preceding paragraph", ["umbrellas under <provision>"]],
    ["第三条の傘", "umbrellas under Article 4", ["umbrellas under Article 4"]],
    ["三十日以内", "within thirty days", ["within <period>"]],
    ["以下「傘」という", 'called "umbrellas"', ["called <quotation>", "umbrellas"]],
  ])("find the literals of %s in %j", (ja, en, targets) => {
    const examples = examplesOf({ ja, en }, (text) => readSourceWords(text, tokenizer));
    expect(examples.map(({ target }) => target.join(" "))).toEqual(targets);
  });
});

it("reads the dictionary's optional words, senses and verbs, and skips its patterns", () => {
  const { glossary, pairs } = dictionaryOf([
    { ja: "傘（の）貸与", en: "(free) loan of umbrellas" },
    { ja: "貸与", en: "loan", note: "【動詞】貸与する: lend" },
    { ja: "貸与", en: "lending/leasing" },
    { ja: "…を貸す", en: "lend …" },
  ]);
  expect(glossary).toEqual([
    { japanese: "傘貸与", english: ["(free) loan of umbrellas"] },
    { japanese: "傘の貸与", english: ["(free) loan of umbrellas"] },
    { japanese: "貸与", english: ["loan", "lending/leasing"] },
  ]);
  expect(pairs.map(({ en }) => en)).toEqual(["loan of umbrellas", "loan", "lend", "lending"]);
});
