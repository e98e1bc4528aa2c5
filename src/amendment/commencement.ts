import { bodyOf, citedPathOf, enclosing, type Law, type Line, pathOf } from "../law/index.ts";
import { unspaced } from "../text/folded.ts";
import { Cursor } from "./cursor.ts";
import { type Day, dayOfPromulgation, readDay } from "./days.ts";
import { Declined, type Fault } from "./fault.ts";
import { parseInstruction } from "./grammar.ts";
import { type Operation, placesOf } from "./operation.ts";
import type { Amendment } from "./parse.ts";
import { covers, isSamePlace, type Place } from "./place.ts";
import { PlaceReader } from "./read-places.ts";

/** What a bill's supplement says of one day of entry into force (施行期日). */
interface Clause {
  /** 第二条の規定, 別表の改正規定. Empty for the bill as a whole, or for all that no other clause names. */
  readonly subject: string;
  /** 公布の日, 令和八年四月一日. Undefined if the sentence could not be read whole. */
  readonly when: string | undefined;
  readonly line: Line;
  /** Set if on that day the changes only begin to apply (適用), or on the next they cease (失効). */
  readonly effect?: "applies" | "lapses";
}

const ENTERS_FORCE =
  /(?:から|より)、?(?:これを|それぞれ)?(?:施行|実施)(?:(?:する(?:ものとする)?|します)?[。.]?$|(?:するものと)?し、)/;
const SAYS_ENTRY =
  /施行(?:する(?:ものとする)?。?$|し、|しない)|施行期日は|日(?:から|より)、?(?:これを)?施行(?!日)/;
/** How a sentence ends that says which cases the new text governs (適用, 経過措置), and so changes no text. */
const ONLY_GOVERNS =
  /(?:適用(?:する|しない)|従前の例による|効力を有する|ことができる|とみなす)(?:ものとする)?[。.]?$/;
const APPLIES = /(?:から|より)、?(?:これを|それぞれ)?適用(?:する(?:ものとする)?[。.]?$|し、.*)/;
const LAPSES = /(?:限り|をも[っつ]て|に)、?(?:その)?(?:効力を失う|失効する)(?:ものとする)?[。.]?$/;
/** A subject that is the bill's own changes, and not the provisions that they leave behind. */
const NAMES_CHANGES = /^(?!.*改正[前後]の)(?:.*改正規定|第[^条]{1,6}条(?:中|の規定))/;
const MAY_SAY_ENTRY = /改正規定|日(?:から|より)、?(?:実施|効力を生)/;
const PROVISO = /^(?:ただし|但し)/;
const OPENING = /^(?:ただし|但し|なお)?、?(?:この[^、はの中]{1,4}(?:中|のうち)、?)?/;
const NOTWITHSTANDING = /[前第][^、の]{0,3}[項条](?:本文)?の規定にかかわらず、?/;
const CLAUSE =
  /(?:(この[^、はの]{1,4}|.+?規定(?:\([^()]*\))?)(?:について)?は、?)?(.+?)から(?:、|$|(?=第|別|[附付]則|その他))/gy;
const THE_REST =
  /^(?:この[^、はの]{1,4}|その他の(?:改正)?規定|前.{1,2}に掲げる(?:改正)?規定以外の(?:改正)?規定)$/;
const BY_ITEMS = /当該各?号に(?:定める|掲げる)日$/;

const wordsAfterLabel = ({ scan, wordsStart }: Line) => scan.folded.slice(wordsStart).trim();

/** The clauses of one sentence, or of the `items` that it leads into. */
function readSentence(sentence: string, line: Line, items: readonly Line[]): Clause[] {
  const parts = sentence.replace(NOTWITHSTANDING, "").replace(OPENING, "").split(ENTERS_FORCE);
  const rest = parts.pop();
  const said = rest && !ONLY_GOVERNS.test(rest) ? "" : parts.join("から、");
  const clauses = [...`${said}から`.matchAll(CLAUSE)].flatMap(([, subject = "", when = ""]) => {
    if (!BY_ITEMS.test(when)) return [{ subject, when, line }];
    return items.map((item) => {
      const [, subject = "", when] = /^(.*規定(?: ?\([^()]*\))?) +(.+)$/.exec(wordsAfterLabel(item)) ?? [];
      return { subject: unspaced(subject), when: when && unspaced(when), line: item };
    });
  });
  return clauses.length > 0 ? clauses : [{ subject: "", when: undefined, line }];
}

