import {
  type Body,
  bodyOf,
  type Holder,
  isHeading,
  isProvision,
  type Law,
  type Line,
  namesForm,
  pathOf,
  titleLineOf,
} from "../law/index.ts";
import { ERA_YEAR } from "../text/dates.ts";
import { groupBy } from "../text/group-by.ts";
import { NUMBER } from "../text/numerals.ts";
import type { Range } from "../text/range.ts";
import { findHeadedLists } from "./headed-lists.ts";
import { type InCell, type PassageRole, TracedPassage, type TracedPiece } from "./passage.ts";
import { TableBuilder, tablesByLine } from "./table-units.ts";
import { descendantsOf, Unit } from "./unit.ts";

/** A day and the number of a law. Above the first article, a code lists the law's own and those of its amendments so. */
const ENACTMENT = new RegExp(
  `^[ (]*(?:.{0,4}改正[ :]*)?${ERA_YEAR}[^。]{1,10}日[^。]{0,14}第 ?${NUMBER} ?号[ )]*$`,
);

const isEnactment = ({ scan }: Line) => ENACTMENT.test(scan.folded);

/** The lines of the paragraphs' lists that begin again under several names. They are read as a table is. */
function linesOfHeadedLists(lines: readonly Line[]): Set<Line> {
  const byParagraph = groupBy(lines, ({ holder, index, role }) => {
    const paragraph = pathOf(holder).find(({ level }) => level === "paragraph");
    return paragraph && index > paragraph.line.index && role !== "note" ? paragraph : undefined;
  });
  const listed = [...byParagraph].flatMap(([paragraph, own]) => {
    const isInLaw = paragraph && ["main", "supplement"].includes(bodyOf(paragraph).kind);
    return isInLaw && findHeadedLists(own).names.has(own[0]) ? own : [];
  });
  return new Set(listed);
}

/** Cuts the lines of a law into passages, and hands each to its unit. */
class UnitBuilder {
  readonly root = new Unit("law");
  readonly #law: Law;
  readonly #text: string;
  readonly #units = new Map<Holder, Unit>();
  /** The unit that was begun last, which takes every line that opens none. */
  #last: Unit | undefined;
  #cut = 0;
  #endsInCell = false;
  /** The lines of the table that the last unit has, which are read together. */
  #below: Line[] = [];

  readonly #listed: ReadonlySet<Line>;
  readonly #fewestLists: number;

