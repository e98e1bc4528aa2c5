import { sum } from "es-toolkit/math";
import { objectionTo } from "../../src/models/blend.ts";
import { recallAt, thresholdWithin } from "../measures.ts";
import type { Curve } from "./plot.ts";
import type { ReaderName, SetTrials } from "./term-readers.ts";

const READERS: readonly ReaderName[] = ["Both", "Network", "Back-off n-grams", "Forest"];
export const ALARM_RATES = [0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5];

/** The share of mistakes that each reader catches at each rate of false alarms, sets with choices of policy aside. */
export function termCurves(sets: readonly SetTrials[], characters: number): Curve[] {
  return READERS.map((name) => {
    const bySet = sets
      .filter(({ set }) => !set.isPolicy && !set.synonyms)
      .map(({ trialsOf }) => trialsOf(name));
    const objections = bySet.flat().map(objectionTo);
    const points = ALARM_RATES.map((rate) => {
      const threshold = thresholdWithin(objections, rate, characters);
      const caught = sum(bySet.map((trials) => recallAt(trials, threshold) * trials.length));
      return { x: rate, y: (100 * caught) / objections.length };
    });
    return { name, points };
  });
}
