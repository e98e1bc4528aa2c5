import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { constants, gzipSync } from "node:zlib";
import { encode } from "@msgpack/msgpack";
import { fold } from "../../src/languages/japanese/folded.ts";
import { TYPO_MODEL, type TypoModelFile } from "../../src/models/typos/model.ts";
import { EDGE, isHiragana, isLetter, viewOf } from "../../src/models/typos/view.ts";
import { MODELS_FOLDER } from "../assets.ts";
import { readCorpus } from "../corpora.ts";
import { countNgrams, type Layer } from "./typos/counts.ts";
import { likesOf } from "./typos/likeness.ts";
import { pack } from "./typos/pack.ts";
import { prune, smooth } from "./typos/smoothing.ts";

/** As many as fit in 5 MB. */
const NGRAM_BUDGET = 2_050_000;

const LEAST_COUNT = { kanaFiller: 4, kanjiFiller: 12, commonCharacter: 12 };

/** Documents, one paragraph to a line. Rulings name people, so none of their words is stored as text. */
export interface TypoCorpus {
  readonly statutes: Iterable<string>;
  readonly rulings: Iterable<string>;
}

/** Boilerplate is counted once, and so is a mistake that was copied along with it. */
function distinctViews(documents: Iterable<string>, isWanted: (paragraph: string) => boolean): string {
  const views = new Set<string>();
  for (const document of documents) {
    for (const paragraph of document.split("\n").filter(isWanted)) {
      views.add(viewOf(fold(paragraph).text).slice(EDGE.length));
    }
  }
  return [...views].join("");
}

/** The n-grams of a layer that occur at least `least` times, with where each first ends. */
function* commonNgrams(text: string, { ends, counts }: Layer, length: number, least: number) {
  for (const [id, end] of ends.entries()) {
    const count = counts[id] ?? 0;
    if (count >= least) yield { ngram: text.slice(end + 1 - length, end + 1), count, end };
  }
}

function fillersOf(text: string, trigrams: Layer, statutesEnd: number): Map<string, Set<string>> {
  const fillers = new Map<string, Set<string>>();
  for (const { ngram, count, end } of commonNgrams(text, trigrams, 3, LEAST_COUNT.kanaFiller)) {
    const [middle, sides] = [ngram.charAt(1), ngram.charAt(0) + ngram.charAt(2)];
    const isCommon = isHiragana(middle) || count >= LEAST_COUNT.kanjiFiller;
    const isNameless = end < statutesEnd || [...ngram].every(isHiragana);
    if (!isCommon || !isNameless || !isLetter(middle) || /[\n\ud800-\udfff]/.test(sides)) continue;
    fillers.set(sides, (fillers.get(sides) ?? new Set()).add(middle));
  }
  return fillers;
}

const toLines = (sets: ReadonlyMap<string, ReadonlySet<string>>) =>
  [...sets]
    .map(([key, set]) => key + [...set].sort().join(""))
    .sort()
    .join("\n");

/** The model file, not yet gzipped. Nothing in it is random: the same corpus gives the same bytes. */
export async function fitTypoModel({ statutes, rulings }: TypoCorpus): Promise<Uint8Array> {
  const statuteText = EDGE + distinctViews(statutes, () => true);
  // The other lines of the rulings are headings and debris from their PDFs.
  const text = statuteText + distinctViews(rulings, (paragraph) => paragraph.endsWith("。"));
  const codes = new Uint16Array(text.length);
  Buffer.from(codes.buffer).write(text, "utf16le");
  const layers = countNgrams(codes);
  const [characters, , trigrams] = layers;
  if (!characters || !trigrams) throw new Error("The model needs n-grams of at least three characters.");
  const common = Array.from(
    commonNgrams(text, characters, 1, LEAST_COUNT.commonCharacter),
    ({ ngram }) => ngram,
  );
  const file: TypoModelFile = {
    ...pack(codes, prune(smooth(layers), NGRAM_BUDGET)),
    fillers: toLines(fillersOf(text, trigrams, statuteText.length)),
    likes: toLines(await likesOf(common.filter(isLetter))),
  };
  return encode(file);
}

function* textsOf(folder: string, corpus: string): Generator<string> {
  for (const { text } of readCorpus(folder, `${corpus}.train`)) yield text;
}

/** Trains the typo model on the Japanese corpora in a folder, and writes it among the shipped models. */
export async function trainTypos(corpora: string, modelsFolder = MODELS_FOLDER): Promise<void> {
  const bytes = await fitTypoModel({
    statutes: textsOf(corpora, "ja-statutes"),
    rulings: textsOf(corpora, "ja-judgments"),
  });
  const path = join(modelsFolder, TYPO_MODEL);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, gzipSync(bytes, { level: 9, strategy: constants.Z_FILTERED }));
}
