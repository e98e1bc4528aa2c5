import { groupBy } from "../../text/group-by.ts";
import { bestChoice, type Judged } from "../blend.ts";
import { Counter } from "../counts.ts";
import { type GrownTree, growTree, packForest, type TrainingRow } from "../grow-forest.ts";
import { sample } from "../random.ts";
import { opinionsOf, type StoredChooser } from "./chooser.ts";
import { bagKeys, phraseKeys, type Tally, tally } from "./contexts.ts";
import { type Surroundings, WINDOWS } from "./surroundings.ts";

export interface Example {
  readonly place: Surroundings;
  readonly choice: number;
  /** Examples of one document resemble each other, so none is judged by counts from its own. */
  readonly document: number;
  /** A held-out example grows no tree. It chooses the window and size, and measures the result. */
  readonly isHeldOut: boolean;
}

export interface Fitting {
  readonly choices: number;
  /** Contexts seen fewer times than this are left out of the tables. */
  readonly minimumCount: number;
  readonly onTree?: () => void;
}

const FOLDS = 9;
const SIZES = [10, 20, 30] as const;
const TRIAL_SIZE = 4;
const MAX_ROWS = 12_000;
const MAX_VALIDATION_ROWS = 3000;

/** How often `onTree` is called in one fitting. */
export const TREES_PER_FITTING = WINDOWS.length * TRIAL_SIZE + Math.max(...SIZES) - TRIAL_SIZE;

function count(
  examples: readonly Example[],
  choices: number,
  keysOf: (place: Surroundings) => number[],
): Counter {
  const counter = new Counter(choices);
  for (const { place, choice } of examples) for (const key of keysOf(place)) counter.add(key, choice);
  return counter;
}

/**
 * Counts leave out a whole fold of documents. Leaving out one document would shift them just enough for a
 * tree to read that document's choices from the shift.
 */
const groupByFold = (examples: readonly Example[]) => groupBy(examples, ({ document }) => document % FOLDS);

/** Fits a set's counts and forest, and says what they make of each held-out example, in order. */
export function fitChooser(
  examples: readonly Example[],
  { choices, minimumCount, onTree }: Fitting,
): { chooser: StoredChooser; heldOut: Judged[] } {
  const heldOut = examples.filter(({ isHeldOut }) => isHeldOut);
  const training = sample(
    examples.filter(({ isHeldOut }) => !isHeldOut),
    MAX_ROWS,
    1,
  );
  const validation = sample(heldOut, MAX_VALIDATION_ROWS, 1);
  const folds = groupByFold(examples);
  const phrases = count(examples, choices, phraseKeys);
  const phrasesOfFold = new Map([...folds].map(([fold, own]) => [fold, count(own, choices, phraseKeys)]));

  function tryWindow(window: number) {
    const keysOf = (place: Surroundings) => {
      const [left, right] = bagKeys(place, window);
      return left.concat(right);
    };
    const bags = count(examples, choices, keysOf);
    const tallies = new Map<Example, Tally>();
    for (const [fold, wanted] of groupByFold([...training, ...heldOut])) {
      const own = folds.get(fold) ?? [];
      const tables = {
        choices,
        window,
        phrases: phrases.without(phrasesOfFold.get(fold) ?? new Map(), minimumCount),
        bags: bags.without(count(own, choices, keysOf), minimumCount),
      };
      for (const example of wanted) tallies.set(example, tally(example.place, tables));
    }
    const talliesOf = (some: readonly Example[]) => some.flatMap((example) => tallies.get(example) ?? []);
    const rows = talliesOf(training).map(
      ({ features }, i): TrainingRow => ({ features, choice: training[i]?.choice ?? 0 }),
    );
    const trees: GrownTree[] = [];

    function judge(some: readonly Example[], size: number): Judged[] {
      while (trees.length < size) {
        trees.push(growTree(rows, trees.length + 1));
        onTree?.();
      }
      const forest = packForest(trees.slice(0, size));
      const opinions = talliesOf(some).map((tallied) => opinionsOf(tallied, forest));
      return some.map(({ choice }, i) => ({ choice, opinions: opinions[i] ?? [] }));
    }

    const hits = (size: number) =>
      judge(validation, size).filter(({ opinions: [votes = []], choice }) => bestChoice(votes) === choice)
        .length;
    return { window, bags, trees, judge, hits };
  }

  const trials = WINDOWS.map(tryWindow);
  const best = trials[bestChoice(trials.map(({ hits }) => hits(TRIAL_SIZE)))] ?? tryWindow(WINDOWS[0]);
  const size = SIZES[bestChoice(SIZES.map(best.hits))] ?? SIZES[0];
  return {
    chooser: {
      choices,
      window: best.window,
      phrases: phrases.pack(minimumCount),
      bags: best.bags.pack(minimumCount),
      forest: packForest(best.trees.slice(0, size)),
    },
    heldOut: best.judge(heldOut, size),
  };
}
