import {
  type AddressPart,
  compareOrdinals,
  follows,
  isTablePart,
  labelsOf,
  type Ordinal,
  type Part,
  type Portion,
  rankOf,
} from "../law/index.ts";
import { parseBrackets } from "../text/brackets.ts";
import { unspaced } from "../text/folded.ts";
import { rangeAt } from "../text/range.ts";
import { itemsInCells } from "./cell-items.ts";
import { Declined } from "./fault.ts";
import { columnAt, partAt, partsAt } from "./locate-in-table.ts";
import { type Span, spanOf, type TracedPassage, textOfSpan } from "./passage.ts";
import { isTable, type Place, type Written } from "./place.ts";
import { passagesOfSheet, splitSheet } from "./sheets.ts";
import { descendantsOf, outermostUnit, type Unit } from "./unit.ts";

/**
 * The only paragraph of an article or supplement, which instructions name by its holder; otherwise the unit
 * itself.
 */
export function soleParagraphOrSelf(unit: Unit): Unit {
  const [first, second] = unit.children;
  return first?.kind === "paragraph" && !second ? first : unit;
}

/** Names are compared in one form, in which 別記様式第1号 is 様式第1号. */
const comparableName = (text = "") => splitSheet(text).form.replace(/^別記(?=様式|第)/, "");

export function isAt(unit: Unit, { level, number, name }: AddressPart): boolean {
  if (unit.kind !== level && !(level === "subitem" && unit.kind === "item")) return false;
  if (level !== "subitem" && level !== "appendix") return unit.holds(number);
  const { sheet } = splitSheet(name);
  return comparableName(unit.label?.text) === comparableName(name) && (!sheet || sheet === unit.sheet);
}

/** The table of a provision. One after a list of items is read as the last item's. */
function findTable(unit: Unit): Unit | undefined {
  const [table, other] = unit.table ? [unit.table] : unit.children.flatMap((child) => findTable(child) ?? []);
  return other ? undefined : table;
}

function childAt(holder: Unit, part: Part, place: Place): Unit | undefined {
  const isOwnTable = part.level === "table" && part.name === undefined;
  if (isOwnTable) return holder.isInTable ? holder : findTable(holder);
  const hasTable = holder.kind === "appendix" || isTablePart(part);
  const table = holder.isInTable ? holder : hasTable ? findTable(holder) : undefined;
  const found = table && partAt(table, part);
  if (table && !found && partsAt(table, part).length > 1) throw new Declined("whichPart", place);
  if (table && !found && !isTablePart(part) && table.kind === "row") throw new Declined("unsupported", place);
  if (table && !found && part.level === "row" && !table.allPassages.some(({ cell }) => cell))
    throw new Declined("noRows", place);
  return table || isTablePart(part) ? found : provisionAt(holder, part, place);
}

function provisionAt(holder: Unit, part: AddressPart, place: Place): Unit | undefined {
  const below = rankOf(part.level) > rankOf("paragraph") ? soleParagraphOrSelf(holder) : holder;
  const candidates =
    part.level === "appendix" ? holder.siblings : holder.isHeading ? holder.extent : below.children;
  const found = candidates.filter((unit) => isAt(unit, part));
  if (found.length > 1 && part.level === "appendix") throw new Declined("whichPart", place);
  // Sections are counted anew in each chapter, so one that is named alone may be any of several.
  return found.length === 1 ? found[0] : undefined;
}

function unitAt(law: Unit, place: Place, path: readonly Part[]): Unit {
  const body = law.children.find(({ kind }) => kind === place.body);
  const unit = path.reduce((holder, part) => holder && childAt(holder, part, place), body);
  if (unit) return unit;
  // In 別表第1の2級の項 and 別表2の表 the figure may belong to the appendix, or begin the name after it.
  const [appendix, next, ...rest] = path;
  const [, stem, figure] =
    (appendix?.level === "appendix" &&
      /^(.+(?=の)|別表(?=[\d０-９]))の?([^の]+)$/.exec(appendix.name ?? "")) ||
    [];
  const isBranched = body?.siblings.some((one) => appendix && !isTablePart(appendix) && isAt(one, appendix));
  if (!appendix || !figure || !(next?.name || next?.level === "table") || isBranched)
    throw new Declined("noProvision", place);
  const name = [figure, next.name ?? ""].join(next.number.length > 0 ? "の" : "");
  return unitAt(law, place, [{ ...appendix, name: stem }, { ...next, name }, ...rest]);
}

