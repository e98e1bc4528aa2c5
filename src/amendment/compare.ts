import { BODIES, compareOrdinals, type Law } from "../law/index.ts";
import { unspaced } from "../text/folded.ts";
import { matchByKey } from "../text/match.ts";
import { listDepthOf } from "./copy.ts";
import { isProviso, sentencesOf, textOfAppendix } from "./locate.ts";
import { type Operation, placesOf } from "./operation.ts";
import { linesOf, type Passage, type Span, spanOf, textOfSpan } from "./passage.ts";
import { isSamePlace, NOTES, type Place } from "./place.ts";
import { INDENT, printUnits } from "./print-units.ts";
import { Quoter } from "./quoter.ts";
import { type Kept, reorder } from "./reorder.ts";
import { nameOfRow, notesOf, type Row, rowsNamed, rowsOf, tableOf, widthOf, withoutNotes } from "./table.ts";
import { matchUnits, type Unit } from "./unit.ts";
import { unitsOf } from "./units.ts";

/** Operations for a unit whose number is only known when its turn comes. */
type Inside = Kept["inside"];

const NOTHING: Inside = () => [];

/** Saying a change word by word must be this much shorter than writing the provision out twice. */
const MOST_QUOTED = 1.5;

const textOf = (passages: readonly Passage[]) => linesOf(passages).join("\n");

const isSame = (before: Unit, after: Unit) =>
  textOf(before.allPassages.filter((one) => one !== before.label)) ===
  textOf(after.allPassages.filter((one) => one !== after.label));

const all =
  (parts: readonly Inside[]): Inside =>
  (place) =>
    parts.flatMap((inside) => inside(place));

function proseOf(unit: Unit): Passage[] {
  const table = new Set(tableOf(unit));
  return unit.wording.filter((passage) => !table.has(passage));
}

/** The proviso or last sentence that `longer` has and `shorter` lacks, if that is how they differ. */
function extraSentence(longer: Unit, shorter: Unit): Span | undefined {
  if (listDepthOf(longer) === 0 && longer.kind !== "paragraph") return undefined;
  if (longer.wording.length !== 1 || shorter.wording.length !== 1) return undefined;
  const [more, fewer] = [sentencesOf(longer), sentencesOf(shorter)];
  const opening = (sentences: Span[]) => sentences.slice(-1).map(textOfSpan).join("").slice(0, 5);
  const isClosed = shorter.wording[0]?.text.endsWith("。");
  return isClosed && more.length === fewer.length + 1 && opening(more) !== opening(fewer)
    ? more.at(-1)
    : undefined;
}

/** Works out the changes within one article, or whatever else stands directly in a body. */
class UnitComparer {
  readonly #quoter = new Quoter();
  readonly #pairs = new Map<Unit, readonly (readonly [Unit, Unit])[]>();

  /** All changes of wording are noted first, since one quotation may serve a paragraph and its items. */
  expect(before: Unit, after: Unit, goesDown = true): void {
    const [olds, news] = [proseOf(before), proseOf(after)];
    const [dropped, added] = [extraSentence(before, after), extraSentence(after, before)];
    if (olds.length === news.length)
      for (const [i, passage] of olds.entries())
        this.#quoter.expect(passage, news[i]?.text.slice(0, added?.from) ?? "", dropped?.from);
    const pairs = goesDown ? pairsOf(before.children, after.children) : [];
    this.#pairs.set(before, pairs);
    for (const pair of pairs) if (!isSame(...pair)) this.expect(...pair);
  }

  /** Undefined if the unit is better written out afresh. */
  changes(before: Unit, after: Unit): Inside | undefined {
    if (isSame(before, after)) return NOTHING;
    const own = this.ownChanges(before, after);
    if (!own) return undefined;
    const kept = keptOf(this.#pairs.get(before) ?? [], (old, next) => this.changes(old, next));
    if (before.kind === "article" && kept.length === 0 && before.children.length + after.children.length > 0)
      return undefined;
    const inList: Inside = (place) => reorder(place, before.children, after.children, kept);
    return withCaptionSaid(all([own, inList]), before, after);
  }

  ownChanges(before: Unit, after: Unit): Inside | undefined {
    const together = this.#headingWithTable(before, after);
    if (together) return together;
    const caption = this.#headingOfAppendix(before, after) ?? this.#caption(before, after);
    const parts = [caption, this.#prose(before, after), this.#table(before, after)];
    return parts.every((part) => part !== undefined) ? all(parts) : undefined;
  }

  /** An appendix whose heading and table both change is quoted as one text, since the same words often change in both. */
  #headingWithTable(before: Unit, after: Unit): Inside | undefined {
    if (before.kind !== "appendix" || !before.caption || !after.caption) return undefined;
    if (before.caption.text === after.caption.text || textOf(before.wording) === textOf(after.wording))
      return undefined;
    const olds = textOfAppendix(before);
    const hasSameProse = textOf(proseOf(before)) === textOf(proseOf(after));
    return hasSameProse ? this.#cells(olds, textOfAppendix(after), olds, {}) : undefined;
  }

  /** The （第三条関係） of an appendix is not called its caption. */
  #headingOfAppendix(before: Unit, { caption }: Unit): Inside | undefined {
    if (before.kind !== "appendix" || !before.caption || !caption) return undefined;
    return this.#cells([before.caption], [caption], textOfAppendix(before), {});
  }