/** True also of what only may, such as any proviso to such a sentence: it is then declined, and not passed over. */
function putsIntoForce(sentence: string, previous = ""): boolean {
  if (SAYS_ENTRY.test(sentence)) return true;
  if (LAPSES.test(sentence)) return false;
  const isException = PROVISO.test(sentence) && SAYS_ENTRY.test(previous);
  return (isException || MAY_SAY_ENTRY.test(sentence)) && !ONLY_GOVERNS.test(sentence);
}

/** The clauses of a sentence by which changes apply from a day, or lapse with one. */
function readLimits(sentence: string, line: Line, items: readonly Line[]): Clause[] {
  const rest = sentence.split(ENTERS_FORCE).at(-1) ?? "";
  const effect = APPLIES.test(rest) ? "applies" : LAPSES.test(rest) ? "lapses" : undefined;
  if (!effect) return [];
  const asEntry = rest.replace(effect === "applies" ? APPLIES : LAPSES, "から施行する。");
  return readSentence(asEntry, line, items).flatMap((clause): Clause[] => {
    // A subject that is only some of a change, such as …改正規定中位置に係る部分, was taken for part of the day.
    const [, subject = clause.subject, when = clause.when] =
      /^(.*改正規定.*)は、?(.+)$/.exec(clause.when ?? "") ?? [];
    const isOwn = NAMES_CHANGES.test(subject) || (effect === "lapses" && THE_REST.test(subject));
    // 令和8年度分の使用料から names the cases that are governed, and no day.
    const isDay = /日(?:\(.*\))?$/.test(when ?? "");
    return isOwn && isDay ? [{ ...clause, subject, when, effect }] : [];
  });
}

/** Every clause of the bill's own supplement that gives a day to its changes, however it is laid out. */
function readClauses(bill: Law): Clause[] {
  const own = bill.lines.filter(
    (line) => line.role !== "blank" && !line.isForeign && bodyOf(line.holder).kind === "supplement",
  );
  return own.flatMap((line, i) => {
    if (line.continues || !/^(?:text|caption)$/.test(line.role)) return [];
    // An item is read with the sentence that leads into it.
    const isItem = enclosing(line.holder, "item") !== undefined;
    const end = own.findIndex((one, j) => j > i && !one.continues);
    const words = unspaced(
      own
        .slice(i, end < 0 ? undefined : end)
        .map(wordsAfterLabel)
        .join(""),
    );
    const items = own.filter(
      (one) => one.label && enclosing(one.holder, "item") && pathOf(one.holder).at(-2) === line.holder,
    );
    return words.split(/(?<=。|る\.)(?![)」])/).flatMap((sentence, j, all) => {
      const isEntry = isItem ? SAYS_ENTRY.test(sentence) : putsIntoForce(sentence, all[j - 1]);
      return [...(isEntry ? readSentence(sentence, line, items) : []), ...readLimits(sentence, line, items)];
    });
  });
}

/** Something that a clause gives a day to. */
interface Subject {
  /** The article of the bill that it is, or stands in. */
  readonly part: Place | undefined;
  /** Set if it is only a change (改正規定) of the law. `replace` stands for every change within a place. */
  readonly change: Operation | undefined;
}

function readPlaces(words: string): Place[] {
  const cursor = new Cursor(words, (range) => range);
  const places = new PlaceReader(cursor).list();
  cursor.expect(/$/y);
  return places;
}

/** The name of a change, such as 第二条の次に一条を加える改正規定, as the clause of an instruction that it stands for. */
const asClause = (name: string) =>
  name
    .replace(/の改正規定$|を改める改正規定$/, "を次のように改め")
    .replace(/を改め、/g, "を次のように改め、")
    .replace(/(に|として)(?=[^、に]+を(?:加え|付[しす]))(?!.{1,8}として)/g, "$1次の")
    .replace(/る改正規定$/, "");

