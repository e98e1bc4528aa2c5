import { byStart, type Range } from "../../text/range.ts";
import type { Line } from "../line.ts";
import { isFirst } from "../ordinal.ts";
import { enclosing } from "../tree/provision.ts";
import { type Binding, identityOf, isSameRun } from "./binding.ts";
import { pick } from "./follow.ts";
import type { Hop } from "./reference.ts";

/**
 * A binding as plain data, to be stored with a document so that a stale reference is still marked when the
 * document is next opened. Its range is the step.
 */
export interface Pin extends Range {
  /** An offset in the first line of each provision that the step means. Empty if they are gone. */
  readonly targets: readonly number[];
}

function needsPin({ step, base, list, targets, isStale }: Hop): boolean {
  if (!list?.breaks.length) return isStale;
  // Read afresh, a list that has lost its first member would pass for an excerpt, so it needs a pin too.
  const startsLate = !isFirst(list.members[0]?.number ?? []);
  const afresh = pick(step, base, "asItWas");
  return startsLate || !isSameRun(afresh.targets, targets) || (isStale && afresh.outcome === "missing");
}

/** The steps that mean something other than a fresh reading of the text would say. */
export function pinsOf(lines: readonly Line[]): Pin[] {
  const pins: Pin[] = [];
  for (const line of lines) {
    for (const { hops } of line.references) {
      for (const hop of hops) {
        if (!needsPin(hop)) continue;
        pins.push({ ...line.rangeOf(hop.step), targets: hop.targets.map((target) => target.line.to - 1) });
      }
    }
  }
  return pins.sort(byStart);
}

/** Binds steps as their pins say, in a law that has been parsed and not yet resolved. */
export function restorePins(pins: readonly Pin[], lineAt: (offset: number) => Line): void {
  for (const pin of pins) {
    const line = lineAt(pin.from);
    const [from, to] = [pin.from - line.from, pin.to - line.from];
    const step = [line.scan.citedLabel, ...line.scan.citations]
      .flatMap((citation) => citation?.steps ?? [])
      .find((one) => line.scan.rangeOf(one).from === from);
    if (!step || line.scan.rangeOf(step).to !== to) continue;
    const targets = pin.targets.flatMap((offset) => {
      const { holder } = lineAt(offset);
      const provision =
        enclosing(holder, step.level) ?? enclosing(holder, "item") ?? enclosing(holder, "paragraph");
      return provision ? [identityOf(provision)] : [];
    });
    const binding: Binding = {
      from,
      to,
      targets,
      reading: undefined,
      base: undefined,
      gapAfter: undefined,
      version: 0,
    };
    line.bindings = [...line.bindings, binding];
  }
}
