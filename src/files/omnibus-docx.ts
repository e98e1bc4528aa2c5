import { type BillForm, comparisonOf, composeBill, draftPart, unsaidIn } from "../amendment/index.ts";
import type { Dependant } from "../checks/references/affected.ts";
import { mend } from "../checks/references/dependants.ts";
import { writeAmendment, writeComparison } from "./amendment-docx.ts";

export type Omnibus =
  | { readonly bill: Uint8Array<ArrayBuffer>; readonly comparison: Uint8Array<ArrayBuffer> }
  | { readonly unsaid: readonly string[] };

/** The bill that mends documents of one kind after a change to the law titled `cause`, and their comparison tables. */
export async function writeOmnibus(
  cause: string,
  dependants: readonly Dependant[],
  form: BillForm,
  asTable: boolean,
): Promise<Omnibus> {
  const laws = dependants.map((dependant) => ({ ...mend(dependant), kind: dependant.kind }));
  const parts = laws.map(({ before, after, kind }) => ({ ...draftPart(before, after, asTable), kind }));
  const unsaid = unsaidIn(parts);
  if (unsaid.length > 0) return { unsaid };
  const comparisons = laws.map(({ before, after }) => comparisonOf(before, after));
  return {
    bill: await writeAmendment(composeBill(parts, form, cause)),
    comparison: await writeComparison(comparisons, "after"),
  };
}
