import { type AddressPart, compareOrdinals, isHeading, type Portion, rankOf } from "../law/index.ts";
import { parseBrackets } from "../text/brackets.ts";
import { unspaced } from "../text/folded.ts";
import { rangeAt } from "../text/range.ts";
import { Declined } from "./fault.ts";
import { type Passage, type Span, spanOf, textOfSpan } from "./passage.ts";
import { isTable, NOTES, type Place } from "./place.ts";
import { columnNamed, noteNumbered, notesOf, type Row, rowsNamed, rowsOf, tableOf } from "./table.ts";
import { outermostOf, type Unit } from "./unit.ts";

/**
 * The only paragraph of an article or supplement, which instructions name by its holder; otherwise the unit
 * itself.
 */
export function paragraphOf(unit: Unit): Unit {
  const [first, second] = unit.children;
  return first?.kind === "paragraph" && !second ? first : unit;
}

/** Names are compared in one form, in which 別記様式第1号 is 様式第1号. */
const nameOf = (text = "") => unspaced(text).replace(/^別記(?=様式|第)/, "");

export function isAt(unit: Unit, { level, number, name }: AddressPart): boolean {
  if (unit.kind !== level && !(level === "subitem" && unit.kind === "item")) return false;
  return level === "subitem" || level === "appendix"
    ? nameOf(unit.label?.text) === nameOf(name)
    : unit.holds(number);
}

function childAt(holder: Unit, part: AddressPart): Unit | undefined {
  const below = rankOf(part.level) > rankOf("paragraph") ? paragraphOf(holder) : holder;
  const candidates =
    part.level === "appendix" ? holder.siblings : holder.isHeading ? holder.extent : below.children;
  const found = candidates.filter((unit) => isAt(unit, part));
  // Sections are counted anew in each chapter, so one that is named alone may be any of several.
  return found.length === 1 ? found[0] : undefined;
}

function unitAt(law: Unit, place: Place, path: readonly AddressPart[]): Unit {
  const body = law.children.find(({ kind }) => kind === place.body);
  const unit = path.reduce((holder, part) => holder && childAt(holder, part), body);
  if (!unit) throw new Declined("noProvision", place);
  return unit;
}

/** The units that a place names: one, or all of a range. */
export function unitsAt(law: Unit, place: Place): [Unit, ...Unit[]] {
  if (place.unsupported) throw new Declined("unsupported", place);
  const named = unitAt(law, place, place.path);
  // 附則の見出し is that of its only paragraph.
  const first = named.kind === "supplement" && place.portion === "caption" ? paragraphOf(named) : named;
  if (place.within && !unitAt(law, place, place.within).extent.includes(outermostOf(first)))
    throw new Declined("noProvision", place);
  if (!place.through) return [first];
  const { siblings } = first;
  const [start, end] = [siblings.indexOf(first), siblings.indexOf(unitAt(law, place, place.through))];
  if (end < start) throw new Declined("noProvision", place);
  return [first, ...siblings.slice(start + 1, end + 1).filter(({ kind }) => kind === first.kind)];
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
  const items = paragraphOf(unit).children.filter(({ kind }) => kind === "item");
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
  return unit.wording
    .filter(({ role }) => role === "words")
    .flatMap((passage) => {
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

/** The unit under `unit` that holds its table: a table after a list of items is read as the last item's. */
export function holderOfTable(unit: Unit, place: Place): Unit {
  const holds = (one: Unit): Unit[] => (tableOf(one).length > 0 ? [one] : one.children.flatMap(holds));
  const [holder, other] = holds(unit);
  if (!holder || other) throw new Declined("noProvision", place);
  return holder;
}

export function rowsAt(holder: Unit, place: Place): { all: Row[]; named: Row[] } {
  const all = rowsOf(tableOf(holder));
  if (!all) throw new Declined("noRows", place);
  const named = place.row ? rowsNamed(all, place.row) : all;
  if (named.length === 0) throw new Declined("noProvision", place);
  return { all, named };
}

/** The lines of the table, the row or the notes that a place names. */
export function tableLinesAt(holder: Unit, place: Place): Passage[] {
  const table = tableOf(holder);
  if (!place.row) return table;
  if (place.row !== NOTES) return rowsAt(holder, place).named.flatMap(({ passages }) => passages);
  if (!rowsOf(table)) throw new Declined("noRows", place);
  const notes = place.note ? noteNumbered(notesOf(table), place.note) : notesOf(table);
  // Under an article's table, numbered notes may have been read as provisions.
  if (notes.length === 0)
    throw new Declined(holder.kind === "appendix" ? "noProvision" : "unsupported", place);
  return notes;
}

/** What 別表中 names, which includes the （第三条関係） of the heading. */
export const textOfAppendix = ({ caption, wording }: Unit): Passage[] =>
  caption ? [caption, ...wording] : wording;

function spansOfTable(unit: Unit, place: Place): readonly Span[] {
  if (unit.kind === "appendix" && !place.row && !place.column) return textOfAppendix(unit).map(spanOf);
  const holder = holderOfTable(unit, place);
  if (!place.column) return tableLinesAt(holder, place).map(spanOf);
  const { all, named } = rowsAt(holder, place);
  const column = columnNamed(all, place.column);
  return named.flatMap(({ cells }) => cells[column] ?? []);
}

function spansOfUnit(unit: Unit, place: Place): readonly Span[] {
  const { portion, path } = place;
  if (portion === "caption") return unit.caption ? [spanOf(unit.caption)] : [];
  if (portion === "label") return [];
  if (isTable(place)) return spansOfTable(unit, place);
  if (portion === "heading") return unit.wording.map(spanOf);
  const pick = portion && SENTENCES[portion];
  if (pick) return pick(sentencesOf(paragraphOf(unit)));
  const units = portion === "items" ? itemsOf(unit, place) : unit.extent;
  const level = path.at(-1)?.level;
  const hasCaptions = portion === "withCaption" || !level || isHeading(level);
  return units
    .flatMap((one) => one.allPassages)
    .filter(({ role }) => role === "words" || role === "cell" || (hasCaptions && role === "caption"))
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
