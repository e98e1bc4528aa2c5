import type { Hover, Law } from "../law/index.ts";
import { type Application, amendmentsNaming, apply } from "./apply.ts";
import { COLUMN_HEADINGS } from "./comparison.ts";
import { type Amendment, amendmentsIn } from "./parse.ts";

/** A law that a bill amends, and what the bill makes of it. */
export interface Target extends Application {
  readonly law: Law;
  readonly amendments: readonly Amendment[];
}

/** Those of `laws` that a bill names. Instructions that name none are meant for the law given, if it is the only one. */
export function targetsAmong(bill: Law, laws: readonly Law[]): Target[] {
  const all = bill.derive(amendmentsIn);
  return laws.flatMap((law) => {
    const named = amendmentsNaming(law, all);
    const amendments = all.filter(
      (one) => named.includes(one) || (one.title === undefined && laws.length === 1),
    );
    return amendments.length > 0 ? [{ law, amendments, ...apply(law, amendments) }] : [];
  });
}

/** The laws that a bill amends, among those that it is checked with. */
export const targetsOfBill = (bill: Law): Target[] => targetsAmong(bill, bill.others);

/** The law as amended, with the cells and headings that it keeps. Undefined if an instruction failed. */
export const amendedLaw = ({ copy }: Target): Law | undefined => copy?.toLaw();

/** Characters shown before the first change. */
const PREVIEW_CONTEXT = 40;
/** Characters shown of each version. */
const LONGEST_VERSION = 185;

/** The instruction at an offset, with the provisions that it changes as they were and as it leaves them. */
export function instructionHover(bill: Law, offset: number): Hover | undefined {
  const effects = bill.derive(targetsOfBill).flatMap((target) => target.effects);
  const effect = effects.find(({ instruction: { from, to } }) => from <= offset && offset < to);
  if (!effect || effect.before.length + effect.after.length === 0) return undefined;
  const versions = { before: effect.before.join("\n"), after: effect.after.join("\n") };
  const alike = versions.before.split("").findIndex((unit, i) => unit !== versions.after[i]);
  const start = Math.max(0, (alike < 0 ? versions.before.length : alike) - PREVIEW_CONTEXT);
  const shown = (["before", "after"] as const).map((version) => {
    const words = versions[version].slice(start, start + LONGEST_VERSION).replace(/\p{Cs}/gu, "");
    const isCut = versions[version].length > start + LONGEST_VERSION;
    return `【${COLUMN_HEADINGS[version]}】${start > 0 ? "…" : ""}${words || "―"}${isCut ? "…" : ""}`;
  });
  const { from, to } = effect.instruction;
  return { from, to, kind: "instruction", place: "", target: shown.join("\n") };
}
