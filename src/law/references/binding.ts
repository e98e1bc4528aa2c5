import { countWhile, type Range } from "../../text/range.ts";
import type { Level } from "../level.ts";
import type { Line } from "../line.ts";
import type { Citation } from "../scan/citation.ts";
import type { Step } from "../scan/step.ts";
import { enclosing, type Holder, isProvision, type Provision } from "../tree/provision.ts";
import { ageOf, type Pick, pick, type View } from "./follow.ts";
import { type Hop, type Trail, UNKNOWN_TRAIL } from "./reference.ts";

/**
 * A provision's identity: the lines that it had when it was cited. The tree is built anew after an edit, but lines
 * last, so the provision is found again whatever its number has become and wherever it has moved.
 */
export interface Identity {
  readonly level: Level;
  readonly lines: readonly Line[];
}

/** What a step meant when it was written. It holds until the step's own words change. Its range is in its line. */
export interface Binding extends Range {
  /** The step's words and how they were read. A binding restored from a pin has none, and fits any reading. */
  readonly reading: string | undefined;
  /** The provision that a step after the first was looked up in. */
  readonly base: Identity | undefined;
  /** Empty if it pointed into a gap from the start. */
  readonly targets: readonly Identity[];
  /** The line after which that gap lay. */
  readonly gapAfter: Line | undefined;
  readonly version: number;
  /** The version of the law in which its targets were taken out. */
  readonly lostAt?: number | undefined;
}

/** How many of an article's paragraphs go into its identity. */
const PARAGRAPHS_OF_AN_IDENTITY = 6;

export function identityOf({ level, line, caption, lists }: Provision): Identity {
  if (level !== "article") return { level, lines: [line] };
  const paragraphs =
    lists.paragraph?.members.slice(0, PARAGRAPHS_OF_AN_IDENTITY).map((one) => one.line) ?? [];
  return { level, lines: [...new Set([line, ...paragraphs, ...(caption ? [caption] : [])])] };
}

/** The line that has this one's words now, if any has. */
function survivorOf(line: Line): Line | undefined {
  let next: Line | undefined = line;
  while (next?.removal) next = next.removal.movedTo;
  return next;
}

/** The index of a line, or of the one that it stood after when it was taken out. */
function positionOf(line: Line | undefined): number {
  let next = line;
  while (next?.removal) next = next.removal.movedTo ?? next.removal.after;
  return next?.index ?? -1;
}

/** The provision that had an identity at `version`, if it is still there. */
function provisionOf({ level, lines }: Identity, version: number): Provision | undefined {
  const survivors = lines.map(survivorOf);
  let best: { provision: Provision; kept: number } | undefined;
  for (const line of survivors) {
    const provision = line && enclosing(line.holder, level);
    if (!provision || provision === best?.provision) continue;
    // If the lines were merged into an older provision, the cited one no longer exists.
    const isSame =
      survivors.includes(provision.line) ||
      (level === "article" && (provision.line.since ?? Infinity) > version);
    if (!isSame) continue;
    const kept = survivors.filter((one) => one && enclosing(one.holder, level) === provision).length;
    if (kept === survivors.length) return provision;
    if (!best || kept > best.kept) best = { provision, kept };
  }
  return best?.provision;
}

export const isSameRun = (a: readonly Provision[], b: readonly Provision[]) =>
  a.length === b.length && a.every((provision, i) => provision === b[i]);

/** A trail, with the bindings that it used or would make. */
export interface BoundTrail extends Trail {
  readonly bindings: readonly Binding[];
  /** True if its first step was bound already. */
  readonly isRemembered: boolean;
}

const NOWHERE: BoundTrail = { ...UNKNOWN_TRAIL, bindings: [], isRemembered: false };

/** Follows citations in one version of a law, by what they meant if that is known and otherwise by their words. */
export class Follower {
  readonly #version: number;
  readonly #view: View;
  readonly #identities = new Map<Provision, Identity>();
  readonly #provisions = new Map<Identity, Provision | undefined>();

  constructor(version: number) {
    this.#version = version;
    this.#view = version === 0 ? "asItWas" : "asItStands";
  }

