import { sumBy } from "es-toolkit/math";
import { BODIES, compareOrdinals, type Law, type Scheme } from "../law/index.ts";
import { changesBetween, comparableText, isKept, type Kept, type UnitChange } from "./changes.ts";
import { TableComparer } from "./compare-tables.ts";
import { isProviso, sentencesOf } from "./locate.ts";
import { type Operation, placesOf } from "./operation.ts";
import { linesOf, type Span, spanOf, type TracedPassage } from "./passage.ts";
import { isSamePlace, type Place } from "./place.ts";
import { printUnits } from "./print-units.ts";
import { Quoter } from "./quoter.ts";
import { type Inside, inOrder, NOTHING, reorder, type Staying } from "./reorder.ts";
import { extraSentence, sentenceChange } from "./sentence-change.ts";
import type { Unit } from "./unit.ts";

/** Saying a change word by word must be this much shorter than writing the provision out twice. */
const MOST_QUOTED = 1.5;

const textOf = (passages: readonly TracedPassage[]) => linesOf(passages).join("\n");

/** Works out the changes within one article, or whatever else stands directly in a body. */
class UnitComparer {
  readonly #quoter = new Quoter();
  readonly #tables: TableComparer;

  constructor(scheme: Scheme) {
    this.#tables = new TableComparer(scheme);
  }

  /** All changes of wording are noted first, since one quotation may serve a paragraph and its items. */
  expect({ before, after, children }: Kept, goesDown = true): void {
    const [olds, news] = [before.wording, after.wording];
    const [dropped, added] = [extraSentence(before, after), extraSentence(after, before)];
    if (olds.length === news.length)
      for (const [i, passage] of olds.entries())
        this.#quoter.expect(passage, news[i]?.text.slice(0, added?.from) ?? "", dropped?.from);
    for (const child of goesDown ? children.filter(isKept) : []) if (!child.isSame) this.expect(child);
  }

  /** Undefined if the unit is better written out afresh. */
  changes(change: Kept): Inside | undefined {
    const { before, after } = change;
    if (change.isSame) return NOTHING;
    if (before.kind === "appendix") return this.#tables.ofAppendix(change);
    const own = this.ownChanges(change);
    if (!own) return undefined;
    const kept = stayingAmong(change.children, (child) => this.changes(child));
    if (before.kind === "article" && kept.length === 0 && before.children.length + after.children.length > 0)
      return undefined;
    const inList: Inside = (place) => reorder(place, before.children, after.children, kept);
    return withCaptionSaid(inOrder([own, inList]), before, after);
  }

  ownChanges({ before, after, table }: Kept): Inside | undefined {
    const prose = this.#prose(before, after);
    const inTable = prose && this.#tables.ofProvision(table);
    return prose && inTable && inOrder([this.#caption(before, after), prose, inTable]);
  }

  #reword(own: readonly Span[], scope: readonly Span[], narrowed: Partial<Place> = {}): Inside | undefined {
    const substitutions = this.#quoter.quote(own, scope);
    if (!substitutions?.length) return substitutions && NOTHING;
    return (place) => [{ kind: "reword", places: [{ ...place, ...narrowed }], substitutions }];
  }

  #caption({ caption: old }: Unit, { caption }: Unit): Inside {
    const at = (place: Place): Place => ({ ...place, portion: "caption" });
    if (comparableText(old ? [old] : []) === comparableText(caption ? [caption] : [])) return NOTHING;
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
    const prose = before.wording;
    if (prose.length !== after.wording.length) return undefined;
    if (before.isHeading) return this.#heading(before, after);
    if (textOf(prose) === textOf(after.wording)) return NOTHING;
    const sentences = sentencesOf(before);
    const proviso = before.level ? sentences.slice(1).filter(isProviso).slice(0, 1) : [];
    const whole = prose.map(spanOf);
    const [first] = proviso;
    const opening = whole.flatMap((span) =>
      span.passage === first?.passage ? [{ ...span, to: first.from }] : first ? [] : [span],
    );
    const scope = before.allPassages
      .filter(
        ({ role, cell }) =>
          role === "words" || cell || role === "cell" || (role === "caption" && !before.level),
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
    const quoted = sumBy(
      inOrder(parts)({ body: "main", path: [] }).flatMap((operation) =>
        operation.kind === "reword" ? operation.substitutions : [],
      ),
      ({ words, replacement }) => words.length + replacement.length,
    );
    const isLong = before.level && quoted > 40 && quoted > MOST_QUOTED * textOf(after.allPassages).length;
    return isLong ? undefined : inOrder(parts);
  }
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

const stayingAmong = (changes: readonly UnitChange[], say: (change: Kept) => Inside | undefined): Staying[] =>
  changes.filter(isKept).flatMap((change) => {
    const inside = say(change);
    return inside ? [{ ...change, inside }] : [];
  });

/** What a comparison needs besides the changes. The units of the new version in `rewritten` are given whole. */
interface Options {
  readonly scheme: Scheme;
  readonly rewritten: ReadonlySet<Unit>;
}

function compareList(
  place: Place,
  changes: readonly UnitChange[],
  { scheme, rewritten }: Options,
): Operation[] {
  const kept = stayingAmong(changes, (change) => {
    if (change.isSame) return NOTHING;
    if (rewritten.has(change.after)) return undefined;
    const comparer = new UnitComparer(scheme);
    comparer.expect(change);
    return comparer.changes(change);
  });
  return reorder(
    place,
    changes.flatMap(({ before }) => before ?? []),
    changes.flatMap(({ after }) => after ?? []),
    kept,
  );
}

function compareBody(body: Place["body"], change: UnitChange, options: Options): readonly Operation[] {
  const place: Place = { body, path: [] };
  if (change.isSame) return [];
  if (!isKept(change)) {
    if (body !== "contents") return [];
    if (!change.after) return [{ kind: "remove", places: [place] }];
    return [
      {
        kind: "insert",
        place: { body: "title", path: [] },
        side: "after",
        lines: printUnits([change.after]),
      },
    ];
  }
  const { before, after, children } = change;
  const comparer = new UnitComparer(options.scheme);
  comparer.expect(change, false);
  const own = body === "title" || options.rewritten.has(after) ? undefined : comparer.ownChanges(change);
  const sharesNothing = body === "supplement" && !children.some(isKept);
  if (body !== "main" && (!own || sharesNothing))
    return [{ kind: "replace", places: [place], lines: printUnits([after]) }];
  const operations = [...(own?.(place) ?? []), ...compareList(place, children, options)];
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

/** The operations that make the changes of a law, in official order. What none can reach is left out, and `draft` names it. */
export function compare(
  { children }: UnitChange,
  scheme: Scheme,
  rewritten: ReadonlySet<Unit> = new Set(),
): Operation[] {
  const ofKind = (kind: Unit["kind"]) =>
    children.filter(({ before, after }) => (before ?? after)?.kind === kind);
  const inBodies = (Object.keys(BODIES) as Place["body"][]).flatMap((body) =>
    ofKind(body)
      .slice(0, 1)
      .flatMap((change) => compareBody(body, change, { scheme, rewritten })),
  );
  const appendices = ofKind("appendix").filter(({ before, after }) => (before ?? after)?.label);
  return [...inBodies, ...compareList({ body: "main", path: [] }, appendices, { scheme, rewritten })];
}

export const operationsBetween = (before: Law, after: Law) =>
  compare(changesBetween(before, after), before.scheme);
