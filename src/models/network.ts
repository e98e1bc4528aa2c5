import { COLUMN, COMMA, type Grid } from "./grid.ts";
import type { Batch, BatchScores, Session } from "./network-session.ts";

/** What the network makes of one passage. */
export interface NetworkScores {
  /** For each row, the log-odds that a comma follows it. */
  readonly commas: Float32Array;
  /** For each of the grid's `termRows()`, a score for every term of every set. */
  readonly terms: readonly Float32Array[];
}

const MAX_BATCH_TOKENS = 4096;

/** A passage alone costs twice as much as in company, so it is worth padding by this share to join some. */
const MAX_PADDING = 0.15;

/** Groups of passages of similar length, each with its longest first. */
function groupsOf(grids: readonly Grid[]): Grid[][] {
  const groups: Grid[][] = [];
  for (const grid of grids.toSorted((a, b) => b.length - a.length)) {
    const group = groups.at(-1) ?? [];
    const longest = group[0]?.length ?? Infinity;
    const fits = grid.length >= longest * (1 - MAX_PADDING) && group.length * longest < MAX_BATCH_TOKENS;
    if (fits) group.push(grid);
    else groups.push([grid]);
  }
  return groups;
}

function batchOf(group: readonly Grid[], hidesCommas: boolean): Batch {
  const { length = 0, width = 0 } = group[0] ?? {};
  const cells = new Int32Array(length * group.length * width);
  for (const [passage, grid] of group.entries()) {
    for (let row = 0; row < grid.length; row++) {
      const start = (row * group.length + passage) * width;
      for (let column = 0; column < width; column++) cells[start + column] = grid.at(row, column);
      if (hidesCommas) cells[start + COLUMN.comma] = COMMA.hidden;
    }
  }
  const places = group.flatMap((grid, passage) => grid.termRows().map((row) => row * group.length + passage));
  return {
    cells,
    shape: [length, group.length, width],
    lengths: Int32Array.from(group, (grid) => grid.length),
    places: Int32Array.from(places),
  };
}

function unbatch(group: readonly Grid[], { commas, terms }: BatchScores): [Grid, NetworkScores][] {
  const termCount = terms.length / group.flatMap((grid) => grid.termRows()).length;
  let place = 0;
  return group.map((grid, passage) => [
    grid,
    {
      commas: new Float32Array(grid.length).map((_, row) => commas[row * group.length + passage] ?? 0),
      terms: grid.termRows().map(() => terms.subarray(place * termCount, ++place * termCount)),
    },
  ]);
}

/** The second reader, as fitted by `tools/train/network.py`. */
export class Network {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Scores each grid, taking no notice of its commas if `hidesCommas`. Its company makes no difference. */
  async score(grids: readonly Grid[], hidesCommas: boolean): Promise<Map<Grid, NetworkScores>> {
    const groups = groupsOf(grids);
    const scores = await this.#session(groups.map((group) => batchOf(group, hidesCommas)));
    return new Map(scores.flatMap((ofGroup, i) => unbatch(groups[i] ?? [], ofGroup)));
  }
}