  #reword(own: readonly Span[], scope: readonly Span[], narrowed: Partial<Place> = {}): Inside | undefined {
    const substitutions = this.#quoter.quote(own, scope);
    if (!substitutions?.length) return substitutions && NOTHING;
    return (place) => [{ kind: "reword", places: [{ ...place, ...narrowed }], substitutions }];
  }

  #caption({ caption: old }: Unit, { caption }: Unit): Inside {
    const at = (place: Place): Place => ({ ...place, portion: "caption" });
    if (unspaced(old?.text ?? "") === unspaced(caption?.text ?? "")) return NOTHING;
    if (!caption) return (place) => [{ kind: "remove", places: [at(place)] }];
    const lines = [caption.text];
    if (!old) return (place) => [{ kind: "insert", place: at(place), side: "into", lines }];
    const quoter = new Quoter();
    quoter.expect(old, caption.text);
    const substitutions = quoter.quote([spanOf(old)], [spanOf(old)]) ?? [];
    return substitutions.length > 0
      ? (place) => [{ kind: "reword", places: [at(place)], substitutions }]
      : (place) => [{ kind: "replace", places: [at(place)], lines }];
  }

  /** A heading that keeps none of its words is given whole, unless it also moves. */
  #heading(before: Unit, after: Unit): Inside | undefined {
    const spans = before.wording.map(spanOf);
    const reworded = this.#reword(spans, spans, { portion: "heading" });
    const [operation] = reworded?.({ body: "main", path: [] }) ?? [];
    const [first] = operation?.kind === "reword" ? operation.substitutions : [];
    const keepsNothing =
      first?.words === textOf(before.wording) && !first.replacement.includes(first.words) && !first.side;
    if (!keepsNothing || compareOrdinals(before.number, after.number) !== 0) return reworded;
    const lines = printUnits([after]);
    return (place) => [{ kind: "replace", places: [{ ...place, portion: "heading" }], lines }];
  }

  #prose(before: Unit, after: Unit): Inside | undefined {
    const prose = proseOf(before);
    if (prose.length !== proseOf(after).length) return undefined;
    if (before.isHeading) return this.#heading(before, after);
    if (textOf(prose) === textOf(proseOf(after))) return NOTHING;
    const sentences = sentencesOf(before);
    const proviso = before.level ? sentences.slice(1).filter(isProviso).slice(0, 1) : [];
    const whole = prose.map(spanOf);
    const [first] = proviso;
    const opening = whole.flatMap((span) =>
      span.passage === first?.passage ? [{ ...span, to: first.from }] : first ? [] : [span],
    );
    const scope = before.allPassages
      .filter(
        ({ role }) =>
          role === "words" ||
          role === "cell" ||
          (role === "caption" && (!before.level || before.kind === "appendix")),
      )
      .map(spanOf);
    const outside = (own: Span[]) =>
      this.#reword(own, scope) ??
      (before.children.length > 0 ? this.#reword(own, sentences, { portion: "leadIn" }) : undefined);
    const parts = [
      outside(opening),
      this.#reword(proviso, proviso, { portion: "proviso" }),
      outside(whole),
      sentenceChange(before, after),
    ];
    if (!parts.every((part) => part !== undefined)) return undefined;
    const quoted = all(parts)({ body: "main", path: [] })
      .flatMap((operation) => (operation.kind === "reword" ? operation.substitutions : []))
      .reduce((sum, { words, replacement }) => sum + words.length + replacement.length, 0);
    const isLong = before.level && quoted > 40 && quoted > MOST_QUOTED * textOf(after.allPassages).length;
    return isLong ? undefined : all(parts);
  }

  #table(before: Unit, after: Unit): Inside | undefined {
    const [olds, news] = [tableOf(before), tableOf(after)];
    if (unspaced(textOf(olds)) === unspaced(textOf(news))) return NOTHING;
    const table: Partial<Place> = before.kind === "appendix" ? {} : { portion: "table" };
    const scope = before.kind === "appendix" ? textOfAppendix(before) : olds;
    const rowsIn = (lines: Passage[]) => rowsOf(withoutNotes(lines)) ?? [];
    const rows = this.#rows(rowsIn(olds), rowsIn(news), table);
    const inParts = rows
      ? all([rows, this.#notes(notesOf(olds), notesOf(news), table)])
      : this.#cells(olds, news, scope, table);
    if (inParts || before.kind === "appendix") return inParts;
    const lines = linesOf(news);
    return (place) => {
      const at = { ...place, ...table };
      if (olds.length === 0) return [{ kind: "insert", place: at, side: "into", lines }];
      return [
        news.length === 0 ? { kind: "remove", places: [at] } : { kind: "replace", places: [at], lines },
      ];
    };
  }

  #cells(olds: Passage[], news: Passage[], scope: Passage[], narrowed: Partial<Place>): Inside | undefined {
    if (olds.length !== news.length) return undefined;
    const quoter = new Quoter();
    for (const [i, passage] of olds.entries()) quoter.expect(passage, news[i]?.text ?? "");
    const substitutions = quoter.quote(olds.map(spanOf), scope.map(spanOf));
    if (!substitutions?.length) return substitutions && NOTHING;
    return (place) => [{ kind: "reword", places: [{ ...place, ...narrowed }], substitutions }];
  }

  #notes(olds: Passage[], news: Passage[], table: Partial<Place>): Inside {
    const notes = { ...table, row: NOTES };
    const reworded = this.#cells(olds, news, olds, notes);
    if (reworded) return reworded;
    return (place) => {
      const at = { ...place, ...notes };
      if (news.length === 0) return [{ kind: "remove", places: [at] }];
      if (textOf(olds) !== textOf(news.slice(0, olds.length)))
        return [{ kind: "replace", places: [at], lines: linesOf(news) }];
      const lines = linesOf(news.slice(olds.length));
      return [{ kind: "insert", place: olds.length > 0 ? at : { ...place, ...table }, side: "into", lines }];
    };
  }

  /** Row by row, if each has a name of its own and no column comes or goes. */
  #rows(oldRows: readonly Row[], newRows: readonly Row[], table: Partial<Place>): Inside | undefined {
    if (widthOf(oldRows) !== widthOf(newRows)) return undefined;
    const named = (rows: readonly Row[]) =>
      rows
        .map(nameOfRow)
        .filter(Boolean)
        .map((row) => ({ row, passages: rowsNamed(rows, row).flatMap(({ passages }) => passages) }));
    const [olds, news] = [named(oldRows), named(newRows)];
    if ([...olds, ...news].some(({ row, passages }) => passages.length === 0 || /[「」]/.test(row)))
      return undefined;
    // A row that only changes its name is known by its other cells.
    const matches = matchByKey(
      olds,
      news,
      ({ row }) => row,
      (removed, added) =>
        matchByKey(removed, added, ({ row, passages }) => textOf(passages).replace(row, "") || row),
    );
    const first = matches.find(({ before, after }) => before && after)?.before;
    if (!first) return undefined;
    let previous: string | undefined;
    const parts = matches.map(({ before, after }): Inside => {
      const lines = linesOf(after?.passages ?? []);
      const narrowed = { ...table, row: before?.row ?? previous ?? first.row };
      const side = previous ? "after" : "before";
      previous = after?.row ?? previous;
      if (!before) return (place) => [{ kind: "insert", place: { ...place, ...narrowed }, side, lines }];
      if (!after) return (place) => [{ kind: "remove", places: [{ ...place, ...narrowed }] }];
      const reworded = this.#cells(before.passages, after.passages, before.passages, narrowed);
      // New words only stand once their sentence has ended.
      if (reworded) previous = before.row;
      return reworded ?? ((place) => [{ kind: "replace", places: [{ ...place, ...narrowed }], lines }]);
    });
    return all(parts);
  }
}

