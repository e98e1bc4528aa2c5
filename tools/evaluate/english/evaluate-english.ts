import { type EnglishDraft, markedText } from "../../../src/english/draft.ts";
import { ENGLISH_MODEL_ASSET, type EnglishModel } from "../../../src/english/model.ts";
import { createTranslator, type Translator } from "../../../src/english/translator.ts";
import { loadTokenizer } from "../../../src/languages/japanese/tokenizer.ts";
import { decodeModel } from "../../../src/models/model-file.ts";
import { parseBrackets } from "../../../src/text/brackets.ts";
import { loadAssetFromDisk } from "../../assets.ts";
import { readCorpus } from "../../corpora.ts";
import { percent, table } from "../../table.ts";
import { readDictionary, readPairs, type TextPair } from "../../train/english/corpus.ts";
import { fitModel } from "../../train/english/fit-model.ts";
import { splitWhole } from "../../train/english/splitting.ts";
import { progress } from "../../train/progress.ts";
import { placementsOf } from "./placement.ts";
import { gainInterval, MEASURES, type SentenceScore, scoreOf } from "./scores.ts";

/** The National Public Service Act and the Food Sanitation Act: one translated lately, one long ago. */
const TEST_LAWS = /国家公務員法|食品衛生法/;

interface Trial {
  readonly pair: TextPair;
  readonly draft: EnglishDraft;
  readonly score: SentenceScore;
}

function tryOn(pairs: readonly TextPair[], translator: Translator, split: boolean): Trial[] {
  const advance = progress("Translating", pairs.length);
  return pairs.map((pair) => {
    const draft = translator.draft(pair.ja, { split });
    advance();
    // A mark is a note to the reader, and no part of the translation.
    return { pair, draft, score: scoreOf(markedText({ ...draft, doubts: [] }), pair.en) };
  });
}

const hasBrackets = ({ ja }: TextPair) => splitWhole(ja).inner.length > 0;
const scoresOf = (trials: readonly Trial[]) => trials.map(({ score }) => score);
const signed = (value: number) => `${value < 0 ? "" : "+"}${value.toFixed(2)}`;

const GROUPS: Readonly<Record<string, (pair: TextPair) => boolean>> = {
  All: () => true,
  "With brackets": hasBrackets,
  Without: (pair) => !hasBrackets(pair),
};

function comparison(baseline: readonly Trial[], splitting: readonly Trial[]): string {
  const rows = Object.entries(MEASURES).flatMap(([name, measure]) =>
    Object.entries(GROUPS).map(([group, belongs]) => {
      const [before = [], after = []] = [baseline, splitting].map((trials) =>
        scoresOf(trials.filter(({ pair }) => belongs(pair))),
      );
      const figures = [measure(before), measure(after)].map((figure) => figure.toFixed(2));
      const interval = gainInterval(measure, before, after).map(signed).join(" to ");
      return [name, group, before.length, ...figures, interval];
    }),
  );
  const header = ["Measure", "Provisions", "Count", "Baseline", "Splitting", "Gain, 95% interval"];
  return table("English draft of laws set aside", header, rows);
}

/** BLEU hardly notices a bracket that closes before it opens, but a reader does. */
function pairing(systems: Readonly<Record<string, readonly Trial[]>>): string {
  const rows = Object.entries(systems).map(([name, trials]) => {
    const bracketed = trials.filter(({ pair }) => hasBrackets(pair));
    const paired = bracketed.filter(({ draft }) => parseBrackets(draft.english).unmatched.length === 0);
    return [name, percent(paired.length / bracketed.length)];
  });
  return table("Provisions with brackets whose draft has them all in pairs", ["System", "Percent"], rows);
}

function placement(trials: readonly Trial[]): string {
  const all = trials.flatMap(({ draft, pair }) => placementsOf(draft, pair.en));
  const groups = { All: all, "Where the draft has that word": all.filter(({ isPossible }) => isPossible) };
  const rows = Object.entries(groups).map(([name, group]) => [
    name,
    group.length,
    percent(group.filter(({ isRight }) => isRight).length / group.length),
  ]);
  return table("Inner expressions put back after the reference's word", ["Which", "Count", "Percent"], rows);
}

const share = (trials: readonly Trial[], test: (draft: EnglishDraft) => boolean) =>
  percent(trials.filter(({ draft }) => test(draft)).length / trials.length);

/** The share of drafts with a mark, and with one of each kind. */
function marks(sets: Readonly<Record<string, readonly Trial[]>>): string {
  const kinds = new Set(
    Object.values(sets)
      .flat()
      .flatMap(({ draft }) => draft.doubts.map(({ kind }) => kind)),
  );
  const rows = Object.entries(sets).map(([name, trials]) => [
    name,
    share(trials, ({ doubts }) => doubts.length > 0),
    ...[...kinds].map((kind) => share(trials, ({ doubts }) => doubts.some((doubt) => doubt.kind === kind))),
  ]);
  return table("Percent of provisions whose draft is marked", ["Provisions", "Marked", ...kinds], rows);
}

function shippedModel(inputs: Readonly<Record<string, readonly Trial[]>>): string {
  const rows = Object.entries(inputs).map(([name, trials]) => [
    name,
    trials.length,
    ...Object.values(MEASURES).map((measure) => measure(scoresOf(trials)).toFixed(2)),
    share(trials, ({ untranslated }) => untranslated.length > 0),
  ]);
  const header = ["Input", "Count", ...Object.keys(MEASURES), "% with an unknown word"];
  return table("The shipped model on the dev provisions", header, rows);
}

/**
 * Prints tables IV and V of Okada et al. for our data. It trains two models without the test laws, one with
 * splitting and one without. Both take the shipped weights, which were tuned on
 * other laws, so that the chance in tuning plays no part in their difference.
 */
export async function evaluateEnglish(corpora: string): Promise<void> {
  const all = readPairs(corpora);
  const pairs = all.filter(({ doc }) => !TEST_LAWS.test(doc));
  const seen = new Set(pairs.map(({ ja }) => ja));
  const fresh = all.filter(({ ja }) => ja.includes("。") && !seen.has(ja));
  const tests = [...new Map(fresh.map((pair) => [pair.ja, pair])).values()];
  const tokenizer = await loadTokenizer(loadAssetFromDisk);
  const dictionary = readDictionary(corpora);
  const shipped = decodeModel<EnglishModel>(await loadAssetFromDisk(ENGLISH_MODEL_ASSET));
  const [splitting = [], baseline = []] = [true, false].map((split) => {
    const model = fitModel({ pairs, dictionary, tokenizer, split }, shipped.weights);
    return tryOn(tests, createTranslator(model, tokenizer), split);
  });
  const dev = [...readCorpus<TextPair>(corpora, "ja-en.dev")];
  const translator = createTranslator(shipped, tokenizer);
  const split = tryOn(dev, translator, true);
  console.log(
    [
      comparison(baseline, splitting),
      pairing({ Baseline: baseline, Splitting: splitting }),
      placement(splitting),
      shippedModel({ Split: split, Whole: tryOn(dev, translator, false) }),
      marks({ "Dev, shipped model": split, "Laws set aside": splitting }),
    ].join("\n"),
  );
}
