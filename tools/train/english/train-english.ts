import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { ENGLISH_MODEL_ASSET } from "../../../src/english/model.ts";
import { loadTokenizer } from "../../../src/languages/japanese/tokenizer.ts";
import { encodeModel } from "../../../src/models/model-file.ts";
import { loadAssetFromDisk, MODELS_FOLDER } from "../../assets.ts";
import { readDictionary, readPairs } from "./corpus.ts";
import { fitModel } from "./fit-model.ts";

/** Trains the English draft's model on the whole parallel corpus, and writes it to public/models. */
export async function trainEnglish(corpora: string): Promise<void> {
  const tokenizer = await loadTokenizer(loadAssetFromDisk);
  const material = { pairs: readPairs(corpora), dictionary: readDictionary(corpora), tokenizer, split: true };
  const model = fitModel(material);
  const zipped = gzipSync(encodeModel(model), { level: 9 });
  const path = join(MODELS_FOLDER, ENGLISH_MODEL_ASSET);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, zipped);
  console.error(`Wrote ${ENGLISH_MODEL_ASSET}, ${(zipped.length / 1e6).toFixed(2)} MB`);
}
