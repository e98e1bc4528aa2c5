import { sumBy } from "es-toolkit/math";
import type { Edit } from "../../text/edit.ts";
import { isLoneParagraph, listed, printPart } from "../address.ts";
import { isHeading, rankOf, UNITS } from "../level.ts";
import { compareOrdinals, follows, numbersTakenBy } from "../ordinal.ts";
import { ageOf, originOf } from "../references/follow.ts";
import { type Hop, type Reference, targetsOf } from "../references/reference.ts";
import type { Step } from "../scan/step.ts";
import type { ProvisionList } from "../tree/list.ts";
import { bodyOf, citedPathOf, enclosing, isProvision, type Provision } from "../tree/provision.ts";
import type { Scheme } from "../tree/scheme.ts";
import { type Moves, moved, movedPartOf, withNumbers } from "./numbers.ts";

/** What a number needs before it so that it is not read as part of the citation that it is listed after. */
function prefixOf({ level, list, parent }: Provision, { leader, citation }: Reference): string {
  if (!isProvision(list.holder) && list.holder.kind === "supplement") return "附則";
  if (!leader || isHeading(level) || citation.link === "rangeEnd" || citation.link === "loose") return "";
  const [led] = targetsOf(leader);
  if (led && (level === "article" ? led.body === list.holder : enclosing(led, level)?.list === list))
    return "";
  if (level === "article" || !parent) return "本則";
  // A bare number after a citation that stops above its level is read as our own.
  const leadsThatFar = rankOf(leader.citation.steps.at(-1)?.level ?? level) >= rankOf(level);
  return leadsThatFar ? `この${UNITS[level === "item" ? "paragraph" : "article"]}` : "";
}

/** Four or more provisions before are 前各号. */
const MOST_COUNTED = 3;

const BESIDES = /^(?:に(?:掲げる|定める|規定する)[^、。]{1,12})?(?:の(?:ほか|外)|以外)/;

/** True of 前3号に掲げるもののほか in the fourth item, which means all the others, also any that are put in later. */
function coversAllBefore(
  step: Step & { by: "distance" },
  origin: Provision,
  targets: readonly Provision[],
  { line, citation }: Reference,
): boolean {
  if (
    step.direction > 0 ||
    citation.steps.length > 1 ||
    citation.leader ||
    !BESIDES.test(line.scan.folded.slice(citation.end))
  )
    return false;
  if (step.count === origin.index) return false;
  const isNewer = (one: Provision) => targets.includes(one) || ageOf(one) > ageOf(origin);
  return (
    (origin.number.length === 1 && origin.number[0] === step.count + 1) ||
    origin.list.members.slice(0, origin.index).every(isNewer)
  );
}

/** Rewrites references so that they lead to what they were written to mean, once provisions have `moves`. */
export class Mender {
  readonly #scheme: Scheme;
  readonly #moves: Moves;
  /** The list that is being renumbered, if one is. */
  readonly #list: ProvisionList | undefined;

  constructor(scheme: Scheme, moves: Moves = new Map()) {
    this.#scheme = scheme;
    this.#moves = moves;
    this.#list = moves.keys().next().value?.list;
  }