  /** Follows the steps of a citation on a line down from `start`. */
  follow(citation: Citation, line: Line, start: Holder | undefined): BoundTrail {
    if (!start) return NOWHERE;
    const hops: Hop[] = [];
    const bindings: Binding[] = [];
    let isRemembered = false;
    let base: Holder | undefined = start;
    for (const step of citation.steps) {
      if (!base) return { outcome: "unknown", hops, bindings, isRemembered };
      const written = pick(step, base, this.#view);
      let meant = written;
      if (step.by !== "same" && step.by !== "this" && step.by !== "allBefore") {
        const isLed = hops.length > 0 || (citation.leader !== undefined && step.by !== "distance");
        const known = this.#recall(step, citation, line, isLed ? base : undefined);
        const recalled = known && this.#meaningOf(known, written);
        const binding = recalled
          ? this.#noteLoss(known, recalled)
          : this.#bind(step, citation, line, isLed ? base : undefined, written);
        if (binding) bindings.push(binding);
        if (recalled) meant = recalled;
        if (hops.length === 0) isRemembered = recalled !== undefined;
        if (binding && meant.outcome === "gone" && step === citation.steps.at(-1))
          meant = shrinkRange(citation, binding, meant);
      }
      const { list, targets, outcome } = meant;
      hops.push({
        step,
        base,
        list,
        targets,
        isStale: meant !== written && (outcome !== written.outcome || !isSameRun(targets, written.targets)),
      });
      if (outcome !== "found") return { outcome, hops, bindings, isRemembered };
      base = targets.length === 1 ? targets[0] : undefined;
    }
    return { outcome: "found", hops, bindings, isRemembered };
  }

  #recall(step: Step, citation: Citation, line: Line, base: Holder | undefined): Binding | undefined {
    if (line.bindings.length === 0) return undefined;
    const { from } = line.scan.rangeOf(step);
    const binding = line.bindings[countWhile(line.bindings, (one) => one.from < from)];
    if (binding?.from !== from) return undefined;
    if (binding.reading === undefined) return binding;
    // Once the user points 第三条第二項 at another article, 第二項 means that article's.
    const boundBase = binding.base && this.#provisionOf(binding.base, binding.version);
    const hasSameBase = boundBase === (base && isProvision(base) ? base : undefined);
    return hasSameBase && binding.reading === readingOf(step, citation) ? binding : undefined;
  }

  /**
   * The provisions that a binding stands for now. Undefined if they are gone and a new provision has taken their
   * place, as when one was deleted and typed afresh: the step is then read anew.
   */
  #meaningOf(binding: Binding, written: Pick): Pick | undefined {
    const targets = binding.targets.flatMap((target) => this.#provisionOf(target, binding.version) ?? []);
    if (targets.length > 0)
      return {
        list: written.list,
        targets: targets.sort((a, b) => a.line.index - b.line.index),
        outcome: "found",
      };
    const isReplaced =
      written.outcome === "found" &&
      written.targets.every((target) => ageOf(target) > (binding.lostAt ?? binding.version));
    return isReplaced ? undefined : { list: written.list, targets, outcome: "gone" };
  }

  /**
   * Records the version in which a binding's targets were taken out. Only a provision newer than that can replace
   * them; an older one that is renumbered into the gap cannot.
   */
  #noteLoss(binding: Binding, { outcome }: Pick): Binding {
    const lostAt = outcome === "gone" ? (binding.lostAt ?? this.#version) : undefined;
    return lostAt === binding.lostAt ? binding : { ...binding, lostAt };
  }

  #bind(
    step: Step,
    citation: Citation,
    line: Line,
    base: Holder | undefined,
    { outcome, targets, gapAfter }: Pick,
  ): Binding | undefined {
    if (outcome !== "found" && outcome !== "gone") return undefined;
    const { from, to } = line.scan.rangeOf(step);
    return {
      from,
      to,
      reading: readingOf(step, citation),
      base: base && isProvision(base) ? this.#identityOf(base) : undefined,
      targets: targets.map((target) => this.#identityOf(target)),
      gapAfter: gapAfter?.line,
      version: this.#version,
    };
  }

  #identityOf(provision: Provision): Identity {
    const identity = this.#identities.get(provision) ?? identityOf(provision);
    this.#identities.set(provision, identity);
    return identity;
  }

  #provisionOf(identity: Identity, version: number): Provision | undefined {
    if (!this.#provisions.has(identity)) this.#provisions.set(identity, provisionOf(identity, version));
    return this.#provisions.get(identity);
  }
}

const readingOf = (step: Step, { owner }: Citation) =>
  owner === "supplement" ? `附則${step.text}` : step.text;

/** A range whose first or last provision is gone now starts at the next one, or ends at the one before. */
function shrinkRange({ opensRange, link }: Citation, binding: Binding, gone: Pick): Pick {
  const { list } = gone;
  const isPlaceKnown = binding.reading !== undefined;
  if (!list || !isPlaceKnown || (!opensRange && link !== "rangeEnd")) return gone;
  const position = positionOf(binding.targets[0]?.lines[0] ?? binding.gapAfter);
  const next = countWhile(list.members, ({ line }) => line.index <= position);
  const heir = list.members[opensRange ? next : next - 1];
  return heir ? { list, targets: [heir], outcome: "found" } : gone;
}
