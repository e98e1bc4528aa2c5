import { unpackVarints } from "../varints.ts";
import { STEP } from "./ngrams.ts";
import { EDGE, isHiragana, isKanji, isKatakana } from "./view.ts";
import { NONE, START, WordIndex } from "./word-index.ts";

/** The first entries. All but the edge stand for what the lexicon lacks, by its script. */
export const TAGS = [EDGE, "<kanji>", "<katakana>", "<subitem>", "<other>"] as const;

const [KANJI, KATAKANA, SUBITEM, OTHER] = [1, 2, 3, 4];

/**
 * Words that are counted as the first of their row. The corpora have few ordinances and no private rules, whose
 * 市長 and この条例 are used as 大臣 and この政令 are, and which may write および for 及び.
 */
export const NAMESAKES: readonly (readonly string[])[] = [
  "この政令 この法律 この省令 この府令 この命令 この規則 この条例 この規程 この要綱 この要領 この要項 この細則 この訓令 この告示 この規約 この契約 本契約 本規約 本規程 本規則 本条例",
  "政令 省令 府令 規則 条例",
  "附則 付則",
  "住民 市民 町民 村民 区民 県民",
  "市町村 市町",
  "市 町 村 区",
  "大臣 知事 市町村長 市町長 市長 町長 村長 区長",
  "及び および",
  "並びに ならびに",
  "又は または",
  "若しくは もしくは",
  "ただし 但し",
].map((row) => row.split(" "));

/** Parts of speech, in an order that lets one comparison part grammar from content. */
export const PARTS = [
  "sign",
  "particle",
  "auxiliary",
  "verb",
  "adjective",
  "other",
  "affix",
  "noun",
  "name",
] as const;

export const PARTICLE = PARTS.indexOf("particle");

export type PartOfSpeech = (typeof PARTS)[number];

/** Columns, with one entry for each word. Words are numbered from the commonest. */
export interface LexiconFile {
  /** Parted by spaces. */
  readonly words: string;
  /** How rare each word is, in steps. */
  readonly costs: Uint8Array;
  /** An index into `PARTS`. */
  readonly parts: Uint8Array;
  /** Varints: a class of words that are used alike. */
  readonly classes: Uint8Array;
  /** Varints: how many entries back the last word with the same reading is, or zero. */
  readonly sounds: Uint8Array;
  /** Varints: the same for another inflection of the same word. */
  readonly stems: Uint8Array;
}

/** A text cut into words. */
export interface Words {
  readonly ids: number[];
  /** Where each word begins, and where the last one ends. */
  readonly starts: number[];
}

/** Above that of any word, so that a tag is the last resort. */
const TAG_COST = 22 / STEP;

const INSIDE_A_WORD = -1;

const NOUNS = [PARTS.indexOf("affix"), PARTS.indexOf("noun"), PARTS.indexOf("name")];

const GRAMMAR = [PARTS.indexOf("particle"), PARTS.indexOf("auxiliary"), PARTS.indexOf("verb")];

/** Numbers each word by the first of its group. */
function groupsOf(distances: Uint8Array): Uint32Array {
  const groups = unpackVarints(distances);
  for (let id = 0; id < groups.length; id++)
    groups[id] = groups[id] ? (groups[id - (groups[id] ?? 0)] ?? 0) : id;
  return groups;
}

/**
 * The words that the typo model knows. It cuts text by their frequencies alone, which is many times quicker
 * than kuromoji, and so can be done again for every edit that is tried.
 */
export class Lexicon {
  readonly words: readonly string[];
  readonly parts: Uint8Array;
  readonly classes: Uint32Array;
  /** Equal for words that are read alike. */
  readonly sounds: Uint32Array;
  /** Equal for the inflections of one word. */
  readonly stems: Uint32Array;
  /** The next word that is read as each is, or zero. */
  readonly #nextHomophones: Uint16Array;
  readonly #firstCodes: Uint16Array;
  readonly #lastCodes: Uint16Array;
  readonly #costs: Uint8Array;
  readonly #index = new WordIndex();