/** The units that a place names: one, or all of a range. */
export function unitsAt(law: Unit, place: Place): [Unit, ...Unit[]] {
  if (place.unsupported || place.inCell) throw new Declined("unsupported", place);
  const named = unitAt(law, place, place.path);
  // 附則の見出し is that of its only paragraph.
  const first =
    named.kind === "supplement" && place.portion === "caption" ? soleParagraphOrSelf(named) : named;
  if (place.within && !unitAt(law, place, place.within).extent.includes(outermostUnit(first)))
    throw new Declined("noProvision", place);
  if (place.headed && outermostUnit(first).caption?.unspaced !== unspaced(place.headed))
    throw new Declined("noProvision", place);
  if (!place.through) return [first];
  const { siblings } = first;
  const [start, end] = [siblings.indexOf(first), siblings.indexOf(unitAt(law, place, place.through))];
  if (end < start) throw new Declined("noProvision", place);
  return [first, ...siblings.slice(start + 1, end + 1).filter(({ kind }) => kind === first.kind)];
}

/** A place whose last steps lead into the cells of a row, with those steps as its `inCell`. */
function withItemInCell(law: Unit, place: Place): Place {
  const end = place.path.findLastIndex((part) => part.level === "row" || part.level === "subrow") + 1;
  const [path, inCell] = [place.path.slice(0, end), place.path.slice(end)];
  if (end === 0 || !inCell[0] || inCell.some(isTablePart) || place.column || place.portion || place.through)
    return place;
  return partAt(unitsAt(law, { ...place, path })[0], inCell[0]) ? place : { ...place, path, inCell };
}

/** The form and the passages of the sheet that a place names, unless that is a form of its own or none is named. */
export function sheetAt(law: Unit, place: Place): { form: Unit; passages: TracedPassage[] } | undefined {
  const [part, inner] = place.path;
  const { form: name, sheet } = splitSheet(part?.name);
  if (!sheet || part?.level !== "appendix" || inner || place.through || place.portion || place.column)
    return undefined;
  const sheets = law.children.filter((unit) => isAt(unit, { ...part, name }));
  if (sheets.length > 1) return undefined;
  const [form] = unitsAt(law, { ...place, path: [{ ...part, name }] });
  const passages = passagesOfSheet(form.table?.allPassages ?? [], sheet).filter(
    ({ role }) => role !== "note",
  );
  if (passages.length > 0) return { form, passages };
  if (form.sheet !== sheet) throw new Declined("noProvision", place);
  return undefined;
}

/** The text in which an instruction's quotations are looked for, and the units that have it. */
export function wordsAt(law: Unit, named: Place): { units: Unit[]; spans: Span[] } {
  const sheet = sheetAt(law, named);
  if (sheet) return { units: [sheet.form], spans: sheet.passages.filter(isQuotable).map(spanOf) };
  const { inCell, ...place } = withItemInCell(law, named);
  const units = unitsAt(law, place);
  const all = units.flatMap((unit) => spansAt(unit, place));
  const spans = inCell ? itemsInCells(all, inCell) : all;
  if (spans.length === 0) throw new Declined("noProvision", place);
  return { units, spans };
}

/** The units that some places name whole. 第三条から第五条まで　削除 cannot be changed in part. */
export function wholeUnitsAt(law: Unit, places: readonly Place[]): Unit[] {
  const ends = places.flatMap(({ path, through }) => [path.at(-1), through?.at(-1)]);
  const isNamed = (number: Unit["number"]) =>
    ends.some((end) => end && compareOrdinals(end.number, number) === 0);
  const units = places.flatMap((place) => {
    const named = unitsAt(law, place);
    const isCut = (unit: Unit) =>
      unit.isRun &&
      ((unit === named[0] && !isNamed(unit.number)) || (unit === named.at(-1) && !isNamed(unit.last)));
    if (named.some(isCut)) throw new Declined("unsupported", place);
    if (place.portion === "items") return named.flatMap((unit) => itemsOf(unit, place));
    return place.portion === "heading" ? named : named.flatMap((unit) => unit.extent);
  });
  return [...new Set(units)];
}

