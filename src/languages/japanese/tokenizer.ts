import { decode } from "@msgpack/msgpack";

export const DICTIONARY_ASSET = "ja/dictionary.bin";

/** A word and its grammar, under kuromoji's names, so that training can use kuromoji where it needs readings. */
export interface KuromojiToken {
  readonly surface_form: string;
  readonly word_type: "KNOWN" | "UNKNOWN";
  readonly pos: string;
  readonly pos_detail_1: string;
  readonly pos_detail_2: string;
  readonly conjugated_form: string;
  /** `*` for a word that is not in the dictionary. */
  readonly basic_form: string;
}

export interface Tokenizer<Word extends KuromojiToken = KuromojiToken> {
  /** Words that cover the text, which must hold no surrogates. */
  tokenize(text: string): Word[];
}

/** A tokenizer that also answers for its dictionary. */
export interface JapaneseDictionary extends Tokenizer {
  /** True if the dictionary lists this very form. */
  has(word: string): boolean;
  /** The cost of the likeliest reading of a text. A common word adds some 3,000, and an odd one over 10,000. */
  cost(text: string): number;
}

/** What many entries share. The basic form is the word with `cut` letters taken off and `ending` put on. */
export type EntryGrammar = readonly [
  pos: string,
  detail1: string,
  detail2: string,
  conjugatedForm: string,
  cut: number,
  ending: string,
];

/**
 * The words of mecab-ipadic, as a trie of characters that is stored breadth first. An _entry_ is one reading of
 * the word that ends at a node. Columns of 16-bit numbers are stored as all their low bytes and then all their high
 * bytes, which zips far better.
 */
export interface DictionaryFile {
  /** For each node: its last character, as the distance from that of the sibling before it. */
  readonly characters: Uint8Array;
  /** For each node: the number of its children. */
  readonly children: Uint8Array;
  /** For each node and then each script, whose entries are for unknown words: the number of its entries. */
  readonly entries: Uint8Array;
  /** For each entry: its cost, and the index of its kind. */
  readonly costs: Uint8Array;
  readonly kinds: Uint8Array;
  /** For each kind: its grammar, and how it joins the words on either side. */
  readonly grammars: readonly EntryGrammar[];
  readonly lefts: Uint8Array;
  readonly rights: Uint8Array;
  /** The cost of each left side after each right side, in rows of `sides`. */
  readonly connections: Uint8Array;
  readonly sides: number;
  /** For each UTF-16 code unit, an index into `scripts`. */
  readonly scriptOfCode: Uint8Array;
  /** Whether an unknown word is tried even where a known one begins, and whether it takes the whole run. */
  readonly scripts: readonly { readonly isAlwaysTried: boolean; readonly takesRun: boolean }[];
}

function joinBytes(bytes: Uint8Array): Uint16Array {
  const numbers = new Uint16Array(bytes.length / 2);
  for (let i = 0; i < numbers.length; i++)
    numbers[i] = (bytes[i] ?? 0) | ((bytes[numbers.length + i] ?? 0) << 8);
  return numbers;
}

const signed = (numbers: Uint16Array) => new Int16Array(numbers.buffer);

/** Where each of some runs begins, and where the last one ends. */
function startsOf(lengths: Uint16Array, first: number): Int32Array {
  const starts = new Int32Array(lengths.length + 1);
  starts[0] = first;
  for (let i = 0; i < lengths.length; i++) starts[i + 1] = (starts[i] ?? 0) + (lengths[i] ?? 0);
  return starts;
}

function addUpSiblings(distances: Uint16Array, firstChildren: Int32Array): Uint16Array {
  for (let parent = 0; parent < distances.length; parent++) {
    for (let node = (firstChildren[parent] ?? 0) + 1; node < (firstChildren[parent + 1] ?? 0); node++)
      distances[node] = (distances[node] ?? 0) + (distances[node - 1] ?? 0);
  }
  return distances;
}

const ROOT = 0;
const NONE = -1;

/**
 * A _path_ is the cheapest way to read a text up to the end of one word. Paths are rows of one array, as objects
 * would cost more than the search. `rival` is the path that was added before it among those that end at its place.
 */