  /** True if the reference is this mender's to rewrite: one that the moves touch or, with no moves, a stale one. */
  concerns({ hops }: Reference): boolean {
    return hops.some((hop) => this.#concerns(hop));
  }

  /** The edits for a reference, in order. Undefined if it cannot be written until another list is renumbered. */
  mend(reference: Reference): Edit[] | undefined {
    const { line, hops } = reference;
    const hasLeft = ({ list, targets }: Hop) => targets.some((target) => target.list !== list);
    if (hops.some((hop) => this.#concerns(hop) && hasLeft(hop))) return this.#citeAfresh(reference);
    const shortened = this.#shortenRange(reference);
    return hops.flatMap((hop) => {
      const insert = this.#concerns(hop) ? this.#wordsOf(hop, reference) : undefined;
      if (shortened && hop === hops.at(-1)) return shortened(insert ?? line.typed(hop.step));
      return insert === undefined || insert === line.typed(hop.step)
        ? []
        : [{ ...line.rangeOf(hop.step), insert }];
    });
  }

  #concerns({ list, targets, isStale }: Hop): boolean {
    if (!this.#list)
      return isStale && this.#isSettled(list) && targets.every((target) => this.#isCitable(target));
    return (
      list === this.#list ||
      (isStale && targets.some((target) => citedPathOf(target).some((one) => one.list === this.#list)))
    );
  }

  #isSettled(list: ProvisionList | undefined): boolean {
    return !list || list === this.#list || list.breaks.length === 0;
  }

  #isCitable(provision: Provision): boolean {
    return citedPathOf(provision).every(({ list }) => this.#isSettled(list));
  }

  #cite(provision: Provision): string {
    return printPart(movedPartOf(provision, this.#moves, this.#scheme), this.#scheme);
  }

  /** Rewrites a whole citation, for a target that has moved into another provision or away from the citing one. */
  #citeAfresh(reference: Reference): Edit[] | undefined {
    const { line, citation, hops } = reference;
    const [target, other] = targetsOf(reference);
    if (!target || other || !this.#isCitable(target) || !this.#isSettled(hops.at(-1)?.list)) return undefined;
    if (target.body !== bodyOf(hops[0]?.base ?? target)) return undefined;
    const path = citedPathOf(target).filter((one) => !isLoneParagraph(one));
    const here = citation.leader || citation.owner !== "unsaid" ? [] : citedPathOf(line.holder);
    const named = path.filter((one) => one === target || !here.includes(one));
    const prefix = named[0] && citation.owner === "unsaid" ? prefixOf(named[0], reference) : "";
    return [{ ...line.rangeOf(citation), insert: prefix + named.map((one) => this.#cite(one)).join("") }];
  }

  #wordsOf(hop: Hop, reference: Reference): string | undefined {
    const {
      step,
      targets: [target],
    } = hop;
    if (!target) return undefined;
    if (step.by === "distance") return this.#relativeWordsOf(hop, reference);
    if (step.by !== "number" && step.by !== "name" && step.by !== "sign") return undefined;
    if (step.by === "name" && step.number.length === 0) return undefined;
    if (hop.isStale && hop !== reference.hops[0] && isLoneParagraph(target)) return "";
    const { number } = this.#moves.get(target) ?? target;
    const isOneOfMany =
      step.by === "number" && !hop.isStale && compareOrdinals(target.number, target.last) !== 0;
    const cited = isOneOfMany ? moved(step.number, target.number, number) : number;
    return (
      this.#asNeighbour(hop, reference) ??
      withNumbers(reference.line.typed(step), cited, target.label?.alphabet, this.#scheme)
    );
  }

  /** 前項 or 次項 for a number whose provision has come to stand next door. */
  #asNeighbour({ step, targets: [target] }: Hop, { citation, line, host }: Reference): string | undefined {
    const isPlain =
      step === citation.steps[0] && citation.owner === "unsaid" && line.role === "text" && !host;
    if (!isPlain || step.by !== "number" || isHeading(step.level)) return undefined;
    // Neither number of 第2・3条 can be replaced by a word.
    if (step.lacks === "prefix" || (!step.lacks && !step.text.includes(UNITS[step.level]))) return undefined;
    const origin = enclosing(line.holder, step.level);
    if (!target || origin?.list !== target.list || compareOrdinals(target.number, target.last) !== 0)
      return undefined;
    const distance = target.index - origin.index;
    const wasNeighbour =
      distance < 0 ? follows(step.number, origin.number) : follows(origin.last, step.number);
    if (Math.abs(distance) !== 1 || (wasNeighbour && this.#list)) return undefined;
    return (distance < 0 ? "前" : "次") + UNITS[step.level];
  }

  /** The new words for 前条 and its like: none while the target is still adjacent, and its number once it is not. */
  #relativeWordsOf({ step, base, targets }: Hop, reference: Reference): string | undefined {
    const origin = originOf(base, step.level);
    const [first] = targets;
    if (step.by !== "distance" || !origin || !first || reference.outcome === "missing") return undefined;
    if (origin.index > 0 && coversAllBefore(step, origin, targets, reference))
      return `前${origin.index > MOST_COUNTED ? "各" : origin.index > 1 ? this.#scheme.numeral(origin.index) : ""}${UNITS[step.level]}`;
    const start = first.index < origin.index ? origin.index - targets.length : origin.index + 1;
    if (targets.some(({ index }, i) => index !== start + i))
      return prefixOf(first, reference) + this.#citeAll(targets);
    const count = Math.min(step.count, sumBy(targets, numbersTakenBy));
    const direction = first.index < origin.index ? -1 : 1;
    if (count === step.count && direction === step.direction) return undefined;
    return (direction < 0 ? "前" : "次") + (count > 1 ? this.#scheme.numeral(count) : "") + UNITS[step.level];
  }

  /** Runs of three or more are ranges: 第一項から第三項まで及び第五項. */
  #citeAll(targets: readonly Provision[]): string {
    const runs: Provision[][] = [];
    for (const target of targets) {
      const run = runs.at(-1);
      if (run?.at(-1)?.index === target.index - 1) run.push(target);
      else runs.push([target]);
    }
    const names = runs.flatMap((run) => {
      const cited = run.map((one) => this.#cite(one));
      return cited.length > 2 ? [`${cited[0]}から${cited.at(-1)}まで`] : cited;
    });
    return listed(names);
  }

  /** Rewrites a range that has shrunk: to 第一号及び第二号 for two provisions, and to a plain citation for one. */
  #shortenRange(reference: Reference): ((end: string) => Edit[]) | undefined {
    const {
      line,
      citation,
      leader,
      hops: [hop, deeper],
    } = reference;
    const [[first], [last], written] = [
      targetsOf(leader),
      targetsOf(reference),
      leader?.citation.steps.at(-1),
    ];
    if (!leader || !hop || deeper || !first || first.list !== last?.list || !this.#concerns(hop))
      return undefined;
    const { folded } = line.scan;
    const isPlainRange =
      folded.slice(leader.citation.end, citation.start) === "から" && folded.startsWith("まで", citation.end);
    const wasPair =
      written?.by === "number" && hop.step.by === "number" && follows(written.number, hop.step.number);
    const length = last.index - first.index + 1;
    if (
      !isPlainRange ||
      length > 2 ||
      length < 1 ||
      (wasPair && length === 2) ||
      compareOrdinals(last.number, last.last) !== 0
    )
      return undefined;
    const range = line.rangeOf({ start: leader.citation.end, end: citation.end + "まで".length });
    return (end) => [{ ...range, insert: length === 2 ? `及び${end}` : "" }];
  }
}
