import {
  bodyOf,
  citedPathOf,
  compareOrdinals,
  enclosing,
  type Law,
  type Line,
  pathOf,
} from "../law/index.ts";
import { datesIn } from "../text/dates.ts";
import { plain } from "../text/folded.ts";
import type { Range } from "../text/range.ts";
import { Cursor } from "./cursor.ts";
import { Declined, type Fault } from "./fault.ts";
import { placesOf } from "./operation.ts";
import type { Amendment, Instruction } from "./parse.ts";
import type { Place } from "./place.ts";
import { PlaceReader } from "./read-places.ts";

/** What one clause of a bill's supplement says of a day of entry into force (施行期日). */
interface Clause {
  /** 第二条の規定, 別表の改正規定. Empty for the bill as a whole. */
  readonly subject: string;
  /** 公布の日, 令和八年四月一日. */
  readonly when: string;
  readonly line: Line;
}

/** Provisions of the bill itself, or those of the law that the bill's instructions (改正規定) change. */
interface Subject {
  readonly of: "bill" | "law";
  readonly place: Place;
}

const WHOLE = /^(?:[^。]*?は、?)?([^。]+?)から、?(?:これを)?施行/;
const EXCEPTION =
  /(?:ただし、?|(?<=から(?:施行し)?)、)([^。]+?規定(?:\([^()]*\))?)(?:について)?は、?([^。]+?)から/g;

function clausesOf(bill: Law): Clause[] {
  const own = bill.lines.filter((line) => !line.isForeign && bodyOf(line.holder).kind === "supplement");
  const line = own.findLast(({ scan, wordsStart }) =>
    /^この.*から、?(?:これを)?施行/.test(scan.folded.slice(wordsStart).trim()),
  );
  if (!line) return [];
  const words = plain(line.scan.folded.slice(line.wordsStart));
  const items = own.filter(
    (one) => enclosing(one.holder, "item") && pathOf(one.holder).some((holder) => holder === line.holder),
  );
  const exceptions = Array.from(words.matchAll(EXCEPTION), ([, subject = "", when = ""]) => ({
    subject,
    when,
    line,
  }));
  const listed = items.map((item) => {
    const [subject = "", ...when] = item.scan.folded.slice(item.wordsStart).trim().split(/ +/);
    return { subject, when: when.join(""), line: item };
  });
  const isUnread = words.includes("ただし") && exceptions.length + listed.length === 0;
  return [
    { subject: "", when: isUnread ? "" : (WHOLE.exec(words)?.[1] ?? ""), line },
    ...(listed.length > 0 ? listed : exceptions),
  ];
}

/** A day as 2026-04-01, in which form days compare as strings. Undefined if an order or an event is to fix it. */
function dayOf(when: string, earlier: string | undefined): string | undefined {
  if (when === "公布の日") return "";
  const words = when.replace(/\(.*\)$/, "").replace(/^同年/, `${earlier?.slice(0, 4) ?? ""}年`);
  const [date] = datesIn(words);
  if (!date?.year || date.start > 0 || date.end < words.length) return undefined;
  return [date.year, date.month, date.day].map((part) => String(part).padStart(2, "0")).join("-");
}

/** Undefined unless all that is named are whole articles, paragraphs of a supplement, or appendices. */
function subjectsOf(words: string): Subject[] | undefined {
  const groups = [...words.matchAll(/(?:、|及び|並びに)*(.+?)の(改正)?規定/g)];
  const subjects: Subject[] = [];
  const faults = Declined.catch({ from: 0, to: 0 }, () => {
    for (const [, named = "", isOfLaw] of groups) {
      const cursor = new Cursor(named, (range) => range);
      for (const place of new PlaceReader(cursor).list())
        subjects.push({ of: isOfLaw ? "law" : "bill", place });
      cursor.expect(/$/y);
    }
  });
  const areWhole = subjects.every(
    ({ place }) => place.path.length < 2 && !place.portion && !place.row && !place.unsupported,
  );
  return faults.length === 0 && areWhole && words.endsWith("規定") ? subjects : undefined;
}

function covers(
  { root, path: [first], through }: Place,
  { root: other, path: [part] }: Pick<Place, "root" | "path">,
): boolean {
  if (root !== other || !first) return root === other;
  const last = through?.[0] ?? first;
  return (
    part?.level === first.level &&
    plain(part.name ?? "").slice(0, 2) === plain(first.name ?? "").slice(0, 2) &&
    compareOrdinals(first.number, part.number) <= 0 &&
    compareOrdinals(part.number, last.number) <= 0
  );
}

/** For each thing that an instruction acts on, whether one of the subjects names it. */
function namedBy(
  subjects: readonly Subject[],
  instruction: Instruction,
  bill: Law,
  opening: Range | undefined,
): boolean[] {
  const { holder } = bill.lineAt(opening?.from ?? 0);
  const root = bodyOf(holder).kind === "supplement" ? "supplement" : "main";
  const part = { root, path: citedPathOf(holder).map(({ level, number }) => ({ level, number })) } as const;
  return instruction.operations
    .flatMap(placesOf)
    .map((changed) => subjects.some(({ of, place }) => covers(place, of === "bill" ? part : changed)));
}

/**
 * The amendments with only those instructions that are in force on a day such as 2026-04-01, as the bill's
 * supplement has it. Each clause that leaves this open is a fault.
 */
export function inForceOn(
  day: string,
  bill: Law,
  amendments: readonly Amendment[],
): { amendments: Amendment[]; faults: Fault[] } {
  let earlier: string | undefined;
  const [whole, ...others] = clausesOf(bill).map(({ subject, when, line }) => {
    const since = dayOf(when, earlier);
    earlier = since || earlier;
    return { line, subjects: subjectsOf(subject), isInForce: since === undefined ? undefined : since <= day };
  });
  const exceptions = others.filter(
    ({ isInForce }) => isInForce === undefined || isInForce !== whole?.isInForce,
  );
  const open = new Set<Range>(exceptions.filter(({ subjects }) => !subjects).map(({ line }) => line));
  const isInForce = (instruction: Instruction, opening: Range | undefined) => {
    const named = exceptions.map(({ subjects = [] }) => namedBy(subjects, instruction, bill, opening));
    const index = named.findIndex((all) => all.includes(true));
    const clause = exceptions[index] ?? whole;
    if (clause?.isInForce === undefined || named[index]?.includes(false))
      open.add(clause?.line ?? (bill.lines.at(-1) as Line));
    return clause?.isInForce;
  };
  return {
    amendments: amendments.map((one) => ({
      ...one,
      instructions: one.instructions.filter((instruction) => isInForce(instruction, one.opening)),
    })),
    faults: [...open].map(({ from, to }) => ({ cause: "noDay", at: { from, to } })),
  };
}