const PATH = { cost: 0, right: 1, entry: 2, from: 3, before: 4, rival: 5 } as const;
const PATH_SIZE = Object.keys(PATH).length;
const EMPTY_PATH = 0;

/** Each is read by itself. */
const CLAUSE = /[^、。]*[、。]|[^、。]+/g;

/** Finds the same words as kuromoji: the cheapest path through all words that the text may hold. */
class CompactTokenizer implements JapaneseDictionary {
  readonly #file: Pick<DictionaryFile, "grammars" | "sides" | "scriptOfCode" | "scripts">;
  readonly #firstChildren: Int32Array;
  readonly #characters: Uint16Array;
  readonly #firstEntries: Int32Array;
  readonly #costs: Int16Array;
  readonly #kinds: Uint16Array;
  readonly #lefts: Uint16Array;
  readonly #rights: Uint16Array;
  readonly #connections: Int16Array;
  /** The nodes of single characters, by code unit. Every search starts among these thousands. */
  readonly #firstNodes = new Int32Array(2 ** 16).fill(NONE);
  /** By entry. A known word is the same object wherever it stands, so what follows from it can be kept. */
  readonly #knownWords = new Map<number, KuromojiToken>();
  #paths = new Int32Array(2 ** 12 * PATH_SIZE);
  #pathsEnd = 0;

  constructor({ grammars, sides, scriptOfCode, scripts, ...columns }: DictionaryFile) {
    // A copy, since a view would keep the whole file in memory.
    this.#file = { grammars, sides, scriptOfCode: Uint8Array.from(scriptOfCode), scripts };
    this.#firstChildren = startsOf(joinBytes(columns.children), ROOT + 1);
    this.#characters = addUpSiblings(joinBytes(columns.characters), this.#firstChildren);
    this.#firstEntries = startsOf(joinBytes(columns.entries), 0);
    this.#costs = signed(joinBytes(columns.costs));
    this.#kinds = joinBytes(columns.kinds);
    this.#lefts = joinBytes(columns.lefts);
    this.#rights = joinBytes(columns.rights);
    this.#connections = signed(joinBytes(columns.connections));
    for (let node = ROOT + 1; node < (this.#firstChildren[ROOT + 1] ?? 0); node++)
      this.#firstNodes[this.#characters[node] ?? 0] = node;
  }

  tokenize(text: string): KuromojiToken[] {
    const tokens: KuromojiToken[] = [];
    for (const clause of text.match(CLAUSE) ?? []) {
      const backwards: KuromojiToken[] = [];
      const end = this.#search(clause);
      let path = this.#paths[end + PATH.before] ?? EMPTY_PATH;
      for (
        let to = clause.length;
        path !== EMPTY_PATH;
        path = this.#paths[path + PATH.before] ?? EMPTY_PATH
      ) {
        const from = this.#paths[path + PATH.from] ?? 0;
        const entry = this.#paths[path + PATH.entry] ?? 0;
        backwards.push(this.#knownWords.get(entry) ?? this.#makeToken(entry, clause.slice(from, to)));
        to = from;
      }
      for (let i = backwards.length - 1; i >= 0; i--) tokens.push(backwards[i] as KuromojiToken);
    }
    return tokens;
  }

  has(word: string): boolean {
    let node = ROOT;
    for (let i = 0; i < word.length && node !== NONE; i++) node = this.#childOf(node, word.charCodeAt(i));
    return node !== NONE && this.#firstEntries[node] !== this.#firstEntries[node + 1];
  }

  cost(text: string): number {
    const end = this.#search(text);
    return this.#paths[end + PATH.cost] ?? 0;
  }

  /** Finds the paths through a text, and returns one for its end that follows the cheapest. */
  #search(text: string): number {
    const { scriptOfCode, scripts } = this.#file;
    // For each place, the latest path that ends there.
    const latest = new Array<number>(text.length + 1).fill(NONE);
    latest[0] = EMPTY_PATH;
    this.#paths[EMPTY_PATH + PATH.rival] = NONE;
    this.#pathsEnd = PATH_SIZE;
    for (let from = 0; from < text.length; from++) {
      if (latest[from] === NONE) continue;
      const unlisted = this.#pathsEnd;
      let node = this.#firstNodes[text.charCodeAt(from)] ?? NONE;
      for (let to = from + 1; node !== NONE; to++) {
        this.#addWords(latest, node, from, to);
        node = to < text.length ? this.#childOf(node, text.charCodeAt(to)) : NONE;
      }
      const script = scriptOfCode[text.charCodeAt(from)] ?? 0;
      if (this.#pathsEnd > unlisted && !scripts[script]?.isAlwaysTried) continue;
      let to = from + 1;
      if (scripts[script]?.takesRun)
        while (to < text.length && scriptOfCode[text.charCodeAt(to)] === script) to++;
      this.#addWords(latest, this.#characters.length + script, from, to);
    }
    return this.#addPath(latest[text.length] ?? NONE, 0, 0);
  }

  #childOf(node: number, code: number): number {
    let low = this.#firstChildren[node] ?? 0;
    let high = this.#firstChildren[node + 1] ?? 0;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const found = this.#characters[middle] ?? 0;
      if (found === code) return middle;
      if (found < code) low = middle + 1;
      else high = middle;
    }
    return NONE;
  }

  /** Adds a path for each entry of a node. */
  #addWords(latest: number[], node: number, from: number, to: number): void {
    const end = this.#firstEntries[node + 1] ?? 0;
    for (let entry = this.#firstEntries[node] ?? 0; entry < end; entry++) {
      const kind = this.#kinds[entry] ?? 0;
      const path = this.#addPath(latest[from] ?? NONE, this.#lefts[kind] ?? 0, this.#costs[entry] ?? 0);
      const paths = this.#paths;
      paths[path + PATH.right] = this.#rights[kind] ?? 0;
      paths[path + PATH.entry] = entry;
      paths[path + PATH.from] = from;
      paths[path + PATH.rival] = latest[to] ?? NONE;
      latest[to] = path;
    }
  }

