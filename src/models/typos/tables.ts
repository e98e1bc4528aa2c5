import { Fillers } from "./fillers.ts";
import { Lexicon, type LexiconFile } from "./lexicon.ts";
import { type Likeness, type LikenessFile, likenessOf } from "./likeness.ts";
import { levelOf, Ngrams, type NgramsFile } from "./ngrams.ts";
import { Trace } from "./trace.ts";
import { NONE } from "./word-index.ts";

/** What was counted in the corpora and read from the dictionary. */
export interface TablesFile {
  readonly lexicon: LexiconFile;
  readonly likeness: LikenessFile;
  readonly characters: NgramsFile;
  readonly words: NgramsFile;
  readonly classes: NgramsFile;
}

/** A view, or a part of one, as each table of n-grams reads it. */
export interface CountedView {
  readonly view: string;
  /** Where each word begins, and where the last one ends. */
  readonly starts: readonly number[];
  readonly characters: Trace;
  readonly words: Trace;
  readonly classes: Trace;
}

/** The word that holds the character at `at`, searched for by halves. */
export function wordAt({ starts }: CountedView, at: number): number {
  let [low, high] = [0, starts.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if ((starts[middle] ?? 0) <= at) low = middle;
    else high = middle;
  }
  return low;
}

/** A character or a word is tried between two others if it stood there this often. */
const LEAST_FILLER_LEVEL = levelOf(7);

export function codesOf(text: string): number[] {
  const codes: number[] = [];
  for (let at = 0; at < text.length; at++) codes.push(text.charCodeAt(at));
  return codes;
}

export class TypoTables {
  readonly lexicon: Lexicon;
  readonly likeness: Likeness;
  readonly characters: Ngrams;
  readonly words: Ngrams;
  readonly classes: Ngrams;
  readonly characterFillers: Fillers;
  readonly wordFillers: Fillers;
  /** The particles that are tried in any gap and for one another, whether or not the corpora have them there. */
  readonly particles: readonly number[];

  constructor(file: TablesFile) {
    this.lexicon = new Lexicon(file.lexicon);
    this.particles = [..."のにをはがとで"]
      .map((particle) => this.lexicon.idOf(particle))
      .filter((id) => id !== NONE);
    this.likeness = likenessOf(file.likeness);
    this.characters = new Ngrams(file.characters);
    this.words = new Ngrams(file.words);
    this.classes = new Ngrams(file.classes);
    this.characterFillers = new Fillers(this.characters, LEAST_FILLER_LEVEL);
    this.wordFillers = new Fillers(this.words, LEAST_FILLER_LEVEL);
  }

  /** Reads a whole view, or else text that takes the place of another reading's words from number `word` on. */
  read(view: string, after?: { readonly reading: CountedView; readonly word: number }): CountedView {
    const { ids, starts } = this.lexicon.cut(view);
    const { reading, word = 0 } = after ?? {};
    const classes = ids.map((id) => this.lexicon.classes[id] ?? 0);
    return {
      view,
      starts,
      characters: new Trace(
        this.characters,
        codesOf(view),
        reading?.characters.states[reading.starts[word] ?? 0],
      ),
      words: new Trace(this.words, ids, reading?.words.states[word]),
      classes: new Trace(this.classes, classes, reading?.classes.states[word]),
    };
  }
}
