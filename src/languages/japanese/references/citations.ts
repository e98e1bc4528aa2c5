import { parseBrackets } from "../../../text/brackets.ts";
import { indexAt, type Range, rangeAt } from "../../../text/range.ts";
import { type InnerExpression, type Split, split } from "../../../text/split.ts";
import { cachedByIdentity } from "../cached.ts";
import type { Line } from "../provisions/line.ts";
import {
  continuesName,
  continuesReadAs,
  givesLawNumber,
  isAmendedBy,
  type Law,
  lawNamedBy,
  REACH,
} from "./law.ts";
import { type Run, runsOf } from "./runs.ts";

/**
 * How a citation hangs on an earlier one. `narrows` is 第三条（第二項を除く。）. `glosses` shares only its law:
 * any other bracket, 第三条において準用する第五条, or the next clause of a read-as sentence. `loose`, as in
 * 第三条の区域及び第五条, shares nothing by the drafting rules, but is often meant to.
 */
export type Link = "listed" | "rangeEnd" | "narrows" | "glosses" | "loose";

/** A citation as written, such as 前条第二項第一号. Its range is in the folded text. */
export interface Citation extends Range, Pick<Run, "steps"> {
  readonly law: Law;
  readonly leader: Citation | undefined;
  readonly link: Link | undefined;
  /** Where the bracket or line that holds it ends. */
  readonly frameEnd: number;
}

type Lead = Pick<Citation, "leader" | "link" | "law">;

const ALONE: Lead = { leader: undefined, link: undefined, law: "unsaid" };

const PART_OF_PROVISION =
  "各号列記以外の部分|各[項号]|ただし書き?|但し?書|本文|[前中後]段|柱書き?|の表|[上中下]欄|の規定|[ア-ン](?![ァ-ー])|\\([^()]{1,4}\\)|まで";
const CONJUNCTION = "[、・~〜― -]|及び|並びに|又は|若しくは|および|ならびに|または|もしくは|から|乃至|ないし";
const LISTED = new RegExp(`^(?! $|の規定)(?:${PART_OF_PROVISION}|${CONJUNCTION})*$`);
const TRAILS = new RegExp(`^(?:${PART_OF_PROVISION})*$`);
const LOOSELY_LISTED = /^[^。]*(?:及び|並びに|又は|若しくは)$/;
const APPLIES = /^.{0,4}(?:において|により|で)(?:読み替えて)?(?:準用|適用)(?:する|される)$/;
const NARROWS = /を除[くき]|に限[るり]|に係る部分/;
const CASE_TYPE = /年 ?\([^()]{1,2}\) ?$/;
const TABLE = /別表(?:第[^、。]{1,4})?(?:各号)?$/;
const LONGEST_LINK = 60;

function linkOf(gap: string, after: string): Link | undefined {
  if (continuesReadAs(gap, after)) return "glosses";
  if (gap.length > LONGEST_LINK) return undefined;
  const words = gap.replace(/[附付]則$/, "");
  if (APPLIES.test(words)) return "glosses";
  if (!LISTED.test(words)) return LOOSELY_LISTED.test(words) ? "loose" : undefined;
  return /(?:から|[~〜―]|乃至)$/.test(words) ? "rangeEnd" : "listed";
}

function lawOf({ steps }: Run, before: string, after: string): Law {
  const [{ by, level }] = steps;
  if (by !== "number") return "unsaid";
  const law = lawNamedBy(before);
  // A 号 after some word, or alone in brackets, numbers a law, a form, a bill or a court case.
  const isSerial = level === "item" && (law === "unclear" || CASE_TYPE.test(before) || before + after === "");
  if (isSerial || isAmendedBy(after)) return "foreign";
  return law === "unsaid" && steps.length === 1 && continuesName(after) ? "unclear" : law;
}

/** What the first citation in a bracket takes from the words that the bracket follows. */
function leadInto(
  expression: InnerExpression,
  outer: string,
  run: Run | undefined,
  leader: Citation | undefined,
): Lead {
  const link = NARROWS.test(expression.outer) ? "narrows" : "glosses";
  if (run && expression.at - run.to <= LONGEST_LINK && TRAILS.test(outer.slice(run.to, expression.at))) {
    return { leader, link, law: "unsaid" };
  }
  const before = outer
    .slice(Math.max(0, expression.at - REACH), expression.at)
    .replace(/(?<!改正)の?規定$/, "");
  const namesLaw = /(?:[法律令則例約]|改正規定)$/.test(before) && lawNamedBy(before) === "foreign";
  return link === "narrows" && (namesLaw || TABLE.test(before)) ? { ...ALONE, law: "foreign" } : ALONE;
}

function citationsIn(frame: Split, quotes: readonly Range[], opening: Lead): Citation[] {
  const { outer } = frame;
  const runs = runsOf(frame);
  const titleEnds = new Set(frame.inner.filter((inner) => givesLawNumber(inner.outer)).map(({ at }) => at));
  const citations: Citation[] = [];
  let previous: Citation | undefined;
  runs.forEach((run, i) => {
    const { steps } = run;
    const { from } = steps[0];
    const gap = outer.slice(runs[i - 1]?.to ?? 0, run.from);
    const after = outer.slice(run.to, run.to + REACH);
    const isQuoted = rangeAt(quotes, from) !== undefined;
    const link = previous && !isQuoted ? linkOf(gap, after) : undefined;
    const staysWithOpening =
      opening.link === "narrows" || opening.law === "foreign" || (i === 0 && /^(?:附則)?$/.test(gap));
    const lead = link ? { ...ALONE, leader: previous, link } : staysWithOpening ? opening : ALONE;
    const followsTitle = titleEnds.has(run.from - (gap.endsWith("附則") ? "附則".length : 0));
    const said =
      isQuoted || followsTitle
        ? "foreign"
        : lawOf(run, outer.slice(Math.max(0, run.from - REACH), run.from), after);
    const law = said === "unsaid" ? lead.law : said;
    const to = steps.at(-1)?.to ?? from;
    citations.push({ from, to, steps, law, leader: lead.leader, link: lead.link, frameEnd: frame.to });
    if (!isQuoted) previous = citations[i];
  });
  const nested = frame.inner.flatMap((expression) => {
    const i = indexAt(runs, expression.at - 1);
    return citationsIn(expression, quotes, leadInto(expression, outer, runs[i], citations[i]));
  });
  return citations.concat(nested);
}

/** The citations of a line in order, its label included. Those inside 「」 count as foreign. */
export const citationsOf = cachedByIdentity(({ text }: Line): readonly Citation[] => {
  const { brackets, quotes } = parseBrackets(text);
  const whole = split(text, { from: 0, to: text.length }, brackets);
  return citationsIn(whole, quotes, ALONE).sort((a, b) => a.from - b.from);
});
