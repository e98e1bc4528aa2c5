import { sumBy } from "es-toolkit/math";
import { compareOrdinals, isTablePart, type Part, rankOf } from "../law/index.ts";
import { matchByKey } from "../text/match.ts";
import type { Kept } from "./changes.ts";
import { partInTable } from "./locate-in-table.ts";
import type { Insertion, Operation } from "./operation.ts";
import type { Place } from "./place.ts";
import { printUnits } from "./print-units.ts";
import { isOfSupplement, type Unit } from "./unit.ts";

/** Operations for a unit whose number is only known when its turn comes. */
export type Inside = (place: Place) => readonly Operation[];

export const NOTHING: Inside = () => [];

export const inOrder =
  (parts: readonly Inside[]): Inside =>
  (place) =>
    parts.flatMap((inside) => inside(place));

/** A unit that is in both versions, with the operations that change it inside. */
export type Staying = Pick<Kept, "before" | "after"> & { readonly inside: Inside };

/** Some neighbours in a list. With only `olds` they are taken out, with only `news` put in, with both rewritten. */
interface Entry {
  readonly olds: readonly Unit[];
  readonly news: readonly Unit[];
  readonly kept?: Staying;
}

/** Four or more provisions that move alike are named as a range. */
const FEWEST_SHIFTED = 4;

const isSameNumber = (a: Unit | undefined, b: Unit | undefined, end: "number" | "last" = "number") =>
  a !== undefined && a.kind === b?.kind && compareOrdinals(a[end], b[end]) === 0;

const isOnlyParagraph = ({ kind, label, siblings }: Unit) =>
  kind === "paragraph" && !label && siblings.length === 1;

const seriesOf = ({ counting }: Unit) => counting?.style;

const isMoved = ({ kept }: Entry) => kept !== undefined && !isSameNumber(kept.before, kept.after);

/** What lies between two kept units. Where an old and a new one have the same number, that is a rewriting. */
function entriesBetweenKept(olds: readonly Unit[], news: readonly Unit[]): Entry[] {
  const isPlain = [...olds, ...news].every(({ isHeading }) => !isHeading);
  if (isPlain && isSameNumber(olds[0], news[0]) && isSameNumber(olds.at(-1), news.at(-1), "last"))
    return [{ olds, news }];
  const entries: { olds: Unit[]; news: Unit[] }[] = [];
  for (const { before, after } of matchByKey(
    olds,
    news,
    ({ kind, number, last }) => `${kind} ${number} ${last}`,
  )) {
    const last = entries.at(-1);
    const isLikeLast =
      last && last.olds.length > 0 === Boolean(before) && last.news.length > 0 === Boolean(after);
    const entry = isLikeLast ? last : { olds: [], news: [] };
    if (entry !== last) entries.push(entry);
    if (before) entry.olds.push(before);
    if (after) entry.news.push(after);
  }
  return entries;
}

/** Puts one shift in place of all but the first of each long run of moves. */
function withShifts(operations: readonly Operation[]): Operation[] {
  const stepOf = (operation: Operation | undefined) => {
    if (operation?.kind !== "move") return undefined;
    const [from, to] = [operation.place.path.at(-1), operation.to.path.at(-1)];
    const isPlain =
      from &&
      to &&
      from.level === to.level &&
      (!from.name || isTablePart(from)) &&
      from.number.length + to.number.length === 2;
    const [old = 0, next = 0] = [from?.number[0], to?.number[0]];
    const list = JSON.stringify([operation.place.path.slice(0, -1), from?.level]);
    return isPlain ? { place: operation.place, list, old, by: next - old } : undefined;
  };
  const result: Operation[] = [];
  for (let start = 0; start < operations.length; ) {
    const first = stepOf(operations[start]);
    let length = 1;
    for (; first; length++) {
      const step = stepOf(operations[start + length]);
      if (
        step?.list !== first.list ||
        step.by !== first.by ||
        step.place.within ||
        step.old !== first.old - Math.sign(first.by) * length
      )
        break;
    }
    const [second, last] = [stepOf(operations[start + 1]), stepOf(operations[start + length - 1])];
    result.push(operations[start] as Operation);
    if (length >= FEWEST_SHIFTED && second && last) {
      const [low, high] = second.by > 0 ? [last, second] : [second, last];
      result.push({ kind: "shift", place: { ...low.place, through: high.place.path }, by: second.by });
    }
    start += length >= FEWEST_SHIFTED ? length : 1;
  }
  return result;
}

