import { CASES, MARKS } from "../languages/word.ts";
import { COLUMN, COMMA, type Grid } from "./grid.ts";
import type { Batch, BatchScores, Session } from "./network-session.ts";

export interface StoredNetwork {
  /** The `lexerPrintOf` the lexer that it was trained with. */
  readonly lexer: number;
  /** ONNX. */
  readonly graph: Uint8Array;
}

/** What the network makes of one passage. */
export interface NetworkScores {
  /** For each row, the log-odds that a comma follows it. */
  readonly commas: Float32Array;
  /** For each of the grid's `termRows()`, a score for every term of every set. */
  readonly terms: readonly Float32Array[];
  /** A score for each of `MARKS` after the row, and for each of `CASES` where the row opens no sentence. */
  marksAt(row: number): { marks: number[]; cases: number[] };
}

const SCORES_PER_ROW = 1 + MARKS.length + CASES.length;

const MAX_BATCH_TOKENS = 4096;

/** A passage alone costs twice as much as in company, so it is worth padding by this share to join some. */
const MAX_PADDING = 0.15;

const rowsOf = (grid: Grid) => grid.lead + grid.length;

/** Groups of passages of similar length, each with its longest first. */
export function byLikeLength<T>(passages: readonly T[], lengthOf: (passage: T) => number): T[][] {
  const groups: T[][] = [];
  let longest = Infinity;
  for (const passage of passages.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    const group = groups.at(-1) ?? [];
    if (lengthOf(passage) >= longest * (1 - MAX_PADDING) && group.length * longest < MAX_BATCH_TOKENS) {
      group.push(passage);
    } else {
      groups.push([passage]);
      longest = lengthOf(passage);
    }
  }
  return groups;
}

/** Where a row of one passage stands among all the rows of its batch. */
const placeOf = (group: readonly Grid[], passage: number, row: number) =>
  ((group[passage]?.lead ?? 0) + row) * group.length + passage;

function batchOf(group: readonly Grid[], lacksCommas: boolean): Batch {
  const lengths = Int32Array.from(group, rowsOf);
  const [longest = 0] = lengths;
  const width = group[0]?.width ?? 0;
  const cells = new Int32Array(longest * group.length * width);
  for (const [passage, grid] of group.entries()) {
    for (let row = -grid.lead; row < grid.length; row++) {
      const start = placeOf(group, passage, row) * width;
      for (let column = 0; column < width; column++) cells[start + column] = grid.at(row, column);
      if (lacksCommas && grid.at(row, COLUMN.comma) !== COMMA.written)
        cells[start + COLUMN.comma] = COMMA.unknown;
    }
  }
  const places = group.flatMap((grid, passage) => grid.termRows().map((row) => placeOf(group, passage, row)));
  return { cells, shape: [longest, group.length, width], lengths, places: Int32Array.from(places) };
}

/**
 * `marks` has, for each row as the cells run, the log-odds of a comma and then a score for every mark and every case.
 * `terms` has a score for every term, for each place in turn.
 */
function unbatch(group: readonly Grid[], scores: BatchScores): [Grid, NetworkScores][] {
  const { marks = new Float32Array(), terms = new Float32Array() } = scores;
  const termCount = terms.length / group.flatMap((grid) => grid.termRows()).length;
  let place = 0;
  return group.map((grid, passage) => {
    const startOf = (row: number) => placeOf(group, passage, row) * SCORES_PER_ROW;
    return [
      grid,
      {
        commas: new Float32Array(grid.length).map((_, row) => marks[startOf(row)] ?? 0),
        terms: grid.termRows().map(() => terms.subarray(place * termCount, ++place * termCount)),
        marksAt(row) {
          const [, ...ofRow] = marks.subarray(startOf(row), startOf(row) + SCORES_PER_ROW);
          return { marks: ofRow.slice(0, MARKS.length), cases: ofRow.slice(MARKS.length) };
        },
      },
    ];
  });
}

/** The second reader, as fitted by `tools/train/network`. */
export class Network {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  /**
   * Scores each grid. If `lacksCommas`, a gap without a comma is no evidence that none belongs there. The
   * other grids of a batch move a score only by rounding, as their numbers share a scale.
   */
  async score(grids: readonly Grid[], lacksCommas: boolean): Promise<Map<Grid, NetworkScores>> {
    const groups = byLikeLength(grids, rowsOf);
    const scores = await this.#session(groups.map((group) => batchOf(group, lacksCommas)));
    return new Map(scores.flatMap((ofGroup, i) => unbatch(groups[i] ?? [], ofGroup)));
  }
}
