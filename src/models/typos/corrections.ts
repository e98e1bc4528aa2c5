import type { TypoModel } from "./model.ts";
import { isDefensible, isGrammatical, type Neighbour, neighboursAt, type Slip } from "./neighbours.ts";
import { ORDER } from "./ngrams.ts";
import { Scales } from "./scales.ts";

export interface Correction extends Neighbour {
  /** True if it mends a particle or an ending, and false if the text might instead hold a new word. */
  readonly isGrammatical: boolean;
  /** True if the text may well be right as it stands. */
  readonly isDoubtful: boolean;
  /** The log of how many times likelier the text becomes. */
  readonly gain: number;
  /** By how much the gain passes the threshold for its kind; negative for a near miss. */
  readonly margin: number;
}

/** Gains in nats. What may be a new word needs more. */
const THRESHOLDS: Readonly<Record<Slip, { readonly grammar: number; readonly word: number }>> = {
  doubled: { grammar: 6.5, word: 10 },
  dropped: { grammar: 10, word: 13 },
  mistaken: { grammar: 12, word: 15 },
  added: { grammar: 15, word: 22 },
};

/** Corrections are given from this far below their threshold. */
export const NEAR_MISS = 2;

/** This far above its threshold, a correction holds even against a real word: 以上同じ for 以下同じ. */
const BEYOND_DOUBT = 9;

/** Neighbours are tried only just before a character that costs more than this. */
const SURPRISING = 7;

/** The changes of one character that make a view far likelier, in order, and only the best of those close together. */
export function correctionsOf(model: TypoModel, view: string): Correction[] {
  const scales = new Scales(model.ngrams, view);
  const corrections: Correction[] = [];
  for (let at = 1; at < view.length; at++) {
    if (Math.max(scales.costAt(at), scales.costAt(at + 1), scales.costAt(at + 2)) < SURPRISING) continue;
    for (const neighbour of neighboursAt(model, view, at)) {
      const isOfGrammar = isGrammatical(view, neighbour);
      const { grammar, word } = THRESHOLDS[neighbour.slip];
      const threshold = isOfGrammar ? grammar : word;
      const gain = scales.gainOf(neighbour, threshold - NEAR_MISS);
      if (gain < threshold - NEAR_MISS) continue;
      const margin = gain - scales.gainOfPunctuation(neighbour) - threshold;
      const previous = corrections.at(-1);
      const rival = previous && at - previous.to < ORDER - 2 ? previous : undefined;
      if (margin <= (rival?.margin ?? -NEAR_MISS)) continue;
      if (rival) corrections.pop();
      const isDoubtful = isDefensible(model, view, neighbour) && (isOfGrammar || margin < BEYOND_DOUBT);
      corrections.push({ ...neighbour, isGrammatical: isOfGrammar, isDoubtful, gain, margin });
    }
  }
  return corrections;
}