function itemsOf(unit: Unit, place: Place): Unit[] {
  const items = (unit.kind === "appendix" ? (unit.table ?? unit) : soleParagraphOrSelf(unit)).children.filter(
    ({ kind, label }) => kind === "item" || (kind === "entry" && label),
  );
  if (items.length === 0) throw new Declined("noProvision", place);
  return items;
}

/** Where the sentences of a line end, but for the last. A full stop in brackets or quotation marks ends none. */
export function stopsIn(text: string): number[] {
  const stops = [...text.matchAll(/。(?=\s*\S)/g)].map(({ index }) => index);
  if (stops.length === 0) return [];
  const { brackets, quotes } = parseBrackets(text);
  return stops.filter((at) => !rangeAt(brackets, at) && !rangeAt(quotes, at)).map((at) => at + 1);
}

/** The sentences of a provision's own words. */
export function sentencesOf(unit: Unit): Span[] {
  return unit.wording.flatMap((passage) => {
    const { text } = passage;
    const starts = [0, ...stopsIn(text)];
    return starts.map((from, i) => ({ passage, from, to: starts[i + 1] ?? text.length }));
  });
}

export const isProviso = (sentence: Span) => /^\s*(?:ただし|但し)/.test(textOfSpan(sentence));

export const leadsIntoItems = (sentence: Span) => /[次左][のに]/.test(textOfSpan(sentence));

const SENTENCES: Partial<Record<Portion, (all: readonly Span[]) => readonly Span[]>> = {
  mainClause: (all) => all.slice(0, Math.max(0, all.findIndex(isProviso))),
  proviso: (all) => all.filter(isProviso).slice(0, 1),
  firstSentence: (all) => (all.length > 1 ? all.slice(0, 1) : []),
  middleSentence: (all) => all.slice(1, -1),
  lastSentence: (all) => all.filter((one, i) => i > 0 && !isProviso(one)).slice(-1),
  leadIn: (all) => all,
};

export const namesSentences = ({ portion }: Place) => portion !== undefined && portion in SENTENCES;

const isQuotable = ({ role, cell }: TracedPassage) =>
  role !== "note" && (role !== "label" || cell !== undefined);

/** The text of an appendix or of a part of a table in which words are looked for. It includes （第三条関係）. */
export const quotableIn = (unit: Unit): TracedPassage[] => unit.allPassages.filter(isQuotable);

function spansOfTable(unit: Unit, place: Place): readonly Span[] {
  const { column = 0, end = 0, frame } = place.column ? columnAt(unit, place) : {};
  const isInColumn = ({ cell }: TracedPassage) =>
    !frame || (cell?.row.frame === frame && column <= cell.column && cell.column < end);
  const notes =
    place.portion === "butNotes" ? descendantsOf(unit).filter(({ kind }) => kind === "notes") : [];
  const skipped = new Set(notes.flatMap(quotableIn));
  return quotableIn(unit)
    .filter((one) => !skipped.has(one) && isInColumn(one))
    .map(spanOf);
}

function spansOfUnit(unit: Unit, place: Place): readonly Span[] {
  const { portion, path } = place;
  if (portion === "caption") return unit.caption ? [spanOf(unit.caption)] : [];
  if (portion === "label") return [];
  if (isTable(place) && (!portion || portion === "butNotes" || portion === "withCaption"))
    return spansOfTable(unit, place);
  if (portion === "heading") return unit.wording.map(spanOf);
  const pick = portion && SENTENCES[portion];
  if (pick) return pick(sentencesOf(soleParagraphOrSelf(unit)));
  const units = portion === "items" ? itemsOf(unit, place) : unit.extent;
  const hasCaptions = portion === "withCaption" || path.length === 0 || unit.isHeading;
  return units
    .flatMap((one) => one.allPassages)
    .filter(
      ({ role, cell }) => role === "words" || cell || role === "cell" || (hasCaptions && role === "caption"),
    )
    .map(spanOf);
}

/** The text that a place leaves out. A whole article is left out with its caption. */
export const exceptedAt = (law: Unit, { except = [] }: Place): Span[] =>
  except.flatMap((place) =>
    unitsAt(law, place).flatMap((unit) =>
      spansAt(unit, { ...place, portion: place.portion ?? "withCaption" }),
    ),
  );

