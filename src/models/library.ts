import { japaneseLexer } from "../languages/japanese/lexer.ts";
import { japaneseSpeech } from "../languages/japanese/speech.ts";
import { type JapaneseDictionary, loadTokenizer } from "../languages/japanese/tokenizer.ts";
import type { LanguageCode } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { slovakLexer } from "../languages/slovak/lexer.ts";
import { slovakSpeech } from "../languages/slovak/speech.ts";
import type { Speech } from "../languages/speech.ts";
import type { Lexer } from "../languages/word.ts";
import type { Catalogue } from "../law/index.ts";
import type { AssetLoader } from "./assets.ts";
import { CommaModel } from "./commas/comma-model.ts";
import { DictationReader } from "./dictation/dictation-reader.ts";
import { type DriftModel, openDriftModel } from "./drift.ts";
import { FormulaTable } from "./formulas.ts";
import type { HouseModel } from "./house/house-model.ts";
import { WordList } from "./house/word-list.ts";
import { lexerPrintOf } from "./lexer-print.ts";
import { decodeModel } from "./model-file.ts";
import { decodeNationalLaws, NATIONAL_LAWS } from "./national-laws.ts";
import { Network, type StoredNetwork } from "./network.ts";
import { type OpenSession, sessionsHere } from "./network-session.ts";
import { Reader } from "./reader.ts";
import { SenseModel } from "./sense/model.ts";
import { SLOVAK_ACTS_ASSET, SlovakActs } from "./slovak-acts.ts";
import { type Dictionary, loadDictionary } from "./slovak-words/dictionary.ts";
import { LEGAL_WORDS_ASSET, LegalWords } from "./slovak-words/legal-words.ts";
import { Rivals } from "./slovak-words/rivals.ts";
import { type StoredWordNetwork, WORD_NETWORK_ASSET, WordNetwork } from "./slovak-words/word-network.ts";
import { type TermModel, termModelOf } from "./terms/term-model.ts";
import { decodeVocabulary } from "./vocabulary.ts";
import { requireWebAssembly } from "./web-assembly.ts";

/** Loads each model once, when it is first needed. A failed load stays failed, so no check waits for it twice. */
export class ModelLibrary {
  /** The user's own term sets. */
  house: readonly HouseModel[] = [];
  /** The user's own list of wrong and right words. */
  words = new WordList([]);
  readonly #loadAsset: AssetLoader;
  readonly #openSession: OpenSession;
  readonly #loaded = new Map<string, Promise<unknown>>();

  constructor(loadAsset: AssetLoader, openSession = sessionsHere(loadAsset)) {
    this.#loadAsset = loadAsset;
    this.#openSession = openSession;
  }

  /** The model in the asset `name`. */
  file<T>(name: string, decode: (bytes: Uint8Array) => T): Promise<T> {
    return this.#once(name, async () => decode(await this.#loadAsset(name)));
  }

  lexer(language: LanguageCode): Promise<Lexer> {
    const lexers: Record<LanguageCode, () => Promise<Lexer>> = {
      ja: async () => japaneseLexer(await this.japaneseDictionary()),
      sk: async () => slovakLexer((await this.slovakDictionary()).grammarOf),
    };
    return this.#once(`lexer ${language}`, lexers[language]);
  }

  japaneseDictionary(): Promise<JapaneseDictionary> {
    return this.#once("Japanese dictionary", () => loadTokenizer(this.#loadAsset));
  }

  slovakDictionary(): Promise<Dictionary> {
    return this.#once("Slovak dictionary", () => loadDictionary(this.#loadAsset));
  }

  slovakWords(): Promise<LegalWords> {
    return this.file(LEGAL_WORDS_ASSET, LegalWords.decode);
  }

  slovakWordNetwork(): Promise<WordNetwork> {
    return this.#once("Slovak word network", async () => {
      await requireWebAssembly();
      const loading = this.#loadAsset(WORD_NETWORK_ASSET).then(decodeModel<StoredWordNetwork>);
      const [stored, session, rivals, dictionary] = await Promise.all([
        loading,
        this.#openSession(loading.then(({ graph }) => graph)),
        this.slovakWords().then((words) => new Rivals(words)),
        this.slovakDictionary(),
      ]);
      return new WordNetwork(stored, session, rivals, dictionary);
    });
  }

  network(language: LanguageCode): Promise<Network> {
    return this.#once(`network ${language}`, async () => {
      await requireWebAssembly();
      const loading = this.#loadAsset(`${language}/network.bin`).then(decodeModel<StoredNetwork>);
      const [{ lexer }, session, lex] = await Promise.all([
        loading,
        this.#openSession(loading.then(({ graph }) => graph)),
        this.lexer(language),
      ]);
      if (lexer !== lexerPrintOf(language, lex))
        throw new Error(`${language}/network.bin was trained with another lexer. Train it again.`);
      return new Network(session);
    });
  }

  reader(language: LanguageCode): Promise<Reader> {
    return this.#once(`reader ${language}`, async () => {
      const parts = await Promise.all([
        this.lexer(language),
        this.file(`${language}/vocabulary.bin`, decodeVocabulary),
        this.network(language),
      ]);
      return new Reader(LANGUAGES[language], ...parts);
    });
  }

  dictation(language: LanguageCode): Promise<DictationReader> {
    return this.#once(`dictation ${language}`, async () => {
      const speeches: Record<LanguageCode, () => Promise<Speech>> = {
        ja: async () => japaneseSpeech(await this.japaneseDictionary()),
        sk: async () => slovakSpeech((await this.slovakDictionary()).grammarOf),
      };
      const parts = await Promise.all([speeches[language](), this.reader(language), this.commas(language)]);
      return new DictationReader(LANGUAGES[language], ...parts);
    });
  }

  commas(language: LanguageCode): Promise<CommaModel> {
    return this.file(`${language}/commas.bin`, (bytes) => new CommaModel(decodeModel(bytes)));
  }

  terms(): Promise<TermModel> {
    return this.file("ja/terms.bin", (bytes) => termModelOf(decodeModel(bytes)));
  }

  formulas(): Promise<FormulaTable> {
    return this.file("ja/formulas.bin", (bytes) => new FormulaTable(decodeModel(bytes)));
  }

  drift(): Promise<DriftModel> {
    return this.file("ja/drift.bin", (bytes) => openDriftModel(decodeModel(bytes)));
  }

  nationalLaws(): Promise<Catalogue> {
    return this.file(NATIONAL_LAWS, decodeNationalLaws);
  }

  slovakActs(): Promise<SlovakActs> {
    return this.file(SLOVAK_ACTS_ASSET, (bytes) => new SlovakActs(decodeModel(bytes)));
  }

  sense(): Promise<SenseModel> {
    return this.file("ja/sense.bin", (bytes) => new SenseModel(bytes));
  }

  #once<T>(key: string, load: () => Promise<T>): Promise<T> {
    const loading = (this.#loaded.get(key) as Promise<T> | undefined) ?? load();
    this.#loaded.set(key, loading);
    return loading;
  }
}
