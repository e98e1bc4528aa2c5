import { memoized } from "../../text/memoized.ts";
import { byLikeLength } from "../network.ts";
import type { Batch, Session } from "../network-session.ts";
import type { Dictionary } from "./dictionary.ts";
import { type RivalKind, type Rivals, SHORT_WORDS } from "./rivals.ts";
import {
  contextFeatures,
  isWord,
  NO_WORD,
  PARAGRAPH_EDGE,
  type SlovakToken,
  spellingFeatures,
} from "./word-features.ts";

export const WORD_NETWORK_ASSET = "sk/word-network.bin";

export interface StoredWordNetwork {
  /** One on each line. Line n has row n + 1 of the embeddings, and row 0 is for all others. */
  readonly features: string;
  /** The embeddings in signed bytes, and a 32-bit scale for each row. */
  readonly codes: Uint8Array;
  readonly scales: Uint8Array;
  /** ONNX. */
  readonly graph: Uint8Array;
}

type Tokens = readonly Pick<SlovakToken, "text">[];

/** A word that fits its place worse than a rival. A `missing` word belongs before the token. */
export interface WordDoubt {
  /** The index of the token in its passage. */
  readonly token: number;
  /** In lower case, and empty if the word is `extra`. */
  readonly rival: string;
  readonly difference: RivalKind | "missing" | "extra";
  /** The natural logarithm of the odds for the rival. */
  readonly odds: number;
}

function dot(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < one.length; i++) sum += (one[i] as number) * (other[i] as number);
  return sum;
}

/** The tokens on each side of a doubt that are read again with its rival, and those that are judged again. */
const REREAD = 8;
const NEIGHBOURS = 3;

/** What the network makes of the place of each token, and of the gap before it. */
interface Blanks {
  place(token: number): Float32Array;
  gap(token: number): Float32Array;
}

interface Rival extends Pick<WordDoubt, "rival" | "difference"> {
  readonly vector: Float32Array;
}

/**
 * Fills the blank for every Slovak word, as fitted by `tools/train/network/words.py`. The network reads the text on
 * both sides of a place, never the word in it, and gives a vector. A word fits as well as its own vector agrees.
 */
export class WordNetwork {
  readonly #session: Session;
  readonly #size: number;
  readonly #asContext: (text: string) => Float32Array;
  readonly #asRival: (word: string) => Float32Array;
  readonly #rivalsOf: (word: string) => Rival[];
  readonly #missing: readonly Rival[];

