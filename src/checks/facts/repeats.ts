// Facts that are one slip of the finger apart. Most such pairs are simply two facts, so each kind needs a further sign.
import type { Amount, Day, Fact } from "../../languages/facts.ts";
import { groupBy } from "../../text/group-by.ts";
import { isRealDay } from "./dates.ts";
import { isToBePaid } from "./order.ts";
import { type Mention, type Ruling, roleOf } from "./ruling.ts";
import { isOneSlipApart, quote, type Slip, significantDigits, typed } from "./slip.ts";

/** All the mentions of one fact. */
type Mentions = readonly [Mention, ...Mention[]];

/** A slip may have been copied once. What stands more often is meant. */
const MOST_COPIES = 2;

interface Doubt {
  readonly kind: "twoVersions" | "nearRepeat";
  /** The mention of the other fact to show beside it. */
  readonly twin: Mention;
  /** The mentions to underline, if not all. */
  readonly only?: readonly Mention[];
}

/** The key with each pair of characters from a digit on blanked out. Keys that are one slip apart share one of these. */
const blanked = (key: string) =>
  Array.from(key.matchAll(/\d/g), ({ index }) => `${key.slice(0, index)}__${key.slice(index + 2)}`);

const isComparable = (fact: Fact) =>
  fact.kind === "amount" ? significantDigits(fact.cents) >= 3 : fact.kind === "fileMark" || isRealDay(fact);

const isSwap = (a: Fact, b: Fact) => [...a.key].sort().join() === [...b.key].sort().join();

const areOnlyIn = (section: Mention["section"], mentions: Mentions) =>
  mentions.every((one) => one.section === section);

/** True if the order has the one, and the reasons have the other. */
const isOrderAgainstReasons = (own: Mentions, twin: Mentions) =>
  areOnlyIn("order", own) && areOnlyIn("reasons", twin);

const isOutnumbered = (own: Mentions, twin: Mentions) => twin.length > own.length;

/** In cents. */
const ROUND_FEE = 500;

function amountDoubts({ mentions, language }: Ruling) {
  const written = new Set(mentions.map(({ fact }) => fact.kind === "amount" && fact.cents));
  return (own: Mentions, twin: Mentions): Doubt | undefined => {
    const [a, b] = [own[0].fact as Amount, twin[0].fact as Amount];
    // A debt with and without a fee differs by that fee.
    if (String(a.cents).length !== String(b.cents).length || written.has(Math.abs(a.cents - b.cents)))
      return undefined;
    const isLong = Math.max(significantDigits(a.cents), significantDigits(b.cents)) >= 4;
    const isAgainstReasons = isOrderAgainstReasons(own, twin);
    const isOrdered = isAgainstReasons && isToBePaid(own[0], language);
    // Reminders raise a debt by round fees, and Japanese sums are long enough to be alike by chance.
    const isOdd =
      language !== "ja" && significantDigits(a.cents) >= 5 && (a.cents - b.cents) % ROUND_FEE !== 0;
    if (isLong && (isSwap(a, b) || isOrdered || isOdd)) return { kind: "twoVersions", twin: twin[0] };
    const isDoubted = isAgainstReasons || (isOutnumbered(own, twin) && (isLong || isSwap(a, b)));
    return isDoubted ? { kind: "nearRepeat", twin: twin[0] } : undefined;
  };
}

const occasionOf = (date: Mention) => roleOf(date)?.occasion;

