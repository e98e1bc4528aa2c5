// The number of a Slovak act against its title and kind. Whether a section exists depends on the version then in
// force, and is not judged.
import type { Law, Scan } from "../../law/index.ts";
import { type ActKind, type SlovakAct, type SlovakActs, titleStems } from "../../models/slovak-acts.ts";
import { nearKeys } from "../../text/near-words.ts";
import { type Range, shift } from "../../text/range.ts";
import type { Suggestion } from "../suggestion.ts";
import type { Details } from "./problem.ts";
import type { SlovakActProblem } from "./slovak-act-wording.ts";

const ACT_NUMBER = /(?<![\d/])(?<serial>\d{1,4})\/(?<year>\d{4}|\d\d)\s?(?<collection>Z\.\s?z\b\.?|Zb\b\.?)/g;

/** The kind, and whoever issued the act, right before its number: vyhlášky MS SR č. */
const KIND_BEFORE =
  /(?<!\p{L})([Zz]ák|[Vv]yhl|[Nn]ariaden|[Nn]ar\. vl)\p{Ll}*\.?(?: (?:vlády|\p{Lu}{2,}))*\s(?:č\.|čísl[oa])?\s?$/u;
const KINDS: Readonly<Record<string, ActKind>> = { z: "zákon", v: "vyhláška", n: "nariadenie" };

const NAME = String.raw`(?:\p{L}+(?:[ýy]|[ée]ho|[ée]mu|om|[ýy]m) ){1,3}(?:zákon|poriad)\p{Ll}*|Zákonník\p{Ll}* práce`;
const NAME_BEFORE = new RegExp(String.raw`(?<!\p{L})(?=\p{Lu})(${NAME})\s(?:č\.|číslo)\s?$`, "u");
/** After a comma or a dot a name may begin the next item of a list, or the next sentence. */
const TITLE_AFTER = new RegExp(String.raw`^\s(?:[-–(]\s?)?(${NAME}|o(?: \p{L}+){1,9})`, "u");
/** The dot of Z. z. may end a sentence, and a name that a verb follows then opens the next. */
const NAME_AS_SUBJECT = new RegExp(
  String.raw`^\s(?:${NAME}) (?!v znení|v platnom|účinn|platn|a )\p{Ll}`,
  "u",
);
const REACH = 120;

/** The Collection was Zb. up to this year, and is Z. z. since. */
const LAST_CZECHOSLOVAK_YEAR = 1992;
const FIRST_YEAR = 1945;

interface Fault extends Range {
  readonly problem: SlovakActProblem;
  readonly insert?: string;
}

const collectionOf = (year: number) => (year > LAST_CZECHOSLOVAK_YEAR ? "Z. z." : "Zb.");
const numberOf = ({ number, year }: SlovakAct) => `${number}/${year} ${collectionOf(year)}`;
const fullYear = (digits: string) =>
  digits.length === 4 ? Number(digits) : Number(digits) + (Number(digits) < FIRST_YEAR % 100 ? 2000 : 1900);

/** True if one digit is changed, added or lost, or if two change places. */
const isSlipFor = (written: string, meant: string) =>
  nearKeys(written).some((key) => nearKeys(meant).includes(key));

const isNear = (act: SlovakAct, number: number, year: number) =>
  (act.number === number && isSlipFor(`${year}`, `${act.year}`)) ||
  (act.year === year && isSlipFor(`${number}`, `${act.number}`));

function sharedLength(one: readonly string[], other: readonly string[]): number {
  const parting = one.findIndex((stem, i) => stem !== other[i]);
  return parting < 0 ? one.length : parting;
}

/** The acts that a title means. A subject may be cut short or run on into the sentence, but a name must be whole. */
function actsTitled(title: string, acts: SlovakActs): SlovakAct[] {
  const written = titleStems(title);
  const matches = acts
    .titledLike(written)
    .map(({ act, stems }) => ({ act, stems, shared: sharedLength(stems, written) }))
    .filter(({ stems, shared }) => shared === stems.length || (written[0] === "o" && shared > 2));
  const longest = Math.max(...matches.map(({ shared }) => shared));
  return matches.filter(({ shared }) => shared === longest).map(({ act }) => act);
}

