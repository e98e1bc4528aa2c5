// The front door. Code that the page loads at once takes `wording.ts` by itself, so that the rest loads on demand.

export { addInTurn } from "./add-instruction.ts";
export { amendmentsNaming, apply } from "./apply.ts";
export { type BillPart, composeBill, unsaidIn } from "./bill/compose.ts";
export type { BillForm } from "./bill/form.ts";
export { draftPart } from "./bill/part.ts";
export { draftAsTable } from "./by-table/draft.ts";
export { amendingTablesIn } from "./by-table/read.ts";
export type { Effect } from "./carry-out.ts";
export { inForceOn } from "./commencement.ts";
export { operationsBetween } from "./compare.ts";
export { type ComparedColumn, comparisonTablesIn } from "./compared-texts.ts";
export { type Block, type Comparison, printBlock, type Version } from "./comparison.ts";
export { type AmendmentDraft, draft } from "./draft.ts";
export { type Cause, type Fault, isFatal } from "./fault.ts";
export { type Operation, placesOf } from "./operation.ts";
export { addSupplement } from "./own-supplement.ts";
export { type Amendment, amendmentsIn, type Instruction } from "./parse.ts";
export { covers } from "./place.ts";
export { printOperations } from "./print.ts";
export { comparisonOf } from "./print-comparison.ts";
export { amendedLaw, instructionHover, type Target, targetsAmong, targetsOfBill } from "./targets.ts";
export { describeFault, type FaultReport } from "./wording.ts";
export { wordEdits } from "./words.ts";
