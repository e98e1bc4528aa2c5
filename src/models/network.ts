import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { COLUMN, COMMA, type Grid } from "./grid.ts";

/** What the network makes of one passage. */
export interface NetworkScores {
  /** For each row, the log-odds that a comma follows it. */
  readonly commas: Float32Array;
  /** For each of the grid's `termRows()`, a score for every term of every set. */
  readonly terms: readonly Float32Array[];
}

const MAX_BATCH_TOKENS = 4096;

/** Equally long passages need no padding, so a passage's scores never depend on its company. */
function batchesOf(grids: readonly Grid[]): Grid[][] {
  const batches: Grid[][] = [];
  for (const grid of grids.toSorted((a, b) => a.length - b.length)) {
    const batch = batches.at(-1);
    if (batch?.[0]?.length === grid.length && batch.length * grid.length < MAX_BATCH_TOKENS) batch.push(grid);
    else batches.push([grid]);
  }
  return batches;
}

/** The second reader, as fitted by `tools/train/network.py`. */
export class Network {
  readonly #session: InferenceSession;

  private constructor(session: InferenceSession) {
    this.#session = session;
  }

  static async load(model: Uint8Array, runtime: Uint8Array): Promise<Network> {
    env.wasm.wasmBinary = runtime;
    // Threads need cross-origin isolation, which a plain static host does not give.
    env.wasm.numThreads = 1;
    return new Network(await InferenceSession.create(model));
  }

  /** Scores each grid, taking no notice of its commas if `hidesCommas`. */
  async score(grids: readonly Grid[], hidesCommas: boolean): Promise<Map<Grid, NetworkScores>> {
    const scores = new Map<Grid, NetworkScores>();
    for (const batch of batchesOf(grids)) {
      for (const [grid, ofGrid] of await this.#scoreBatch(batch, hidesCommas)) scores.set(grid, ofGrid);
    }
    return scores;
  }

  async #scoreBatch(batch: readonly Grid[], hidesCommas: boolean): Promise<[Grid, NetworkScores][]> {
    const { length = 0, width = 0 } = batch[0] ?? {};
    const flatIndex = (row: number, passage: number) => row * batch.length + passage;
    const cells = new Int32Array(length * batch.length * width);
    for (const [passage, grid] of batch.entries()) {
      for (let row = 0; row < length; row++) {
        const start = flatIndex(row, passage) * width;
        for (let column = 0; column < width; column++) cells[start + column] = grid.at(row, column);
        if (hidesCommas) cells[start + COLUMN.comma] = COMMA.hidden;
      }
    }
    const places = batch.map((grid, passage) => grid.termRows().map((row) => flatIndex(row, passage)));
    const output = await this.#session.run({
      grid: new Tensor(cells, [length, batch.length, width]),
      places: new Tensor(Int32Array.from(places.flat())),
    });
    const commas = output.commas?.data as Float32Array;
    const terms = output.terms?.data as Float32Array;
    const termCount = output.terms?.dims[1] ?? 0;
    let place = 0;
    return batch.map((grid, passage) => [
      grid,
      {
        commas: new Float32Array(length).map((_, row) => commas[flatIndex(row, passage)] ?? 0),
        terms: (places[passage] ?? []).map(() => terms.subarray(place * termCount, ++place * termCount)),
      },
    ]);
  }
}
