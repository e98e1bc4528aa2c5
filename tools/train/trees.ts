import { execFileSync } from "node:child_process";
import { closeSync, openSync, rmSync, writeSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { packTrees, type TreesFile } from "../../src/models/trees.ts";

const SCRIPT = fileURLToPath(new URL("trees.py", import.meta.url));

export interface TreeSettings {
  readonly trees: number;
  readonly leaves: number;
  /** For a few hundred positive examples: smaller leaves and steps, and thresholds drawn at random. */
  readonly isScarce?: boolean;
}

/** Collects examples in a file, and has `trees.py` fit trees to them. */
export class Examples {
  readonly #path: string;
  readonly #file: number;
  #width = 0;

  constructor(path: string) {
    this.#path = path;
    this.#file = openSync(path, "w");
  }

  add(isPositive: boolean, features: readonly number[], weight = 1): void {
    const row = Float32Array.from([Number(isPositive), weight, ...features]);
    this.#width = row.length;
    writeSync(this.#file, row);
  }

  fit(python: string, settings: TreeSettings): TreesFile {
    closeSync(this.#file);
    const args = [SCRIPT, this.#path, JSON.stringify({ ...settings, width: this.#width })];
    const printed = execFileSync(python, args, { encoding: "utf8", maxBuffer: Infinity });
    rmSync(this.#path);
    return packTrees(JSON.parse(printed));
  }
}
