import { sumBy } from "es-toolkit/math";
import { printAddress, type Scheme } from "../law/index.ts";
import { unspaced } from "../text/folded.ts";
import { diffStretches, type Stretch } from "../text/match.ts";
import { DIGIT, NUMERAL } from "../text/numerals.ts";
import {
  comparableLine,
  comparableText,
  isKept,
  isRenumbered,
  type Kept,
  type UnitChange,
} from "./changes.ts";
import { parseInstruction } from "./grammar.ts";
import { quotableIn } from "./locate.ts";
import { isCaptionedTable, nameOfColumn, partAt, partInTable } from "./locate-in-table.ts";
import { placesOf } from "./operation.ts";
import { linesOf, spanOf, splitLines, type TracedPassage } from "./passage.ts";
import type { Place } from "./place.ts";
import { printNewLine, printUnits } from "./print-units.ts";
import { linesQuoted } from "./quoted-rows.ts";
import { Quoter } from "./quoter.ts";
import { type Inside, inOrder, NOTHING, reorder } from "./reorder.ts";
import { extraSentence, sentenceChange } from "./sentence-change.ts";
import { descendantsOf, type Unit } from "./unit.ts";
import { wordEdits } from "./words.ts";

/** The same change in many rows is said once for the whole table, if there are no more than this many such. */
const MOST_SHARED_CHANGES = 3;

/** Past these, lines are not quoted, and what holds them is given whole. */
const MOST_CHANGED_LINES = 400;
const MOST_QUOTED_SHARE = 0.7;

/** Within a 部, a longer first cell is no name that a drafter would cite. Nor is an amount anywhere. */
const LONGEST_INNER_NAME = 20;
const IS_AMOUNT = new RegExp(`^${DIGIT}.*円$|^${NUMERAL}[^円]{0,8}円$`);

const wordsIn = (passages: readonly TracedPassage[]) =>
  passages.filter(({ role }) => role !== "note" && role !== "label");

const isChanged = (change: UnitChange) => !change.isSame || isRenumbered(change);

/** True if two runs of passages differ in nothing but their words. */
const isSameShape = (olds: readonly TracedPassage[], news: readonly TracedPassage[]) =>
  olds.length === news.length && olds.every((old, i) => old.cell?.column === news[i]?.cell?.column);

function onlyAddsSentence(shorter: Unit, longer: Unit): boolean {
  const extra = extraSentence(longer, shorter);
  return extra !== undefined && extra.passage.text.slice(0, extra.from) === shorter.wording[0]?.text;
}

/** The words of `olds` become those of `news`, where quotations are looked for in all of `scope`. */
function reword(
  olds: readonly TracedPassage[],
  news: readonly TracedPassage[],
  scope: readonly TracedPassage[],
  narrowed: Partial<Place> = {},
): Inside | undefined {
  if (!isSameShape(olds, news)) return undefined;
  const quoter = new Quoter();
  for (const [i, passage] of olds.entries()) quoter.expect(passage, news[i]?.text ?? "");
  const substitutions = quoter.quote(olds.map(spanOf), scope.map(spanOf));
  if (!substitutions?.length) return substitutions && NOTHING;
  return (place) => [{ kind: "reword", places: [{ ...place, ...narrowed }], substitutions }];
}

/** An appendix that gains or loses its （第2条関係） has its whole heading quoted. */
function quoteHeading(before: Unit, after: Unit): Inside | undefined {
  const [[words, more] = [], [replacement, other] = []] = [before, after].map(({ passages }) =>
    linesOf(passages),
  );
  if (!words || !replacement || more || other || before.label?.text !== after.label?.text) return undefined;
  return (place) => [{ kind: "reword", places: [place], substitutions: [{ words, replacement }] }];
}

/** True if an instruction can name a unit so that it is read back as that one. */
function canBeNamed(unit: Unit, scheme: Scheme): boolean {
  const part = partInTable(unit);
  if (!part || IS_AMOUNT.test(part.name ?? "") || !unit.parent || partAt(unit.parent, part) !== unit)
    return false;
  const path = [{ level: "appendix", number: [], name: "別表" } as const, part];
  const { operations } = parseInstruction(
    `${printAddress({ body: "main", path }, scheme)}を削る。`,
    (range) => range,
    [],
  );
  const [place, other] = operations.flatMap(placesOf);
  const read =
    place?.path.length === 2 && !other && !place.column && !place.unsupported ? place.path[1] : undefined;
  return read !== undefined && unspaced(read.name ?? "") === unspaced(part.name ?? "");
}

