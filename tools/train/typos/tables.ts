import type { Tokenizer } from "../../../src/languages/japanese/tokenizer.ts";
import { Lexicon } from "../../../src/models/typos/lexicon.ts";
import { codesOf, type TablesFile } from "../../../src/models/typos/tables.ts";
import { EDGE } from "../../../src/models/typos/view.ts";
import type { SpokenToken } from "../../kuromoji.ts";
import type { Document } from "./corpus.ts";
import { countNgrams, type Sequence, SYMBOL_BITS, symbolIn } from "./counts.ts";
import type { WordForm } from "./dictionary.ts";
import { lexiconOf, tallyWords } from "./lexicon.ts";
import { likenessFileOf } from "./likeness.ts";

/** How many documents must hold an n-gram for it to be kept, from pairs up. These set the size of the model. */
const LEAST_SPREADS = {
  characters: [3, 8, 24],
  words: [2, 4, 7, 14],
  classes: [2, 6, 20, 60],
};

function sequenceOf(
  documents: readonly Document[],
  encode: (view: string) => number[],
  alphabetSize: number,
): Sequence {
  const room = documents.flat().reduce((sum, { view, copies }) => sum + view.length * copies, 1);
  const cells = new Uint32Array(room);
  const [edge = 0] = encode(EDGE);
  cells[0] = edge;
  let end = 1;
  for (const [number, paragraphs] of documents.entries()) {
    for (const { view, copies } of paragraphs) {
      // One edge ends a paragraph and begins the next.
      const symbols = encode(view.slice(1));
      for (let copy = 0; copy < copies; copy++)
        for (const symbol of symbols) cells[end++] = (number << SYMBOL_BITS) | symbol;
    }
  }
  return { cells: cells.subarray(0, end), alphabetSize, edge };
}

/** Chooses the lexicon, and counts the runs of characters, of words and of word classes. */
export function countTables(
  documents: readonly Document[],
  tokenizer: Tokenizer<SpokenToken>,
  dictionary: readonly WordForm[],
): TablesFile {
  const file = lexiconOf(tallyWords(documents, tokenizer), dictionary);
  const lexicon = new Lexicon(file);
  const words = sequenceOf(documents, (view) => lexicon.cut(view).ids, lexicon.words.length);
  const classes = {
    ...words,
    cells: words.cells.map((cell) => cell - symbolIn(cell) + (lexicon.classes[symbolIn(cell)] ?? 0)),
    alphabetSize: new Set(lexicon.classes).size,
  };
  return {
    lexicon: file,
    likeness: likenessFileOf(dictionary),
    characters: countNgrams(sequenceOf(documents, codesOf, 2 ** SYMBOL_BITS), LEAST_SPREADS.characters),
    words: countNgrams(words, LEAST_SPREADS.words),
    classes: countNgrams(classes, LEAST_SPREADS.classes),
  };
}