/** Declines unless every word is understood. `hasParts` is true of a bill that amends in articles of its own. */
function readSubjects(words: string, hasParts: boolean): Subject[] {
  const subjects: Subject[] = [];
  // The changes of one part are read as one instruction, since a later one may say 同条.
  const runs: { part: Place | undefined; clauses: string[] }[] = [];
  for (const name of words.split(/(?<=規定)(?:、?及び|、?並びに|、)/)) {
    const [prefix = "", part] =
      (hasParts &&
        /^(第[^中]{1,6}条)(?:中|のうち)、?(?!第[^条]{1,4}[項号])(?:[^第]*?(?:条例|規[則程]|法律?|令))?/.exec(
          name,
        )) ||
      [];
    if (name.endsWith("改正規定")) {
      if (part || runs.length === 0) runs.push({ part: part ? readPlaces(part)[0] : undefined, clauses: [] });
      runs.at(-1)?.clauses.push(asClause(name.slice(prefix.length)));
    } else if (name.endsWith("の規定")) {
      // In a supplement, 次項 and 次条 are the supplement's own.
      const named = name.replace(/次[条項]/g, "附則第2項");
      subjects.push(...readPlaces(named).map((place) => ({ part: place, change: undefined })));
    } else throw new Declined("noDay");
  }
  for (const { part, clauses } of runs) {
    const { operations } = parseInstruction(clauses.join("、"), (range) => range, []);
    if (operations.length === 0) throw new Declined("noDay");
    subjects.push(...operations.flatMap(onePlaceEach).map((change) => ({ part, change })));
  }
  return subjects;
}

const onePlaceEach = (operation: Operation): Operation[] =>
  "places" in operation ? operation.places.map((place) => ({ ...operation, places: [place] })) : [operation];

/** Whether the name of a change means an operation. Undefined if it means only some of it, or may mean it. */
function names(change: Operation, operation: Operation): boolean | undefined {
  const [named, place] = [placesOf(change)[0], placesOf(operation)[0]] as [Place, Place];
  if (named.unsupported) return undefined;
  const sideOf = (one: Operation) => (one.kind === "insert" ? one.side : undefined);
  if (change.kind !== "replace")
    return (
      change.kind === operation.kind &&
      sideOf(change) === sideOf(operation) &&
      covers(named, place) &&
      covers(place, named)
    );
  const isItself = isSamePlace(named, place);
  if (operation.kind === "insert" && (operation.side === "into" ? !covers(named, place) : isItself))
    return false;
  if (covers(named, place)) return isItself && operation.kind === "move" ? undefined : true;
  return operation.kind !== "insert" && covers(place, named) ? undefined : false;
}

/** Stands for an amendment by table, which enters into force as one. A day for only some of it is declined. */
const ALL_OF_TABLE: Operation = { kind: "replace", places: [{ body: "main", path: [] }], lines: [] };

/** The article or paragraph of the bill in which an amendment stands. */
function partOfBill(bill: Law, { opening }: Amendment): Place {
  const { holder } = bill.lineAt(opening?.from ?? 0);
  const path = citedPathOf(holder).map(({ level, number }) => ({ level, number }));
  return { body: bodyOf(holder).kind === "supplement" ? "supplement" : "main", path };
}

/** A clause with what it says of one day. `isInForce` is undefined if that cannot be told. */
interface DatedClause extends Clause {
  readonly isGeneral: boolean;
  readonly isInForce: boolean | undefined;
}

/**
 * Dates each clause. A change that is in force but does not yet apply, or has lapsed, may or may not be printed in the
 * law, so such a clause is kept as one that cannot be told. On other days it changes nothing, and is dropped.
 */