/** True of the only table in what holds it, under a caption with no label. It is cited as its holder is. */
const goesUnnamed = (unit: Unit) =>
  isCaptionedTable(unit) &&
  !unit.label &&
  unit.siblings.every((other) => other === unit || !descendantsOf(other).some(({ kind }) => kind === "row"));

/** The units that change, and those that new ones are put beside. What is put at the end needs no name. */
function unitsToName(changes: readonly UnitChange[]): Unit[] {
  const lastOld = changes.findLastIndex(({ before }) => before);
  return changes.flatMap((change, i) => {
    if (change.before) return isChanged(change) ? change.before : [];
    const anchor = changes[i - 1] ?? changes.find(({ before }) => before);
    return i < lastOld ? (anchor?.before ?? []) : [];
  });
}

/** Works out the changes in the tables and notes of one appendix or provision. */
export class TableComparer {
  readonly #scheme: Scheme;

  constructor(scheme: Scheme) {
    this.#scheme = scheme;
  }

  /** The changes of an appendix, whose heading is quoted as a part of its table. Undefined if it is better given whole. */
  ofAppendix({ before, after, table }: Kept): Inside | undefined {
    const [olds, news] = [wordsIn(before.passages), wordsIn(after.passages)];
    const scope = quotableIn(before);
    const heading = reword(olds, news, scope) ?? quoteHeading(before, after);
    if (!table || table.isSame) return heading;
    const together = heading === NOTHING ? undefined : this.#byWords(before, after, scope);
    const inTable = together || !heading || !isKept(table) ? undefined : this.#changes(table, scope);
    return together ?? (heading && inTable && inOrder([heading, inTable]));
  }

  /** Undefined if the provision is better given whole. */
  ofProvision(table: UnitChange | undefined): Inside | undefined {
    if (!table || table.isSame) return NOTHING;
    const part = { level: "table", number: [] } as const;
    const inside = isKept(table) ? this.#changes(table) : undefined;
    if (!inside && (table.before?.holdsLists || table.after?.holdsLists)) return undefined;
    const lines = table.after ? printUnits([table.after]) : [];
    return (holder) => {
      const place = { ...holder, path: [...holder.path, part] };
      if (inside) return inside(table.before?.holdsLists ? holder : place);
      if (!table.before) return [{ kind: "insert", place: holder, side: "into", as: part, lines }];
      return [
        table.after ? { kind: "replace", places: [place], lines } : { kind: "remove", places: [place] },
      ];
    };
  }

