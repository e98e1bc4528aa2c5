import { isHeading, type Level, rankOf } from "../level.ts";
import type { Step } from "../scan/step.ts";
import type { ProvisionList } from "../tree/list.ts";
import { bodyOf, enclosing, type Holder, isProvision, type Provision, pathOf } from "../tree/provision.ts";
import type { TrailEnd } from "./reference.ts";

/** Where a step's words lead. */
export interface Pick {
  readonly list: ProvisionList | undefined;
  readonly targets: readonly Provision[];
  readonly outcome: TrailEnd;
  /** If its number falls in a gap, the provision before the gap. */
  readonly gapAfter?: Provision | undefined;
}

/**
 * How to read a list whose count is broken. In a text that was opened so, a citation is older than the break and
 * means the list `asItWas`. One that is typed now means the list `asItStands`.
 */
export type View = "asItWas" | "asItStands";

const NOTHING: Pick = { list: undefined, targets: [], outcome: "unknown" };

const firstParagraphOr = (base: Holder) => base.lists.paragraph?.members[0] ?? base;

/** True of a list such as `1.`, which its author may call 項 where we took it for 号, or the other way round. */
const hasGuessedLevel = (list: ProvisionList | undefined) =>
  list?.members.some(({ label, isGuessed }) => label && isGuessed && !label.isTight) === true;

function listIn(base: Holder, level: Level): ProvisionList | undefined {
  if (level === "article") return bodyOf(base).lists.article;
  const { paragraph } = base.lists;
  // 第三条第一号 leaves out the paragraph.
  const { item } = firstParagraphOr(base).lists;
  if (level === "item")
    return item ?? base.lists.item ?? (hasGuessedLevel(paragraph) ? paragraph : undefined);
  return base.lists[level];
}

/** True if what a list lacks is really not there, rather than left out of this text or not seen by us. */
function isWhole(base: Holder, list: ProvisionList | undefined, level: Level): boolean {
  const body = bodyOf(base);
  const path = pathOf(base);
  const isAbridged = ({ label, hasLooseLines }: Provision) => label?.omission === "略" || hasLooseLines;
  if (body.isExtract || body.kind === "appendix" || path.some(isAbridged)) return false;
  if (list) {
    const isBelowArticle = rankOf(level) > rankOf("article");
    if (list.isExcerpt || (isBelowArticle && list.members.some(({ label }) => label?.omission === "略")))
      return false;
    return isProvision(base) || (body.kind !== "insertion" && !(isBelowArticle && body.hasLooseLines));
  }
  // Lines with no labels were taken for paragraphs, and may be the items.
  const hasUnlabelled = enclosing(base, "article")?.lists.paragraph?.members.some(
    ({ label, isGuessed }) => isGuessed && !label,
  );
  return (
    isProvision(base) &&
    !path.some(({ label }) => label?.omission) &&
    !hasUnlabelled &&
    !isHeading(level) &&
    level !== "subitem"
  );
}

/** The version since which a provision has been there. An article is as old as its oldest line. */
export function ageOf({ line, lists, level }: Provision): number {
  const paragraphs = level === "article" ? (lists.paragraph?.members ?? []) : [];
  return paragraphs.reduce(
    (oldest, one) => Math.min(oldest, one.line.since ?? Infinity),
    line.since ?? Infinity,
  );
}

function byNumber(
  list: ProvisionList | undefined,
  step: Step & { by: "number" | "name" },
  base: Holder,
  view: View,
): Pick {
  if (list?.isRestarted) return NOTHING;
  const found = list?.find(step.number);
  if (found && list) {
    if (view === "asItWas" || list.breaks.length === 0) return { list, targets: [found], outcome: "found" };
    const oldest = list
      .namesakes(step.number)
      .reduce((best, one) => (ageOf(one) < ageOf(best) ? one : best), found);
    return { list, targets: [oldest], outcome: "found" };
  }
  if (!isWhole(base, list, step.level)) return { list, targets: [], outcome: "unknown" };
  const gap = list?.breaks.length ? list.gapAt(step.number) : undefined;
  return { list, targets: [], outcome: gap ? "gone" : "missing", gapAfter: gap?.after };
}

