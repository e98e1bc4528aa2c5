import { fold, unspaced } from "../text/folded.ts";
import type { Law } from "./law.ts";
import type { Line } from "./line.ts";
import { lawNumbersIn } from "./scan/owner.ts";
import { NAMES_A_LAW } from "./tree/parser.ts";
import { isProvision } from "./tree/provision.ts";

/** What web pages and Markdown put around a title. */
const DECORATION = /^[#○\s]+|\*\*|\s+$/g;
const IN_BRACKETS = /^[(（[［【〔「『](.*)[)）\]］】〕」』]$/;
const PROMULGATION = /^([^。]*?)を(?:制定し、)?ここに公布する/;
/** A law's number or （案） after its title. */
const REMARK = /\s*[(（](?:[^()（）]*号|案)[)）]$/;

/** A day of promulgation, with any signature after it, inside a law's number. */
const DAY = /(?<=年)[^年]{1,3}月[^月]{1,3}日(?:.*\s(?=\S*[律令則例示告約程]))?\s*/;

/** A line that holds a title, without what was put around it. */
export function nameIn({ text }: { readonly text: string }): string {
  const words = text.replace(DECORATION, "");
  return IN_BRACKETS.exec(words)?.[1] ?? words;
}

/** The lines before a law's contents or first label. */
function headOf({ lines }: Law): Line[] {
  const end = lines.findIndex(({ label, role }) => label || role === "contents");
  return lines.slice(0, end < 0 ? undefined : end).filter(({ role }) => role !== "blank");
}

/** The line that holds a law's title and nothing else. */
export function titleLineOf(law: Law): Line | undefined {
  const head = headOf(law).filter(({ scan, holder }) => !isProvision(holder) && !scan.folded.includes("。"));
  const isName = (line: Line) => NAMES_A_LAW.test(unspaced(nameIn(line)).slice(-80));
  const first = law.lines.find(({ role }) => role !== "blank");
  const unusual = first?.role === "text" && first === head[0] ? first : undefined;
  return head.find(isName) ?? law.bodies[0]?.heading ?? unusual;
}

/** A law's title as typed, with its number if the title's line has it. */
export function titleOf(law: Law): string | undefined {
  const line = titleLineOf(law);
  if (line) return nameIn(line);
  return headOf(law).flatMap(({ text }) => PROMULGATION.exec(text.trim())?.[1] ?? [])[0];
}

/** The number that stands by a law's title, as it is cited. Municipal codes give its day and the rest on two lines. */
export function numberOf(law: Law): string | undefined {
  const lines = headOf(law).map(({ scan, text }) => (scan.endsSentence ? "。" : text));
  return lines.flatMap((line, i) => {
    const text = `${line} ${lines[i + 1] ?? ""}`;
    const folded = fold(text);
    const [number] = lawNumbersIn(folded.text);
    if (!number || !/^[ (]*$/.test(folded.text.slice(0, number.start))) return [];
    const { from, to } = folded.rangeOf(number);
    return text.slice(from, to).replace(DAY, "");
  })[0];
}

/** The form in which an amendment names a law. Undefined if the law shows no title. */
export const bareTitleOf = (law: Law): string | undefined => {
  const title = titleOf(law);
  return title && unspaced(title.replace(REMARK, ""));
};

const KIND = /(条例|規則|細則|訓令|告示|規程|要綱|要領|[政省府]令|法律)(?:第.*号)?$/;

/** The kind of law that can amend a law. Its number tells that better than its title does: a 規程 may be made as a 訓令. */
export function kindOfLaw(law: Law): string | undefined {
  const names = [
    numberOf(law),
    bareTitleOf(law)
      ?.replace(/施行令$/, "政令")
      .replace(/法$/, "法律"),
  ];
  const [kind] = names.flatMap((name) => KIND.exec(name?.trim() ?? "")?.[1] ?? []);
  return kind === "細則" ? "規則" : kind;
}
