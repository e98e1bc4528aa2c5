import { sumBy } from "es-toolkit/math";
import { morphemesOf } from "../../../src/languages/japanese/morphemes.ts";
import type { Tokenizer } from "../../../src/languages/japanese/tokenizer.ts";
import {
  type LexiconFile,
  NAMESAKES,
  PARTS,
  type PartOfSpeech,
  TAGS,
} from "../../../src/models/typos/lexicon.ts";
import { STEP } from "../../../src/models/typos/ngrams.ts";
import { packVarints } from "../../../src/models/varints.ts";
import { countUp } from "../../../src/text/count.ts";
import type { SpokenToken } from "../../kuromoji.ts";
import type { Document } from "./corpus.ts";
import type { WordForm } from "./dictionary.ts";

/** A word of the corpus, as kuromoji most often reads it. */
export interface CorpusWord {
  readonly entry: WordForm;
  readonly count: number;
  /** The number of documents that hold it. */
  readonly spread: number;
}

/** kuromoji is slow, so it reads one paragraph in this many. */
const STRIDE = 8;

export function tallyWords(documents: readonly Document[], tokenizer: Tokenizer<SpokenToken>): CorpusWord[] {
  const words = new Map<
    string,
    { readings: Map<WordForm, number>; count: number; documents: Set<Document> }
  >();
  const entries = new Map<number, WordForm>();
  let paragraphs = 0;
  for (const document of documents) {
    for (const { view } of document.filter(() => paragraphs++ % STRIDE === 0)) {
      for (const { token } of morphemesOf(view.trim(), tokenizer)) {
        if (token.pos_detail_2 === "人名") continue;
        const word = words.get(token.surface_form) ?? { readings: new Map(), count: 0, documents: new Set() };
        words.set(token.surface_form, word);
        word.count += 1;
        word.documents.add(document);
        if (token.reading && !entries.has(token.word_id)) entries.set(token.word_id, token);
        const entry = (token.reading && entries.get(token.word_id)) || token;
        if (token.reading || word.readings.size === 0) countUp(word.readings, entry);
      }
    }
  }
  return Array.from(words.values(), ({ readings, count, documents }) => {
    const [entry] = [...readings].reduce((best, other) => (other[1] > best[1] ? other : best));
    return { entry, count, spread: documents.size };
  });
}

/** A word that the dictionary lacks may be a name unless this many documents hold it. */
const LEAST_SPREAD = 3;

/** The commonest words are each a class of their own. The rest are classed by their grammar. */
const OWN_CLASSES = 250;

/** What a word that only the dictionary has counts for. */
const UNSEEN_COUNT = 0.3;

/** Not signs run together, which kuromoji takes for one word, nor a lone katakana, which names a subitem. */
const WORD = /^(?:[ぁ-んァ-ヶー一-鿿々]{2,}|[^ァ-ヶー\ud800-\udfff])$/;

const noun = (word: string): WordForm => ({
  surface_form: word,
  pos: "名詞",
  pos_detail_1: "一般",
  conjugated_form: "*",
  basic_form: word,
});

function partOf({ surface_form, pos, pos_detail_1 }: WordForm): PartOfSpeech {
  // kuromoji takes で for the copula more often, but it is mistyped as a particle.
  if (surface_form === "で") return "particle";
  if (pos === "接頭詞" || (pos === "名詞" && ["接尾", "非自立", "数"].includes(pos_detail_1))) return "affix";
  if (pos === "名詞") return pos_detail_1 === "固有名詞" ? "name" : "noun";
  const parts: Record<string, PartOfSpeech> = {
    記号: "sign",
    助詞: "particle",
    助動詞: "auxiliary",
    動詞: "verb",
    形容詞: "adjective",
  };
  return parts[pos] ?? "other";
}

