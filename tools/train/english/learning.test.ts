import { sum } from "es-toolkit/math";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { decode, tracePhrases } from "../../../src/english/statistical/decoder.ts";
import { byFeature, FEATURES } from "../../../src/english/statistical/features.ts";
import { LanguageModel } from "../../../src/english/statistical/language-model.ts";
import { PhraseTable } from "../../../src/english/statistical/phrase-table.ts";
import { englishOrder } from "../../../src/english/statistical/preorder.ts";
import type { SourceWord } from "../../../src/english/words.ts";
import { align } from "./align.ts";
import { translationFeatures } from "./candidates.ts";
import type { TrainingPair } from "./examples.ts";
import { maximiseExpectedBleu } from "./expected-bleu.ts";
import { fitLanguageModel } from "./fit-language-model.ts";
import { fitTables } from "./fit-model.ts";
import { phrasePairsOf } from "./phrase-pairs.ts";
import { withRareWordsCompleted } from "./rare-words.ts";

const wordsIn = (spaced: string): SourceWord[] =>
  spaced.split(" ").map((form, i) => {
    const isGrammar = /^(?:は|を|ない)$/.test(form);
    return {
      from: i,
      to: i + 1,
      form,
      tag: isGrammar ? form : /[うす]$/.test(form) ? "動詞" : "名詞",
      isGrammar,
    };
  });

const example = (ja: string, en: string): TrainingPair => ({
  source: wordsIn(ja),
  target: en.split(" "),
  anchors: new Map(),
  isOfficial: false,
});

describe("learning a small language", () => {
  const subjects = Object.entries({ 市: "city", 県: "prefecture", 店: "shop", 駅: "station" });
  const objects = Object.entries({ 傘: "umbrellas", 杖: "canes", 本: "books", 靴: "shoes" });
  const verbs = Object.entries({ 貸す: "lends", 買う: "buys", 直す: "mends" });
  const sentences = subjects.flatMap(([who, subject]) =>
    objects.flatMap(([what, object]) =>
      verbs.map(([does, verb]) => example(`${who} は ${what} を ${does}`, `${subject} ${verb} ${object}`)),
    ),
  );
  const training = sentences.filter(({ target }) => !(target.includes("shop") && target.includes("books")));
  const entries = [...subjects, ...objects, ...verbs].map(([ja, en]) => example(ja, en));
  const quiet = vi.spyOn(console, "error").mockImplementation(() => {});
  const alignment = align({ training: [...training, ...entries], tuning: [] });
  quiet.mockRestore();
  const { phrases, language } = fitTables(alignment.training);
  const weights = { ...byFeature(FEATURES, (_, i) => 0.3 + i / 100), languageModel: 1, distortion: -0.5 };
  const model = { phrases: new PhraseTable(phrases), language: new LanguageModel(language), weights };

  it("reorders and translates a sentence that it has not seen", () => {
    const words = wordsIn("店 は 本 を 直す");
    const forms = englishOrder(words, new Float32Array(alignment.order)).map((i) => words[i]?.form ?? "");
    expect(forms.filter((form) => !/[はを]/.test(form))).toEqual(["店", "直す", "本"]);
    const ids = tracePhrases(decode(forms, model)).flatMap((option) => option.words);
    expect(ids.map((id) => phrases.english[id])).toEqual(["shop", "mends", "books"]);
  });

  it("translates every word once, and scores that as tuning does", () => {
    const form = fc.constantFrom(...[...subjects, ...objects, ...verbs].map(([ja]) => ja));
    fc.assert(
      fc.property(fc.array(form, { minLength: 1, maxLength: 20, size: "max" }), (forms) => {
        const best = decode(forms, model);
        const options = tracePhrases(best);
        const covered = options.flatMap(({ from, to }) => [...forms.keys()].slice(from, to));
        expect(covered.sort((a, b) => a - b)).toEqual([...forms.keys()]);
        const values = translationFeatures(options, model);
        expect(sum(FEATURES.map((name, i) => weights[name] * (values[i] ?? 0)))).toBeCloseTo(
          best?.score ?? 0,
        );
      }),
    );
  });
});

it("gives a language model whose probabilities add up to one after any words", () => {
  const WORDS = 9;
  const sentence = fc.array(fc.integer({ min: 3, max: WORDS - 2 }), { maxLength: 8 });
  fc.assert(
    fc.property(fc.array(sentence, { minLength: 1, maxLength: 40 }), sentence, (sentences, context) => {
      const model = new LanguageModel(fitLanguageModel(sentences, WORDS));
      const { state } = model.read(model.start, context);
      const next = Array.from({ length: WORDS }, (_, word) =>
        Math.exp(model.read(state, [word]).logProbability),
      );
      // Each stored factor is rounded by up to a tenth.
      expect(Math.abs(Math.log(sum(next)))).toBeLessThan(0.25);
    }),
  );
});

it("extracts no phrase pair that drops a negation", () => {
  const aligned = (en: string) => ({ ...example("貸す ない", en), links: [[0, 1] as const] });
  const withNegation = (en: string) =>
    phrasePairsOf(aligned(en))
      .filter(({ source }) => source.to === 2)
      .map(({ target }) => en.split(" ").slice(target.from, target.to).join(" "));
  expect(withNegation("never lends")).toEqual(["never lends"]);
  expect(withNegation("gladly lends")).toEqual([]);
});

it("tunes toward the feature that marks the better translation", () => {
  const good = { features: [1, 0], counts: [9, 7, 5, 4, 10, 9, 8, 7, 10] };
  const bad = { features: [0, 1], counts: [5, 2, 1, 1, 10, 9, 8, 7, 10] };
  const [forGood = 0, forBad = 0] = maximiseExpectedBleu([0, 0.2], [[good, bad]]);
  expect(forGood).toBeGreaterThan(forBad);
});

it("gives a rare word the whole of its English name, and a common word only its own", () => {
  const example = (form, target) => ({ source: [{ form }], target: target.split(" "), links: [[0, 2]] });
  const common = Array.from({ length: 5 }, () => example("傘", "the large umbrella stand"));
  const [rare, frequent] = withRareWordsCompleted([
    example("傘院", "the National Umbrella Authority of"),
    ...common,
  ]);
  expect(rare.links.map(([, j]) => j).sort()).toEqual([1, 2, 3]);
  expect(frequent.links).toEqual([[0, 2]]);
});
