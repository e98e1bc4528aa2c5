import { increase } from "./arithmetic.ts";

/** Jumps up to this far each have a weight of their own. All longer ones share one, which keeps a pass quadratic. */
const NEAR = 6;
const FAR = 2 * NEAR + 1;

/** How often a word translates nothing. */
const UNALIGNED = 0.2;

/** Jumps from a less likely position than this are not worth counting one by one. */
const UNLIKELY = 1e-3;

/** How well each of `rows` words is explained by each of `columns` words of the other side, and by none. */
export interface AlignmentGrid {
  readonly rows: number;
  readonly columns: number;
  readonly cells: Float64Array;
  readonly unaligned: Float64Array;
}

/** IBM Model 1, which knows nothing of order. Turns likelihoods into posteriors, in place. */
export function inferWithoutOrder({ rows, columns, cells, unaligned }: AlignmentGrid): void {
  for (let row = 0; row < rows; row++) {
    const [from, to] = [row * columns, (row + 1) * columns];
    let total = unaligned[row] ?? 0;
    for (let cell = from; cell < to; cell++) total += cells[cell] ?? 0;
    for (let cell = from; cell < to; cell++) cells[cell] = (cells[cell] ?? 0) / total;
    unaligned[row] = (unaligned[row] ?? 0) / total;
  }
}

/** The weight of a far jump in one sentence, and how much more each near jump has. */
interface Reach {
  readonly far: number;
  readonly excess: Float64Array;
}

interface Moves extends Reach {
  /** By position: what turns the weights of the jumps from it into probabilities. */
  readonly shares: Float64Array;
}

/** By cell, the probability of standing there before a word and of jumping there for it; by row, a scale. */
interface Past {
  readonly positions: Float64Array;
  readonly arrivals: Float64Array;
  readonly scales: Float64Array;
}

/** Carries `mass` over one jump, forward if `direction` is 1 and backward if it is -1. */
function spread(mass: Float64Array, { far, excess }: Reach, direction: 1 | -1, into: Float64Array): void {
  const { length } = mass;
  let total = 0;
  for (let i = 0; i < length; i++) total += mass[i] ?? 0;
  for (let i = 0; i < length; i++) {
    let sum = total * far;
    for (let other = Math.max(0, i - NEAR), end = Math.min(length, i + NEAR + 1); other < end; other++) {
      sum += (mass[other] ?? 0) * (excess[NEAR + direction * (i - other)] ?? 0);
    }
    into[i] = sum;
  }
}

function forward({ rows, columns, cells, unaligned }: AlignmentGrid, moves: Moves): Past {
  const positions = new Float64Array((rows + 1) * columns).fill(0.5 / columns, 0, columns);
  increase(positions, 0, 0.5);
  const arrivals = new Float64Array(rows * columns);
  const scales = new Float64Array(rows);
  const leaving = new Float64Array(columns);
  const arriving = new Float64Array(columns);
  for (let row = 0, start = 0; row < rows; row++, start += columns) {
    for (let i = 0; i < columns; i++) leaving[i] = (positions[start + i] ?? 0) * (moves.shares[i] ?? 0);
    spread(leaving, moves, 1, arriving);
    arrivals.set(arriving, start);
    // An unaligned word keeps the position of the word before it.
    const staying = UNALIGNED * (unaligned[row] ?? 0);
    let scale = 0;
    for (let cell = start; cell < start + columns; cell++) {
      positions[cell + columns] =
        (arrivals[cell] ?? 0) * (cells[cell] ?? 0) + (positions[cell] ?? 0) * staying;
      scale += positions[cell + columns] ?? 0;
    }
    for (let cell = start + columns; cell < start + 2 * columns; cell++)
      positions[cell] = (positions[cell] ?? 0) / scale;
    scales[row] = scale;
  }
  return { positions, arrivals, scales };
}

/** The alignment model of Vogel et al., in which a word's partner tends to lie near the previous word's. */
export class HiddenMarkovModel {
  #jumps = Float64Array.from({ length: FAR + 1 }, (_, i) =>
    i === FAR ? 1 : 1 / (1 + Math.abs(i - NEAR - 1)),
  );
  #counts = new Float64Array(FAR + 1);

  /** Takes the jumps seen since the last call as the new weights. */
  learn(): void {
    this.#jumps = this.#counts.map((count) => count + 1);
    this.#counts = new Float64Array(FAR + 1);
  }

  /** Turns likelihoods into posteriors, in place, and counts jumps. */
  infer(grid: AlignmentGrid): void {
    const far = (this.#jumps[FAR] ?? 0) / grid.columns;
    const reach = { far, excess: this.#jumps.map((weight) => Math.max(0, weight - far)) };
    const totals = new Float64Array(grid.columns);
    spread(new Float64Array(grid.columns).fill(1), reach, -1, totals);
    const moves = { ...reach, shares: totals.map((total) => (1 - UNALIGNED) / total) };
    this.#backward(grid, moves, forward(grid, moves));
  }

  #backward(
    { rows, columns, cells, unaligned }: AlignmentGrid,
    moves: Moves,
    { positions, arrivals, scales }: Past,
  ): void {
    const future = new Float64Array(columns).fill(1);
    const landing = new Float64Array(columns);
    const onward = new Float64Array(columns);
    for (let row = rows - 1; row >= 0; row--) {
      const scale = scales[row] ?? 1;
      const staying = (UNALIGNED * (unaligned[row] ?? 0)) / scale;
      let aligned = 0;
      for (let i = 0, cell = row * columns; i < columns; i++, cell++) {
        landing[i] = ((cells[cell] ?? 0) * (future[i] ?? 0)) / scale;
        cells[cell] = (landing[i] ?? 0) * (arrivals[cell] ?? 0);
        aligned += cells[cell] ?? 0;
      }
      unaligned[row] = Math.max(0, 1 - aligned);
      let near = 0;
      for (let i = 0; i < columns; i++) {
        const before = positions[row * columns + i] ?? 0;
        if (before >= UNLIKELY) near += this.#countJumps(i, before * (moves.shares[i] ?? 0), landing);
      }
      increase(this.#counts, FAR, Math.max(0, aligned - near));
      spread(landing, moves, -1, onward);
      for (let i = 0; i < columns; i++) {
        future[i] = (onward[i] ?? 0) * (moves.shares[i] ?? 0) + (future[i] ?? 0) * staying;
      }
    }
  }

  /** Counts the near jumps from one position, and gives their total. */
  #countJumps(from: number, leaving: number, landing: Float64Array): number {
    let total = 0;
    for (let to = Math.max(0, from - NEAR), end = Math.min(landing.length, from + NEAR + 1); to < end; to++) {
      const count = leaving * (this.#jumps[NEAR + to - from] ?? 0) * (landing[to] ?? 0);
      increase(this.#counts, NEAR + to - from, count);
      total += count;
    }
    return total;
  }
}
