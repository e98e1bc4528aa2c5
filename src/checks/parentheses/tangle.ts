import type { Split } from "../../text/split.ts";

export interface Tangle {
  readonly expressions: number;
  readonly depth: number;
  /** Bracketed characters, each counted once for every clause that it keeps the reader waiting on. */
  readonly load: number;
}

export function tangleOf({ outer, inner }: Split): Tangle {
  const tangle = { expressions: 0, depth: 0, load: 0 };
  // A bracket at the very end interrupts nothing.
  const end = outer.replace(/[\s。.]{1,3}$/, "").length;
  for (const expression of inner) {
    const { expressions, depth, load } = tangleOf(expression);
    tangle.expressions += expressions + 1;
    tangle.depth = Math.max(tangle.depth, depth + 1);
    tangle.load += load + (expression.at < end ? expression.to - expression.from : 0);
  }
  return tangle;
}
