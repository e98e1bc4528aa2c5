import type { Interest } from "../../languages/facts.ts";
import type { Section } from "../../languages/ruling-outline.ts";
import type { Line } from "../../law/index.ts";
import { GRAMMARS, type Ruling, readStatement } from "./ruling.ts";
import { type FactSlip, placeSlip, quote } from "./slip.ts";

interface Clause extends Interest {
  readonly line: Line;
}

const TERMS = ["since", "rate"] as const;

/** An order with more clauses than this has many debts, and which clause answers which cannot be told. */
const MOST_CLAUSES = 40;

const differences = (a: Interest, b: Interest) =>
  TERMS.filter((term) => a[term] && b[term] && a[term].key !== b[term].key);

function slipAt(term: (typeof TERMS)[number], own: Clause, twin: Clause): FactSlip[] {
  const [here, there] = [own[term], twin[term]];
  if (!here || !there) return [];
  const details = { other: twin.line.typed(there), quote: quote({ line: twin.line, fact: there }) };
  return [placeSlip(own.line, { kind: "interest", start: here.start, end: here.end, ...details })];
}

/**
 * Interest on one sum whose first day or rate is one in the order and another in the reasons. The reasons count where
 * they award it, and anywhere if the order refuses nothing. The order is underlined too unless they bear it out.
 */
export function contradictedInterest({ lines, sections, byKey, language }: Ruling): FactSlip[] {
  const linesOf = (section: Section) => lines.filter((_, i) => sections[i] === section);
  const clausesOf = (section: Section): Clause[] =>
    linesOf(section).flatMap((line) =>
      line.derive(readStatement, language).interest.map((one) => ({ ...one, line })),
    );
  const ordered = clausesOf("order");
  if (ordered.length === 0 || ordered.length > MOST_CLAUSES) return [];
  const refuses = linesOf("order").some(({ scan }) => GRAMMARS[language].refuses.test(scan.folded));
  const reasoned = clausesOf("reasons");
  const apartBy = (count: number, clauses: readonly Clause[], from: Clause) =>
    clauses.filter(
      (one) => one.principal.key === from.principal.key && differences(one, from).length === count,
    );
  const unsupported = new Set(ordered.filter((order) => apartBy(0, reasoned, order).length === 0));
  return reasoned.flatMap((reason) => {
    if ((refuses && !reason.isAwarded) || apartBy(0, ordered, reason).length > 0) return [];
    const [order, another] = apartBy(1, ordered, reason);
    const term = order && !another && differences(order, reason)[0];
    if (!term) return [];
    const isOrderDoubted =
      unsupported.delete(order) &&
      (term === "rate" || !byKey.get(order.since.key)?.some(({ section }) => section === "reasons"));
    return [...slipAt(term, reason, order), ...(isOrderDoubted ? slipAt(term, order, reason) : [])];
  });
}
