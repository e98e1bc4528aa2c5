// Facts that are one slip of the finger apart. Most such pairs are simply two facts, so each kind needs a further sign.
import { type Amount, amountAt, type DateFact, type Fact } from "../../languages/facts.ts";
import { groupBy } from "../../text/group-by.ts";
import { nearKeys } from "../../text/near-words.ts";
import { isRealDay } from "./dates.ts";
import { isToBePaid } from "./order.ts";
import { type FactMention, GRAMMARS, type Ruling, roleOf } from "./ruling.ts";
import { type FactSlip, quote, significantDigits, typed } from "./slip.ts";

/** All the mentions of one fact. */
type Mentions = readonly [FactMention, ...FactMention[]];

/** A slip may have been copied once. What stands more often is meant. */
const MOST_COPIES = 2;

interface Doubt {
  readonly kind: "twoVersions" | "nearRepeat";
  /** The mention of the other fact to show beside it. */
  readonly twin: FactMention;
  /** The mentions to underline, if not all. */
  readonly only?: readonly FactMention[];
}

/** An amount with this many significant digits is seldom like another by chance. */
const LONG = 5;

const occasionOf = (date: FactMention) => roleOf(date)?.occasion;

/** Forms that a fact shares with its twins and with no others, so that twins are found without comparing every pair. */
function likenesses(mentions: Mentions): string[] {
  const [{ fact }] = mentions;
  const { key } = fact;
  const forms = [...key.matchAll(/\d(?=(\d)?)/g)].flatMap(({ 0: digit, 1: next = digit, index }) => {
    const mistyped = `${key.slice(0, index)}_${key.slice(index + 1)}`;
    const swapped = `${key.slice(0, index)}[${[digit, next].sort()}]${key.slice(index + 2)}`;
    return next === digit ? mistyped : [mistyped, swapped];
  });
  if (fact.kind !== "date") return forms;
  // The dates of one occasion are twins if only the day or only the month differs, however much.
  const { year, month, day } = fact;
  const occasions = [...new Set(mentions.flatMap((mention) => occasionOf(mention) ?? []))].slice(
    0,
    MOST_COPIES,
  );
  return [...forms, ...occasions.flatMap((of) => [`${of} ${year} _ ${day}`, `${of} ${year} ${month} _`])];
}

/** Pairs of amounts of which the second is the first with a digit lost. Its first would leave a round difference. */
function shortenedAmounts({ byKey }: Ruling): [Mentions, Mentions][] {
  return [...byKey.values()].flatMap((long) => {
    const [{ fact }] = long;
    if (fact.kind !== "amount" || significantDigits(fact.cents) < LONG) return [];
    const digits = String(fact.cents);
    const shortened = new Set(
      [...digits].slice(1).map((_, i) => Number(digits.slice(0, i + 1) + digits.slice(i + 2))),
    );
    return [...shortened].flatMap((cents): [Mentions, Mentions][] => {
      const short = byKey.get(amountAt(fact, cents, fact.currency).key);
      // A deposit or a lawyer's fee is often a tenth.
      return short && Math.abs(fact.cents / 10 - cents) >= 100 ? [[long, short]] : [];
    });
  });
}

const isComparable = (fact: Fact) =>
  fact.kind === "amount" ? significantDigits(fact.cents) >= 3 : fact.kind === "fileMark" || isRealDay(fact);

const isSwap = (a: Fact, b: Fact) => [...a.key].sort().join() === [...b.key].sort().join();

const areOnlyIn = (section: FactMention["section"], mentions: Mentions) =>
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
    // A debt with and without a fee differs by that fee, but hardly so that two digits change places.
    const differsByFee =
      written.has(Math.abs(a.cents - b.cents)) && !(isSwap(a, b) && isOutnumbered(own, twin));
    if (String(a.cents).length !== String(b.cents).length || differsByFee) return undefined;
    const isTelling = Math.max(significantDigits(a.cents), significantDigits(b.cents)) >= LONG - 1;
    const isAgainstReasons = isOrderAgainstReasons(own, twin);
    const isOrdered = isAgainstReasons && isToBePaid(own[0], language);
    // Reminders raise a debt by round fees.
    const isOdd = significantDigits(a.cents) >= LONG && (a.cents - b.cents) % ROUND_FEE !== 0;
    const isUnlikely = isSwap(a, b) || isOdd;
    if (isTelling && (isOrdered || (isUnlikely && language !== "ja")))
      return { kind: "twoVersions", twin: twin[0] };
    // Japanese rulings have tables of long sums, among which some are alike by chance.
    const isDoubted =
      isAgainstReasons ||
      (isTelling && isSwap(a, b)) ||
      (isOutnumbered(own, twin) && (isTelling || isSwap(a, b)));
    return isDoubted ? { kind: "nearRepeat", twin: twin[0] } : undefined;
  };
}

