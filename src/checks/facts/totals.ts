import { sumBy } from "es-toolkit/math";
import type { Amount, FactGrammar } from "../../languages/facts.ts";
import type { LanguageCode } from "../../languages/language.ts";
import type { Line } from "../../law/index.ts";
import { writeYen } from "../../text/amounts.ts";
import type { FoldedRange } from "../../text/folded.ts";
import { groupBy } from "../../text/group-by.ts";
import { listsIn } from "./numbering.ts";
import { GRAMMARS, isOfKind, type Ruling, type Statement, wordsAfter, wordsBefore } from "./ruling.ts";
import { type FactSlip, isOneSlipApart, type LineFactSlip, placeSlip, significantDigits } from "./slip.ts";

/** Among more amounts than this, some would add up to anything. */
const MOST_ITEMS = 10;

/** An item stands at most this many characters from the next. */
const LONGEST_GAP = 500;

/** Characters beyond the farthest item that may still say how it counts. */
const MARGIN = 40;

/** Amounts that come within this share of a total were meant to make it. */
const NEAR_MISS = 0.06;

/** Those that miss it by more than this share are reckoned in some other way, however they are listed. */
const FAR_MISS = 0.75;

const centsIn = (items: readonly Amount[]) => sumBy(items, ({ cents }) => cents);

/** True if some of the amounts make the total, each taken once or one of the given numbers of times. */
export function canMake(total: number, amounts: readonly number[], times: readonly number[] = []): boolean {
  let sums = new Set([0]);
  for (const cents of amounts.slice(-MOST_ITEMS)) {
    const next = new Set(sums);
    for (const known of sums)
      for (const n of [1, ...times]) if (known + n * cents <= total) next.add(known + n * cents);
    if (next.has(total) || next.size > 20_000) return true;
    sums = next;
  }
  return false;
}

/**
 * If one slip of the finger, in the total or in an item, explains the difference: how many significant digits the
 * mistyped figure has. The more, the less likely that is by chance. Otherwise 0.
 */
function mistypedDigits(total: Amount, items: readonly Amount[]): number {
  const excess = centsIn(items) - total.cents;
  const isNear = (a: number, b: number) => isOneSlipApart(String(a), String(b));
  if (items.length < 2 || items.some(({ cents }) => isNear(cents, total.cents))) return 0;
  // An item that is in fact deducted makes the sum too high by twice itself.
  if (
    canMake(
      excess / 2,
      items.map(({ cents }) => cents),
    )
  )
    return 0;
  const mistyped = isNear(total.cents, centsIn(items))
    ? total
    : items.find(({ cents }) => isNear(cents, cents - excess));
  if (!mistyped) return 0;
  const due = mistyped === total ? centsIn(items) : mistyped.cents - excess;
  return Math.min(
    Math.max(significantDigits(mistyped.cents), significantDigits(due)),
    Math.max(significantDigits(total.cents), significantDigits(centsIn(items))),
  );
}

/** The digits that make a near miss telling: in a plain sum that is called a total, and in any other. */
const TELLING_DIGITS = { plain: 4, any: 5 };

const write = (cents: number, language: LanguageCode) =>
  language === "ja"
    ? writeYen(cents / 100)
    : (cents / 100).toLocaleString("sk", { minimumFractionDigits: cents % 100 ? 2 : 0 });

/** The amounts on one side of a total that may be its items, nearest first. */
function amountsBeside(amounts: readonly Amount[], index: number, step: 1 | -1): Amount[] {
  const run: Amount[] = [];
  for (let i = index; run.length <= MOST_ITEMS; i += step) {
    const [here, next] = [amounts[i], amounts[i + step]];
    if (!here || next?.currency !== here.currency || Math.abs(next.start - here.start) > LONGEST_GAP) break;
    run.push(next);
  }
  return run;
}

/** What a total should have been, and how that is reckoned. */
interface Reckoning {
  readonly items: readonly Amount[];
  /** The number by which a single item is multiplied. */
  readonly times: number;
}

/** Where the items of a total may stand: in the bracket after it, or in its own sentence. */
function reachOf(total: Amount, { text, sentenceAt }: Statement, isBreakdown: boolean): FoldedRange {
  const bracket = isBreakdown && /^ ?\([^()]*\)?/.exec(wordsAfter(text, total, LONGEST_GAP))?.[0];
  return bracket ? { start: total.end, end: total.end + bracket.length } : sentenceAt(total.start);
}

