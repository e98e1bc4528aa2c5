import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sumBy } from "es-toolkit/math";
import { Grid } from "../../src/models/grid.ts";

/** A passage of a training document. Held-out ones fit no weights: they calibrate and measure. */
export interface StoredGrid {
  readonly grid: Grid;
  readonly document: number;
  readonly isHeldOut: boolean;
  /** How much of the document's text it accounts for, to give alarms per character. */
  readonly characters: number;
}

const INDEX_WIDTH = 5;

/** Writes `NAME.cells` (16 bits each) and `NAME.index` (rows, document, held out, characters, lead), for Python too. */
export function writeGrids(folder: string, name: string, grids: readonly StoredGrid[]): void {
  const cells = new Uint16Array(sumBy(grids, ({ grid }) => grid.cells.length));
  const index = new Int32Array(grids.length * INDEX_WIDTH);
  let next = 0;
  for (const [i, { grid, document, isHeldOut, characters }] of grids.entries()) {
    cells.set(grid.cells, next);
    next += grid.cells.length;
    index.set([grid.lead + grid.length, document, Number(isHeldOut), characters, grid.lead], i * INDEX_WIDTH);
  }
  writeFileSync(join(folder, `${name}.cells`), cells);
  writeFileSync(join(folder, `${name}.index`), index);
}

export function readGrids(folder: string, name: string): StoredGrid[] {
  const bytesOf = (ending: string) => new Uint8Array(readFileSync(join(folder, `${name}.${ending}`))).buffer;
  const cells = new Uint16Array(bytesOf("cells"));
  const index = new Int32Array(bytesOf("index"));
  const width =
    cells.length / index.reduce((rows, value, i) => rows + (i % INDEX_WIDTH === 0 ? value : 0), 0);
  let next = 0;
  return Array.from({ length: index.length / INDEX_WIDTH }, (_, i) => {
    const [length = 0, document = 0, isHeldOut, characters = 0, lead = 0] = index.subarray(
      i * INDEX_WIDTH,
      (i + 1) * INDEX_WIDTH,
    );
    const grid = new Grid(cells.subarray(next, next + length * width), width, lead);
    next += length * width;
    return { grid, document, isHeldOut: isHeldOut === 1, characters };
  });
}