  /** Adds a path after the cheapest of `latest` and its rivals; of equals, after the earliest. */
  #addPath(latest: number, left: number, wordCost: number): number {
    if (this.#pathsEnd === this.#paths.length) {
      const longer = new Int32Array(2 * this.#pathsEnd);
      longer.set(this.#paths);
      this.#paths = longer;
    }
    const paths = this.#paths;
    const { sides } = this.#file;
    let cheapest = EMPTY_PATH;
    let least = Infinity;
    for (let before = latest; before !== NONE; before = paths[before + PATH.rival] ?? NONE) {
      const joint = this.#connections[(paths[before + PATH.right] ?? 0) * sides + left] ?? 0;
      const cost = (paths[before + PATH.cost] ?? 0) + joint;
      if (cost > least) continue;
      cheapest = before;
      least = cost;
    }
    const path = this.#pathsEnd;
    this.#pathsEnd += PATH_SIZE;
    paths[path + PATH.cost] = least + wordCost;
    paths[path + PATH.before] = cheapest;
    return path;
  }

  #makeToken(entry: number, word: string): KuromojiToken {
    const grammar = this.#file.grammars[this.#kinds[entry] ?? 0] as EntryGrammar;
    const isKnown = entry < (this.#firstEntries[this.#characters.length] ?? 0);
    const token: KuromojiToken = {
      surface_form: word,
      word_type: isKnown ? "KNOWN" : "UNKNOWN",
      pos: grammar[0],
      pos_detail_1: grammar[1],
      pos_detail_2: grammar[2],
      conjugated_form: grammar[3],
      basic_form: isKnown ? word.slice(0, word.length - grammar[4]) + grammar[5] : "*",
    };
    if (isKnown) this.#knownWords.set(entry, token);
    return token;
  }
}

export async function loadTokenizer(
  load: (name: string) => Promise<Uint8Array>,
): Promise<JapaneseDictionary> {
  return new CompactTokenizer(decode(await load(DICTIONARY_ASSET)) as DictionaryFile);
}
