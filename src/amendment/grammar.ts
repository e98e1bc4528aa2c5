import { isHeading, labelsOf, levelOfUnit, type Portion } from "../law/index.ts";
import { fold } from "../text/folded.ts";
import { NUMBER, parseNumber } from "../text/numerals.ts";
import type { Range } from "../text/range.ts";
import { Cursor } from "./cursor.ts";
import { Declined, type Fault } from "./fault.ts";
import type { Insertion, Operation, Substitution } from "./operation.ts";
import { isInTable, isSamePlace, isTable, type Place } from "./place.ts";
import { PlaceReader } from "./read-places.ts";

const VERBS = { change: /改め/y, add: /加え|付[しす]/y, remove: /削(?!除)/y, make: /と[しす]/y } as const;

/** The end of a verb, and the comma or stop after it. */
const NEXT_CLAUSE = /り?、/y;
const END = /る?。? *$/y;

const SHIFT = new RegExp(`(?:それぞれ)?(${NUMBER})(?:[編章節款目条項号部表]|様式)ずつ繰り?([上下])げ`, "y");
const COUNTED = new RegExp(`(${NUMBER})([編章節款目条項号表]|様式)(?=を)`, "y");

const ADDED_PORTIONS: readonly (readonly [Portion, RegExp])[] = [
  ["proviso", /次のただし書き?を|ただし書として次のように/y],
  ["lastSentence", /次の後段を|後段として次のように/y],
  ["items", /次の各号を/y],
];

/** Reads an instruction clause by clause. A wrong particle is noted with its fix, and the reading goes on. */
class InstructionReader {
  readonly operations: Operation[] = [];
  readonly faults: Fault[] = [];
  readonly #cursor: Cursor;
  readonly #places: PlaceReader;
  readonly #lines: readonly string[];
  /** The places before the last 中, where quoted words are looked for. */
  #scope: readonly Place[] = [];
  /** Those of the last rewording, to which the next are added while the place stays the same. */
  #substitutions: Substitution[] = [];

  constructor(cursor: Cursor, lines: readonly string[]) {
    this.#cursor = cursor;
    this.#places = new PlaceReader(cursor);
    this.#lines = lines;
  }

