import { writeFileSync } from "node:fs";
import { loadDictionary } from "../../src/models/slovak-words/dictionary.ts";
import { LEGAL_WORDS_ASSET, LegalWords } from "../../src/models/slovak-words/legal-words.ts";
import { Rivals, SHORT_WORDS } from "../../src/models/slovak-words/rivals.ts";
import {
  contextFeatures,
  isWord,
  NO_WORD,
  PARAGRAPH_EDGE,
  spellingFeatures,
  tokensIn,
} from "../../src/models/slovak-words/word-features.ts";
import type { StoredWordNetwork } from "../../src/models/slovak-words/word-network.ts";
import { countUp } from "../../src/text/count.ts";
import { loadAssetFromDisk } from "../assets.ts";
import { type CorpusDocument, readCorpus } from "../corpora.ts";
import { readLabelled } from "../labels/labels.ts";
import { runNetworkScript } from "./network.ts";
import type { WorkFolder } from "./workspace.ts";

/** `network/words.py` reads these by name. A step is about 4,000 words. */
const RECIPE = {
  embeddingSize: 96,
  hiddenSize: 160,
  headSize: 256,
  wordDropout: 0.15,
  dropout: 0.15,
  steps: 7000,
};
const FEATURES = 36_000;
const SHORTEST_PARAGRAPH = 60;

/** Each kind of text with its share of the batches. The labelled rulings are left out, to set thresholds on. */
function readSources(corpora: string): { documents: CorpusDocument[]; share: number }[] {
  return [
    { documents: readLabelled(corpora, "sk-rulings").unlabelled, share: 0.19 },
    { documents: [...readCorpus(corpora, "sk-parliament.train")], share: 0.25 },
    { documents: [...readCorpus(corpora, "sk-legislation.train")], share: 0.56 },
  ];
}

/** Numbers the different tokens of the training text. */
class TokenList {
  readonly #ids = new Map<string, number>();

  get texts(): string[] {
    return [...this.#ids.keys()];
  }

  id(text: string): number {
    return this.#ids.get(text) ?? this.#ids.set(text, this.#ids.size).size - 1;
  }

  /** The tokens of all different paragraphs, in a row. */
  encode(documents: readonly CorpusDocument[]): Int32Array {
    const ids = [];
    for (const paragraph of new Set(documents.flatMap(({ text }) => text.split("\n")))) {
      if (paragraph.length < SHORTEST_PARAGRAPH) continue;
      for (const { text } of tokensIn(paragraph.normalize("NFC").replaceAll("\u00AD", "")))
        ids.push(this.id(text));
      ids.push(this.id(PARAGRAPH_EDGE));
    }
    return Int32Array.from(ids);
  }
}

/** For each token, the ids of its rivals. Rivalry is made mutual, or a rare word would win whenever it took part. */
function listRivals(tokens: TokenList, rivals: Rivals): number[][] {
  const lists: Set<number>[] = [];
  const add = (id: number, rival: number) => {
    lists[id] = (lists[id] ?? new Set()).add(rival);
  };
  for (const word of tokens.texts.filter(
    (text) => text === "§" || (isWord(text) && text === text.toLowerCase()),
  )) {
    for (const rival of [...rivals.of(word).keys(), ...(SHORT_WORDS.includes(word) ? [NO_WORD] : [])]) {
      add(tokens.id(word), tokens.id(rival));
      add(tokens.id(rival), tokens.id(word));
    }
  }
  return tokens.texts.map((_, id) => [...(lists[id] ?? [])]);
}

function commonestFeatures(features: readonly string[][], uses: Float64Array): string[] {
  const totals = new Map<string, number>();
  for (const [id, ofToken] of features.entries()) {
    for (const feature of ofToken) countUp(totals, feature, uses[id] ?? 0);
  }
  return [...totals]
    .sort(([, a], [, b]) => b - a)
    .slice(0, FEATURES)
    .map(([feature]) => feature);
}

/** Has `network/words.py` fit the network that weighs a Slovak word against its rivals. */
export async function fitWordNetwork(
  workspace: WorkFolder,
  corpora: string,
  python: string,
  steps = RECIPE.steps,
): Promise<StoredWordNetwork> {
  const dictionary = await loadDictionary(loadAssetFromDisk);
  const legal = LegalWords.decode(await loadAssetFromDisk(LEGAL_WORDS_ASSET));
  const tokens = new TokenList();
  const noWord = tokens.id(NO_WORD);
  const sources = readSources(corpora).map(({ documents, share }) => ({
    ids: tokens.encode(documents),
    share,
  }));
  const rivals = listRivals(tokens, new Rivals(legal));
  const { texts } = tokens;

  // Each token's share of the batches. Every gap has no word in it.
  const uses = new Float64Array(texts.length);
  uses[noWord] = 1;
  for (const { ids, share } of sources) {
    for (const id of ids) uses[id] = (uses[id] ?? 0) + share / ids.length;
  }
  // Only the spelling of words that laws and rulings write in lower case is kept, which keeps names out.
  const mayBeName = (text: string) => isWord(text) && text.length > 1 && !legal.has(text.toLowerCase());
  const features = texts.map((text) => [...spellingFeatures(text), ...contextFeatures(text, dictionary)]);
  const vocabulary = commonestFeatures(
    texts.map((text, id) => (mayBeName(text) ? contextFeatures(text, dictionary) : (features[id] ?? []))),
    uses,
  );
  const featureIds = new Map(vocabulary.map((feature, i) => [feature, i + 1]));

  for (const [i, { ids }] of sources.entries()) writeFileSync(workspace.path(`words-${i}.ids`), ids);
  const plan = {
    ...RECIPE,
    steps,
    noWord,
    shares: sources.map(({ share }) => share),
    features: features.map((ofToken) => ofToken.map((feature) => featureIds.get(feature) ?? 0)),
    rivals,
  };
  writeFileSync(workspace.path("words.json"), JSON.stringify(plan));
  runNetworkScript(python, "words.py", [workspace.folder]);
  return {
    features: vocabulary.join("\n"),
    codes: workspace.bytes("words.codes"),
    scales: workspace.bytes("words.scales"),
    graph: workspace.bytes("words.onnx"),
  };
}
