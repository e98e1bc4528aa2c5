import type { Entries } from "kuromoji";
import type { DictionaryFile, EntryGrammar } from "../../src/languages/japanese/tokenizer.ts";
import { encodeModel } from "../../src/models/model-file.ts";
import { loadKuromoji, tokenAt } from "../kuromoji.ts";

interface Entry {
  readonly left: number;
  readonly right: number;
  readonly cost: number;
  readonly grammar: EntryGrammar;
}

interface TrieNode {
  readonly children: Map<number, TrieNode>;
  readonly entries: Entry[];
}

const splitBytes = (numbers: readonly number[]) =>
  Uint8Array.from([...numbers, ...numbers.map((n) => n >> 8)]);

function entryAt(entries: Entries, at: number): Entry {
  const {
    surface_form: word,
    basic_form,
    pos,
    pos_detail_1,
    pos_detail_2,
    conjugated_form,
  } = tokenAt(entries, at);
  let kept = 0;
  while (kept < word.length && word[kept] === basic_form[kept]) kept++;
  const [left = 0, right = 0, cost = 0] = [0, 2, 4].map((offset) => entries.dictionary.getShort(at + offset));
  const grammar = [
    pos,
    pos_detail_1,
    pos_detail_2,
    conjugated_form,
    word.length - kept,
    basic_form.slice(kept),
  ] as const;
  return { left, right, cost, grammar };
}

function trieOf(words: Entries): TrieNode {
  const root: TrieNode = { children: new Map(), entries: [] };
  for (const entries of Object.values(words.target_map)) {
    const word = tokenAt(words, entries[0] ?? 0).surface_form;
    let node = root;
    for (let at = 0; at < word.length; at++) {
      const child = node.children.get(word.charCodeAt(at)) ?? { children: new Map(), entries: [] };
      node.children.set(word.charCodeAt(at), child);
      node = child;
    }
    node.entries.push(...entries.map((at) => entryAt(words, at)));
  }
  return root;
}

/** Numbers things in the order in which they first come, giving equal ones the same number. */
function numbered<T>(things: readonly T[]): { distinct: T[]; numbers: number[] } {
  const known = new Map<string, number>();
  const distinct: T[] = [];
  const numbers = things.map((thing) => {
    const key = JSON.stringify(thing);
    if (!known.has(key)) known.set(key, distinct.push(thing) - 1);
    return known.get(key) ?? 0;
  });
  return { distinct, numbers };
}

const upTo = (length: number) => Array.from({ length }, (_, i) => i);

/** The bytes of `ja/dictionary.bin`, not yet gzipped: all of kuromoji's words, without their readings. */
export async function packDictionary(): Promise<Uint8Array> {
  const {
    token_info_dictionary: words,
    unknown_dictionary: unknown,
    viterbi_searcher,
  } = await loadKuromoji();
  const nodes = [trieOf(words)];
  const characters = [0];
  for (const { children } of nodes) {
    const sorted = [...children].sort(([a], [b]) => a - b);
    for (const [i, [code, child]] of sorted.entries()) {
      characters.push(code - (sorted[i - 1]?.[0] ?? 0));
      nodes.push(child);
    }
  }
  const scripts = numbered(upTo(2 ** 16).map((code) => unknown.lookup(String.fromCharCode(code))));
  const entries = [
    ...nodes.map((node) => node.entries),
    ...scripts.distinct.map(({ class_id }) =>
      (unknown.target_map[class_id] ?? []).map((at) => entryAt(unknown, at)),
    ),
  ];
  const kinds = numbered(entries.flat().map(({ cost, ...kind }) => kind));

  // Many sides cost the same beside every other, and need only one row or column.
  const matrix = viterbi_searcher.connection_costs;
  const [allRights, allLefts] = [upTo(matrix.forward_dimension), upTo(matrix.backward_dimension)];
  const columns = numbered(allLefts.map((left) => allRights.map((right) => matrix.get(right, left))));
  const rows = numbered(allRights.map((right) => columns.distinct.map((column) => column[right] ?? 0)));

  return encodeModel({
    characters: splitBytes(characters),
    children: splitBytes(nodes.map(({ children }) => children.size)),
    entries: splitBytes(entries.map(({ length }) => length)),
    costs: splitBytes(entries.flat().map(({ cost }) => cost)),
    kinds: splitBytes(kinds.numbers),
    grammars: kinds.distinct.map(({ grammar }) => grammar),
    lefts: splitBytes(kinds.distinct.map(({ left }) => columns.numbers[left] ?? 0)),
    rights: splitBytes(kinds.distinct.map(({ right }) => rows.numbers[right] ?? 0)),
    connections: splitBytes(rows.distinct.flat()),
    sides: columns.distinct.length,
    scriptOfCode: Uint8Array.from(scripts.numbers),
    scripts: scripts.distinct.map((script) => ({
      isAlwaysTried: script.is_always_invoke === 1,
      takesRun: script.is_grouping === 1,
    })),
  } satisfies DictionaryFile);
}