function dateDoubts({ mentions, language }: Ruling) {
  const dates = mentions.filter(({ fact }) => isRealDay(fact));
  const byYear = groupBy(dates, ({ fact }) => (fact as Day).year);
  const byOccasion = groupBy(dates, occasionOf);
  return (own: Mentions, twin: Mentions, isSoleTwin: boolean): Doubt | undefined => {
    const [a, b] = [own[0].fact as Day, twin[0].fact as Day];
    const isLoneYear = a.year !== b.year && byYear.get(a.year)?.length === own.length;
    const ofSame = twin.filter(
      (other) => occasionOf(other) && own.some((one) => occasionOf(one) === occasionOf(other)),
    );
    const [same] = ofSame;
    const hasNoThirdDate =
      !!same &&
      !!byOccasion.get(occasionOf(same))?.every(({ fact }) => fact.key === a.key || fact.key === b.key);
    // Japanese rulings often have one event on the same day of several years.
    const isSure =
      language !== "ja" &&
      (a.year === b.year
        ? hasNoThirdDate &&
          (isSwap(a, b) || (own.length === 1 && ofSame.length > 1) || isOrderAgainstReasons(own, twin))
        : hasNoThirdDate || isLoneYear);
    if (same && isSure)
      return {
        kind: "twoVersions",
        twin: same,
        only: own.filter((one) => occasionOf(one) === occasionOf(same)),
      };
    const isNextDay = a.year === b.year && a.month === b.month && Math.abs(a.day - b.day) === 1;
    if (hasNoThirdDate && isOutnumbered(own, twin)) return { kind: "nearRepeat", twin: same ?? twin[0] };
    if (isNextDay || !isSoleTwin) return undefined;
    const isPast = !roleOf(own[0])?.mayLieAhead;
    const isDoubted =
      isOrderAgainstReasons(own, twin) ||
      (own.length === 1 &&
        isOutnumbered(own, twin) &&
        (isSwap(a, b) || (isPast && (isLoneYear || twin.length > 2))));
    return isDoubted ? { kind: "nearRepeat", twin: twin[0] } : undefined;
  };
}

/** Cases that are heard together have numbers in a row. */
const JOINED_CASES = 3;

/** Among more file marks than this, most are precedents, and some are alike by chance. */
const MOST_FILE_MARKS = 20;

function fileMarkDoubts({ byKey }: Ruling) {
  const areFew =
    [...byKey.values()].filter(([{ fact }]) => fact.kind === "fileMark").length <= MOST_FILE_MARKS;
  return (own: Mentions, twin: Mentions, isSoleTwin: boolean): Doubt | undefined => {
    const [a = 0, b = 0] = [own, twin].map(([{ fact }]) => Number(fact.key.split(" ").at(-1)));
    const areJoined = a !== b && Math.abs(a - b) <= JOINED_CASES;
    const [register = ""] = own[0].fact.key.split(" ");
    // One court's senate, register and number in two years are hardly two cases.
    const isOtherYear =
      a === b && a >= 10 && register === twin[0].fact.key.split(" ")[0] && /^\d/.test(register);
    if (isOtherYear) return { kind: "twoVersions", twin: twin[0] };
    const isDoubted = areFew && own.length === 1 && isOutnumbered(own, twin) && isSoleTwin && !areJoined;
    return isDoubted ? { kind: "nearRepeat", twin: twin[0] } : undefined;
  };
}

/** Facts that are probably, or possibly, a mistyped copy of another. Where nothing tells which is wrong, both are. */
export function nearRepeats(ruling: Ruling): Slip[] {
  const doubts = { amount: amountDoubts(ruling), date: dateDoubts(ruling), fileMark: fileMarkDoubts(ruling) };
  const facts = [...ruling.byKey.values()].filter(([{ fact }]) => isComparable(fact));
  const alike = groupBy(
    facts.flatMap((mentions) => blanked(mentions[0].fact.key).map((blank) => ({ blank, mentions }))),
    ({ blank }) => blank,
  );
  return facts.flatMap((own): Slip[] => {
    if (own.length > MOST_COPIES) return [];
    const { key, kind } = own[0].fact;
    const near = new Set(
      blanked(key).flatMap((blank) => alike.get(blank)?.map(({ mentions }) => mentions) ?? []),
    );
    const twins = [...near].filter(([{ fact }]) => isOneSlipApart(fact.key, key));
    const found = twins.flatMap((twin) => doubts[kind](own, twin, twins.length === 1) ?? []);
    const doubt = found.find((one) => one.kind === "twoVersions") ?? found[0];
    if (!doubt) return [];
    const details = { kind: doubt.kind, other: typed(doubt.twin), quote: quote(doubt.twin) };
    return (doubt.only ?? own).map(({ line, fact }) => ({
      ...line.rangeOf(fact),
      ...details,
      isHint: doubt.kind === "nearRepeat",
    }));
  });
}
