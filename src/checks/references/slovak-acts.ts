// The number of a Slovak act against its title and kind. Whether a section exists depends on the version then in
// force, and is not judged.
import type { Law, Line, Scan } from "../../law/index.ts";
import { type ActKind, type SlovakAct, type SlovakActs, titleStems } from "../../models/slovak-acts.ts";
import { groupBy } from "../../text/group-by.ts";
import { nearKeys } from "../../text/near-words.ts";
import { type Range, rangeOfMatch, shift } from "../../text/range.ts";
import type { Suggestion } from "../suggestion.ts";
import type { ReferenceDetails } from "./problem.ts";
import type { SlovakActProblem } from "./slovak-act-wording.ts";
import { confusedCodes } from "./slovak-codes.ts";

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
/** These show an amending act, or one that is amended, whose number may be like another by chance. */
const AMENDS = /(?:v znení|novel\p{L}+|dopĺňa) (?:\p{L}+ )?č\. ?$/u;
const AMENDING_TITLE = /^,? ktor[ýo]/;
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

/** A number with the words on both sides of it, and the title among them, which may be empty. */
function readCitation(text: string, match: RegExpExecArray) {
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
  const title = NAME_BEFORE.exec(before)?.[1] ?? TITLE_AFTER.exec(after)?.[1] ?? "";
  return { number, year, before, after, title };
}

function wrongNumber(
  { number, year, before, after, title }: ReturnType<typeof readCitation>,
  match: RegExpExecArray,
  acts: SlovakActs,
): Omit<Fault, keyof Range> | undefined {
  const kind = KINDS[KIND_BEFORE.exec(before)?.[1]?.charAt(0).toLowerCase() ?? ""];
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

/** An act's number in a line. It `isVouched` for if the title beside it is that act's. */
interface Cited extends Range {
  readonly number: number;
  readonly year: number;
  readonly isVouched: boolean;
  readonly fault: Omit<Fault, keyof Range> | undefined;
}

const citesAnAct = ({ text }: Scan) => text.search(ACT_NUMBER) >= 0;

const citedIn = ({ text }: Scan, acts: SlovakActs): Cited[] =>
  Array.from(text.matchAll(ACT_NUMBER), (match) => {
    const citation = readCitation(text, match);
    const { number, year, title, after } = citation;
    const act = acts.find(number, year);
    const isVouched =
      AMENDS.test(citation.before) ||
      AMENDING_TITLE.test(after) ||
      (!!act && (actsTitled(title, acts).includes(act) || (title !== "" && mayDescribe(title, act))));
    return { ...rangeOfMatch(match), number, year, isVouched, fault: wrongNumber(citation, match, acts) };
  });

/** An act's number that stands at most this often may be a slip for one that stands over this many times as often. */
const TWIN = { most: 2, lead: 1.5 };

/** The usual act that each rare number is one slip from. Acts of one year have numbers in a row, so only the year counts. */
function usualTwins(all: readonly Cited[], acts: SlovakActs): Map<Cited, SlovakAct> {
  const byNumber = groupBy(all, ({ number }) => number);
  const twins = new Map<Cited, SlovakAct>();
  for (const [number, ofNumber] of byNumber) {
    const byYear = [...groupBy(ofNumber, ({ year }) => year)].sort((a, b) => b[1].length - a[1].length);
    const [[usualYear, usual] = [0, []], ...others] = byYear;
    const act = acts.find(number, usualYear);
    for (const [year, rare] of others) {
      const isRare = rare.length <= TWIN.most && usual.length > TWIN.lead * rare.length;
      if (act && isRare && isNear(act, number, year) && !rare.some(({ isVouched }) => isVouched))
        for (const cited of rare) twins.set(cited, act);
    }
  }
  return twins;
}

export async function checkSlovakActs(
  law: Law,
  load: () => Promise<SlovakActs>,
): Promise<Suggestion<ReferenceDetails>[]> {
  const citing = law.lines.filter((line) => line.derive(citesAnAct));
  const acts = citing.length > 0 ? await load() : undefined;
  const citedOn = (line: Line) => (acts && line.derive(citesAnAct) ? line.derive(citedIn, acts) : []);
  const twins = acts && usualTwins(citing.flatMap(citedOn), acts);
  const faultsOn = (line: Line): Fault[] =>
    citedOn(line).flatMap((cited) => {
      const twin = twins?.get(cited);
      const fault =
        cited.fault ?? (twin && { problem: { kind: "slovakTwin", usual: numberOf(twin) } as const });
      return fault ? { ...fault, from: cited.from, to: cited.to } : [];
    });
  return law.lines.flatMap((line) =>
    [...faultsOn(line), ...confusedCodes(line)].map(
      ({ from, to, problem, insert }: Fault): Suggestion<ReferenceDetails> => {
        const range = shift({ from, to }, line.from);
        return {
          check: "references",
          rule: "references/lawName",
          severity: "warning",
          ...range,
          edits: insert === undefined ? [] : [{ ...range, insert }],
          details: { cited: line.text.slice(from, to), problem },
        };
      },
    ),
  );
}