  constructor(file: LexiconFile) {
    this.words = file.words.split(" ");
    // Copies, since a view would keep the whole file in memory.
    this.parts = Uint8Array.from(file.parts);
    this.classes = unpackVarints(file.classes);
    this.sounds = groupsOf(file.sounds);
    this.stems = groupsOf(file.stems);
    this.#costs = Uint8Array.from(file.costs);
    this.#nextHomophones = new Uint16Array(this.words.length);
    this.#firstCodes = new Uint16Array(this.words.length);
    this.#lastCodes = new Uint16Array(this.words.length);
    unpackVarints(file.sounds).forEach((distance, id) => {
      const word = this.words[id] ?? "";
      if (distance > 0) this.#nextHomophones[id - distance] = id;
      this.#firstCodes[id] = word.charCodeAt(0);
      this.#lastCodes[id] = word.charCodeAt(word.length - 1);
      this.#index.add(word, id);
    });
    for (const [row, words] of NAMESAKES.entries())
      for (const word of words) this.#index.add(word, TAGS.length + row);
  }

  /** The number of a word, or `NONE`. */
  idOf(word: string): number {
    return this.#index.idOf(word);
  }

  /** False of a tag and of a word that stands for its namesakes, which cannot be put into a text. */
  isLiteral(id: number): boolean {
    return id >= TAGS.length + NAMESAKES.length;
  }

  /** The words that are read as this one is, from the commonest. */
  homophonesOf(id: number): number[] {
    const homophones: number[] = [];
    for (let other = this.sounds[id] ?? 0; other > 0; other = this.#nextHomophones[other] ?? 0)
      if (other !== id) homophones.push(other);
    return homophones;
  }

  /** True of one word written with more or fewer kana, as 手続き and 手続, or 事 and こと; but not of 市 and し. */
  areSpellings(a: number, b: number): boolean {
    const hasKanjiOf = (word: number, other: number) =>
      [...(this.words[other] ?? "")].every(
        (character) => !isKanji(character) || this.words[word]?.includes(character),
      );
    const isNounForGrammar = (noun: number, other: number) =>
      NOUNS.includes(this.parts[noun] ?? 0) &&
      GRAMMAR.includes(this.parts[other] ?? 0) &&
      isHiragana(this.words[other] ?? "");
    if (this.sounds[a] !== this.sounds[b] || isNounForGrammar(a, b) || isNounForGrammar(b, a)) return false;
    return hasKanjiOf(a, b) || hasKanjiOf(b, a);
  }

  /** True of two words of one length that differ in one kanji only: 遅延 and 遅滞. */
  differInOneKanji(a: number, b: number): boolean {
    // Most pairs are ruled out by their ends, without a look at the words.
    if (this.#firstCodes[a] !== this.#firstCodes[b] && this.#lastCodes[a] !== this.#lastCodes[b])
      return false;
    const [word = "", other = ""] = [this.words[a], this.words[b]];
    if (word.length !== other.length) return false;
    let differences = 0;
    for (let at = 0; at < word.length; at++) {
      if (word[at] !== other[at])
        differences += isKanji(word.charAt(at)) && isKanji(other.charAt(at)) ? 1 : 2;
    }
    return differences === 1;
  }

  /** The likeliest way to cut a view, or a part of one. A run of katakana is never cut. */
  cut(view: string): Words {
    // Working back from the end: the cheapest way to go on from each place, and its first word.
    const costs = new Array<number>(view.length + 1).fill(0);
    const firsts = costs.slice();
    const ends = costs.slice();
    for (let from = view.length - 1; from >= 0; from--) {
      const character = view.charAt(from);
      if (isKatakana(character) && isKatakana(view.charAt(from - 1))) {
        costs[from] = INSIDE_A_WORD;
        continue;
      }
      let end = from + 1;
      while (costs[end] === INSIDE_A_WORD) end++;
      const katakana = end - from > 1 ? KATAKANA : SUBITEM;
      let first = isKatakana(character) ? katakana : isKanji(character) ? KANJI : OTHER;
      let least = TAG_COST + (costs[end] ?? 0);
      for (let to = from + 1, node = START; to <= view.length; to++) {
        node = this.#index.step(node, view.charCodeAt(to - 1));
        if (node === NONE) break;
        const id = this.#index.idAt(node);
        if (id === NONE || costs[to] === INSIDE_A_WORD) continue;
        const cost = (this.#costs[id] ?? 0) + (costs[to] ?? 0);
        if (cost > least) continue;
        least = cost;
        first = id;
        end = to;
      }
      costs[from] = least;
      firsts[from] = first;
      ends[from] = end;
    }
    const words: Words = { ids: [], starts: [0] };
    for (let at = 0; at < view.length; at = ends[at] ?? view.length) {
      words.ids.push(firsts[at] ?? 0);
      words.starts.push(ends[at] ?? 0);
    }
    return words;
  }
}
