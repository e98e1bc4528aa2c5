import { sumBy } from "es-toolkit/math";
import { countWhile } from "../../text/range.ts";
import { isHeading, type Level } from "../level.ts";
import {
  BEFORE_FIRST,
  compareOrdinals,
  follows,
  numbersTakenBy,
  type Ordinal,
  predecessor,
  successor,
} from "../ordinal.ts";
import type { Holder, Provision } from "./provision.ts";

/** A provision with the number that citations use for it. That is its label's, unless the label is mistyped. */
interface Slot {
  readonly provision: Provision;
  readonly number: Ordinal;
  readonly last: Ordinal;
}

/** A place where the count goes wrong. `mistyped`: its neighbours leave room for one number, and it has another. */
export interface Break {
  readonly kind: "gap" | "repeat" | "mistyped";
  readonly provision: Provision;
  readonly expected: Ordinal;
}

interface Count {
  readonly breaks: readonly Break[];
  /**
   * By number. Of two provisions with one number, the first is taken to be new, so citations mean the second and
   * only that is listed.
   */
  readonly slots: readonly Slot[];
  /** For each member, its index in `slots`. */
  readonly slotIndexes: readonly (number | undefined)[];
  /** The first few members with each number. Empty unless the count is broken. */
  readonly namesakes: ReadonlyMap<string, readonly Provision[]>;
  readonly isExcerpt: boolean;
}

export interface Neighbours {
  /** In document order. */
  readonly found: readonly Provision[];
  /** How many of those asked for would lie beyond the end of the list. */
  readonly lacking: number;
}

const FEWEST_GAPS_OF_AN_EXCERPT = 2;
const LARGEST_REMOVAL = 3;
const MOST_NAMESAKES = 20;

function removedBetween(before: Ordinal, after: Ordinal): number {
  return follows(before, after) ? 0 : Math.max(1, (after[0] ?? 0) - (before[0] ?? 0) - 1);
}

/** The provisions that are counted together, such as the paragraphs of one article. */
export class ProvisionList {
  readonly level: Level;
  readonly holder: Holder;
  readonly #members: Provision[] = [];
  /** True if its holder has an earlier list of the same level, so that a number may mean either. */
  isRestarted = false;
  #count: Count | undefined;

  constructor(level: Level, holder: Holder) {
    this.level = level;
    this.holder = holder;
  }

  get members(): readonly Provision[] {
    return this.#members;
  }

  put(member: Provision): void {
    this.#members[member.index] = member;
    this.#count = undefined;
  }

  get breaks(): readonly Break[] {
    return this.#counted.breaks;
  }

  /** True if it starts late, leaves provisions out, or has too many gaps to be whole. */
  get isExcerpt(): boolean {
    return this.#counted.isExcerpt;
  }

  /** What its first member comes after. A list of articles may start anywhere, unless it was seen to be whole. */
  get start(): Ordinal {
    const [first] = this.members;
    if (!first) return BEFORE_FIRST;
    const mustStartAtOne = (first.parent && !isHeading(first.parent.level)) || this.#wasWhole;
    return mustStartAtOne && !first.followsOmission ? BEFORE_FIRST : predecessor(first.number);
  }

  /** The member that a number cites. Of two with that number it is the second. */
  find(number: Ordinal): Provision | undefined {
    const { slots } = this.#counted;
    const slot = slots[countWhile(slots, ({ last }) => compareOrdinals(last, number) < 0)];
    return slot && compareOrdinals(slot.number, number) <= 0 ? slot.provision : undefined;
  }

  /** In a list whose count is broken, the members that are labelled with a number. */
  namesakes(number: Ordinal): readonly Provision[] {
    return this.#counted.namesakes.get(number.join()) ?? [];
  }

  /** The member after which a missing number would stand, if the list goes on past that number. */
  gapAt(number: Ordinal): { readonly after: Provision | undefined } | undefined {
    const { slots } = this.#counted;
    const earlier = countWhile(slots, ({ last }) => compareOrdinals(last, number) < 0);
    return earlier < slots.length && number[0] !== 0 ? { after: slots[earlier - 1]?.provision } : undefined;
  }

  /** The `count` members next to one, before it (-1) or after it (1), as they stand. */
  neighbours({ index }: Provision, direction: -1 | 1, count: number): Neighbours {
    const found: Provision[] = [];
    let lacking = count;
    for (
      let next = this.members[index + direction];
      next && lacking > 0;
      next = this.members[next.index + direction]
    ) {
      found.push(next);
      lacking -= numbersTakenBy(next);
    }
    return { found: direction < 0 ? found.reverse() : found, lacking: Math.max(0, lacking) };
  }

