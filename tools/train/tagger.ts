import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { runNetworkScript } from "./network.ts";

/** `network/tagger.py` reads these by name. */
export interface TaggerRecipe {
  /** The number of feature ids, and of classes. */
  readonly features: number;
  readonly classes: number;
  readonly embeddingSize: number;
  /** Of each direction of each layer. */
  readonly hiddenSize: number;
  /** The share of words whose first feature is hidden. */
  readonly wordDropout: number;
  /** Of about 4,000 words each. */
  readonly steps: number;
}

/** One word of training text. The tagger also learns to guess the `wordClass` of each word's neighbours. */
export interface TaggedWord {
  readonly isSlip: boolean;
  readonly wordClass: number;
  readonly features: ArrayLike<number>;
}

/** Collects running text with planted slips in a file, and has `network/tagger.py` fit a tagger to it. */
export class TaggedText {
  readonly #path: string;
  readonly #file: number;
  #width = 0;

  constructor(path: string) {
    this.#path = path;
    this.#file = openSync(path, "w");
  }

  add(words: readonly TaggedWord[]): void {
    this.#width ||= words[0] ? words[0].features.length + 2 : 0;
    const cells = new Uint16Array(words.length * this.#width);
    for (const [at, { isSlip, wordClass, features }] of words.entries()) {
      cells[at * this.#width] = Number(isSlip);
      cells[at * this.#width + 1] = wordClass;
      cells.set(features, at * this.#width + 2);
    }
    writeSync(this.#file, cells);
  }

  /** Returns ONNX. A run that was stopped goes on from its last checkpoint. */
  fit(python: string, recipe: TaggerRecipe): Uint8Array {
    closeSync(this.#file);
    runNetworkScript(python, "tagger.py", [this.#path, JSON.stringify({ ...recipe, width: this.#width })]);
    return readFileSync(`${this.#path}.onnx`);
  }
}