function dateDoubts({ mentions, language }: Ruling) {
  const dates = mentions.filter(({ fact }) => isRealDay(fact));
  const byYear = groupBy(dates, ({ fact }) => (fact as DateFact).year);
  const byOccasion = groupBy(dates, occasionOf);
  return (own: Mentions, twin: Mentions, isSoleTwin: boolean): Doubt | undefined => {
    const [a, b] = [own[0].fact as DateFact, twin[0].fact as DateFact];
    const isLoneYear = a.year !== b.year && byYear.get(a.year)?.length === own.length;
    const ofSame = twin.filter(
      (other) => occasionOf(other) && own.some((one) => occasionOf(one) === occasionOf(other)),
    );
    const [same] = ofSame;
    const hasNoThirdDate =
      !!same &&
      !!byOccasion.get(occasionOf(same))?.every(({ fact }) => fact.key === a.key || fact.key === b.key);
    // Several hearings or letters may be meant by one word, but a document with a number has one date.
    const isNumbered = !!same && /\d/.test(occasionOf(same) ?? "");
    // Japanese rulings often have one event on the same day of several years.
    const isSure =
      language !== "ja" &&
      (a.year === b.year
        ? hasNoThirdDate &&
          (isSwap(a, b) ||
            (own.length === 1 && ofSame.length > 1) ||
            isOrderAgainstReasons(own, twin) ||
            (isNumbered && own.length <= twin.length))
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

const serialOf = (key: string) => Number(key.split(" ").at(-1));

function areJoined(a: string, b: string): boolean {
  const distance = Math.abs(serialOf(a) - serialOf(b));
  return distance > 0 && distance <= JOINED_CASES;
}

/** Among more file marks than this, most are precedents, and some are alike by chance. */
const MOST_FILE_MARKS = 20;

function fileMarkDoubts({ byKey }: Ruling) {
  const areFew =
    [...byKey.values()].filter(([{ fact }]) => fact.kind === "fileMark").length <= MOST_FILE_MARKS;
  return (own: Mentions, twin: Mentions, isSoleTwin: boolean): Doubt | undefined => {
    const [a, b] = [serialOf(own[0].fact.key), serialOf(twin[0].fact.key)];
    const [register = ""] = own[0].fact.key.split(" ");
    // One court's senate, register and number in two years are hardly two cases.
    const isOtherYear =
      a === b && a >= 10 && register === twin[0].fact.key.split(" ")[0] && /^\d/.test(register);
    if (isOtherYear) return { kind: "twoVersions", twin: twin[0] };
    const isDoubted =
      areFew &&
      own.length === 1 &&
      isOutnumbered(own, twin) &&
      isSoleTwin &&
      !areJoined(own[0].fact.key, twin[0].fact.key);
    return isDoubted ? { kind: "nearRepeat", twin: twin[0] } : undefined;
  };
}

function slipsAt(own: Mentions, { kind, twin, only = own }: Doubt): FactSlip[] {
  const details = { kind, other: typed(twin), quote: quote(twin), isHint: kind === "nearRepeat" };
  return only.map(({ line, fact }) => ({ ...line.rangeOf(fact), ...details }));
}

/** Facts that are probably, or possibly, a mistyped copy of another. Where nothing tells which is wrong, both are. */
export function nearRepeats(ruling: Ruling): FactSlip[] {
  const doubts = { amount: amountDoubts(ruling), date: dateDoubts(ruling), fileMark: fileMarkDoubts(ruling) };
  const facts = [...ruling.byKey.values()]
    .filter(([{ fact }]) => isComparable(fact))
    .map((mentions) => ({ mentions, forms: likenesses(mentions) }));
  const byForm = groupBy(
    facts.flatMap(({ mentions, forms }) => forms.map((form) => ({ form, mentions }))),
    ({ form }) => form,
  );
  return facts.flatMap(({ mentions: own, forms }) => {
    if (own.length > MOST_COPIES) return [];
    const twins = new Set(forms.flatMap((form) => byForm.get(form)?.map(({ mentions }) => mentions) ?? []));
    twins.delete(own);
    const found = [...twins].flatMap((twin) => doubts[own[0].fact.kind](own, twin, twins.size === 1) ?? []);
    const doubt = found.find(({ kind }) => kind === "twoVersions") ?? found[0];
    return doubt ? slipsAt(own, doubt) : [];
  });
}

/** Long amounts that stand once with a digit more, and once with a digit less. */
export function lostDigits(ruling: Ruling): FactSlip[] {
  const doubt = (own: Mentions, twin: Mentions) =>
    own.length > Math.min(twin.length, MOST_COPIES)
      ? []
      : slipsAt(own, { kind: ruling.language === "ja" ? "nearRepeat" : "twoVersions", twin: twin[0] });
  return shortenedAmounts(ruling).flatMap(([long, short]) => [...doubt(long, short), ...doubt(short, long)]);
}

/** Among more decisions of one day than this, some have like marks by chance. */
const MOST_OF_A_DAY = 5;

/** Decisions of one day whose file marks are a digit apart, changed or lost. */
export function twinDecisions({ mentions, byKey, language }: Ruling): FactSlip[] {
  // Japan's Supreme Court decides companion cases on one day.
  if (language === "ja") return [];
  const { datesDecision, marksDecision } = GRAMMARS[language];
  const dated = mentions.flatMap((mark, i) => {
    if (mark.fact.kind !== "fileMark") return [];
    const { text } = mark.statement;
    const [before, after] = [mentions[i - 1], mentions[i + 1]].map((one) =>
      one?.line === mark.line && one.fact.kind === "date" ? one.fact : undefined,
    );
    if (after && datesDecision(text.slice(mark.fact.end, after.start))) return { mark, day: after.key };
    return before && marksDecision(text.slice(before.end, mark.fact.start)) ? { mark, day: before.key } : [];
  });
  const count = (key: string) => byKey.get(key)?.length ?? 0;
  return [...groupBy(dated, ({ day }) => day).values()].flatMap((ofDay) => {
    const marks = [
      ...groupBy(
        ofDay.map(({ mark }) => mark),
        ({ fact }) => fact.key,
      ),
    ];
    if (marks.length > MOST_OF_A_DAY) return [];
    return marks.flatMap(([key, own]) => {
      const [, twin] =
        marks.find(
          ([other]) =>
            other !== key &&
            count(other) >= count(key) &&
            !areJoined(key, other) &&
            nearKeys(key).some((near) => nearKeys(other).includes(near)),
        ) ?? [];
      return twin ? slipsAt(own, { kind: "twoVersions", twin: twin[0] }) : [];
    });
  });
}
