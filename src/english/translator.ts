import QuickLRU from "quick-lru";
import { loadTokenizer, type Tokenizer } from "../languages/japanese/tokenizer.ts";
import type { AssetLoader } from "../models/assets.ts";
import { decodeModel } from "../models/model-file.ts";
import type { Rendering } from "./assembly.ts";
import type { EnglishDraft } from "./draft.ts";
import { StandardTerms } from "./glossary.ts";
import { ENGLISH_MODEL_ASSET, type EnglishModel } from "./model.ts";
import { type DraftOptions, draftParagraph } from "./paragraph.ts";
import { WordTranslator } from "./word-translator.ts";

const REMEMBERED_CLAUSES = 1000;

export interface Translator {
  /** A rough English draft of one paragraph of Japanese. It depends on nothing but its arguments. */
  draft(paragraph: string, options?: DraftOptions): EnglishDraft;
}

export function createTranslator(model: EnglishModel, tokenizer: Tokenizer): Translator {
  const resources = {
    tokenizer,
    words: new WordTranslator(model),
    glossary: new StandardTerms(model.glossary),
    clauses: new QuickLRU<string, Rendering>({ maxSize: REMEMBERED_CLAUSES }),
  };
  return { draft: (paragraph, options = {}) => draftParagraph(paragraph, resources, options) };
}

/** Loads the shipped model and the dictionary. */
export async function loadTranslator(load: AssetLoader): Promise<Translator> {
  const [bytes, tokenizer] = await Promise.all([load(ENGLISH_MODEL_ASSET), loadTokenizer(load)]);
  return createTranslator(decodeModel<EnglishModel>(bytes), tokenizer);
}
