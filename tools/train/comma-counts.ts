import { gapKeys } from "../../src/models/commas/comma-rule.ts";
import { Counter, type PackedCounts } from "../../src/models/counts.ts";
import { COLUMN, COMMA } from "../../src/models/grid.ts";
import type { StoredGrid } from "./grid-store.ts";

const MINIMUM_COUNT = 4;

/** Counts every gap outside the held-out documents, which tune the rule's thresholds. */
export function countCommas(grids: readonly StoredGrid[]): PackedCounts {
  const counter = new Counter(2);
  for (const { grid } of grids.filter(({ isHeldOut }) => !isHeldOut)) {
    for (const row of grid.gapRows()) {
      const choice = Number(grid.at(row, COLUMN.comma) === COMMA.written);
      for (const key of gapKeys(grid, row)) counter.add(key, choice);
    }
  }
  return counter.pack(MINIMUM_COUNT);
}