  read(): void {
    do this.#clause();
    while (this.#cursor.eat(NEXT_CLAUSE));
    this.#cursor.expect(END);
  }

  #clause(): void {
    const places = this.#placesAfterScope();
    const [place] = places;
    if (!place && this.#scope.length === 0) this.#heading();
    else if (!place) this.#words();
    else if (this.#cursor.eat(/を、?/y)) this.#whole(place, places);
    else this.#insertion(places);
  }

  /** Reads any 「…中」, and returns the places that follow. */
  #placesAfterScope(): Place[] {
    const places = this.#places.list();
    if (places.length === 0 || !this.#cursor.eat(/(?:中|のうち)、?/y)) return places;
    this.#scope = places;
    this.#places.enterLast();
    const inner = this.#placesAfterScope();
    // A place after 中 is read within the last one only.
    if (inner.length > 0 && places.length > 1) throw new Declined("unsupported", inner[0]);
    return inner;
  }

  /** A heading may be quoted whole, with no place named: 「第二章　甲」を「第三章　乙」に改める. */
  #heading(): void {
    const cursor = this.#cursor;
    const read = () => {
      const { position } = cursor;
      const { words, at } = cursor.quotation();
      const folded = fold(words);
      const [label] = labelsOf(folded.text);
      if (!label || !isHeading(label.level))
        throw new Declined("unreadable", { at: cursor.rangeFrom(position) });
      const place: Place = { body: "main", path: [{ level: label.level, number: label.number }], at };
      return { place, name: words.slice(folded.rangeOf({ start: 0, end: label.wordsStart }).to) };
    };
    const { place, name } = read();
    this.#particle("を");
    if (cursor.eat(VERBS.remove)) {
      // The words are looked for, so that no other heading goes in its place.
      this.#reword([{ ...place, portion: "heading" }], { words: name, replacement: "", at: place.at });
      this.operations.push({ kind: "remove", places: [{ ...place, portion: "heading" }] });
      return;
    }
    const { place: to, name: replacement } = read();
    this.#particle("に");
    cursor.expect(VERBS.change);
    this.#reword([{ ...place, portion: "heading" }], { words: name, replacement, at: place.at });
    if (!isSamePlace(place, to)) this.operations.push({ kind: "move", place, to });
  }

  /** 「甲」を「乙」に、「丙」を「丁」に改め */
  #words(): void {
    const cursor = this.#cursor;
    for (;;) {
      const quoted = this.#quotations();
      const beside = cursor.eat(/の([下次上前])に、?/y)?.[1];
      if (!beside) this.#particle("を");
      const isStruck = !beside && !cursor.sees(/、?「/y);
      if (!beside && !isStruck) cursor.eat(/、/y);
      const replacement = isStruck ? "" : cursor.quotation().words;
      const side = beside ? (/[下次]/.test(beside) ? "after" : "before") : undefined;
      for (const { places, words, at } of quoted) {
        if (!side && words === replacement) this.faults.push({ cause: "noChange", at });
        this.#reword(places, { words, at, replacement, side });
      }
      if (!isStruck) this.#particle(beside ? "を" : "に");
      const goesOn = cursor.eat(/、/y);
      cursor.eat(/それぞれ/y);
      if (cursor.eat(isStruck ? VERBS.remove : beside ? VERBS.add : VERBS.change)) return;
      if (!goesOn || this.#placesAfterScope().length > 0) cursor.giveUp();
    }
  }

  /** 「甲」、「乙」及び第二項中「丙」. What is struck out may end in a portion: 「甲」及び後段を削る. */
  #quotations(): { places: readonly Place[]; words: string; at: Range }[] {
    const cursor = this.#cursor;
    const quoted = [{ places: this.#scope, ...cursor.quotation() }];
    while (cursor.eat(/、?(?:及び|並びに)|、/y)) {
      const places = this.#placesAfterScope();
      if (places.length === 0) quoted.push({ places: this.#scope, ...cursor.quotation() });
      else if (cursor.sees(/を削/y)) this.operations.push({ kind: "remove", places });
      else cursor.giveUp();
    }
    return quoted;
  }

  #reword(places: readonly Place[], substitution: Substitution): void {
    const last = this.operations.at(-1);
    if (last?.kind !== "reword" || last.places !== places) {
      this.#substitutions = [];
      this.operations.push({ kind: "reword", places, substitutions: this.#substitutions });
    }
    this.#substitutions.push(substitution);
  }

  #particle(due: string): void {
    const { index, 0: written } = this.#cursor.expect(/[をにとはがへ]/y);
    const cause = written === "と" && due === "に" ? "unusualParticle" : "particle";
    if (written !== due) this.faults.push({ cause, at: this.#cursor.rangeFrom(index, index + 1), fix: due });
  }

  /** Reads the rest of a clause that begins 「第三条を」. */
  #whole(place: Place, places: readonly Place[]): void {
    const cursor = this.#cursor;
    const shift = cursor.eat(SHIFT);
    if (shift) {
      const by = parseNumber(shift[1] ?? "") * (shift[2] === "下" ? 1 : -1);
      const inOrder = by > 0 ? places.toReversed() : places;
      this.operations.push(...inOrder.map((one): Operation => ({ kind: "shift", place: one, by })));
    } else if (cursor.eat(VERBS.remove)) this.operations.push({ kind: "remove", places });
    else if (cursor.eat(/次の(?:ように|とおり)改め/y))
      this.operations.push({ kind: "replace", places, lines: this.#lines });
    else if (cursor.sees(/「/y)) {
      this.operations.push({ kind: "replace", places, lines: [cursor.quotation().words] });
      this.#particle("に");
      cursor.expect(VERBS.change);
    } else {
      const to =
        (places.length === 1 && this.#places.one(isInTable(place) ? place : undefined)) || cursor.giveUp();
      cursor.expect(VERBS.make);
      this.operations.push({ kind: "move", place, to });
    }
  }

  /** Reads the words after 「第三条」 in 第三条の次に次の一条を加える. */
  #insertion(places: readonly Place[]): void {
    const cursor = this.#cursor;
    const [, beside] = cursor.expect(/(?:の([次前]))?に、?/y);
    const added = this.#added(beside !== undefined && places.every((one) => isTable(one) && !isInTable(one)));
    cursor.expect(VERBS.add);
    for (const place of places) {
      const { portion, lines = this.#lines, ...said } = added;
      const side = portion || !beside ? "into" : beside === "次" ? "after" : "before";
      this.operations.push({
        kind: "insert",
        place: portion ? { ...place, portion } : place,
        side,
        lines,
        ...said,
      });
    }
  }

  #added(
    isBesideAppendix: boolean,
  ): Partial<Pick<Insertion, "lines" | "announced" | "as">> & { readonly portion?: Portion } {
    const cursor = this.#cursor;
    if (cursor.eat(/見出しとして/y)) {
      const lines = [cursor.quotation().words];
      this.#particle("を");
      return { portion: "caption", lines };
    }
    if (cursor.eat(/次の見出しを/y)) return { portion: "caption" };
    const portion = ADDED_PORTIONS.find(([, pattern]) => cursor.eat(pattern))?.[0];
    if (portion) return { portion };
    if (cursor.eat(/次の表を/y)) return { as: { level: "table", number: [] } };
    if (cursor.eat(/備考として次のように|次の備考を/y)) return { as: { level: "notes", number: [] } };
    const as = cursor.sees(/次の/y) ? undefined : this.#places.list()[0]?.path.at(-1);
    if (as) cursor.expect(/として/y);
    cursor.expect(/次の/y);
    if (cursor.eat(/ように/y)) return { as };
    // In 次の見出し及び二条 the count comes last.
    cursor.eat(/[^を]*及び/y);
    const counted = cursor.eat(COUNTED);
    cursor.expect(/[^、。を]*を/y);
    if (!counted) return { as };
    const { index, 0: words, 1: count = "", 2: unit = "" } = counted;
    const at = cursor.rangeFrom(index, index + words.length);
    // Within an appendix, 表 counts its named tables.
    const countsAppendices = /表|様式/.test(unit);
    if (countsAppendices && !isBesideAppendix) return { as };
    return {
      as,
      announced: { level: countsAppendices ? "appendix" : levelOfUnit(unit), count: parseNumber(count), at },
    };
  }
}

/**
 * The operations of an instruction that `lines` of new text follow. None if it cannot be read. `origin` tells where
 * a range of `text` stands in the amendment.
 */
export function parseInstruction(
  text: string,
  origin: (range: Range) => Range,
  lines: readonly string[],
): { operations: Operation[]; faults: Fault[] } {
  const reader = new InstructionReader(new Cursor(text, origin), lines);
  const fatal = Declined.catch(origin({ from: 0, to: text.length }), () => reader.read());
  return fatal.length > 0
    ? { operations: [], faults: fatal }
    : { operations: reader.operations, faults: reader.faults };
}
