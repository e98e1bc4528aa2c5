import { cachedByIdentity } from "../cached.ts";
import { isHeading } from "./level.ts";
import { BEFORE_FIRST, compareOrdinals, follows, type Ordinal, predecessor, successor } from "./ordinal.ts";
import type { Provision } from "./provision.ts";

/** A provision under the numbers that citations know it by. */
export interface Slot {
  readonly provision: Provision;
  readonly number: Ordinal;
  readonly last: Ordinal;
}

/** `mistyped`: its neighbours leave room for exactly one number, and it has another. */
export interface Break {
  readonly kind: "gap" | "repeat" | "mistyped";
  readonly provision: Provision;
  readonly expected: Ordinal;
}

/**
 * A list as it was before its numbering broke. A gap is read as a removal. Of two provisions with one
 * number, the first is read as newly inserted, so citations of that number mean the second.
 */
export interface Sequence {
  readonly breaks: readonly Break[];
  /** The provisions that were there before, by number. */
  readonly slots: readonly Slot[];
  /** For each provision of the list, its index in `slots`; undefined if it is new. */
  readonly slotIndexes: readonly (number | undefined)[];
  /** True if the list starts late or has too many gaps to be whole. */
  readonly isExcerpt: boolean;
}

const FEWEST_GAPS_OF_AN_EXCERPT = 2;
const LARGEST_REMOVAL = 3;

/** What the first provision of a list comes after. Only a list that has a parent must start at 1. */
export function startOf(list: readonly Provision[]): Ordinal {
  const [first] = list;
  if (!first) return BEFORE_FIRST;
  const isBelowArticle = first.level !== "article" && !isHeading(first.level);
  if (isBelowArticle && first.parent) return BEFORE_FIRST;
  return predecessor(first.number);
}

function readNumbers(list: readonly Provision[]): { breaks: Break[]; slots: Slot[] } {
  const breaks: Break[] = [];
  let previous = startOf(list);
  // After a stray number the count may go on from where it was before, or from the highest so far.
  let beforeBreak = previous;
  let highest = previous;
  const slots = list.map((provision, i): Slot => {
    const isInOrder = [previous, beforeBreak, highest].some((from) => follows(from, provision.number));
    let slot: Slot = { provision, number: provision.number, last: provision.last };
    if (!isInOrder) {
      const expected = successor(previous, provision.number.length);
      const next = list[i + 1];
      const isMistyped = next && follows(expected, next.number) && !follows(provision.last, next.number);
      const kind = compareOrdinals(provision.number, previous) > 0 ? "gap" : "repeat";
      breaks.push({ kind: isMistyped ? "mistyped" : kind, provision, expected });
      if (isMistyped) slot = { provision, number: expected, last: expected };
    }
    beforeBreak = isInOrder || slot.number !== provision.number ? slot.last : previous;
    previous = slot.last;
    if (compareOrdinals(previous, highest) > 0) highest = previous;
    return slot;
  });
  return { breaks, slots };
}

function isExcerpt(list: readonly Provision[], breaks: readonly Break[]): boolean {
  const gaps = breaks.filter(({ kind }) => kind === "gap");
  const skipped = gaps.reduce((sum, gap) => sum + (gap.provision.number[0] ?? 0) - (gap.expected[0] ?? 0), 0);
  const hasManyGaps = gaps.length >= FEWEST_GAPS_OF_AN_EXCERPT && gaps.length * 3 >= list.length;
  const skipsMost = skipped > LARGEST_REMOVAL && skipped > list.length;
  return compareOrdinals(startOf(list), BEFORE_FIRST) !== 0 || hasManyGaps || skipsMost;
}

export const sequenceOf = cachedByIdentity((list: readonly Provision[]): Sequence => {
  const { breaks, slots: written } = readNumbers(list);
  const sorted = written.toSorted((a, b) => compareOrdinals(a.number, b.number));
  const slots = sorted.filter(({ number }, i) => {
    const next = sorted[i + 1];
    return number[0] !== 0 && (!next || compareOrdinals(number, next.number) !== 0);
  });
  const slotIndexes: (number | undefined)[] = list.map(() => undefined);
  slots.forEach(({ provision }, i) => {
    slotIndexes[provision.index] = i;
  });
  return { breaks, slots, slotIndexes, isExcerpt: isExcerpt(list, breaks) };
});

/** The provision that a number cites. */
export function findByNumber(list: readonly Provision[], number: Ordinal): Provision | undefined {
  const { slots } = sequenceOf(list);
  let low = 0;
  let high = slots.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareOrdinals(slots[middle]?.last ?? [], number) < 0) low = middle + 1;
    else high = middle;
  }
  const slot = slots[low];
  return slot && compareOrdinals(slot.number, number) <= 0 ? slot.provision : undefined;
}

/** True if the list goes on past a number, so that a provision with that number was taken out. */
export function isWithin(list: readonly Provision[], number: Ordinal): boolean {
  return compareOrdinals(number, sequenceOf(list).slots.at(-1)?.last ?? []) < 0 && number[0] !== 0;
}

export interface Neighbours {
  /** In document order. */
  readonly found: readonly Provision[];
  /** How many of those asked for would lie beyond the end of the list. */
  readonly lacking: number;
}

const widthOf = ({ number, last }: Slot) => Math.max(1, (last[0] ?? 0) - (number[0] ?? 0) + 1);

function removedBetween(before: Ordinal, after: Ordinal): number {
  return follows(before, after) ? 0 : Math.max(1, (after[0] ?? 0) - (before[0] ?? 0) - 1);
}

/** The `count` provisions before (-1) or after (1) one. A removed provision is counted but not found. */
export function neighboursOf(provision: Provision, direction: -1 | 1, count: number): Neighbours {
  const { siblings, index } = provision;
  const { slots, slotIndexes } = sequenceOf(siblings);
  const start = slotIndexes[index];
  if (start === undefined) {
    const found =
      direction < 0
        ? siblings.slice(Math.max(0, index - count), index)
        : siblings.slice(index + 1, index + 1 + count);
    return { found, lacking: count - found.length };
  }
  const found: Provision[] = [];
  let lacking = count;
  for (let at = start + direction; lacking > 0; at += direction) {
    const later = slots[direction < 0 ? at + 1 : at];
    if (later)
      lacking -= removedBetween(slots[direction < 0 ? at : at - 1]?.last ?? BEFORE_FIRST, later.number);
    const slot = slots[at];
    if (!slot || lacking <= 0) break;
    found.push(slot.provision);
    lacking -= widthOf(slot);
  }
  return { found: found.sort((a, b) => a.index - b.index), lacking: Math.max(0, lacking) };
}