/** The words that law seldom uses but a drafter may: other inflections, and nouns of kanji that the corpus has. */
function unseenWords(seen: readonly CorpusWord[], dictionary: readonly WordForm[]): CorpusWord[] {
  const stems = new Set(seen.map(({ entry }) => entry.basic_form));
  const characters = new Set(
    seen.flatMap(({ entry, spread }) => (spread >= 10 ? [...entry.surface_form] : [])),
  );
  const isWanted = ({ surface_form, pos, basic_form, conjugated_form }: WordForm) =>
    conjugated_form === "*"
      ? pos === "名詞" &&
        /^[一-鿿](?:[一-鿿]|[ぁ-ん]{1,2}[一-鿿][ぁ-ん]{0,2}|[一-鿿][ぁ-ん]{1,2})$/.test(surface_form) &&
        [...surface_form].every((character) => characters.has(character))
      : stems.has(basic_form) &&
        /^[一-鿿]./.test(surface_form) &&
        !/縮約|特殊|命令|文語|ガル|ゴザイ/.test(conjugated_form);
  return dictionary.filter(isWanted).map((entry) => ({ entry, count: UNSEEN_COUNT, spread: 0 }));
}

/** For each key, how far back the last equal one is; zero if there is none. */
function distancesBack(keys: readonly (string | undefined)[]): Uint8Array {
  const last = new Map<string | undefined, number>();
  return packVarints(
    keys.map((key, at) => {
      const distance = at - (last.get(key) ?? at);
      if (key) last.set(key, at);
      return distance;
    }),
  );
}

export function lexiconOf(tallies: readonly CorpusWord[], dictionary: readonly WordForm[]): LexiconFile {
  const total = sumBy(tallies, ({ count }) => count);
  const seen = tallies.filter(
    ({ entry, spread }) =>
      WORD.test(entry.surface_form) &&
      (spread >= LEAST_SPREAD || (entry.reading && partOf(entry) !== "name")),
  );
  const taken = new Set(NAMESAKES.flat());
  const level = ({ count }: CorpusWord) => Math.round(Math.log(total / count) / STEP);
  // Words that are as rare go in the order of their spelling, which compresses well.
  const ordinary = [...seen, ...unseenWords(seen, dictionary)]
    .filter(({ entry }) => !taken.has(entry.surface_form) && taken.add(entry.surface_form))
    .sort((a, b) => level(a) - level(b) || (a.entry.surface_form < b.entry.surface_form ? -1 : 1));
  const special = [...TAGS, ...NAMESAKES.map(([first = ""]) => first)];
  const words = [
    ...special.map((word) => ({
      entry: seen.find(({ entry }) => entry.surface_form === word)?.entry ?? noun(word),
      count: total / 1000,
      spread: 0,
    })),
    ...ordinary,
  ];
  if (words.length > 2 ** 16) throw new Error("A word's number must fit in 16 bits.");
  const classes = new Map<string, number>();
  const classOf = (
    { entry: { surface_form, pos, pos_detail_1, conjugated_form } }: CorpusWord,
    id: number,
  ) => {
    const key =
      id < OWN_CLASSES || pos === "助詞" || pos === "助動詞"
        ? surface_form
        : `${pos} ${pos_detail_1} ${conjugated_form}`;
    if (!classes.has(key)) classes.set(key, classes.size);
    return classes.get(key) ?? 0;
  };
  return {
    words: words.map(({ entry }) => entry.surface_form).join(" "),
    costs: Uint8Array.from(words, level),
    parts: Uint8Array.from(words, ({ entry }) =>
      PARTS.indexOf(/[ぁ-鿿]|</.test(entry.surface_form) ? partOf(entry) : "sign"),
    ),
    classes: packVarints(words.map(classOf)),
    sounds: distancesBack(words.map(({ entry }) => entry.reading)),
    stems: distancesBack(
      words.map(({ entry }) => (entry.conjugated_form === "*" ? undefined : entry.basic_form)),
    ),
  };
}
