// The 附則 of an amending law, which a code prints after the amended law's own.
import { bodyOf, kindOfLaw, Law, type Line, numberOf } from "../law/index.ts";
import { unspaced } from "../text/folded.ts";
import { BLANK, Numerals } from "./bill/numerals.ts";
import type { WorkingCopy } from "./copy.ts";
import { dayOfPromulgation } from "./days.ts";
import { type Amendment, BILL_TAIL, EXPLANATION } from "./parse.ts";
import { TracedPassage } from "./passage.ts";
import { relined } from "./reline.ts";
import { Unit } from "./unit.ts";

/** The opening of a paper that is filed after a bill, and is no part of it. */
const ATTACHMENT = /^(?:議案)?第.{1,6}号(?:議案)?$|新旧対照表$|をここに公布する。$/;

/** A day, and who submits or promulgates on it, on that line or the next. */
const SIGNATURE =
  /^(?:令和|平成)[^。\n]{1,12}日\n?[^。、\n]{1,20}(?:長|知事|管理者|議員)[^。、\n]{1,12}(?:\n|$)/;

/** True of the first line after a supplement. An appendix there is new text for the amended law, unless it is 附則別表. */
function endsSupplement(
  { scan, role }: Line,
  next: Line | undefined,
  amendments: readonly Amendment[],
): boolean {
  const { folded, form, hasColumns } = scan;
  const words = unspaced(folded);
  if (form === "appendix") return !/^\(?[附付]則/.test(words);
  if (BILL_TAIL.test(folded) || ATTACHMENT.test(words) || amendments.some(({ title }) => title === words))
    return true;
  // A table of the supplement may have a column of reasons, or of days and offices.
  if (role === "cell" || hasColumns) return false;
  return EXPLANATION.test(folded) || SIGNATURE.test(`${words}\n${unspaced(next?.scan.folded ?? "")}`);
}

/** The lines of the supplement that a bill has for itself, from its heading on. It follows or holds `amendments`. */
function ownSupplement(typed: Law, amendments: readonly Amendment[]): Line[] {
  const { law, origin } = relined(typed);
  const instructions = amendments.flatMap((amendment) => amendment.instructions);
  const isNewText = (line: Line) =>
    instructions.some(({ from, end }) => from <= origin(line).from && origin(line).from < end);
  const headings = law.bodies.flatMap(({ kind, heading }) =>
    kind === "supplement" && heading && !isNewText(heading) ? heading : [],
  );
  const heading =
    headings.find((line) => origin(line).from > (instructions[0]?.from ?? 0)) ?? headings.at(-1);
  if (!heading) return [];
  const rest = law.lines.slice(heading.index + 1).filter(({ scan }) => scan.hasWords);
  const end = rest.findIndex(
    (line, i) =>
      (endsSupplement(line, rest[i + 1], amendments) && !isNewText(line)) ||
      headings.includes(line) ||
      (bodyOf(line.holder).kind === "main" && !line.isForeign),
  );
  return [heading, ...rest.slice(0, end < 0 ? undefined : end)];
}

/** A law's number, whose year may be on another line. A town's code leaves the town's name out of it. */
const NUMBERED =
  /^(.*年)?(?:[^。（(]{1,8}?[都道府県市区町村](?!令))?([^年。（(]{0,12}[律令則例示程]第\S{1,6}号)$/;

/** 令和8年3月24日条例第6号, with ○ for what the bill does not show. */
function dateAndNumber(bill: Law, law: Law): string {
  const numerals = new Numerals([law.scheme.numeral(1), law.scheme.numeral(10)]);
  const opening = bill.lines.findIndex(({ scan }) => scan.opensAmendment);
  const head = bill.lines
    .slice(0, Math.max(0, opening))
    .map(({ text }) => text.trim().replace(/^.*[（(](.*号)[）)]$/, "$1"));
  const [, year, own] =
    [numberOf(new Law(head.join("\n"))) ?? "", ...head].map((words) => NUMBERED.exec(words)).find(Boolean) ??
    [];
  const day = numerals.day(dayOfPromulgation(bill));
  const dated = year && day.includes(BLANK) ? day.replace(/^.*年/, year) : day;
  return dated + (own ?? `${kindOfLaw(law) ?? "条例"}第${BLANK}号`);
}

/**
 * Adds a bill's own supplement to the `copy` of a law that it has amended, after the law's other supplements and under
 * the bill's day and number. Returns that heading, or undefined if the bill has no supplement.
 */
export function addSupplement(
  copy: WorkingCopy,
  law: Law,
  bill: Law,
  amendments: readonly Amendment[],
): string | undefined {
  const [first, ...lines] = ownSupplement(bill, amendments);
  if (!first) return undefined;
  const { children } = copy.root;
  const model = children.find(({ kind }) => kind === "supplement")?.label;
  const indent = model?.gap.text.replace(/^[\s\S]*\n/, "") ?? "";
  const heading = `${/^[附付]\s*則/.exec(model?.text ?? "")?.[0] ?? "附　則"}（${dateAndNumber(bill, law)}）`;
  // A short supplement may have its sentence on the heading's line.
  const sentence = first.scan.endsSentence ? [first.text.replace(/^.*?則\S?\s+/, "")] : [];
  const texts = [...sentence, ...lines.map(({ text }) => text)].map((text) =>
    indent ? text : text.replace(/^[ 　]+/, ""),
  );
  const unit = new Unit("supplement");
  unit.passages = [
    new TracedPassage("label", { text: `\n${indent}` }, { text: heading }),
    ...texts.map((text) => new TracedPassage("words", { text: "\n" }, { text })),
  ];
  copy.root.insert(children.findLastIndex(({ kind }) => kind === "supplement" || kind === "main") + 1, [
    unit,
  ]);
  return heading;
}