function sentenceChange(before: Unit, after: Unit): Inside {
  const [dropped, added] = [extraSentence(before, after), extraSentence(after, before)];
  const sentence = dropped ?? added;
  if (!sentence) return NOTHING;
  const portion = isProviso(sentence) ? "proviso" : "lastSentence";
  const lines = [INDENT.repeat(1 + listDepthOf(after)) + textOfSpan(sentence)];
  return (place) => [
    dropped
      ? { kind: "remove", places: [{ ...place, portion }] }
      : { kind: "insert", place: { ...place, portion }, side: "into", lines },
  ];
}

/**
 * The same change in a caption and in all its article is said once: 第三条（見出しを含む。）中. Otherwise a caption
 * that keeps none of its words is given whole.
 */
function withCaptionSaid(inside: Inside, before: Unit, after: Unit): Inside {
  return (place) => {
    const operations = inside(place);
    const [caption, next, ...rest] = operations;
    if (caption?.kind !== "reword" || caption.places[0]?.portion !== "caption") return operations;
    const isAlike =
      next?.kind === "reword" &&
      next.places.every((one) => isSamePlace(one, place) && !one.portion) &&
      JSON.stringify(caption.substitutions) === JSON.stringify(next.substitutions);
    if (isAlike) return [{ ...next, places: [{ ...place, portion: "withCaption" }] }, ...rest];
    const quoted = caption.substitutions.reduce((sum, { words }) => sum + words.length, "（）".length);
    if (quoted < (before.caption?.text.length ?? 0)) return operations;
    return operations.with(0, {
      kind: "replace",
      places: caption.places,
      lines: [after.caption?.text ?? ""],
    });
  };
}

