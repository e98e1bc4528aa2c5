import { loadTokenizer, type Tokenizer } from "../languages/japanese/morphemes.ts";
import type { AssetLoader } from "../models/assets.ts";
import { decodeModel } from "../models/model-file.ts";
import type { Draft } from "./draft.ts";
import { ENGLISH_MODEL_ASSET, type EnglishModel } from "./model.ts";
import { draftOf } from "./paragraph.ts";
import { Renderer } from "./renderer.ts";

export interface DraftOptions {
  /** False gives the model whole sentences, brackets and all. True by default. */
  readonly split?: boolean;
}

export interface Translator {
  /** A rough English draft of one paragraph of Japanese. It depends on nothing but the paragraph. */
  draft(paragraph: string, options?: DraftOptions): Draft;
}

export function translatorOf(model: EnglishModel, tokenizer: Tokenizer): Translator {
  const renderer = new Renderer(model, tokenizer);
  return { draft: (paragraph, { split = true } = {}) => draftOf(paragraph, renderer, split) };
}

/** Loads the shipped model and kuromoji's dictionary. */
export async function loadTranslator(load: AssetLoader): Promise<Translator> {
  const [bytes, tokenizer] = await Promise.all([load(ENGLISH_MODEL_ASSET), loadTokenizer(load)]);
  return translatorOf(decodeModel<EnglishModel>(bytes), tokenizer);
}
