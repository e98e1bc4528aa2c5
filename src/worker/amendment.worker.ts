import { expose } from "comlink";
import {
  amendedOf,
  amendmentsIn,
  type Comparison,
  comparisonOf,
  type Draft,
  draft,
  isFatal,
  type Target,
  targetsOfBill,
  type Version,
} from "../amendment/index.ts";
import { Law, type Source, titleOf } from "../law/index.ts";
import { startPulse } from "./supervisor.ts";

/** What a bill makes of one law. It has no `amended` if any instruction failed. */
export interface AmendedLaw {
  readonly title: string;
  readonly failures: number;
  readonly amended?: (Source & { readonly comparison: Comparison }) | undefined;
}

export interface Changes {
  readonly comparison: Comparison;
  readonly draft: Draft;
}

function outcomeOf(target: Target): AmendedLaw {
  const result = amendedOf(target);
  return {
    title: titleOf(target.law) ?? "",
    failures: target.faults.filter(isFatal).length,
    amended: result && {
      text: result.text,
      layout: result.layout,
      comparison: comparisonOf(target.law, result),
    },
  };
}

const lawOf = ({ text, layout }: Source) => new Law(text, { layout });

const word = () => import("../files/amendment-docx.ts");

const amendmentWork = {
  /** Undefined if the text is no amending bill. A law that amends others only in its supplement is not one. */
  async amendedBy({ text, layout }: Source, others: readonly Source[]): Promise<AmendedLaw[] | undefined> {
    const bill = new Law(text, { layout, others });
    const targets = targetsOfBill(bill);
    const supplement = bill.bodies.find(({ kind }) => kind === "supplement")?.from ?? Infinity;
    const isBill = bill
      .derive(amendmentsIn)
      .some(({ instructions: [first] }) => first && first.from < supplement);
    return isBill || targets.length > 0 ? targets.map(outcomeOf) : undefined;
  },

  async changesBetween(earlier: Source, later: Source): Promise<Changes> {
    const [before, after] = [lawOf(earlier), lawOf(later)];
    return { comparison: comparisonOf(before, after), draft: draft(before, after) };
  },

  writeComparison: async (comparison: Comparison, left: Version) =>
    (await word()).writeComparison(comparison, left),

  writeAmendment: async (lines: readonly string[]) => (await word()).writeAmendment(lines),
};

export type AmendmentWork = typeof amendmentWork;

startPulse();
expose(amendmentWork);