function dateClauses(day: Day, bill: Law, hasParts: boolean): DatedClause[] {
  const promulgation = dayOfPromulgation(bill);
  let previous: Day | undefined;
  const all = readClauses(bill).map((clause) => {
    const { subject, when, effect } = clause;
    const since = when && readDay(when, promulgation, previous);
    previous = since || previous;
    const isInForce = since === undefined ? undefined : effect === "lapses" ? day <= since : since <= day;
    return { ...clause, isGeneral: subject === "" || THE_REST.test(subject), isInForce };
  });
  const entries = all.filter(({ effect }) => !effect);
  const isOpen = ({ effect, subject, isInForce }: DatedClause) => {
    if (effect === "lapses") return isInForce !== true;
    // Unless the bill has articles of its own, 第2条の規定 is a provision of the law.
    if (!effect || day < promulgation || (!hasParts && !subject.includes("改正規定"))) return false;
    return entries.some((entry) => entry.isInForce !== isInForce);
  };
  return [...entries, ...all.filter(isOpen).map((clause) => ({ ...clause, isInForce: undefined }))];
}

/**
 * The amendments with only those changes that are in force on a day, as the bill's supplement has it. Each clause
 * that leaves this open is a fault.
 */
export function inForceOn(
  day: Day,
  bill: Law,
  amendments: readonly Amendment[],
): { amendments: Amendment[]; faults: Fault[] } {
  const parts = amendments.map((amendment) => partOfBill(bill, amendment));
  const hasParts = parts.some(({ body, path }) => body === "main" && path.length > 0);
  const clauses = dateClauses(day, bill, hasParts);
  const open = new Set(clauses.flatMap(({ when, line }) => (when === undefined ? line : [])));
  const [general, ...rivals] = clauses.filter(({ isGeneral }) => isGeneral);
  for (const { line } of rivals) open.add(line);
  // What a clause names does not matter on a day when it gives the same answer as the general one.
  const exceptions = clauses
    .filter(
      ({ isGeneral, isInForce }) =>
        !isGeneral && (isInForce === undefined || isInForce !== general?.isInForce),
    )
    .map((clause) => {
      const subjects: Subject[] = [];
      if (
        Declined.catch(clause.line, () => subjects.push(...readSubjects(clause.subject, hasParts))).length > 0
      )
        open.add(clause.line);
      return { ...clause, subjects };
    });
  const used = new Set<Subject>();
  const isInForce = (operation: Operation, part: Place) => {
    const naming = exceptions.filter(({ subjects, line }) => {
      const verdicts = subjects.map((subject) => {
        const { part: named = part, change } = subject;
        const verdict = covers(named, part) && (!change || names(change, operation));
        if (verdict) used.add(subject);
        return verdict;
      });
      if (!verdicts.includes(true) && verdicts.includes(undefined)) open.add(line);
      return verdicts.includes(true);
    });
    const [clause = general] = naming;
    if (clause?.isInForce === undefined || naming.some((other) => other.isInForce !== clause.isInForce))
      open.add((clause ?? clauses[0])?.line ?? (bill.lines.at(-1) as Line));
    return clause?.isInForce;
  };
  const kept = amendments.map((amendment, i) => ({
    ...amendment,
    instructions: amendment.instructions.flatMap((instruction) => {
      if (instruction.table) return isInForce(ALL_OF_TABLE, parts[i] as Place) ? [instruction] : [];
      const all = instruction.operations.flatMap(onePlaceEach);
      const operations = all.filter((operation) => isInForce(operation, parts[i] as Place));
      if (operations.length === all.length) return [instruction];
      // A run of provisions that is rewritten as one cannot be rewritten in part.
      const isCut = instruction.operations.some((one) => one.kind === "replace" && one.places.length > 1);
      if (isCut && operations.length > 0) open.add(exceptions[0]?.line ?? bill.lineAt(instruction.from));
      return operations.length > 0 ? [{ ...instruction, operations }] : [];
    }),
  }));
  // A name that fits nothing here has been misread, unless it is of another part of the bill.
  const isElsewhere = ({ part }: Subject) =>
    part !== undefined && (hasParts || part.body === "supplement") && !parts.some((one) => covers(part, one));
  for (const { subjects, line } of exceptions)
    if (subjects.some((subject) => !used.has(subject) && !isElsewhere(subject))) open.add(line);
  return {
    amendments: kept,
    faults: [...open].map(({ from, to }) => ({ cause: "noDay", at: { from, to } })),
  };
}
