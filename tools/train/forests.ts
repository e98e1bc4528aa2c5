import { TERM_SETS, TERMS } from "../../src/languages/japanese/term-sets.ts";
import { type Example, fitChooser } from "../../src/models/terms/fit-chooser.ts";
import { surroundingsOf } from "../../src/models/terms/surroundings.ts";
import type { StoredGrid } from "./grid-store.ts";

/** By set id. Each set's held-out examples are in the order of the grids. */
export type Forests = Record<string, ReturnType<typeof fitChooser>>;

/** The common sets are pruned harder, since they are most of the file. */
const minimumCountFor = (examples: number) => (examples > 100_000 ? 3 : examples > 10_000 ? 2 : 1);

export function fitForests(statutes: readonly StoredGrid[]): Forests {
  const sites = statutes.flatMap((stored) => stored.grid.termRows().map((row) => ({ stored, row })));
  const forests: Forests = {};
  for (const set of TERM_SETS) {
    const examples = sites.flatMap(({ stored: { grid, document, isHeldOut }, row }): Example[] => {
      const term = TERMS[grid.termAt(row)];
      return term?.set === set
        ? [{ place: surroundingsOf(grid, row), choice: term.choice, document, isHeldOut }]
        : [];
    });
    const fitted = fitChooser(examples, {
      choices: set.terms.length,
      minimumCount: minimumCountFor(examples.length),
    });
    forests[set.id] = fitted;
    const { window, forest } = fitted.chooser;
    console.error(
      `${set.terms.join("/")}: ${examples.length} examples, window ${window}, ${forest.roots.length} trees`,
    );
  }
  return forests;
}
