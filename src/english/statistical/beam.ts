import type { Option } from "./options.ts";

/** A translation of some of the source's words, built from left to right. */
export interface Hypothesis {
  readonly previous: Hypothesis | undefined;
  /** The last phrase; none in the empty translation. */
  readonly option: Option | undefined;
  readonly score: number;
  /** That, and an estimate for the words that are left. */
  readonly prospect: number;
  /** Two hypotheses with one key score alike from here on, so only the better is kept. */
  readonly key: number;
  readonly state: number;
  /** The first word not yet translated. */
  readonly gap: number;
  /** Bit i is set if word `gap + i` is translated. */
  readonly covered: number;
  /** Worse ways to the same point, which tuning needs for its runners-up. */
  rivals: Hypothesis[] | undefined;
}

/** How far behind the best a hypothesis may be, in the language model's units. */
const MARGIN = 5;

/** The most promising hypotheses that have translated the same number of words. */
export class Beam {
  readonly #width: number;
  /** Best first. So few are kept that a search through them is quicker than a map. */
  readonly #members: Hypothesis[] = [];
  /** No hypothesis with a lower prospect can enter. */
  floor = -Infinity;

  constructor(width: number) {
    this.#width = width;
  }

  /** Best first. */
  survivors(): Hypothesis[] {
    return this.#members.filter(({ prospect }) => prospect >= this.floor);
  }

  add(hypothesis: Hypothesis): void {
    const members = this.#members;
    let at = members.findIndex(({ key }) => key === hypothesis.key);
    const known = at < 0 ? undefined : members[at];
    if (known && known.score >= hypothesis.score) {
      known.rivals ??= [];
      known.rivals.push(hypothesis);
      return;
    }
    if (known) hypothesis.rivals = [known, ...(known.rivals?.splice(0) ?? [])];
    else at = Math.min(members.length, this.#width - 1);
    for (; at > 0 && (members[at - 1]?.prospect ?? 0) < hypothesis.prospect; at--)
      members[at] = members[at - 1] ?? hypothesis;
    members[at] = hypothesis;
    const last = members.length === this.#width ? (members.at(-1)?.prospect ?? 0) : -Infinity;
    this.floor = Math.max(this.floor, hypothesis.prospect - MARGIN, last);
  }
}
