import type { Edit } from "../../text/edit.ts";
import { type Ngrams, ORDER } from "./ngrams.ts";

/** Weighs edits of one view against the view as it stands. A gain is the log of how many times likelier it becomes. */
export class Scales {
  readonly #ngrams: Ngrams;
  readonly #view: string;
  readonly #costs: Float32Array;

  constructor(ngrams: Ngrams, view: string) {
    this.#ngrams = ngrams;
    this.#view = view;
    this.#costs = new Float32Array(view.length + ORDER);
    for (let at = 1; at < view.length; at++) this.#costs[at] = ngrams.costAt(view, at);
  }

  costAt(at: number): number {
    return this.#costs[at] ?? 0;
  }

  /** The gain of an edit, or something below `least` as soon as it is sure to end there. */
  gainOf({ from, to, insert }: Edit, least: number): number {
    let gain = 0;
    for (let at = from; at < to + ORDER - 1; at++) gain += this.costAt(at);
    if (gain < least) return gain;
    const before = this.#view.slice(Math.max(0, from - ORDER + 1), from);
    const window = before + insert + this.#view.slice(to, to + ORDER - 1);
    for (let at = before.length; at < window.length && gain >= least; at++)
      gain -= this.#ngrams.costAt(window, at);
    return gain;
  }

  /** What punctuation alone would gain near an edit: dictation has none, and commas have their own check. */
  gainOfPunctuation({ from, to }: Edit): number {
    let best = 0;
    for (let at = Math.max(1, from - 1); at <= Math.min(this.#view.length - 1, to + 1); at++) {
      for (const insert of "、。") best = Math.max(best, this.gainOf({ from: at, to: at, insert }, best));
      if (this.#view.charAt(at) === "、")
        best = Math.max(best, this.gainOf({ from: at, to: at + 1, insert: "" }, best));
    }
    return best;
  }
}
