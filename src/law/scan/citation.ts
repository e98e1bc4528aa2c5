import { parseBrackets } from "../../text/brackets.ts";
import type { FoldedRange } from "../../text/folded.ts";
import { isKanjiNumeral, kanjiBetween } from "../../text/numerals.ts";
import { countWhile, indexAt, type Range } from "../../text/range.ts";
import { type InnerExpression, type Split, split } from "../../text/split.ts";
import { lawNumbersIn, type Owner, ownerNamedBy } from "./owner.ts";
import { runsIn, type Step, type StepRun } from "./step.ts";

/**
 * How a citation hangs on an earlier one, its leader.
 * - `listed`, `rangeEnd`: 第三条第一項及び第二項, 第一項から第三項まで.
 * - `narrows`: 第三条（第二項を除く。）.
 * - `glosses` shares only the law: any other bracket, 第三条において準用する第五条, the next read-as clause.
 * - `loose`: 第三条の区域及び第五条 shares nothing by the drafting rules, but is often meant to.
 */
export type Link = "listed" | "rangeEnd" | "narrows" | "glosses" | "loose";

/** A citation as it is written, such as 前条第二項第一号. Where it leads is a `Reference`. */
export interface Citation extends StepRun {
  readonly owner: Owner;
  /** The words just before it with their brackets taken out, which end in a law's name if it has one. */
  readonly before: string;
  readonly leader: Citation | undefined;
  readonly link: Link | undefined;
  /** True if a range starts at it: 第一項から. */
  readonly opensRange: boolean;
  /** Where the bracket, quotation or line that holds it ends. */
  readonly frameEnd: number;
  /** The 「」 that it stands in, with their marks. */
  readonly quote: FoldedRange | undefined;
}

type Lead = Pick<Citation, "leader" | "link" | "owner">;

const ALONE: Lead = { leader: undefined, link: undefined, owner: "unsaid" };

const PART_OF_PROVISION =
  "各号列記以外の部分|の?各[項号]|ただし書き?|但し?書き?|本文|[前中後]段|柱書き?|の見出し|の表|[上中下]欄|の規定|\\)|まで";
const CONJUNCTION = "[、・~〜― -]|及び|並びに|又は|若しくは|および|ならびに|または|もしくは|から|乃至|ないし";
const LISTED = new RegExp(`^(?! $|の規定)(?:${PART_OF_PROVISION}|${CONJUNCTION})*$`);
const TRAILS = new RegExp(`^(?:${PART_OF_PROVISION})*$`);
const LOOSELY_LISTED =
  /^[^。]*(?:及び|並びに|又は|若しくは|および|または|[一-鿿]や)$|^(?:の|に[規定掲])[^。、]*(?:[一-鿿ァ-ヺー](?<!場合|際|後|間)|(?<=の)定め)、$|^[^。、はをがにのとで]{1,5}、$/;