  /** The same as they stood before the count broke: a new member is passed over, and a gap counts but is not found. */
  formerNeighbours(provision: Provision, direction: -1 | 1, count: number): Neighbours {
    const { slots, slotIndexes } = this.#counted;
    const start = slotIndexes[provision.index];
    if (start === undefined) return this.neighbours(provision, direction, count);
    const found: Provision[] = [];
    let lacking = count;
    for (let at = start + direction; lacking > 0; at += direction) {
      const later = direction < 0 ? at + 1 : at;
      const number = slots[later]?.number;
      if (number) lacking -= removedBetween(slots[later - 1]?.last ?? BEFORE_FIRST, number);
      const slot = slots[at];
      if (!slot || lacking <= 0) break;
      found.push(slot.provision);
      lacking -= numbersTakenBy(slot);
    }
    return { found: found.sort((a, b) => a.index - b.index), lacking: Math.max(0, lacking) };
  }

  get #wasWhole(): boolean {
    return this.members.some(({ line, parent }) => line.wasInWholeList && line !== parent?.line);
  }

  get #counted(): Count {
    this.#count ??= this.#countMembers();
    return this.#count;
  }

  #countMembers(): Count {
    const { members, start } = this;
    const { breaks, slots: written } = readNumbers(members, start);
    const sorted =
      breaks.length > 0 ? written.toSorted((a, b) => compareOrdinals(a.number, b.number)) : written;
    const slots = sorted.filter(({ number }, i) => {
      const next = sorted[i + 1];
      return number[0] !== 0 && (!next || compareOrdinals(number, next.number) !== 0);
    });
    const slotIndexes: (number | undefined)[] = members.map(() => undefined);
    slots.forEach(({ provision }, i) => {
      slotIndexes[provision.index] = i;
    });
    const isExcerpt =
      compareOrdinals(start, BEFORE_FIRST) !== 0 ||
      members.some(({ followsOmission }) => followsOmission) ||
      (skipsMuch(members, breaks) && !this.#wasWhole);
    const namesakes = new Map<string, Provision[]>();
    for (const member of breaks.length > 0 ? members : []) {
      const earlier = namesakes.get(member.number.join()) ?? [];
      if (earlier.length < MOST_NAMESAKES) namesakes.set(member.number.join(), [...earlier, member]);
    }
    return { breaks, slots, slotIndexes, namesakes, isExcerpt };
  }
}

function readNumbers(members: readonly Provision[], start: Ordinal): { breaks: Break[]; slots: Slot[] } {
  const breaks: Break[] = [];
  let previous = start;
  // After a stray number the count may go on from where it was before, or from the highest so far.
  let beforeBreak = start;
  let highest = start;
  const slots = members.map((provision, i): Slot => {
    const { number, last, followsOmission } = provision;
    const isInOrder =
      follows(previous, number) ||
      follows(beforeBreak, number) ||
      follows(highest, number) ||
      followsOmission;
    let slot: Slot = { provision, number, last };
    if (!isInOrder) {
      const expected = successor(previous, number.length);
      const next = members[i + 1];
      const isMistyped = next && follows(expected, next.number) && !follows(last, next.number);
      const kind = compareOrdinals(number, previous) > 0 ? "gap" : "repeat";
      breaks.push({ kind: isMistyped ? "mistyped" : kind, provision, expected });
      if (isMistyped) slot = { provision, number: expected, last: expected };
    }
    beforeBreak = isInOrder || slot.number !== number ? slot.last : previous;
    previous = slot.last;
    if (compareOrdinals(previous, highest) > 0) highest = previous;
    return slot;
  });
  return { breaks, slots };
}

function skipsMuch(members: readonly Provision[], breaks: readonly Break[]): boolean {
  if (breaks.length === 0) return false;
  const gaps = breaks.filter(({ kind }) => kind === "gap");
  const skipped = sumBy(gaps, (gap) => (gap.provision.number[0] ?? 0) - (gap.expected[0] ?? 0));
  const hasManyGaps = gaps.length >= FEWEST_GAPS_OF_AN_EXCERPT && gaps.length * 3 >= members.length;
  return hasManyGaps || (skipped > LARGEST_REMOVAL && skipped > members.length);
}
