import {
  addSupplement,
  amendedLaw,
  amendmentsIn,
  type BillPart,
  type Block,
  type Comparison,
  comparisonOf,
  draftPart,
  isFatal,
  type Target,
  targetsOfBill,
  type Version,
} from "../amendment/index.ts";
import { Law, type Source, titleOf } from "../law/index.ts";

/** What a bill makes of one law. It has no `amended` if any instruction failed. */
export interface AmendedLaw {
  readonly title: string;
  readonly failures: number;
  readonly amended?: (Source & { readonly comparison: Comparison }) | undefined;
  /** The same with the bill's own 附則, if it has one. */
  readonly forCode?: Source | undefined;
}

export interface Changes {
  readonly comparison: Comparison;
  readonly part: BillPart;
}

function outcomeOf(target: Target, bill: Law): AmendedLaw {
  const { law, copy, amendments } = target;
  const result = amendedLaw(target);
  const forCode = copy && addSupplement(copy, law, bill, amendments) ? copy.toLaw() : undefined;
  return {
    title: titleOf(target.law) ?? "",
    failures: target.faults.filter(isFatal).length,
    forCode: forCode && { text: forCode.text, layout: forCode.layout },
    amended: result && {
      text: result.text,
      layout: result.layout,
      comparison: comparisonOf(target.law, result),
    },
  };
}

const lawOf = ({ text, layout }: Source) => new Law(text, { layout });

const word = () => import("../files/amendment-docx.ts");

export const amendmentWork = {
  /** Undefined if the text is no amending bill. A law that amends others only in its supplement is not one. */
  async amendedBy({ text, layout }: Source, others: readonly Source[]): Promise<AmendedLaw[] | undefined> {
    const bill = new Law(text, { layout, others });
    const targets = targetsOfBill(bill);
    const supplement = bill.bodies.find(({ kind }) => kind === "supplement")?.from ?? Infinity;
    const isBill = bill
      .derive(amendmentsIn)
      .some(({ instructions: [first] }) => first && first.from < supplement);
    return isBill || targets.length > 0 ? targets.map((target) => outcomeOf(target, bill)) : undefined;
  },

  async changesBetween(earlier: Source, later: Source, asTable: boolean): Promise<Changes> {
    const [before, after] = [lawOf(earlier), lawOf(later)];
    return { comparison: comparisonOf(before, after), part: draftPart(before, after, asTable) };
  },

  writeComparison: async (comparisons: readonly Comparison[], left: Version) =>
    (await word()).writeComparison(comparisons, left),

  writeAmendment: async (blocks: readonly Block[]) => (await word()).writeAmendment(blocks),
};

export type AmendmentWork = typeof amendmentWork;