  constructor(law: Law, fewestLists: number) {
    const { lines, bodies } = law;
    const title = titleLineOf(law);
    this.#law = law;
    this.#text = law.text;
    const frontEnd = Math.max(
      title?.index ?? -1,
      lines.findLast(({ role }) => role === "contents")?.index ?? -1,
    );
    const filled = lines.filter(({ role }) => role !== "blank" && role !== "aside");
    this.#listed = linesOfHeadedLists(filled);
    this.#fewestLists = fewestLists;
    for (const line of filled.filter(({ index }) => index <= frontEnd)) {
      const kind = line === title ? "title" : line.role === "contents" ? "contents" : "front";
      this.#addLine(
        this.#last?.kind === kind ? this.#last : this.#begin(new Unit(kind), this.root),
        line,
        kind === "front" && isEnactment(line) ? "note" : undefined,
      );
    }
    if (bodies[0]) this.#unitOf(bodies[0]);
    for (const line of filled.filter(({ index }) => index > frontEnd)) this.#read(line);
    this.#readTable();
  }

  #read(line: Line): void {
    const { holder } = line;
    const body = bodyOf(holder);
    if (this.#last?.kind === "main" && this.#below.length === 0 && isEnactment(line)) {
      this.#addLine(this.#last, line, "note");
      return;
    }
    // What the law itself inserts into another law is only words here.
    const path = body.kind === "insertion" ? [] : pathOf(holder);
    const opened = path.filter((provision) => provision.line === line);
    const captioned = path.find(({ caption }) => caption === line);
    const opensBody = body.kind !== "insertion" && !this.#units.has(body);
    if (
      this.#listed.has(line) ||
      (!opensBody && !captioned && opened.length === 0 && this.#isInTable(line))
    ) {
      this.#below.push(line);
      return;
    }
    this.#readTable();
    if (opensBody) this.#unitOf(body);
    if (captioned) this.#addLine(this.#unitOf(captioned), line, "caption");
    else if (opened.length === 0) {
      const isLabel = line === body.heading && body.kind === "supplement";
      this.#addLine(this.#last ?? this.root, line, isLabel ? "label" : undefined);
    }
    for (const provision of opened) {
      const [unit, { label }] = [this.#unitOf(provision), provision];
      if (label) this.#add(unit, "label", line.rangeOf(label));
      if (label?.caption) this.#add(unit, "caption", line.rangeOf(label.caption));
      if (provision === opened.at(-1)) this.#addLine(unit, line);
    }
  }

  #isInTable(line: Line): boolean {
    const isInAppendix =
      this.#last?.kind === "appendix" && (line.role !== "note" || line.scan.form === "omission");
    return (
      this.#below.length > 0 ||
      isInAppendix ||
      line.role === "cell" ||
      this.#law.derive(tablesByLine).has(line)
    );
  }

  #readTable(): void {
    const lines = this.#below.splice(0);
    if (lines.length === 0) return;
    const builder = new TableBuilder(this.#law, (unit, role, range, cell) => {
      // The law's title may have been found in the first cell.
      if (range.from >= this.#cut) this.#add(unit, role, range, cell);
    });
    // A form's lines are not cited by the headings above them.
    builder.read(lines, namesForm(this.#last?.label?.text) ? Infinity : this.#fewestLists);
    this.#last?.setTable(builder.root);
  }

  #unitOf(holder: Holder): Unit {
    const unit = this.#units.get(holder) ?? this.#create(holder);
    this.#units.set(holder, unit);
    return unit;
  }

  #create(holder: Holder): Unit {
    if (!isProvision(holder)) return this.#begin(unitOfBody(holder), this.root);
    const { level, parent, body } = holder;
    if (level === "appendix") return this.#unitOf(body);
    return this.#begin(
      new Unit(level, holder),
      this.#unitOf(parent && !isHeading(parent.level) ? parent : body),
    );
  }

  /**
   * Goes on with a body after a table that a contract has set among its articles. The table joins the provision
   * before it.
   */
  #resume(body: Unit): void {
    const between = this.root.children.splice(this.root.children.indexOf(body) + 1);
    if (between.length === 0) return;
    const last = descendantsOf(body).at(-1) as Unit;
    for (const { role, gap, pieces, cell } of between.flatMap((unit) => unit.allPassages))
      last.passages.push(
        new TracedPassage(role === "label" ? "words" : role, gap, pieces[0] as TracedPiece, cell),
      );
  }

  #begin(unit: Unit, parent: Unit): Unit {
    if (parent.parent === this.root) this.#resume(parent);
    parent.insert(parent.children.length, [unit]);
    this.#last = unit;
    return unit;
  }

  /** Adds what is left of a line. */
  #addLine(unit: Unit, line: Line, role?: PassageRole): void {
    const start = Math.max(this.#cut, line.rangeOf({ start: 0, end: line.wordsStart }).to);
    const rest = this.#text.slice(start, line.to);
    const range = { from: start + rest.search(/[^ 　]|$/), to: start + rest.trimEnd().length };
    if (range.from < range.to) this.#add(unit, role ?? (line.role === "note" ? "note" : "words"), range);
  }

  #add(unit: Unit, role: PassageRole, { from, to }: Range, cell?: InCell): void {
    // The bars and empty cells with which a table ends are no part of the next line's gap.
    const table =
      cell || !this.#endsInCell ? undefined : this.#law.derive(tablesByLine).get(this.#law.lineAt(this.#cut));
    if (table && table.to <= from) this.#cut = Math.max(this.#cut, table.to);
    const between = this.#text.slice(this.#cut, from);
    // The first line is given a line end before it like any other, so that it may cease to be the first.
    const gap = this.#cut === 0 ? { text: `\n${between}` } : { text: between, from: this.#cut };
    unit.passages.push(new TracedPassage(role, gap, { text: this.#text.slice(from, to), from }, cell));
    this.#cut = to;
    this.#endsInCell = cell !== undefined;
  }
}

function unitOfBody({ kind, heading }: Body): Unit {
  if (kind !== "appendix") return new Unit(kind === "supplement" ? kind : "main");
  return new Unit(kind, heading && isProvision(heading.holder) ? heading.holder : undefined);
}

/**
 * A law as a new tree of units: its title, contents, main provisions, supplements and appendices. One list under a name
 * is an ordinary list, unless `fewestLists` says that it joins others.
 */
export const buildUnits = (law: Law, fewestLists = 2): Unit => new UnitBuilder(law, fewestLists).root;
