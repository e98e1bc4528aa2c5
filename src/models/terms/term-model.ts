import type { TermSet } from "../../languages/japanese/term-sets.ts";
import { blend, type Opinions } from "../blend.ts";
import { Chooser, type StoredChooser } from "./chooser.ts";
import { longestPhrase, type PhraseReach } from "./contexts.ts";
import { surroundingsOf } from "./surroundings.ts";
import type { TermPlace } from "./term-places.ts";

export interface StoredTermSet {
  readonly chooser: StoredChooser;
  /** Of the network's opinion and then the chooser's. */
  readonly weights: readonly number[];
  /** The log-odds of the best term against the written one above which the written one is reported. */
  readonly threshold: number;
  /** At that threshold on held-out statutes, with as many wrong terms planted as there are right ones. */
  readonly measured: { readonly places: number; readonly precision: number; readonly recall: number };
}

/** By set id. */
export type StoredTermModel = Readonly<Record<string, StoredTermSet>>;

/** Both readers of one term set. */
export class TermSetModel {
  readonly threshold: number;
  readonly weights: readonly number[];
  readonly #chooser: Chooser;

  constructor({ chooser, weights, threshold }: StoredTermSet) {
    this.threshold = threshold;
    this.#chooser = new Chooser(chooser);
    this.weights = weights;
  }

  /** The network's opinion and then the chooser's. */
  opinions({ grid, row, byNetwork }: TermPlace): Opinions {
    return [byNetwork, ...this.#chooser.judge(surroundingsOf(grid, row))];
  }

  /** The probability that enacted law would write each term there. */
  judge(place: TermPlace): number[] {
    return blend(this.opinions(place), this.weights);
  }

  evidence({ grid, row }: TermPlace): { span: PhraseReach; counts: readonly number[] } | undefined {
    return longestPhrase(surroundingsOf(grid, row), this.#chooser.tables.phrases);
  }
}

/** Gives each set's model. */
export type TermModel = (set: TermSet) => TermSetModel;

export function termModelOf(stored: StoredTermModel): TermModel {
  const models = new Map(Object.entries(stored).map(([id, ofSet]) => [id, new TermSetModel(ofSet)]));
  return ({ id }) => {
    const model = models.get(id);
    if (!model) throw new Error(`The term model lacks the set ${id}.`);
    return model;
  };
}