  #changes(change: Kept, scope: readonly TracedPassage[] = quotableIn(change.before)): Inside | undefined {
    const { before, after, children } = change;
    if (change.isSame) return NOTHING;
    const changed = children.filter(isChanged);
    const lacksNames =
      before.kind === "row" &&
      changed.some((one) => (one.before?.passages[0]?.text.length ?? 0) > LONGEST_INNER_NAME);
    const isShared = changed.length > 1 && this.#sharesChanges(change, changed.length);
    const shared = lacksNames || isShared ? this.#byWords(before, after, scope) : undefined;
    if (shared) return shared;
    if (before.children.length === 0 || after.children.length === 0) {
      if (before.kind === "row" || before.children.length === after.children.length)
        return this.#own(change, scope);
    }
    const width = (unit: Unit) => unit.children.find(({ kind }) => kind === "row")?.frame?.columns;
    if (width(before) && width(after) && width(before) !== width(after)) return this.#withoutColumn(change);
    return (
      this.#byParts(change, scope) ??
      this.#byWords(before, after, scope) ??
      this.#byQuotedLines(change, scope)
    );
  }

  #sharesChanges({ before, after, children }: Kept, changed: number): boolean {
    if (!children.every((child) => isKept(child) && !isRenumbered(child))) return false;
    const [olds, news] = [wordsIn(before.allPassages), wordsIn(after.allPassages)];
    const distinct = new Set<string>();
    for (const [i, { text }] of olds.entries()) {
      for (const { from, to, insert } of wordEdits(text, news[i]?.text ?? ""))
        distinct.add(`${text.slice(from, to)}\n${insert}`);
      if (distinct.size > MOST_SHARED_CHANGES) return false;
    }
    return distinct.size < changed;
  }

  #byWords(before: Unit, after: Unit, scope: readonly TracedPassage[]): Inside | undefined {
    const labels = (unit: Unit) =>
      unit.allPassages
        .flatMap((one) => (one.role === "label" && one !== unit.label ? one.unspaced : []))
        .join();
    const lengths = (unit: Unit) =>
      splitLines(unit.allPassages)
        .map(({ length }) => length)
        .join();
    const isAlike = labels(before) === labels(after) && lengths(before) === lengths(after);
    return isAlike ? reword(wordsIn(before.allPassages), wordsIn(after.allPassages), scope) : undefined;
  }

  /** A unit's own words. Where they recur within it, a cell is named by its column, and a note's as leading into its items. */
  #own({ before, after }: Kept, scope: readonly TracedPassage[]): Inside | undefined {
    const [olds, news] = [wordsIn(before.passages), wordsIn(after.passages)];
    const isRow = before.kind === "row";
    if (!isSameShape(olds, news) || !before.label !== !after.label) return undefined;
    if (isRow && (before.children.length === 0) !== (after.children.length === 0)) return undefined;
    if (!isRow && (onlyAddsSentence(before, after) || onlyAddsSentence(after, before)))
      return sentenceChange(before, after);
    const whole = reword(olds, news, scope);
    if (whole || !isRow) return whole ?? reword(olds, news, olds, { portion: "leadIn" });
    const parts = [...new Set(olds.map(({ cell }) => cell?.column ?? 0))].map((index) => {
      const within = (passages: readonly TracedPassage[]) =>
        passages.filter(({ cell }) => cell?.column === index);
      if (comparableText(within(olds)) === comparableText(within(news))) return NOTHING;
      const column = nameOfColumn(before, index, this.#scheme);
      return column ? reword(within(olds), within(news), within(scope), { column }) : undefined;
    });
    return parts.every((part) => part !== undefined) ? inOrder(parts) : undefined;
  }

  /** Row by row and note by note, if each that comes into it has a name of its own. */
  #byParts(change: Kept, scope: readonly TracedPassage[]): Inside | undefined {
    const own = this.#own(change, scope);
    const last = change.children.filter(({ before, after }) => (before ?? after)?.kind === "notes").slice(-1);
    const notes = last.find(({ before, after }) =>
      [before, after].every((unit) => !unit || unit === unit.siblings.findLast(({ isRemark }) => !isRemark)),
    );
    const list = change.children.filter((one) => one !== notes);
    // A new name only holds once its sentence has ended, which new rows make it do.
    const isRenamed = own !== NOTHING && !change.before.label && change.before.kind !== "notes";
    if (!own || (isRenamed && list.some((one) => !isKept(one)))) return undefined;
    const notesChange = notes ? this.#notes(notes) : NOTHING;
    const [only, other] = list.filter(isChanged);
    if (only && !other && isKept(only) && goesUnnamed(only.before)) {
      const inside = this.#changes(only, scope);
      return inside && inOrder([own, inside, notesChange]);
    }
    const keyOf = (unit: Unit | undefined) => (unit?.label ? undefined : unit?.passages[0]?.unspaced);
    const arriving = new Set(
      list.flatMap(({ before, after }) => (keyOf(before) === keyOf(after) ? [] : (keyOf(after) ?? []))),
    );
    if (
      !unitsToName(list).every((unit) => !arriving.has(keyOf(unit) ?? "\n") && canBeNamed(unit, this.#scheme))
    )
      return undefined;
    const kept = list.filter(isKept).flatMap((one) => {
      const inside = this.#changes(one);
      return inside ? [{ ...one, inside }] : [];
    });
    const [olds, news] = [
      list.flatMap(({ before }) => before ?? []),
      list.flatMap(({ after }) => after ?? []),
    ];
    const keepsNothing =
      olds.length > 0 && kept.every(({ before }) => before.passages[0]?.cell?.row.isHeading);
    if (keepsNothing && change.before.kind === "table" && !notes?.isSame && olds.length > kept.length)
      return undefined;
    return inOrder([own, (place) => reorder(place, olds, news, kept), notesChange]);
  }

  #notes(change: UnitChange): Inside {
    const { before, after } = change;
    const part = { level: "notes", number: [], name: before && partInTable(before)?.name } as const;
    // One note that gets a second also gets a number, so all are given anew.
    const inside =
      isKept(change) && change.before.label?.unspaced === change.after.label?.unspaced
        ? this.#changes(change)
        : undefined;
    const lines = after ? printUnits([after]) : [];
    return (table) => {
      const place = { ...table, path: [...table.path, part] };
      if (inside) return inside(place);
      if (!before) return [{ kind: "insert", place: table, side: "into", as: part, lines }];
      return [after ? { kind: "replace", places: [place], lines } : { kind: "remove", places: [place] }];
    };
  }

  #withoutColumn({ before, after }: Kept): Inside | undefined {
    const row = before.children.find(({ kind }) => kind === "row");
    const wanted = comparableText(after.allPassages);
    const lines = splitLines(before.allPassages);
    const without = (column: number) =>
      lines
        .map((line) =>
          line[0]?.cell
            ? comparableLine(line).split("\t").toSpliced(column, 1).join("\t").trimEnd()
            : comparableLine(line),
        )
        .join("\n");
    const index = Array.from({ length: row?.frame?.columns ?? 0 }).findIndex((_, i) => without(i) === wanted);
    const column = row && index >= 0 ? nameOfColumn(row, index, this.#scheme) : undefined;
    return column ? (place) => [{ kind: "remove", places: [{ ...place, column }] }] : undefined;
  }

  /** Quotes the lines that change, with as many around them as it takes to be found only there. */
  #byQuotedLines(change: Kept, scope: readonly TracedPassage[]): Inside | undefined {
    const { before, after } = change;
    const own = before.kind === "row" ? undefined : this.#own(change, scope);
    if (comparableText(before.passages) !== comparableText(after.passages) && !own) return undefined;
    const [olds = [], news = []] = [before, after].map(({ children }) =>
      splitLines(children.flatMap((child) => child.allPassages)),
    );
    const all = splitLines(before.allPassages);
    const stretches = diffStretches(olds.map(comparableLine), news.map(comparableLine), MOST_CHANGED_LINES);
    const print = (lines: readonly TracedPassage[][]) => lines.map(printNewLine).join("\n");
    const blocks: Omit<Stretch, "isSame">[] = [];
    for (let { start, end, newStart, newEnd } of stretches?.filter(({ isSame }) => !isSame) ?? []) {
      const next = stretches?.find((one) => !one.isSame && one.start > start)?.start ?? olds.length;
      for (;;) {
        const last = blocks.at(-1);
        if (last && start < last.end) ({ start, newStart } = blocks.pop() as Stretch);
        const quoted = olds.slice(start, end);
        const isWhole =
          quoted.length > 0 &&
          comparableLine(quoted[0] ?? []) !== "" &&
          comparableLine(quoted.at(-1) ?? []) !== "";
        if (isWhole && linesQuoted(all, print(quoted)).length === 1) break;
        const goesDown =
          end < next && (start === 0 || (quoted.length > 0 && comparableLine(quoted.at(-1) ?? []) === ""));
        if (!goesDown && start === 0) return undefined;
        if (goesDown) [end, newEnd] = [end + 1, newEnd + 1];
        else [start, newStart] = [start - 1, newStart - 1];
      }
      blocks.push({ start, end, newStart, newEnd });
    }
    const quotedCount = sumBy(blocks, ({ start, end }) => end - start);
    if (blocks.length === 0 || quotedCount > olds.length * MOST_QUOTED_SHARE) return undefined;
    const asBlock = (lines: readonly TracedPassage[][]) => (lines.length > 0 ? `\n${print(lines)}\n` : "");
    const substitutions = blocks.map(({ start, end, newStart, newEnd }) => ({
      words: asBlock(olds.slice(start, end)),
      replacement: asBlock(news.slice(newStart, newEnd)),
    }));
    return inOrder([own ?? NOTHING, (place) => [{ kind: "reword", places: [place], substitutions }]]);
  }
}
