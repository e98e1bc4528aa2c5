import { type Match, matchByKey, unmatched } from "../text/match.ts";
import { withoutNumbers } from "../text/numerals.ts";
import { byStart } from "../text/range.ts";
import type { Law } from "./law.ts";
import { isHeading } from "./level.ts";
import { compareOrdinals, type Ordinal } from "./ordinal.ts";
import { namesForm } from "./scan/label.ts";
import { type Holder, isProvision, type Provision } from "./tree/provision.ts";

/** What a member of a list is known again by in another version. */
export interface Traits {
  /** Only members of one kind are matched. */
  readonly kind: string;
  /** Undefined for a part that a law has once, such as its title, which is the same part whatever it says. */
  readonly number: Ordinal | undefined;
  readonly last: Ordinal | undefined;
  /** All its words with no labels, so that a provision which was only renumbered has the same. */
  readonly words: string;
  readonly caption: string | undefined;
  readonly isHeading: boolean;
}

/** Two provisions are one if this share of their wording is the same, or less if they have the same number. */
const LEAST_LIKENESS = 0.45;
const WORTH_OF_A_NUMBER = 0.15;
const WORTH_OF_A_CAPTION = 0.3;
const WORTH_OF_ALL_WORDS = 1;

/** Comparing each with each takes time that grows with the square. */
const MOST_COMPARISONS = 20_000;

const isRun = ({ number = [], last = [] }: Traits) => compareOrdinals(number, last) !== 0;

const numberKey = ({ kind, number, last }: Traits) => `${kind} ${number} ${last}`;

/** 削除 only holds a number, so it is known by that. */
const exactKey = (one: Traits) =>
  (one.words === "削除" || isRun(one) ? numberKey(one) : one.kind) + one.words;

function keyWithoutNumerals(one: Traits): string {
  const key = exactKey(one);
  return key.length > 60 && !isRun(one) ? withoutNumbers(key) : key;
}

const captionKey = (one: Traits) => one.caption ?? numberKey(one);

function bigramsOf(one: Traits): Set<string> {
  const words = withoutNumbers(one.words, "0");
  return new Set(Array.from({ length: words.length }, (_, i) => words.slice(i, i + 2)));
}

/** An only 別表 has no number, and becomes the first when others follow. */
const orFirst = (number: Ordinal = []) => (number.length > 0 ? number : [1]);

function likenessOf(before: Traits, after: Traits, a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  if (before.kind !== after.kind) return 0;
  if (isRun(before) || isRun(after)) return Number(exactKey(before) === exactKey(after));
  if (!before.number) return 1 + (before.words === after.words ? WORTH_OF_ALL_WORDS : 0);
  const hasSameNumber = compareOrdinals(orFirst(before.number), orFirst(after.number)) === 0;
  if (!hasSameNumber && before.words === "削除") return 0;
  let shared = 0;
  for (const bigram of a) if (b.has(bigram)) shared += 1;
  // Much may be added to a provision, or cut from it, and leave it the same one.
  const share =
    before.words === after.words
      ? 1 + WORTH_OF_ALL_WORDS
      : shared / (a.size + b.size || 1) + shared / (2 * Math.min(a.size, b.size) || 1);
  const hasSameCaption = before.caption !== undefined && before.caption === after.caption;
  // A chapter that keeps its number is the same one, whatever it is called.
  if (before.isHeading && hasSameNumber) return Math.max(share, LEAST_LIKENESS) + WORTH_OF_A_NUMBER;
  return share + (hasSameNumber ? WORTH_OF_A_NUMBER : 0) + (hasSameCaption ? WORTH_OF_A_CAPTION : 0);
}

/** The pairs, in order, whose likeness adds up to most. */
function byLikeness<T extends Traits>(olds: readonly T[], news: readonly T[]): Match<T>[] {
  const [oldBigrams, newBigrams] = [olds.map(bigramsOf), news.map(bigramsOf)];
  const width = news.length + 1;
  const best = new Float64Array((olds.length + 1) * width);
  const bestFrom = (i: number, j: number) => best[i * width + j] ?? 0;
  for (const [i, before] of [...olds.entries()].reverse()) {
    for (const [j, after] of [...news.entries()].reverse()) {
      const likeness = likenessOf(before, after, oldBigrams[i] ?? new Set(), newBigrams[j] ?? new Set());
      const gain = likeness - LEAST_LIKENESS;
      best[i * width + j] = Math.max(bestFrom(i + 1, j), bestFrom(i, j + 1), gain + bestFrom(i + 1, j + 1));
    }
  }
  const matches: Match<T>[] = [];
  for (let i = 0, j = 0; i < olds.length || j < news.length; ) {
    if (i < olds.length && bestFrom(i, j) === bestFrom(i + 1, j)) matches.push({ before: olds[i++] });
    else if (bestFrom(i, j) === bestFrom(i, j + 1) || i === olds.length) matches.push({ after: news[j++] });
    else matches.push({ before: olds[i++], after: news[j++] });
  }
  return matches;
}