/** The reckoning that the amount at `index` claims to be the result of, if it is not. */
function reckoningAtOdds(
  statement: Statement,
  amounts: readonly Amount[],
  index: number,
  grammar: FactGrammar,
): Reckoning | undefined {
  const [{ text }, total] = [statement, amounts[index] as Amount];
  const isBreakdown = grammar.breakdown.test(wordsAfter(text, total, 50));
  const isNamed = isBreakdown || grammar.total.test(wordsBefore(text, total));
  if (!isNamed && significantDigits(total.cents) < TELLING_DIGITS.any) return undefined;
  const near = amountsBeside(amounts, index, isBreakdown ? 1 : -1);
  const reach = reachOf(total, statement, isBreakdown);
  const inReach = near.filter(({ start }) => start >= reach.start && start < reach.end);
  const wordsOf = (items: readonly Amount[]) => {
    const far = items.at(-1) ?? total;
    return isBreakdown
      ? text.slice(total.start, Math.min(reach.end, far.end + MARGIN))
      : text.slice(Math.max(0, far.start - MARGIN), total.end + 1);
  };
  const timesIn = (words: string) =>
    [...new Set(Array.from(words.matchAll(grammar.times), ([, a, b]) => Number(a ?? b)))].filter(
      (n) => n > 1,
    );
  const candidates = isBreakdown ? inReach : near;
  if (candidates.length > MOST_ITEMS) return undefined;
  if (
    canMake(
      total.cents,
      candidates.map(({ cents }) => cents),
      timesIn(wordsOf(candidates)),
    )
  )
    return undefined;

  const comesWithin = (share: number, cents: number) => Math.abs(cents - total.cents) <= share * total.cents;
  const isPlain = (items: readonly Amount[]) => !grammar.otherReckoning.test(wordsOf(items));
  const gaps = inReach.map((item, i) => {
    const inner = inReach[i - 1] ?? total;
    return isBreakdown ? text.slice(inner.end, item.start) : text.slice(item.end, inner.start);
  });
  const [closing = "", ...joints] = gaps;
  const isList =
    isNamed &&
    (isBreakdown || grammar.closesList.test(closing.replace(grammar.total, ""))) &&
    joints.every((joint) => grammar.nextItem.test(joint));
  const [times, ...moreTimes] = timesIn(wordsOf(inReach));
  if (inReach.length === 1 && times && moreTimes.length === 0 && isList && isPlain(inReach)) {
    // The price of one may have been rounded.
    const due = times * centsIn(inReach);
    const hasWrongNoughts = due === total.cents * 10 || due * 10 === total.cents;
    const isOff = Math.abs(due - total.cents) > times && (comesWithin(FAR_MISS, due) || hasWrongNoughts);
    return isOff ? { items: inReach, times } : undefined;
  }
  const isSum =
    inReach.length > 1 &&
    !times &&
    // The items may be owed for each of several months, whose number is in words or elsewhere.
    total.cents % centsIn(inReach) !== 0 &&
    isPlain(inReach) &&
    comesWithin(isList ? FAR_MISS : NEAR_MISS, centsIn(inReach));
  // A round sum that is deducted also changes one digit, but a leading one.
  const isMistyped = (run: readonly Amount[]) =>
    mistypedDigits(total, run) >= TELLING_DIGITS[isNamed && isPlain(run) ? "plain" : "any"] &&
    (isPlain(run) || comesWithin(NEAR_MISS, centsIn(run)));
  const items =
    isNamed && isSum ? inReach : candidates.map((_, i) => candidates.slice(0, i + 1)).find(isMistyped);
  return items && { items: isBreakdown ? items : items.toReversed(), times: 1 };
}

function wrongTotal(
  { start, end }: Amount,
  { items, times }: Reckoning,
  language: LanguageCode,
): LineFactSlip {
  const other = write(times * centsIn(items), language);
  const terms = items.map(({ cents }) => write(cents, language)).join(" + ");
  return { kind: "total", start, end, other, quote: `${times > 1 ? `${times} × ` : ""}${terms} = ${other}` };
}

/**
 * Totals that their items do not make. Prose seldom shows for sure what the items are, so they must stand in a plain
 * list, or come close to the total, or miss it by just one mistyped digit.
 */
export function wrongTotals(statement: Statement, language: LanguageCode): LineFactSlip[] {
  const amounts = statement.facts.filter((fact) => fact.kind === "amount");
  return amounts.flatMap((total, i) => {
    const reckoning = reckoningAtOdds(statement, amounts, i, GRAMMARS[language]);
    return reckoning ? wrongTotal(total, reckoning, language) : [];
  });
}

/** A line of an account names its amount in at most this many characters. */
const LONGEST_NAME = 50;

/** Totals at the end of a numbered list, each item of which is a name and an amount: (1) 治療費 12万円. */
export function wrongTotalsOfLists(ruling: Ruling): FactSlip[] {
  const { mentions, language } = ruling;
  const { total: namesTotal, otherReckoning } = GRAMMARS[language];
  const byLine = groupBy(mentions.filter(isOfKind("amount")), ({ line }) => line);
  const entryOn = (line: Line) => {
    const [only, another] = byLine.get(line) ?? [];
    if (!only || another) return undefined;
    const {
      fact,
      statement: { text },
    } = only;
    const isPlain =
      fact.start <= LONGEST_NAME && /^[ ,.;。]*$/.test(text.slice(fact.end)) && !otherReckoning.test(text);
    return isPlain ? { line, fact, isTotal: namesTotal.test(wordsBefore(text, fact)) } : undefined;
  };
  return listsIn(ruling).flatMap((list) => {
    const entries = list.map(({ line }) => entryOn(line));
    const end = entries.findIndex((entry) => !entry || entry.isTotal);
    const total = entries[end];
    // A number that is missing may be that of an item.
    if (!total || end < 2 || list[end]?.number !== end + 1) return [];
    const items = entries.slice(0, end).flatMap((entry) => entry?.fact ?? []);
    const [cents, excess] = [items.map((item) => item.cents), centsIn(items) - total.fact.cents];
    // Some items may be left out of the total, or deducted.
    if (canMake(total.fact.cents, cents) || canMake(excess / 2, cents)) return [];
    if (items.length > MOST_ITEMS || items.some(({ currency }) => currency !== total.fact.currency))
      return [];
    if (Math.abs(excess) > FAR_MISS * total.fact.cents) return [];
    return [placeSlip(total.line, wrongTotal(total.fact, { items, times: 1 }, language))];
  });
}
