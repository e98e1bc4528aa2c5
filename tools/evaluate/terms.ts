import { sum } from "es-toolkit/math";
import { bestChoice, objectionTo, type Trial } from "../../src/models/blend.ts";
import { recallAt, share } from "../measures.ts";
import { percent, table } from "../table.ts";
import { calibrationTable } from "./calibration.ts";
import { READERS, type SetTrials } from "./term-readers.ts";

const isRight = ({ probabilities, choice }: Trial) => bestChoice(probabilities) === choice;
const accuracyOf = (trials: readonly Trial[]) => share(trials.filter(isRight).length, trials.length);
const mean = (values: readonly number[]) => share(sum(values), values.length);

const byTerm = ({ set, trialsOf }: SetTrials) => {
  const trials = READERS.map(trialsOf);
  return set.terms.map((term, index) => ({
    term,
    trials: trials.map((all) => all.filter(({ choice }) => choice === index)),
  }));
};

/** The tables of Yamakoshi et al., and what each set's threshold catches and costs. */
export function termTables(sets: readonly SetTrials[], characters: number): string[] {
  const found = sets.filter(({ trialsOf }) => trialsOf("Both").length > 0);
  const terms = found.flatMap(byTerm).filter(({ trials }) => trials[0]?.length);
  const overall = READERS.map((reader, i) => [
    reader,
    percent(accuracyOf(found.flatMap(({ trialsOf }) => trialsOf(reader)))),
    percent(mean(found.map(({ trialsOf }) => accuracyOf(trialsOf(reader))))),
    percent(mean(terms.map(({ trials }) => accuracyOf(trials[i] ?? [])))),
  ]);
  const bySet = found.map(({ set, threshold, trialsOf }) => {
    const both = trialsOf("Both");
    const alarms = both.filter((trial) => objectionTo(trial) > threshold).length;
    return [
      set.terms.join(" / ") + (set.isPolicy ? " (hints)" : set.synonyms ? " (mostly hints)" : ""),
      both.length,
      ...READERS.map((reader) => percent(accuracyOf(trialsOf(reader)))),
      percent(recallAt(both, threshold)),
      ((10_000 * alarms) / characters).toFixed(2),
    ];
  });
  const termRows = terms.map(({ term, trials }) => [
    term,
    trials[0]?.length ?? 0,
    ...trials.map(accuracyOf).map(percent),
  ]);
  const claims = found
    .flatMap(({ trialsOf }) => trialsOf("Both"))
    .map((trial) => ({ probability: Math.max(...trial.probabilities), isRight: isRight(trial) }));
  return [
    table("Accuracy of terms", ["Reader", "Micro", "Macro by set", "Macro by term"], overall),
    table("Terms by set", ["Set", "Places", ...READERS, "Caught", "Alarms"], bySet),
    table("Accuracy by term", ["Term", "Places", ...READERS], termRows),
    calibrationTable("terms", claims),
  ];
}
