import type { Amount, FactGrammar } from "../../languages/facts.ts";
import type { LanguageCode } from "../../languages/language.ts";
import { writeYen } from "../../text/amounts.ts";
import { GRAMMARS, type Statement, wordsAfter, wordsBefore } from "./ruling.ts";
import { isOneSlipApart, type LineSlip, significantDigits } from "./slip.ts";

/** Among more amounts than this, some would add up to anything. */
const MOST_ITEMS = 10;

/** An item stands at most this many characters from the next. */
const LONGEST_GAP = 250;

const sum = (items: readonly Amount[]) => items.reduce((total, { cents }) => total + cents, 0);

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

/** True if one slip of the finger, in the total or in an item, explains the difference. */
function isMistyped(total: Amount, items: readonly Amount[]): boolean {
  const excess = sum(items) - total.cents;
  // Round sums are a digit apart by chance.
  const isNear = (written: number, due: number) =>
    Math.max(significantDigits(written), significantDigits(due)) >= 4 &&
    isOneSlipApart(String(written), String(due));
  return isNear(total.cents, sum(items)) || items.some(({ cents }) => isNear(cents, cents - excess));
}

const write = (cents: number, language: LanguageCode) =>
  language === "ja"
    ? writeYen(cents / 100)
    : (cents / 100).toLocaleString("sk", { minimumFractionDigits: cents % 100 ? 2 : 0 });

/** The amounts next to the one at `index` in one direction, nearest first, for as long as `joins` holds. */
function runFrom(
  amounts: readonly Amount[],
  index: number,
  step: 1 | -1,
  joins: (a: Amount, b: Amount) => boolean,
) {
  const run: Amount[] = [];
  for (let i = index; run.length <= MOST_ITEMS; i += step) {
    const [here, next] = [amounts[i], amounts[i + step]];
    if (!here || !next || !(step > 0 ? joins(here, next) : joins(next, here))) break;
    run.push(next);
  }
  return run;
}

/** The items that the amount at `index` claims to be the total of, if they do not make it. */
function itemsAtOdds(statement: Statement, amounts: readonly Amount[], index: number, grammar: FactGrammar) {
  const [{ text }, total] = [statement, amounts[index] as Amount];
  const step = grammar.breakdown.test(wordsAfter(text, total, 50)) ? 1 : -1;
  if (step < 0 && !grammar.total.test(wordsBefore(text, total))) return undefined;
  const gap = (a: Amount, b: Amount) => text.slice(a.end, b.start);
  const near = runFrom(
    amounts,
    index,
    step,
    (a, b) => a.currency === b.currency && b.start - a.end < LONGEST_GAP,
  );
  const sentence = statement.sentenceAt(total.start);
  const wordsAround = (items: readonly Amount[]) => {
    const far = items.at(-1) ?? total;
    const [first, last] = step > 0 ? [total, far] : [far, total];
    return text.slice(Math.max(0, first.start - 25), last.end + 4);
  };
  const times = Array.from(wordsAround(near).matchAll(grammar.times), ([, a, b]) => Number(a ?? b));
  const cents = near.map((item) => item.cents);
  if (near.length > MOST_ITEMS || canMake(total.cents, cents, [...new Set(times)])) return undefined;

  const isPlainSum = (items: readonly Amount[]) =>
    items.length > 1 &&
    items.every((item) => item.cents < total.cents * 2) &&
    !grammar.otherReckoning.test(wordsAround(items));
  const listed = runFrom(amounts, index, step, (a, b) => {
    if (!near.includes(step > 0 ? b : a)) return false;
    if (b === total) return grammar.closesList.test(gap(a, b).replace(grammar.total, ""));
    return a === total || grammar.nextItem.test(gap(a, b));
  });
  const inSentence = near.filter(({ start }) => start >= sentence.start && start < sentence.end);
  const isWholeList = listed.length === inSentence.length && times.length === 0;
  const items =
    isPlainSum(listed) && isWholeList
      ? listed
      : near.map((_, i) => near.slice(0, i + 1)).find((run) => isPlainSum(run) && isMistyped(total, run));
  return step > 0 ? items : items?.toReversed();
}

/**
 * Totals that their items do not make. Prose seldom shows for sure what the items are, so either they stand in a
 * plain list, or they miss the total by just one mistyped digit.
 */
export function wrongTotals(statement: Statement, language: LanguageCode): LineSlip[] {
  const amounts = statement.facts.filter((fact) => fact.kind === "amount");
  if (amounts.length < 3) return [];
  return amounts.flatMap(({ start, end }, i): LineSlip[] => {
    const items = itemsAtOdds(statement, amounts, i, GRAMMARS[language]);
    if (!items) return [];
    const quote = items.map(({ cents }) => write(cents, language)).join(" + ");
    return [
      {
        kind: "total",
        start,
        end,
        other: write(sum(items), language),
        quote: `${quote} = ${write(sum(items), language)}`,
      },
    ];
  });
}
