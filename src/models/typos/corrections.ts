import type { Edit } from "../../text/edit.ts";
import type { TypoModel } from "./model.ts";
import { ORDER } from "./ngrams.ts";
import { isHiragana, isLetter } from "./view.ts";

/** What went wrong in typing. */
export type Slip = "doubled" | "added" | "dropped" | "mistaken";

type Neighbour = Edit & { readonly slip: Slip };

/** A change of one character, in the offsets of a view. */
export interface Correction extends Neighbour {
  /** True if it mends a particle or an ending, and false if the text might instead hold a new word. */
  readonly isGrammatical: boolean;
  /** The log of how many times likelier the text becomes. */
  readonly gain: number;
  /** By how much the gain passes the threshold for its kind; negative for a near miss. */
  readonly margin: number;
}

/** Gains in nats, chosen on training documents held out from the model. What may be a new word needs more. */
const THRESHOLDS: Readonly<Record<Slip, { readonly grammar: number; readonly word: number }>> = {
  doubled: { grammar: 6.5, word: 10 },
  dropped: { grammar: 10, word: 13 },
  mistaken: { grammar: 12, word: 15 },
  added: { grammar: 15, word: 22 },
};

/** Corrections are given from this far below their threshold. */
export const NEAR_MISS = 2;

/** Neighbours are tried only just before a character that costs more than this. */
const SURPRISING = 7;

/** Any text gains by losing a character as rare as this, which is more likely part of a name than a stray. */
const RARE = 10;

function neighboursAt(model: TypoModel, view: string, at: number): Neighbour[] {
  const [before, written, after] = [view.charAt(at - 1), view.charAt(at), view.charAt(at + 1)];
  const neighbours: Neighbour[] = [];
  for (const insert of model.fillers(before, written))
    neighbours.push({ from: at, to: at, insert, slip: "dropped" });
  if (!isLetter(written)) return neighbours;
  const slip = written === before ? "doubled" : "added";
  const isRemovable = written !== after && (slip === "doubled" || model.ngrams.costAt(written, 0) < RARE);
  if (isRemovable) neighbours.push({ from: at, to: at + 1, insert: "", slip });
  for (const insert of model.likes(written, model.fillers(before, after))) {
    neighbours.push({ from: at, to: at + 1, insert, slip: "mistaken" });
  }
  return neighbours;
}

/** A kana between two nouns is not a matter of grammar: 担保供与 and 担保の供与 are both right. */
function isGrammatical(view: string, { from, to, insert, slip }: Neighbour): boolean {
  const isKanaOnly =
    isHiragana(insert || view.charAt(from)) && (from === to || isHiragana(view.charAt(from)));
  return (
    isKanaOnly && (slip !== "dropped" || isHiragana(view.charAt(from - 1)) || isHiragana(view.charAt(to)))
  );
}

/** Weighs edits of one view against the view as it stands. */
class Scales {
  readonly costs: Float32Array;
  readonly #model: TypoModel;
  readonly #view: string;

  constructor(model: TypoModel, view: string) {
    this.#model = model;
    this.#view = view;
    this.costs = new Float32Array(view.length).map((_, at) => model.ngrams.costAt(view, at));
  }

  /** The gain of an edit, or something below `least` as soon as it is sure to end there. */
  gainOf({ from, to, insert }: Edit, least: number): number {
    let gain = 0;
    for (let at = from; at < to + ORDER - 1; at++) gain += this.costs[at] ?? 0;
    if (gain < least) return gain;
    const before = this.#view.slice(Math.max(0, from - ORDER + 1), from);
    const window = before + insert + this.#view.slice(to, to + ORDER - 1);
    for (let at = before.length; at < window.length && gain >= least; at++)
      gain -= this.#model.ngrams.costAt(window, at);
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

/** The changes of one character that make a view far likelier, in order, and only the best of those close together. */
export function correctionsOf(model: TypoModel, view: string): Correction[] {
  const scales = new Scales(model, view);
  const { costs } = scales;
  const corrections: Correction[] = [];
  for (let at = 1; at < view.length; at++) {
    if (Math.max(costs[at] ?? 0, costs[at + 1] ?? 0, costs[at + 2] ?? 0) < SURPRISING) continue;
    for (const neighbour of neighboursAt(model, view, at)) {
      const isOfGrammar = isGrammatical(view, neighbour);
      const threshold = THRESHOLDS[neighbour.slip][isOfGrammar ? "grammar" : "word"];
      const gain = scales.gainOf(neighbour, threshold - NEAR_MISS);
      if (gain < threshold - NEAR_MISS) continue;
      const margin = gain - scales.gainOfPunctuation(neighbour) - threshold;
      const previous = corrections.at(-1);
      const rival = previous && at - previous.to < ORDER - 2 ? previous : undefined;
      if (margin <= (rival?.margin ?? -NEAR_MISS)) continue;
      if (rival) corrections.pop();
      corrections.push({ ...neighbour, isGrammatical: isOfGrammar, gain, margin });
    }
  }
  return corrections;
}
