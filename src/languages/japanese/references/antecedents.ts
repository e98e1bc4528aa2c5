import type { Level } from "../provisions/level.ts";
import type { Provision } from "../provisions/provision.ts";
import type { Citation } from "./citations.ts";
import type { Trail } from "./follow.ts";

/** A provision that was cited, or undefined if it is not in this text. */
type Cited = Provision | undefined;

/** What 同条, 同項 and 同号 can mean at each point of one article. */
export class Antecedents {
  /** On this line, outside brackets that have closed. */
  #inView: Partial<Record<Level, { cited: Cited; frameEnd: number }[]>> = {};
  readonly #latest = new Map<Level, Cited>();

  nextLine(): void {
    this.#inView = {};
  }

  /** A row of a table is called 項 and 号 too. */
  noteTable(): void {
    for (const level of ["paragraph", "item"] as const) this.#latest.set(level, undefined);
  }

  note({ steps, from, frameEnd }: Citation, { hops }: Trail): void {
    steps.forEach(({ level }, i) => {
      const targets = hops[i]?.targets ?? [];
      const cited = targets.length === 1 ? targets[0] : undefined;
      this.#visibleAt(level, from).push({ cited, frameEnd });
      this.#latest.set(level, cited);
    });
  }

  /** The meanings of a 同 at `position`, the likeliest first. Empty if nothing of that level was cited. */
  meanings(level: Level, position: number): Cited[] {
    const visible = this.#visibleAt(level, position).at(-1);
    const latest = this.#latest.has(level) ? [this.#latest.get(level)] : [];
    return visible ? [visible.cited, ...latest] : latest;
  }

  #visibleAt(level: Level, position: number) {
    const visible = this.#inView[level] ?? [];
    this.#inView[level] = visible;
    while ((visible.at(-1)?.frameEnd ?? Infinity) <= position) visible.pop();
    return visible;
  }
}
