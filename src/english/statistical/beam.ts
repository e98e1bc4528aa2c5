import type { Option } from "./options.ts";

/** A translation of some of the source's words, built from left to right. */
export interface Hypothesis {
  readonly previous: Hypothesis | undefined;
  /** The last phrase; none in the empty translation. */
  readonly option: Option | undefined;
  readonly score: number;
  /** That, and an estimate for the words that are left. */
  readonly prospect: number;
  readonly state: number;
  /** The first word not yet translated. */
  readonly gap: number;
  /** Bit i is set if word `gap + i` is translated. */
  readonly covered: number;
  /** Worse ways to the same point, which tuning needs for its runners-up. */
  readonly rivals: Hypothesis[];
}

/** How far behind the best a hypothesis may be, in the language model's units. */
const MARGIN = 9;

/** The most promising hypotheses that have translated the same number of words. */
export class Beam {
  readonly #width: number;
  #members = new Map<number, Hypothesis>();
  #floor = -Infinity;

  constructor(width: number) {
    this.#width = width;
  }

  /** No hypothesis with a lower prospect can enter. */
  get floor(): number {
    return this.#floor;
  }

  /** Of two with the same `key`, whatever follows scores the same, so only the better goes on. */
  add(key: number, hypothesis: Hypothesis): void {
    const known = this.#members.get(key);
    if (known && known.score >= hypothesis.score) {
      known.rivals.push(hypothesis);
      return;
    }
    if (known) hypothesis.rivals.push(known, ...known.rivals.splice(0));
    this.#members.set(key, hypothesis);
    this.#floor = Math.max(this.#floor, hypothesis.prospect - MARGIN);
    if (this.#members.size < 2 * this.#width) return;
    const kept = this.#ranked();
    this.#members = new Map(kept);
    this.#floor = Math.max(this.#floor, kept.at(-1)?.[1].prospect ?? -Infinity);
  }

  /** Best first. */
  survivors(): Hypothesis[] {
    return this.#ranked().map(([, hypothesis]) => hypothesis);
  }

  #ranked(): [number, Hypothesis][] {
    return [...this.#members]
      .filter(([, { prospect }]) => prospect >= this.#floor)
      .sort(([, a], [, b]) => b.prospect - a.prospect)
      .slice(0, this.#width);
  }
}
