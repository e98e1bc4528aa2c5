import {
  type Body,
  bodyOf,
  type Holder,
  isHeading,
  isProvision,
  type Law,
  type Line,
  pathOf,
  titleLineOf,
} from "../law/index.ts";
import type { Range } from "../text/range.ts";
import { Passage, type PassageRole, type Piece } from "./passage.ts";
import { Unit } from "./unit.ts";

/** Cuts the lines of a law into passages, and hands each to its unit. */
class UnitBuilder {
  readonly root = new Unit("law");
  readonly #text: string;
  readonly #units = new Map<Holder, Unit>();
  /** The unit that was begun last, which takes every line that opens none. */
  #last: Unit | undefined;
  #cut = 0;

  constructor(law: Law) {
    const { lines, bodies } = law;
    const title = titleLineOf(law);
    this.#text = law.text;
    const frontEnd = Math.max(
      title?.index ?? -1,
      lines.findLast(({ role }) => role === "contents")?.index ?? -1,
    );
    const filled = lines.filter(({ role }) => role !== "blank" && role !== "aside");
    for (const line of filled.filter(({ index }) => index <= frontEnd)) {
      const kind = line === title ? "title" : line.role === "contents" ? "contents" : "front";
      this.#addLine(this.#last?.kind === kind ? this.#last : this.#begin(new Unit(kind), this.root), line);
    }
    if (bodies[0]) this.#unitOf(bodies[0]);
    for (const line of filled.filter(({ index }) => index > frontEnd)) this.#read(line);
  }

  #read(line: Line): void {
    const { holder } = line;
    const body = bodyOf(holder);
    // What the law itself inserts into another law is only words here.
    const path = body.kind === "insertion" ? [] : pathOf(holder);
    const opened = path.filter((provision) => provision.line === line);
    const captioned = path.find(({ caption }) => caption === line);
    if (body.kind !== "insertion") this.#unitOf(body);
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
    const lastIn = (unit: Unit): Unit =>
      unit.children.length > 0 ? lastIn(unit.children.at(-1) as Unit) : unit;
    for (const { role, gap, pieces, cell } of between.flatMap((unit) => unit.allPassages))
      lastIn(body).passages.push(
        new Passage(role === "label" ? "words" : role, gap, pieces[0] as Piece, cell),
      );
  }

  #begin(unit: Unit, parent: Unit): Unit {
    if (parent.parent === this.root) this.#resume(parent);
    parent.insert(parent.children.length, [unit]);
    this.#last = unit;
    return unit;
  }

  /** Adds what is left of a line. Tabs are kept, since they part the cells of a row. */
  #addLine(unit: Unit, line: Line, role?: PassageRole): void {
    const start = Math.max(this.#cut, line.rangeOf({ start: 0, end: line.wordsStart }).to);
    const rest = this.#text.slice(start, line.to);
    const range = { from: start + rest.search(/[^ 　]|$/), to: start + rest.trimEnd().length };
    // 略 is often all that a form has below its heading, and must not be lost with the publisher's notes.
    const standsForForm = unit.kind === "appendix" && line.scan.form === "omission";
    const usual = (line.role === "note" && !standsForForm) || line.role === "cell" ? line.role : "words";
    if (range.from < range.to) this.#add(unit, role ?? usual, range, line);
  }

  #add(unit: Unit, role: PassageRole, { from, to }: Range, line?: Line): void {
    const between = this.#text.slice(this.#cut, from);
    // The first line is given a line end before it like any other, so that it may cease to be the first.
    const gap = this.#cut === 0 ? { text: `\n${between}` } : { text: between, from: this.#cut };
    unit.passages.push(
      new Passage(role, gap, { text: this.#text.slice(from, to), from }, line?.layout?.cell),
    );
    this.#cut = to;
  }
}

function unitOfBody({ kind, heading }: Body): Unit {
  if (kind !== "appendix") return new Unit(kind === "supplement" ? kind : "main");
  return new Unit(kind, heading && isProvision(heading.holder) ? heading.holder : undefined);
}

/** A law as a new tree of units: its title, contents, main provisions, supplements and appendices. */
export const unitsOf = (law: Law): Unit => new UnitBuilder(law).root;