/** People shorten and reword titles, so any shared word of some length lets one pass for an act's subject. */
function mayDescribe(title: string, { titles }: SlovakAct): boolean {
  const [first = "", second = ""] = titleStems(title);
  if (first !== "o") return titles.some((own) => own.startsWith("o ") && own.includes(first.slice(0, -1)));
  return titles.some((own) => titleStems(own).includes(second));
}

function wrongNumber(
  text: string,
  match: RegExpExecArray,
  acts: SlovakActs,
): Omit<Fault, keyof Range> | undefined {
  const [number, year] = [Number(match.groups?.serial), fullYear(match.groups?.year ?? "")];
  const end = match.index + match[0].length;
  const before = text
    .slice(Math.max(0, match.index - REACH), match.index)
    .normalize("NFC")
    .replaceAll("\u00A0", " ");
  const after = text
    .slice(end, end + REACH)
    .normalize("NFC")
    .replaceAll("\u00A0", " ");
  const kind = KINDS[KIND_BEFORE.exec(before)?.[1]?.charAt(0).toLowerCase() ?? ""];
  const title = NAME_BEFORE.exec(before)?.[1] ?? TITLE_AFTER.exec(after)?.[1] ?? "";
  const act = acts.find(number, year);
  const titled = title ? actsTitled(title, acts).filter((one) => one.kind === (kind ?? one.kind)) : [];

  const near = titled.filter((one) => isNear(one, number, year));
  // An act that amends a code is cited with the code's name, but then its number is not near the code's.
  const isOtherAct = !title.startsWith("o ") && !!act?.titles.length && !NAME_AS_SUBJECT.test(after);
  const meant = near.length > 0 ? near : isOtherAct ? titled : [];
  const latest = meant.at(-1);
  if (latest && year <= acts.lastYear && !(act && (titled.includes(act) || mayDescribe(title, act)))) {
    const numbers = meant.map(numberOf);
    const problem = {
      kind: "slovakTitle",
      title: latest.titles.at(title.startsWith("o ") ? 0 : -1) ?? title,
      numbers,
    } as const;
    return { problem, ...(meant.length === 1 && { insert: numberOf(latest) }) };
  }
  const last = acts.lastNumber(year);
  if (last !== undefined && number > last) return { problem: { kind: "slovakAbsent", year, last } };
  if (act && kind && act.kind !== kind && act.kind !== "other")
    return { problem: { kind: "slovakKind", actual: [act.kind, ...act.titles.slice(0, 1)].join(" ") } };
  const collection = collectionOf(year);
  if (act && match.groups?.collection?.startsWith("Zb") !== (collection === "Zb."))
    return {
      problem: { kind: "slovakCollection" },
      insert: `${match.groups?.serial}/${match.groups?.year} ${collection}`,
    };
  return undefined;
}

const citesAnAct = ({ text }: Scan) => text.search(ACT_NUMBER) >= 0;

function faultsIn({ text }: Scan, acts: SlovakActs): Fault[] {
  return [...text.matchAll(ACT_NUMBER)].flatMap((match) => {
    const fault = wrongNumber(text, match, acts);
    return fault ? { ...fault, from: match.index, to: match.index + match[0].length } : [];
  });
}

export async function checkSlovakActs(
  law: Law,
  load: () => Promise<SlovakActs>,
): Promise<Suggestion<Details>[]> {
  const citing = law.lines.filter((line) => line.derive(citesAnAct));
  if (citing.length === 0) return [];
  const acts = await load();
  return citing.flatMap((line) =>
    line.derive(faultsIn, acts).map(({ from, to, problem, insert }): Suggestion<Details> => {
      const range = shift({ from, to }, line.from);
      return {
        check: "references",
        rule: "references/lawName",
        severity: "warning",
        ...range,
        edits: insert === undefined ? [] : [{ ...range, insert }],
        details: { cited: line.text.slice(from, to), problem },
      };
    }),
  );
}