  constructor(stored: StoredWordNetwork, session: Session, rivals: Rivals, dictionary: Dictionary) {
    const rows = new Map(stored.features.split("\n").map((feature, line) => [feature, line + 1]));
    const codes = new Int8Array(stored.codes.buffer, stored.codes.byteOffset, stored.codes.length);
    const scales = new Float32Array(new Uint8Array(stored.scales).buffer);
    const size = codes.length / scales.length;
    const embed = (features: readonly string[]) => {
      const vector = new Float32Array(size);
      for (const feature of features) {
        const row = rows.get(feature) ?? 0;
        const scale = scales[row] ?? 0;
        for (let i = 0; i < size; i++)
          vector[i] = (vector[i] as number) + (codes[row * size + i] as number) * scale;
      }
      return vector;
    };
    const rival = (word: string, difference: WordDoubt["difference"]): Rival => ({
      rival: word === NO_WORD ? "" : word,
      difference,
      vector: this.#asRival(word),
    });
    this.#session = session;
    this.#size = size;
    this.#asContext = memoized((text) =>
      embed([...spellingFeatures(text), ...contextFeatures(text, dictionary)]),
    );
    this.#asRival = memoized((word) => embed(spellingFeatures(word)));
    this.#rivalsOf = memoized((word) => [
      ...Array.from(rivals.of(word), ([other, difference]) => rival(other, difference)),
      ...(SHORT_WORDS.includes(word) ? [rival(NO_WORD, "extra")] : []),
    ]);
    this.#missing = SHORT_WORDS.map((word) => rival(word, "missing"));
  }

  /** For each passage, every rival whose odds are better than `leastOdds`, in the order of the text. */
  async doubts(passages: readonly Tokens[], leastOdds: number): Promise<WordDoubt[][]> {
    return this.#read(passages, (tokens, blanks) => {
      const doubts: WordDoubt[] = [];
      const contest = (token: number, blank: Float32Array, written: string, rivals: readonly Rival[]) => {
        const fit = dot(blank, this.#asRival(written));
        for (const { rival, difference, vector } of rivals) {
          const odds = dot(blank, vector) - fit;
          if (odds > leastOdds) doubts.push({ token, rival, difference, odds });
        }
      };
      for (const [i, { text }] of tokens.entries()) {
        if (!isWord(text)) continue;
        const word = text.toLowerCase();
        contest(i, blanks.gap(i), NO_WORD, this.#missing);
        contest(i, blanks.place(i), word, this.#rivalsOf(word));
      }
      return doubts;
    });
  }

  /**
   * How much better the neighbours of each doubt fit once its rival is put in, as a logarithm. A real slip makes the
   * words that agree with it look wrong too, and a rare but sound wording does not.
   */
  async reliefs(cases: readonly { tokens: Tokens; doubt: WordDoubt }[]): Promise<number[]> {
    const stretches = cases.flatMap(({ tokens, doubt: { token, rival, difference } }) => {
      const end = difference === "missing" ? token : token + 1;
      const [before, after] = [
        tokens.slice(Math.max(0, token - REREAD), token),
        tokens.slice(end, end + REREAD),
      ];
      return [tokens.slice(token, end), rival ? [{ text: rival }] : []].map((middle) => ({
        before,
        middle,
        after,
      }));
    });
    const fits = await this.#read(
      stretches.map(({ before, middle, after }) => [...before, ...middle, ...after]),
      (tokens, blanks, i) => {
        const [from, length] = [stretches[i]?.before.length ?? 0, stretches[i]?.middle.length ?? 0];
        let sum = 0;
        for (let distance = 0; distance < NEIGHBOURS; distance++) {
          for (const token of [from - 1 - distance, from + length + distance])
            sum += this.#logChance(tokens[token]?.text ?? "", blanks.place(token));
        }
        return sum;
      },
    );
    return cases.map((_, i) => (fits[2 * i + 1] ?? 0) - (fits[2 * i] ?? 0));
  }

  /** The logarithm of a word's chance against all its rivals, and 0 for any other token. */
  #logChance(text: string, blank: Float32Array): number {
    if (!isWord(text)) return 0;
    const word = text.toLowerCase();
    const fit = dot(blank, this.#asRival(word));
    return -Math.log(
      this.#rivalsOf(word).reduce((sum, { vector }) => sum + Math.exp(dot(blank, vector) - fit), 1),
    );
  }

  async #read<T>(
    passages: readonly Tokens[],
    judge: (tokens: Tokens, blanks: Blanks, passage: number) => T,
  ): Promise<T[]> {
    const framed = passages.map((tokens, index) => ({
      index,
      tokens,
      rows: [PARAGRAPH_EDGE, ...tokens.map(({ text }) => text), PARAGRAPH_EDGE],
    }));
    const groups = byLikeLength(framed, ({ rows }) => rows.length);
    const scores = await this.#session(groups.map((group) => this.#batchOf(group.map(({ rows }) => rows))));
    const judged: T[] = [];
    for (const [i, group] of groups.entries()) {
      const { places = new Float32Array(), gaps = new Float32Array() } = scores[i] ?? {};
      for (const [passage, { index, tokens }] of group.entries()) {
        const vectorIn = (output: Float32Array) => (token: number) => {
          const start = (token * group.length + passage) * this.#size;
          return output.subarray(start, start + this.#size);
        };
        judged[index] = judge(tokens, { place: vectorIn(places), gap: vectorIn(gaps) }, index);
      }
    }
    return judged;
  }

  #batchOf(group: readonly (readonly string[])[]): Batch {
    const lengths = Int32Array.from(group, ({ length }) => length);
    // The graph needs a token between the edges.
    const longest = Math.max(3, lengths[0] ?? 0);
    const cells = new Float32Array(longest * group.length * this.#size);
    for (const [passage, rows] of group.entries()) {
      for (const [row, text] of rows.entries())
        cells.set(this.#asContext(text), (row * group.length + passage) * this.#size);
    }
    return { cells, shape: [longest, group.length, this.#size], lengths };
  }
}
