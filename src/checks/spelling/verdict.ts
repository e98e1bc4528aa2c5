import type { Severity } from "../suggestion.ts";
import type { Convention } from "./convention.ts";

/** How often a body writes each side of a convention. */
export type SideCounts = readonly [number, number];

export interface HabitVerdict {
  readonly wrong: 0 | 1;
  readonly severity: Severity;
  /** True if the places are so many that they are a habit, and make one suggestion instead of a flood. */
  readonly isGathered: boolean;
}

/** What a text writes this often is its habit, and no slip. */
export const HABIT = 10;

/** Nor is what it writes in more than this share of the places. */
const LARGEST_SHARE_OF_SLIPS = 0.25;

const habit = (wrong: 0 | 1): HabitVerdict => ({ wrong, severity: "hint", isGathered: true });
const slips = (wrong: 0 | 1): HabitVerdict => ({ wrong, severity: "warning", isGathered: false });

/** Which side of a convention, if either, is at fault in a body. */
export function verdictOf(
  { authority, mostSlips = HABIT - 1, modernSide }: Convention,
  tally: SideCounts,
): HabitVerdict | undefined {
  const [official, other] = tally;
  if (other === 0) return undefined;
  if (authority === "official") {
    return other > mostSlips && other > (official + other) * LARGEST_SHARE_OF_SLIPS ? habit(1) : slips(1);
  }
  if (official === 0) return undefined;
  const wrong = other <= official ? 1 : 0;
  const isRare = tally[wrong] <= mostSlips && tally[wrong] <= (official + other) * LARGEST_SHARE_OF_SLIPS;
  return isRare && wrong !== modernSide ? slips(wrong) : habit(wrong);
}