/**
 * Orders the changes to one list as drafters do. They run from first to last, but no provision may take a number
 * that is in use, so those that make room wait, and then run from the last backwards.
 */
class Reorderer {
  readonly #parent: Place;
  readonly #entries: readonly Entry[];
  /** False if headings come or go, so that an article may stand under another when its turn comes. */
  readonly #keepsHeadings: boolean;
  readonly #operations: Operation[] = [];
  readonly #done = new Set<Entry>();
  /** For each old unit that has moved by now, the unit that it became. */
  readonly #moved = new Map<Unit, Unit>();
  /** For each kind of unit, the group at which the search for the next one stopped. */
  readonly #searched = new Map<Unit["kind"], number>();

  constructor(parent: Place, entries: readonly Entry[]) {
    this.#parent = parent;
    this.#entries = entries;
    this.#keepsHeadings = entries.every(
      ({ kept, olds, news }) => kept || ![...olds, ...news].some(({ isHeading }) => isHeading),
    );
  }

  run(): Operation[] {
    const waiting: Entry[][] = [];
    const groups = this.#groups();
    for (const [i, group] of groups.entries()) {
      waiting.push(group);
      for (let top = waiting.at(-1); top && !this.#isBlocked(top, groups, i + 1); top = waiting.at(-1)) {
        for (const entry of top) this.#say(entry);
        waiting.pop();
      }
    }
    return withShifts(this.#operations);
  }

  /** An insertion after a provision that moves is said right after that move. */
  #groups(): Entry[][] {
    const groups: Entry[][] = [];
    let open: Entry[] | undefined;
    for (const entry of this.#entries) {
      if (open && entry.olds.length === 0) open.push(entry);
      else groups.push([entry]);
      if (entry.news.length > 0) open = isMoved(entry) ? groups.at(-1) : undefined;
    }
    return groups;
  }

  /** True if a provision from `groups[next]` on still has a number that the group needs, or a lower one. */
  #isBlocked(group: readonly Entry[], groups: readonly (readonly Entry[])[], next: number): boolean {
    const wanted = group.filter((entry) => !entry.kept || isMoved(entry)).flatMap(({ news }) => news);
    return wanted.some(({ kind, level, last, isHeading }) => {
      if (last.length === 0 && !level) return false;
      const ends = (unit: Unit) => isHeading && level && unit.level && rankOf(unit.level) < rankOf(level);
      const isPeer = (unit: Unit) => (unit.kind === kind && (level || unit.number.length > 0)) || ends(unit);
      const peerIn = (index: number) => groups[index]?.flatMap(({ olds }) => olds).find(isPeer);
      let index = Math.max(next, this.#searched.get(kind) ?? 0);
      while (index < groups.length && !peerIn(index)) index += 1;
      this.#searched.set(kind, index);
      const peer = peerIn(index);
      return peer?.kind === kind && compareOrdinals(peer.number, last) <= 0;
    });
  }

  #say(entry: Entry): void {
    const { olds, news, kept } = entry;
    if (kept) {
      // 附則を附則第一項とする gives a supplement's only paragraph its number.
      const isInSupplement = kept.before.parent?.kind === "supplement";
      if (isInSupplement && isOnlyParagraph(kept.before) && kept.after.label && !isMoved(entry)) {
        this.#moved.set(kept.before, kept.after);
        this.#operations.push({ kind: "move", place: this.#parent, to: this.#placeOf(kept.before) });
      }
      if (kept.inside === NOTHING && !isMoved(entry)) return;
      const place = this.#placeOf(kept.before);
      this.#operations.push(...kept.inside(place));
      if (isMoved(entry)) {
        this.#moved.set(kept.before, kept.after);
        const isLeftAlone =
          isOnlyParagraph(kept.after) && this.#parent.path.length > 0 && entry === this.#entries.at(-1);
        const to = isLeftAlone ? this.#parent : this.#placeOf(kept.before);
        this.#operations.push({
          kind: "move",
          place: { ...place, within: this.#chapterToName(entry, kept) },
          to,
        });
      }
    } else if (olds.length === 0) this.#operations.push(this.#insertionOf(entry));
    else if (news.length === 0) this.#operations.push({ kind: "remove", places: this.#placesOf(olds) });
    else this.#operations.push({ kind: "replace", places: this.#placesOf(olds), lines: printUnits(news) });
    this.#done.add(entry);
  }

  /** An article that moves towards the edge of its chapter might seem to leave it, so the chapter is named: 第三章中. */
  #chapterToName(entry: Entry, { before, after }: Staying): Part[] | undefined {
    if (before.kind !== "article" || !this.#keepsHeadings) return undefined;
    const step = Math.sign(compareOrdinals(after.number, before.number));
    let index = this.#entries.indexOf(entry) + step;
    while (this.#entries[index] && !this.#entries[index]?.kept) index += step;
    return this.#entries[index]?.kept?.before.isHeading ? this.#pathOf(before.heading) : undefined;
  }

  #pathOf(unit: Unit | undefined): Part[] {
    const now = unit && (this.#moved.get(unit) ?? unit);
    const part = now?.isInTable ? partInTable(now) : now?.part;
    return part && unit ? [...(unit.isHeading ? this.#pathOf(unit.heading) : []), part] : [];
  }

  /** Where a unit is at this moment. An article's only paragraph is not named. */
  #placeOf(unit: Unit, end: "number" | "last" = "number"): Place {
    const { body, path } = this.#parent;
    const own = isOnlyParagraph(unit) && !this.#moved.has(unit) ? [] : this.#pathOf(unit);
    const numbered = unit.isRun ? own.map((part) => ({ ...part, number: unit[end] })) : own;
    return { body, path: [...path, ...numbered] };
  }

  /** Neighbours as places: a chapter stands for all under it, and three or more of a level are a range. */
  #placesOf(units: readonly Unit[]): Place[] {
    const [first] = units;
    if (first?.kind === "item" && units.length > 1 && units.length === first.siblings.length)
      return [{ ...this.#parent, portion: "items" }];
    const places: Place[] = [];
    for (let i = 0; i < units.length; ) {
      const unit = units[i] as Unit;
      const isWhole = !unit.isHeading || unit.extent.every((one) => units.includes(one));
      // No range runs from 別表 into 様式.
      const end = units.findIndex(
        (one, j) =>
          j > i && (one.kind !== unit.kind || (one.kind === "appendix" && seriesOf(one) !== seriesOf(unit))),
      );
      const run = unit.isHeading ? [unit] : units.slice(i, end < 0 ? undefined : end);
      const through = this.#placeOf(run.at(-1) as Unit, "last").path;
      if (run.length > 2 || run.some(({ isRun }) => isRun)) places.push({ ...this.#placeOf(unit), through });
      else
        places.push(
          ...run.map((one): Place => ({ ...this.#placeOf(one), portion: isWhole ? undefined : "heading" })),
        );
      i += unit.isHeading && isWhole ? unit.extent.length : run.length;
    }
    return places;
  }

  /** The nearest unit on one side of an entry, under the number that it has at this moment. */
  #neighbour(entry: Entry, side: "before" | "after"): Unit | undefined {
    const index = this.#entries.indexOf(entry);
    // New provisions follow on from the last that stays, not from one that is about to go.
    const standing = (other: Entry) =>
      !other.kept && (this.#done.has(other) || (side === "before" && other.news.length === 0))
        ? other.news
        : other.olds;
    const step = side === "before" ? -1 : 1;
    for (let i = index + step; this.#entries[i]; i += step) {
      const unit = standing(this.#entries[i] as Entry).at(Math.min(step, 0));
      if (unit) return unit;
    }
    return undefined;
  }

  /** The chapter after which a whole new one goes, if that stays and has its last number by now: 第二章の次に. */
  #headingBefore(entry: Entry, { level, isHeading }: Unit): Unit | undefined {
    if (!level || !isHeading) return undefined;
    const ends = (unit: Unit) => unit.level && rankOf(unit.level) <= rankOf(level);
    const earlier = this.#entries.slice(0, this.#entries.indexOf(entry));
    const peer = earlier.findLast(({ olds, news }) => [...olds, ...news].some(ends));
    const before = peer && (!isMoved(peer) || this.#done.has(peer)) ? peer.kept?.before : undefined;
    return before?.level === level ? before : undefined;
  }

  #insertionOf(entry: Entry): Insertion {
    const { news } = entry;
    const [first] = news as [Unit];
    const [previous, next] = [this.#neighbour(entry, "before"), this.#neighbour(entry, "after")];
    const peers = news.filter(({ kind }) => kind === first.kind);
    const isWhole = sumBy(peers, ({ extent }) => extent.length) === news.length;
    const level = first.parent?.headsList && first.label ? "item" : first.level;
    const isCounted = level && !first.part?.name && isWhole && !peers.some(({ isRun }) => isRun);
    const announced = isCounted ? { level, count: peers.length } : undefined;
    const appendices = first.kind === "appendix" ? news.map(({ label }) => label?.text ?? "") : undefined;
    const said = { kind: "insert", lines: printUnits(news), announced, appendices } as const;
    const isUnderSupplement =
      first.siblings.find(({ kind }) => kind === "supplement") ===
      first.siblings[first.siblings.indexOf(first) - 1];
    if (appendices && isUnderSupplement && isOfSupplement(first))
      return { ...said, place: { body: "supplement", path: [] }, side: "after" };
    if (first.isInTable && !next) return { ...said, place: this.#parent, side: "into" };
    const isInList = first.level !== undefined && rankOf(first.level) > rankOf("article");
    if (isInList && !previous && !next && first.kind === "item")
      return { ...said, place: { ...this.#parent, portion: "items" }, side: "into", announced: undefined };
    if (isInList && (!next || (!previous && announced))) {
      const as = next && announced?.count === 1 ? first.part : undefined;
      if (!next || as) return { ...said, place: this.#parent, side: "into", as };
    }
    if (next?.kind === "article" && news.every(({ isHeading }) => isHeading)) {
      const headings = news.flatMap(({ level }) => level ?? []);
      return { ...said, place: this.#placeOf(next), side: "before", announced: undefined, headings };
    }
    const peer =
      isWhole && (!next || rankOf(next.level ?? "article") <= rankOf(first.level ?? "article"))
        ? this.#headingBefore(entry, first)
        : undefined;
    if (peer) return { ...said, place: this.#placeOf(peer), side: "after" };
    const isBefore = next && (!previous || (previous.isHeading && !next.isHeading));
    const anchor = isBefore ? next : previous;
    if (!anchor && first.kind === "appendix")
      return { ...said, place: { body: "supplement", path: [] }, side: "after" };
    if (!anchor) return { ...said, place: this.#parent, side: "into" };
    // At the edge of a chapter, only its name tells which side of the heading is meant.
    const isAtEdge = !first.isHeading && !anchor.isHeading && (isBefore ? previous : next)?.isHeading;
    const place: Place = {
      ...this.#placeOf(anchor, isBefore ? "number" : "last"),
      portion: anchor.isHeading && !isBefore ? "heading" : undefined,
      within: isAtEdge ? this.#pathOf(anchor.heading) : undefined,
    };
    return { ...said, place, side: isBefore ? "before" : "after" };
  }
}

/** The operations that turn the list `olds`, which stands in `parent`, into `news`. Those not `kept` come and go. */
export function reorder(
  parent: Place,
  olds: readonly Unit[],
  news: readonly Unit[],
  kept: readonly Staying[],
): Operation[] {
  let [oldStart, newStart] = [0, 0];
  const entries = kept.flatMap((one): Entry[] => {
    const [oldEnd, newEnd] = [olds.indexOf(one.before, oldStart), news.indexOf(one.after, newStart)];
    const between = entriesBetweenKept(olds.slice(oldStart, oldEnd), news.slice(newStart, newEnd));
    [oldStart, newStart] = [oldEnd + 1, newEnd + 1];
    return [...between, { olds: [one.before], news: [one.after], kept: one }];
  });
  return new Reorderer(parent, [
    ...entries,
    ...entriesBetweenKept(olds.slice(oldStart), news.slice(newStart)),
  ]).run();
}
