import { type Law, pathOf, type Reference, targetsOf } from "../../law/index.ts";
import { decodeModel } from "../model-file.ts";
import { type BoostedTrees, boosted, type TreesFile } from "../trees.ts";
import { type Plausibility, Weigher } from "./features.ts";
import { Fingerprints } from "./fingerprints.ts";
import { type Alternative, readingOf, rivalsOf } from "./readings.ts";

/** The reading that fits a reference's words better than its own, and the log-odds that it is the one meant. */
export interface SenseDoubt {
  readonly rival: Alternative;
  readonly odds: number;
  /** Of the provision that is cited. */
  readonly plausibility: Plausibility;
}

/** The odds of each of a reference's rivals, for as long as its fingerprint stays the same. */
interface RivalOdds {
  readonly fingerprint: number;
  readonly odds: readonly number[];
  plausibility?: Plausibility;
}

const noVerdicts = () => new Map<number, RivalOdds>();
const fingerprintsOf = (law: Law) => new Fingerprints(law);
const weigherOf = (law: Law) => new Weigher(law);

/** Tells a stale reference by its sense: the words around it fit a neighbour of its target, and not the target. */
export class SenseModel {
  readonly #trees: BoostedTrees;

  constructor(bytes: Uint8Array) {
    this.#trees = boosted(decodeModel<TreesFile>(bytes));
  }

  /** The likeliest other reading of a reference that `isWeighable`, if its odds are above `least`. */
  doubt(law: Law, reference: Reference, least: number): SenseDoubt | undefined {
    const verdicts = reference.line.derive(noVerdicts, this);
    const fingerprint = law.derive(fingerprintsOf).of(reference);
    let verdict = verdicts.get(reference.citation.start);
    if (verdict?.fingerprint !== fingerprint) {
      verdict = { fingerprint, odds: this.#weigh(law, reference) };
      verdicts.set(reference.citation.start, verdict);
    }
    const odds = Math.max(...verdict.odds);
    const rival = odds > least ? rivalsOf(reference)[verdict.odds.indexOf(odds)] : undefined;
    const [written] = targetsOf(reference);
    if (!rival || !written) return undefined;
    verdict.plausibility ??= law.derive(weigherOf).plausibility(reference, written);
    return { rival, odds, plausibility: verdict.plausibility };
  }

  #weigh(law: Law, reference: Reference): number[] {
    const rivals = rivalsOf(reference);
    // No provision cites itself by number.
    const own = pathOf(reference.line.holder);
    return reference.hops.flatMap((hop) => {
      const ofHop = rivals.filter((rival) => rival.hop === hop);
      const written = ofHop.length > 0 && readingOf(reference, hop, hop.targets[0]);
      const featuresOf =
        written && law.derive(weigherOf).featuresAgainst(reference, written, hop.step.by === "distance");
      return ofHop.map((rival) =>
        featuresOf && !own.includes(rival.target) ? this.#trees(featuresOf(rival)) : -Infinity,
      );
    });
  }
}