/** The text that a place names within one of its units. Labels are no part of it, nor an article's caption. */
export function spansAt(unit: Unit, place: Place): readonly Span[] {
  const spans = spansOfUnit(unit, place);
  if (spans.length === 0) throw new Declined("noProvision", place);
  return spans;
}

/** The number that a named part has in the unit's own count: ハ is the third of イロハ, and the twenty-sixth of アイウ. */
export function numberAsCounted({ number, name }: Part, { counting }: Unit): Ordinal {
  return labelsOf(unspaced(name ?? "")).find(({ style }) => style === counting?.style)?.number ?? number;
}

/** True if two siblings are numbered in one count. Rows are counted in their table. */
function countsWith(unit: Unit, other: Unit): boolean {
  if (other.kind !== unit.kind || (other.sheet !== unit.sheet && other.holds(unit.number))) return false;
  if (unit.kind !== "appendix" && !unit.isInTable) return true;
  return (
    other.counting?.style === unit.counting?.style && (unit.kind !== "row" || other.frame === unit.frame)
  );
}

/** The others that share one count with some units. Sections are counted within their chapter. */
export function othersInSameCount(units: readonly Unit[]): Unit[] {
  const [unit] = units as [Unit];
  const own = new Set(units);
  const list = (unit.isHeading && unit.heading?.extent) || unit.siblings;
  return list.filter((other) => countsWith(unit, other) && !own.has(other));
}

/**
 * Takes out the `olds`, before the first of which `fresh` have been put. If others stand between them, as in
 * 第一条及び第三条を次のように改める, each new one goes where its old one stood.
 */
export function giveWay(olds: readonly Unit[], fresh: readonly Unit[], written: Written): void {
  const { siblings } = olds[0] as Unit;
  const [old, renamed] = [olds[0], fresh[0]].map((unit) =>
    unit?.label && unit.number.length > 0 ? unit : undefined,
  );
  if (old && renamed && countsWith(old, renamed) && !old.holds(renamed.number))
    throw new Declined("cannotFollow", written, renamed.label?.text);
  const start = siblings.indexOf(olds[0] as Unit);
  if (fresh.length > 0 && olds.some((old, i) => siblings[start + i] !== old)) {
    const own = fresh.filter((unit) => unit.siblings === siblings);
    if (own.length !== olds.length) throw new Declined("wrongText", written);
    for (const [i, unit] of own.entries()) {
      unit.detach();
      unit.parent?.insert(siblings.indexOf(olds[i] as Unit), [unit]);
    }
  }
  for (const old of olds) old.detach();
  checkNumbers(fresh, written);
}

/** Declines if a new unit has a number that is in use. */
export function checkNumbers(units: readonly Unit[], written: Written): void {
  for (const unit of units.filter(({ level, counting }) => level || counting)) {
    const taken = othersInSameCount([unit]).find(
      (peer) => peer.holds(unit.number) || unit.holds(peer.number),
    );
    if (taken) throw new Declined("numberTaken", written, unit.label?.text);
  }
}

/**
 * Declines if new units stand out of the order of their numbers, as a new ア does at the end. Returns the label of the
 * first if a number is skipped before it.
 */
export function checkOrder(units: readonly Unit[], written: Written): string[] {
  const isAfter = (a?: Unit, b?: Unit) => a && b && compareOrdinals(a.number, b.number) > 0;
  const counted = units.filter((unit) => unit.label && unit.number.length > 0 && !unit.isHeading);
  return counted.flatMap((unit, i) => {
    const { siblings } = unit;
    const index = siblings.indexOf(unit);
    const previous = siblings.findLast((one, j) => j < index && countsWith(unit, one));
    const next = siblings.find((one, j) => j > index && countsWith(unit, one));
    // Rows and forms are not always kept in order, so their neighbours may be no guide.
    if (isAfter(previous, next) && !counted.includes(next as Unit)) return [];
    if (isAfter(previous, unit) || isAfter(unit, next))
      throw new Declined("cannotFollow", written, unit.label?.text);
    const skips = i === 0 && previous && unit.kind !== "row" && !follows(previous.last, unit.number);
    return skips && unit.label ? unit.label.text : [];
  });
}