function byName(step: Step & { by: "name" }, base: Holder, view: View): Pick {
  const list = bodyOf(base).appendices.get(step.style);
  const [only, second] = list?.members ?? [];
  if (step.number.length === 0)
    return only && !second ? { list, targets: [only], outcome: "found" } : NOTHING;
  // A text is often pasted without its tables and forms.
  return list ? byNumber(list, step, base, view) : NOTHING;
}

/** The list directly under `base` that has labels like a sign. */
export function listOfSign({ readings }: Step & { by: "sign" }, base: Holder): ProvisionList | undefined {
  const { paragraph, item, subitem } = base.lists;
  return [subitem, item, paragraph, firstParagraphOr(base).lists.item].find((list) =>
    readings.some(({ style }) => style === list?.members.at(-1)?.label?.style),
  );
}

function bySign(step: Step & { by: "sign" }, base: Holder, view: View): Pick {
  const list = listOfSign(step, base);
  const reading = step.readings.find(({ style }) => style === list?.members.at(-1)?.label?.style);
  return reading ? byNumber(list, { ...step, by: "number", number: reading.number }, base, view) : NOTHING;
}

/** The provision that 前項 and the like count from. */
export function originOf(base: Holder, level: Level): Provision | undefined {
  const origin = enclosing(base, level);
  const other = level === "paragraph" ? "item" : level === "item" ? "paragraph" : undefined;
  const alternative = other && enclosing(base, other);
  const isLone = !origin || origin.list.members.length === 1;
  return isLone && alternative && hasGuessedLevel(alternative.list) ? alternative : origin;
}

function byPosition(step: Step, base: Holder, view: View): Pick {
  const origin = step.by === "same" ? base : originOf(base, step.level);
  if (!origin || !isProvision(origin)) return NOTHING;
  const { list } = origin;
  if (step.by === "same" || step.by === "this") return { list, targets: [origin], outcome: "found" };
  const [direction, count] = step.by === "distance" ? [step.direction, step.count] : ([-1, 1] as const);
  const isPlain = list.breaks.length === 0 ? !list.isExcerpt : view === "asItStands";
  const { found, lacking } = isPlain
    ? list.neighbours(origin, direction, count)
    : list.formerNeighbours(origin, direction, count);
  const [first] = list.members;
  const targets = step.by === "allBefore" && first && found.length > 0 ? [first, ...found] : found;
  if (lacking > 0) {
    const parent = origin.parent ?? origin.body;
    const isCertain =
      direction < 0
        ? !isHeading(step.level) &&
          !list.isRestarted &&
          (step.level === "article" || !pathOf(origin).some((one) => one.hasLooseLines))
        : isWhole(parent, list, step.level);
    return { list, targets, outcome: isCertain ? "missing" : "unknown" };
  }
  if (targets.length > 0) return { list, targets, outcome: "found" };
  const isGone = step.by === "distance" && !list.isExcerpt && !origin.body.isExtract;
  return {
    list,
    targets,
    outcome: isGone ? "gone" : "unknown",
    gapAfter: direction < 0 ? list.members[origin.index - 1] : origin,
  };
}

/** Where the words of one step lead from `base`. */
export function pick(step: Step, base: Holder, view: View): Pick {
  switch (step.by) {
    case "name":
      return byName(step, base, view);
    case "sign":
      return bySign(step, base, view);
    case "number": {
      const found = byNumber(listIn(base, step.level), step, base, view);
      const items =
        found.outcome !== "found" && step.level === "paragraph"
          ? firstParagraphOr(base).lists.item
          : undefined;
      return hasGuessedLevel(items) && base.lists.paragraph?.members.length === 1
        ? byNumber(items, step, base, view)
        : found;
    }
    default:
      return byPosition(step, base, view);
  }
}
