import type { Amount } from "../../languages/facts.ts";
import type { LanguageCode } from "../../languages/language.ts";
import { type FactMention, GRAMMARS, isOfKind, type Ruling } from "./ruling.ts";
import { type FactSlip, isOneSlipApart, quote, typed } from "./slip.ts";
import { canMake } from "./totals.ts";

/** As much of a sentence as is read on either side of an amount. */
const REACH = 300;

/** An order with more sums than this has many parties, and which sum answers which cannot be told. */
const MOST_SUMS = 40;

function sentenceAround({
  statement: { text, sentenceAt },
  fact,
}: FactMention): [before: string, after: string] {
  const { start, end } = sentenceAt(fact.start);
  return [
    text.slice(Math.max(start, fact.start - REACH), fact.start),
    text.slice(fact.end, Math.min(end, fact.end + REACH)),
  ];
}

/** True if its sentence makes someone pay. */
export const isToBePaid = (sum: FactMention, language: LanguageCode) =>
  GRAMMARS[language].ordersPayment.test(sentenceAround(sum).join(" "));

const centsOf = (mentions: readonly FactMention<Amount>[]) => mentions.map(({ fact }) => fact.cents);

/** Sums of the order for which the reasons conclude on another. */
export function contradictedSums({ mentions, byKey, language }: Ruling): FactSlip[] {
  const { isAwarded } = GRAMMARS[language];
  const amounts = mentions.filter(isOfKind("amount"));
  const inOrder = amounts.filter(({ section }) => section === "order");
  if (inOrder.length > MOST_SUMS) return [];
  const ordered = inOrder.filter((sum) => isToBePaid(sum, language));
  if (ordered.length === 0) return [];
  const awarded = amounts.filter(
    (amount) => amount.section === "reasons" && isAwarded(...sentenceAround(amount)),
  );
  // The order may split what the reasons award at once, or add up what they award piece by piece.
  const unmet = awarded.filter(
    ({ fact }) => !canMake(fact.cents, centsOf(inOrder)) && !inOrder.some((sum) => sum.fact.key === fact.key),
  );
  const concluding = new Set(awarded.map(({ line }) => line));
  const concluded = amounts.filter(({ line }) => concluding.has(line));
  return ordered.flatMap((sum, i): FactSlip[] => {
    const { cents, key } = sum.fact;
    if (concluded.some(({ fact }) => fact.key === key)) return [];
    const isReasoned = byKey.get(key)?.some(({ section }) => section === "reasons");
    const isMainSum = i === 0 && unmet.length === awarded.length && !canMake(cents, centsOf(concluded));
    const other =
      unmet.find(({ fact }) => isOneSlipApart(fact.key, key)) ??
      (isMainSum && (!isReasoned || language === "ja") ? unmet.at(-1) : undefined);
    if (!other) return [];
    return [{ kind: "order", ...sum.line.rangeOf(sum.fact), other: typed(other), quote: quote(other) }];
  });
}
