import { byStart, lastFrom, type Range } from "../text/range.ts";
import { Amender } from "./amender.ts";
import type { WorkingCopy } from "./copy.ts";
import { changedDittos, readDittos } from "./dittos.ts";
import { Declined, type Fault, isFatal } from "./fault.ts";
import { leadsIntoItems, sentencesOf } from "./locate.ts";
import type { Instruction } from "./parse.ts";
import { linesOf } from "./passage.ts";
import { outermostUnit, type Unit } from "./unit.ts";

/** What one instruction did. */
export interface Effect {
  readonly instruction: Instruction;
  /** The lines that it changed, as they were and as it left them. */
  readonly before: readonly string[];
  readonly after: readonly string[];
  /** Where in the old law the provisions stand that it acted on. */
  readonly touched: readonly Range[];
}

export interface CarriedOut {
  readonly faults: readonly Fault[];
  readonly effects: readonly Effect[];
}

const isNew = (unit: Unit) =>
  unit.allPassages.every(({ pieces }) => pieces.every(({ from }) => from === undefined));

/** The words of the old law that a unit still has, or for a new unit the point where it went in. */
function rangeInOldLaw(unit: Unit): Range[] {
  const isFresh = isNew(unit);
  const index = isFresh ? unit.siblings.indexOf(unit) : 0;
  const neighbour = index > 0 ? unit.siblings.findLast((one, i) => i < index && !isNew(one)) : undefined;
  const pieces = (neighbour ?? unit).allPassages.flatMap((passage) => passage.pieces);
  const kept = pieces.flatMap(({ text, from }) =>
    from === undefined ? [] : [{ from, to: from + text.length }],
  );
  const [first, last] = [kept[0], kept.at(-1)];
  return first && last ? [{ from: isFresh ? last.to : first.from, to: last.to }] : [];
}

function carryOut(copy: WorkingCopy, instruction: Instruction) {
  const snapshots = new Map<Unit, readonly string[]>();
  const touched: Range[] = [];
  const amender = new Amender(copy, (unit) => {
    const shown = unit.isInTable ? unit : outermostUnit(unit);
    if (!snapshots.has(shown)) snapshots.set(shown, isNew(shown) ? [] : linesOf(shown.allPassages));
    touched.push(...rangeInOldLaw(unit));
  });
  const faults: Fault[] = [];
  // Once a provision has failed to move, the numbers in the rest of the sentence mean nothing.
  const fatal = Declined.catch(instruction, () => {
    for (const operation of instruction.operations) {
      if (operation.kind !== "reword") amender.restructure(operation);
      else
        for (const place of operation.places)
          for (const substitution of operation.substitutions)
            faults.push(...Declined.catch(instruction, () => amender.substitute(place, substitution)));
    }
  });
  fatal.push(...Declined.catch(instruction, () => amender.finish()));
  const { from, to } = instruction;
  const strays = amender.strayLines.map((other): Fault => ({ cause: "strayText", at: { from, to }, other }));
  const gaps = amender.afterGaps.map((other): Fault => ({ cause: "gap", at: { from, to }, other }));
  const before = [...snapshots.values()].flat();
  const after = [...snapshots.keys()].flatMap((unit) =>
    unit.siblings.includes(unit) || unit.parent?.table === unit ? linesOf(unit.allPassages) : [],
  );
  const without = (lines: string[], others: ReadonlySet<string>) => lines.filter((line) => !others.has(line));
  const effect = {
    instruction,
    before: without(before, new Set(after)),
    after: without(after, new Set(before)),
    touched,
  };
  return { effect, faults: [...faults, ...fatal, ...strays, ...gaps], lostLeadIn: amender.lostLeadIn };
}

const hasLooseItems = (unit: Unit) => unit.children.length > 0 && !sentencesOf(unit).some(leadsIntoItems);

/** Carries out instructions in order. Those after a faulty one are still tried, so that every fault is found. */
export function carryOutAll(copy: WorkingCopy, instructions: readonly Instruction[]): CarriedOut {
  const dittos = readDittos(copy.root);
  const results = instructions.map((instruction) => carryOut(copy, instruction));
  // A later instruction may still remove the items, so this is only known at the end.
  for (const { effect, faults, lostLeadIn } of results) {
    const { from, to } = effect.instruction;
    if (lostLeadIn.some(hasLooseItems)) faults.push({ cause: "itemsLeft", at: { from, to } });
  }
  // The instruction to blame is the one that acts nearest above the ditto.
  const acts = results
    .flatMap((result) => result.effect.touched.map(({ from }) => ({ from, result })))
    .sort(byStart);
  for (const { at, words } of changedDittos(dittos, copy.root)) {
    const { effect, faults } = lastFrom(acts, at)?.result ?? {};
    if (effect)
      faults?.push({
        cause: "ditto",
        at: { from: effect.instruction.from, to: effect.instruction.to },
        other: words,
      });
  }
  // What shows in the text alone says more than what the law then makes of it.
  const faults = results.flatMap(({ effect: { instruction }, faults }) =>
    instruction.faults.some((fault) => isFatal(fault) && fault.cause !== "particle")
      ? instruction.faults
      : [...instruction.faults, ...faults],
  );
  const distinct = new Map(faults.map((fault) => [`${fault.cause} ${fault.at.from}`, fault]));
  return { faults: [...distinct.values()], effects: results.map(({ effect }) => effect) };
}