function matchWith<T extends Traits>(
  keys: readonly ((one: Traits) => string)[],
  olds: readonly T[],
  news: readonly T[],
): Match<T>[] {
  if (olds.length === 0 || news.length === 0) return unmatched(olds, news);
  if (olds.length * news.length <= MOST_COMPARISONS) return byLikeness(olds, news);
  const [key, ...others] = keys;
  return key ? matchByKey(olds, news, key, (a, b) => matchWith(others, a, b)) : unmatched(olds, news);
}

function repeatedAmong(members: readonly Traits[]): string[] {
  const seen = new Set<string>();
  return members.map(exactKey).filter((key) => seen.has(key) || !seen.add(key));
}

/** Lines up two versions of a list by wording, whatever the numbers have become. The order of both is kept. */
export function matchByWording<T>(
  olds: readonly T[],
  news: readonly T[],
  describe: (item: T) => Traits,
): Match<T>[] {
  const described = (items: readonly T[]) => items.map((item) => ({ ...describe(item), item }));
  const [earlier, later] = [described(olds), described(news)];
  // Members that read alike, as forms shown as 略 do, are left to the comparison in which their numbers count too.
  const repeated = new Set([earlier, later].flatMap(repeatedAmong));
  let unique = 0;
  const anchorKey = (one: Traits) => (repeated.has(exactKey(one)) ? String(unique++) : exactKey(one));
  return matchByKey(earlier, later, anchorKey, (a, b) =>
    matchWith([exactKey, keyWithoutNumerals, captionKey, numberKey], a, b),
  ).map(({ before, after }) => ({ before: before?.item, after: after?.item }));
}

/**
 * The members of each holder, and under `undefined` those of the law. A chapter stands in one list with its
 * articles, since headings come and go while the articles stay.
 */
function membersByHolder({ bodies, lists }: Law): Map<Holder | undefined, Holder[]> {
  const members = new Map<Holder | undefined, Holder[]>();
  const provisions = lists.flatMap((list) => list.members);
  const numbered = bodies.filter(({ kind }) => kind === "main" || kind === "supplement");
  for (const one of [...numbered, ...provisions].sort(byStart)) {
    const inner = isProvision(one) && one.level !== "appendix" ? one : undefined;
    const holder = inner?.parent && !isHeading(inner.parent.level) ? inner.parent : inner?.body;
    if (!members.get(holder)?.push(one)) members.set(holder, [one]);
  }
  return members;
}

function describeHolder(law: Law, holder: Holder): Traits {
  const provision = isProvision(holder) ? holder : undefined;
  const heads = provision !== undefined && isHeading(provision.level);
  const lines = law.lines.slice(holder.firstLine.index, (heads ? provision.line : holder.lastLine).index + 1);
  const words = lines.map(({ role, scan, wordsStart }) =>
    role === "note" ? "" : scan.folded.slice(wordsStart).trim(),
  );
  return {
    kind: !isProvision(holder) ? holder.kind : namesForm(holder.labelText) ? "form" : holder.level,
    number: provision?.number,
    last: provision?.last,
    words: words.join(""),
    caption: (!heads && provision?.title) || undefined,
    isHeading: heads,
  };
}

/** For each provision of an earlier version, at every level, the one that it has become. */
export function matchProvisions(earlier: Law, later: Law): Map<Provision, Provision> {
  const matched = new Map<Provision, Provision>();
  const membersOf = (law: Law, holder: Holder | undefined) =>
    (law.derive(membersByHolder).get(holder) ?? []).map((member) => ({ law, member }));
  const describe = ({ law, member }: { law: Law; member: Holder }) => describeHolder(law, member);
  const visit = (old?: Holder, heir?: Holder) => {
    if (old && heir && isProvision(old) && isProvision(heir)) matched.set(old, heir);
    const matches = matchByWording(membersOf(earlier, old), membersOf(later, heir), describe);
    // Articles that moved past others are out of order in the list, but in order among themselves.
    const loose = matches.filter(({ before, after }) => !before || !after);
    const [gone, arrived] = [
      loose.flatMap(({ before }) => before ?? []),
      loose.flatMap(({ after }) => after ?? []),
    ];
    const moved = old && !isProvision(old) ? matchByWording(gone, arrived, describe) : [];
    for (const { before, after } of [...matches, ...moved])
      if (before && after) visit(before.member, after.member);
  };
  visit();
  return matched;
}