const pairsOf = (olds: readonly Unit[], news: readonly Unit[]) =>
  matchUnits(olds, news).flatMap(({ before, after }) => (before && after ? [[before, after] as const] : []));

function keptOf(
  pairs: readonly (readonly [Unit, Unit])[],
  changes: (before: Unit, after: Unit) => Inside | undefined,
): Kept[] {
  return pairs.flatMap(([before, after]) => {
    const inside = changes(before, after);
    return inside ? [{ before, after, inside }] : [];
  });
}

function compareList(
  place: Place,
  olds: readonly Unit[],
  news: readonly Unit[],
  rewritten: ReadonlySet<Unit>,
): Operation[] {
  const kept = keptOf(pairsOf(olds, news), (before, after) => {
    if (isSame(before, after)) return NOTHING;
    if (rewritten.has(after)) return undefined;
    const comparer = new UnitComparer();
    comparer.expect(before, after);
    return comparer.changes(before, after);
  });
  return reorder(place, olds, news, kept);
}

function compareBody(
  body: Place["body"],
  before: Unit,
  after: Unit | undefined,
  rewritten: ReadonlySet<Unit>,
): readonly Operation[] {
  const place: Place = { body, path: [] };
  if (!after) return body === "contents" ? [{ kind: "remove", places: [place] }] : [];
  if (body !== "main" && isSame(before, after)) return [];
  const comparer = new UnitComparer();
  comparer.expect(before, after, false);
  const own = body === "title" || rewritten.has(after) ? undefined : comparer.ownChanges(before, after);
  const sharesNothing = body === "supplement" && pairsOf(before.children, after.children).length === 0;
  if (body !== "main" && (!own || sharesNothing))
    return [{ kind: "replace", places: [place], lines: printUnits([after]) }];
  const operations = [
    ...(own?.(place) ?? []),
    ...compareList(place, before.children, after.children, rewritten),
  ];
  const [first, second] = after.children;
  const losesLabel = first?.kind === "paragraph" && !first.label && !second && before.children[0]?.label;
  return body === "supplement" && losesLabel ? withLabelRemoved(operations) : operations;
}

/** Ends with 附則第一項の見出し及び項番号を削る, as is done when a supplement is left with one paragraph. */
function withLabelRemoved(operations: readonly Operation[]): Operation[] {
  const first: Place = { body: "supplement", path: [{ level: "paragraph", number: [1] }] };
  const isOfCaption = (operation: Operation) =>
    operation.kind === "remove" &&
    operation.places.every((place) => place.portion === "caption" && isSamePlace(place, first));
  const places: Place[] = [
    ...operations.filter(isOfCaption).flatMap(placesOf),
    { ...first, portion: "label" },
  ];
  return [...operations.filter((one) => !isOfCaption(one)), { kind: "remove", places }];
}

/**
 * The operations that turn one version of a law into another, in official order. The units of the new version
 * that are in `rewritten` are given whole. What no instruction can reach is left out, and `draft` names it.
 */
export function compare(before: Unit, after: Unit, rewritten: ReadonlySet<Unit> = new Set()): Operation[] {
  const ofKind = (law: Unit, kind: Unit["kind"]) => law.children.filter((unit) => unit.kind === kind);
  const inBodies = (Object.keys(BODIES) as Place["body"][]).flatMap((body): readonly Operation[] => {
    const [[old], [next]] = [ofKind(before, body), ofKind(after, body)];
    if (old) return compareBody(body, old, next, rewritten);
    const lines = body === "contents" && next && printUnits([next]);
    return lines ? [{ kind: "insert", place: { body: "title", path: [] }, side: "after", lines }] : [];
  });
  const appendicesOf = (law: Unit) => ofKind(law, "appendix").filter(({ label }) => label);
  return [
    ...inBodies,
    ...compareList({ body: "main", path: [] }, appendicesOf(before), appendicesOf(after), rewritten),
  ];
}

export const operationsBetween = (before: Law, after: Law) => compare(unitsOf(before), unitsOf(after));
