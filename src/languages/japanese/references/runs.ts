import { indexAt, type Range, rangeOfMatch } from "../../../text/range.ts";
import type { Split } from "../../../text/split.ts";
import { rankOf } from "../provisions/level.ts";
import { STEP, type Step, stepOf } from "./step.ts";

/** Steps that go down level by level. Its range is in an outer text; those of its steps are in the line. */
export interface Run extends Range {
  readonly steps: readonly [Step, ...Step[]];
}

/** Matches at the last character of what merely begins like a citation: 同条件, 第二項目, 第一号被保険者. */
const WORD = /^(?:条[件約例文]|項目|[号編章節款目](?![第及又若並中各前後本但柱等以同別乃附])[一-鿿])/;

function goesDeeper(run: Run, gap: string, step: Step): boolean {
  const isNamed = step.by === "number" || step.by === "sign";
  return (
    isNamed && /^[ の中]?$/.test(gap) && rankOf(step.level) > rankOf(run.steps.at(-1)?.level ?? "subitem")
  );
}

/** Reading the outer text joins up 第三条（定義）第二項. */
export function runsOf({ outer, inner, from: start }: Split): Run[] {
  const places = inner.map(({ at, to }) => ({ from: at, resumes: to + 1 }));
  const inLine = (at: number) => {
    const place = places[indexAt(places, at)];
    return place ? place.resumes + at - place.from : start + at;
  };
  const runs: Run[] = [];
  for (const match of outer.matchAll(STEP)) {
    const { from, to } = rangeOfMatch(match);
    const step = stepOf(match[0], inLine(from), inLine(to - 1) + 1);
    const run = runs.at(-1);
    if (run && goesDeeper(run, outer.slice(run.to, from), step)) {
      runs[runs.length - 1] = { from: run.from, to, steps: [...run.steps, step] };
    } else if (step.by !== "sign") runs.push({ from, to, steps: [step] });
  }
  return runs.filter(({ to, steps }) => steps.length > 1 || !WORD.test(outer.slice(to - 1, to + 1)));
}