const APPLIES = /^.{0,4}(?:において|により|で)(?:読み替えて)?(?:準用|適用)(?:する|される)$/;
const OPENS_RANGE = /^(?:から|[~〜―]|乃至|ないし)(?:附則)?[第前次同(ア-ン\d]/;
const NARROWS = /を除[くき]|に限[るり]|に係る部分/;
const LONGEST_LINK = 60;
const LONGEST_TITLE = 120;

/** The year and kind of a court case, whose number follows: 平成27年(あ). */
const CASE_TYPE = /年 ?\([^()]{1,2}\) ?$/;

/** What makes a citation part of a name, as in 第三十三条一時保護. */
export const NAME_GOES_ON = /^(?![第及又若並中各前後本但柱等以同別乃附関参所記])[一-鿿]/;

/** What shows that a citation names what an amendment changes, in the amended law. */
const IS_AMENDED =
  /^(?:ただし書|本文|[前後]段|まで)?(?:の[^規。、]{0,6}改正規定|の[次前]に|を削[りる]|を改め|に[^。、]{1,8}を加え)/;

/** What stands between the provision that a read-as clause changes and the words that it quotes. */
export const BEFORE_QUOTED_WORDS = new RegExp(`^(?:${PART_OF_PROVISION})*中、?「`);

function linkOf(gap: string, after: string): Link | undefined {
  if (gap.endsWith("」と、") && BEFORE_QUOTED_WORDS.test(after)) return "glosses";
  if (gap.length > LONGEST_LINK) return undefined;
  // In 第21条から同第28条まで, 同 stands for the law's name.
  const words = gap.replace(/[附付]則$|同$/, "");
  if (APPLIES.test(words)) return "glosses";
  if (!LISTED.test(words)) return LOOSELY_LISTED.test(words) ? "loose" : undefined;
  return /(?:から|[~〜―]|乃至|ないし)$/.test(words) ? "rangeEnd" : "listed";
}

function ownerOf({ steps }: StepRun, before: string, after: string): Owner {
  const [{ by, level }] = steps;
  if (by !== "number" && by !== "name") return "unsaid";
  const owner = ownerNamedBy(before);
  // A 号 after some word, or alone in brackets, numbers a law, a bill or a court case.
  const isSerial =
    level === "item" && (owner === "unclear" || CASE_TYPE.test(before) || (before + after).trim() === "");
  if (isSerial || IS_AMENDED.test(after)) return "other";
  const isInName = by === "number" && steps.length === 1 && NAME_GOES_ON.test(after);
  return (owner === "unsaid" || owner === "supplement") && isInName ? "unclear" : owner;
}

const CITES = new RegExp(
  `^[\` ]*(?:の[^${kanjiBetween(2, 10)}\\d]|に(?:規定|定め|掲げ|該当|よ[りる]|かかわらず)|から|及び|又は)`,
);

/** Without its 第 a number may be a count, as in 次の二条を加える and 3号機. */
function isCount(
  { steps: [step, deeper] }: StepRun,
  before: string,
  after: string,
  link: Link | undefined,
): boolean {
  if (step.by !== "number" || step.lacks !== "prefix" || deeper) return false;
  if (link === "listed" || link === "rangeEnd") return false;
  // Private rules cite so, at the start of a clause: 2項の規定は.
  if (/(?:^|[、。 (`])$/.test(before) && CITES.test(after)) return false;
  return step.level !== "article" || isKanjiNumeral(step.text) || /(?:次の|[全計約])$/.test(before);
}

/** In 別表第一及び第二 and 様式第1号から第3号まで, the later numbers are appendices too. */
function stepsAfter({ leader, link }: Lead, { steps }: StepRun): StepRun["steps"] {
  const [[step, ...deeper], last] = [steps, leader?.steps.at(-1)];
  if (last?.by !== "name" || step.by !== "number" || (link !== "listed" && link !== "rangeEnd")) return steps;
  if (step.lacks !== "unit" && !(step.level === "item" && last.style === "様式")) return steps;
  const { start, end, text, number } = step;
  const appendix: Step = { start, end, text, number, level: "appendix", by: "name", style: last.style };
  return [appendix, ...deeper];
}

/** What the first citation in a bracket takes from the words that the bracket follows. */
function leadInto(
  expression: InnerExpression,
  outer: string,
  run: StepRun | undefined,
  leader: Citation | undefined,
): Lead {
  const link = NARROWS.test(expression.outer) ? "narrows" : "glosses";
  if (run && expression.at - run.end <= LONGEST_LINK && TRAILS.test(outer.slice(run.end, expression.at))) {
    return { leader, link, owner: "unsaid" };
  }
  const before = outer
    .slice(Math.max(0, expression.at - LONGEST_LINK), expression.at)
    .replace(/(?<!改正)の?規定$/, "");
  const namesLaw = /(?:[法律令則例約]|改正規定)$/.test(before) && ownerNamedBy(before) === "other";
  return link === "narrows" && namesLaw ? { ...ALONE, owner: "other" } : ALONE;
}

/** Maps an offset of a frame's outer text to the line, given where the split text starts in the line. */
function placeInLine({ inner, from }: Split, offset: number): (at: number) => number {
  const places = inner.map(({ at, to }) => ({ from: at, resumes: to + 1 }));
  return (at) => {
    const place = places[indexAt(places, at)];
    return offset + (place ? place.resumes + at - place.from : from + at);
  };
}

/** The citations of one bracket or line. They are read with inner brackets taken out, so that 第三条（定義）第二項 is one. */
function citationsOfFrame(frame: Split, opening: Lead, quote: FoldedRange | undefined): Citation[] {
  const { outer } = frame;
  const offset = quote ? quote.start + 1 : 0;
  const titleEnds = new Set(
    frame.inner.filter((inner) => lawNumbersIn(inner.outer)[0]?.start === 0).map(({ at }) => at),
  );
  const found: { run: StepRun; citation: Citation }[] = [];
  for (const run of runsIn(outer, placeInLine(frame, offset))) {
    const previous = found.at(-1);
    const gap = outer.slice(previous?.run.end ?? 0, run.start);
    const before = outer.slice(Math.max(0, run.start - LONGEST_TITLE), run.start);
    const after = outer.slice(run.end, run.end + 16);
    const link = previous && linkOf(gap, after);
    if (isCount(run, before, after, link)) continue;
    const staysWithOpening =
      opening.link === "narrows" || opening.owner === "other" || (!previous && /^(?:附則)?$/.test(gap));
    const lead = link ? { ...ALONE, leader: previous.citation, link } : staysWithOpening ? opening : ALONE;
    const followsTitle = titleEnds.has(run.start - (gap.endsWith("附則") ? "附則".length : 0));
    const said = followsTitle ? "other" : ownerOf(run, before, after);
    const steps = stepsAfter(lead, run);
    const citation: Citation = {
      start: steps[0].start,
      end: (steps.at(-1) ?? steps[0]).end,
      steps,
      owner: said === "unsaid" ? lead.owner : said,
      before,
      leader: lead.leader,
      link: lead.link,
      opensRange: OPENS_RANGE.test(after),
      frameEnd: offset + frame.to,
      quote,
    };
    found.push({ run, citation });
  }
  const nested = frame.inner.flatMap((expression) => {
    const previous = found[countWhile(found, ({ run }) => run.start < expression.at) - 1];
    return citationsOfFrame(
      expression,
      leadInto(expression, outer, previous?.run, previous?.citation),
      quote,
    );
  });
  return found.map(({ citation }) => citation).concat(nested);
}

/** The same text with filler inside its quotation marks, so that what is quoted joins nothing outside. */
function withoutQuoted(text: string, quotes: readonly Range[]): string {
  let result = "";
  for (const { from, to } of quotes)
    result += text.slice(result.length, from + 1) + "…".repeat(to - from - 2);
  return result + text.slice(result.length);
}

function citationsOfText(text: string, quote?: FoldedRange): Citation[] {
  const { brackets, quotes } = parseBrackets(text);
  const frame = split(withoutQuoted(text, quotes), { from: 0, to: text.length }, brackets);
  // What a quotation itself quotes is too far from any law to be followed.
  const quoted = quote
    ? []
    : quotes.flatMap(({ from, to }) =>
        citationsOfText(text.slice(from + 1, to - 1), { start: from, end: to }),
      );
  return citationsOfFrame(frame, ALONE, quote).concat(quoted);
}

/** The citations of a folded line in order. */
export const citationsIn = (folded: string): Citation[] =>
  citationsOfText(folded).sort((a, b) => a.start - b.start);
