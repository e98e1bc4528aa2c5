import type { Layout } from "../text/layout.ts";
import { indexAt } from "../text/range.ts";
import { type Change, History, markLines, numbered } from "./history.ts";
import { Line } from "./line.ts";
import { Memo } from "./memo.ts";
import type { ChangeElsewhere } from "./others/changes.ts";
import { type Pin, restorePins } from "./references/pins.ts";
import { linesThatDependOn, resolve } from "./references/resolver.ts";
import { Scan } from "./scan/scan.ts";
import type { Table } from "./tables/table.ts";
import { readTables } from "./tables/tables.ts";
import { ArticleEdit } from "./tree/article-edit.ts";
import type { ProvisionList } from "./tree/list.ts";
import { parse, parseArticle, type Tree } from "./tree/parser.ts";
import type { Body } from "./tree/provision.ts";
import type { Scheme } from "./tree/scheme.ts";
import { matchLines, survivingBindings } from "./versions.ts";

/** A text with what its file says of its lines. */
export interface Source {
  readonly text: string;
  readonly layout?: Layout | undefined;
}

/** An earlier version of a law that a text cites. */
export interface CitedVersion extends Source {
  /** The citing text as it stood then, if it may have been edited since. */
  readonly citedBy?: Source | undefined;
}

/** A law that a text cites or amends. */
export interface OtherSource extends Source {
  /** The versions that the text's citations may still mean, the oldest first. */
  readonly earlier?: readonly CitedVersion[] | undefined;
}

/** What is known of a text besides its characters. */
export interface LawOptions {
  /** From the file that it was read from. */
  readonly layout?: Layout | undefined;
  /** From the last time that it was edited. */
  readonly pins?: readonly Pin[] | undefined;
  /** The text of an earlier version. A reference that has not changed since means what it meant there. */
  readonly earlier?: string | undefined;
  /** Other laws that it cites or amends. */
  readonly others?: readonly OtherSource[] | undefined;
}

const textOf = ({ lines }: Law) => lines.map(({ text }) => text).join("\n");

const parsedOthers = new WeakMap<Source, Law>();

/** Another law is never updated, so a thousand documents that are given the same one share it. */
function parseOther(source: Source): Law {
  const law = parsedOthers.get(source) ?? new Law(source.text, { layout: source.layout });
  parsedOthers.set(source, law);
  return law;
}

/**
 * One Japanese document, parsed: its lines, its tree of provisions, and where its references lead. It follows
 * edits, and remembers through them which provision each reference was written to mean.
 */
export class Law {
  /** The other laws that it was given with. */
  readonly others: readonly Law[];
  /** The changes to those laws that its citations may not have followed yet. */
  readonly changesElsewhere: readonly ChangeElsewhere[];
  #lines: readonly Line[];
  #tree: Tree;
  #version = 0;
  readonly #history = new History();
  readonly #derived = new Memo();

  /** The text's line ends are `\n`. */
  constructor(text: string, { layout = [], pins = [], earlier, others = [] }: LawOptions = {}) {
    const lines = numbered(text.split("\n").map((line) => new Line(new Scan(line))));
    markLines(lines, layout);
    this.#lines = lines;
    this.#tree = parse(lines);
    this.#noteAges();
    restorePins(pins, (offset) => this.lineAt(offset));
    resolve(lines, this.scheme, this.#version);
    if (earlier !== undefined) this.#inherit(new Law(earlier));
    this.others = others.map(parseOther);
    this.changesElsewhere = others.flatMap((other) =>
      (other.earlier ?? []).map((version) => ({
        was: parseOther(version),
        now: parseOther(other),
        citing: version.citedBy && new Law(version.citedBy.text, { layout: version.citedBy.layout }),
      })),
    );
  }

  get lines(): readonly Line[] {
    return this.#lines;
  }

  get text(): string {
    return this.derive(textOf);
  }

  get layout(): Layout {
    return this.#lines.flatMap(({ index, layout }) => (layout ? [{ ...layout, line: index }] : []));
  }

  get scheme(): Scheme {
    return this.#tree.scheme;
  }

  get bodies(): readonly Body[] {
    return this.#tree.bodies;
  }

  get lists(): readonly ProvisionList[] {
    return this.#tree.lists;
  }

  /** In document order. */
  get tables(): readonly Table[] {
    return this.derive(readTables);
  }

  /** How many times it has been updated. */
  get version(): number {
    return this.#version;
  }

  /** A law with the same text and layout, which can be updated while this one stays as it is. */
  copy(): Law {
    return new Law(this.text, { layout: this.layout });
  }

  lineAt(offset: number): Line {
    // Even an empty text has a line.
    return this.#lines[Math.max(0, indexAt(this.#lines, offset))] as Line;
  }

  /**
   * Applies changes in order. Only the lines that they touch are scanned again. If they stay inside one article,
   * only that is parsed again, and only what cites it is resolved again.
   */
  update(changes: readonly Change[]): void {
    const edit = ArticleEdit.at(this.lineAt(changes[0]?.edits[0]?.from ?? 0), this.#lines);
    const touched = changes.flatMap((change) => {
      const applied = this.#history.apply(this.#lines, change);
      this.#lines = applied.lines;
      return applied.touched;
    });
    this.#version += 1;
    const own = edit?.linesAfter(this.#lines, touched);
    const tree = edit && own && parseArticle(this.#tree, this.#lines, edit.article, own);
    this.#tree = tree ?? parse(this.#lines);
    this.#noteAges();
    const stale = tree ? linesThatDependOn(edit.article, own, this.#lines) : [this.#lines];
    for (const lines of stale) resolve(lines, this.scheme, this.#version);
  }

  /** What `compute` says of the whole law. It runs once for each version. */
  derive<T>(compute: (law: Law) => T): T {
    return this.#derived.get(compute, this.#version, () => compute(this));
  }

  /** What `compute` makes of `key`. It lasts through edits for as long as the same key is given. */
  keep<T, Key>(compute: (key: Key, law: Law) => T, key: Key): T {
    return this.#derived.get(compute, key, () => compute(key, this));
  }

  /** Takes the identities of its provisions from an earlier version, as if that had been edited into this one. */
  #inherit(earlier: Law): void {
    this.#version += 1;
    const heirs = matchLines(earlier, this);
    for (const line of this.#lines) line.since = undefined;
    for (const line of earlier.lines) {
      const heir = heirs.get(line);
      line.removal = { after: earlier.lines[line.index - 1], ...(heir && { movedTo: heir }) };
      if (!heir) continue;
      heir.bindings = survivingBindings(line, heir);
      heir.since = line.since;
      heir.wasInWholeList = line.wasInWholeList;
    }
    this.#tree = parse(this.#lines);
    this.#noteAges();
    resolve(this.#lines, this.scheme, this.#version);
  }

  /** Has each line remember since when it opens a provision, and whether its list was ever whole. */
  #noteAges(): void {
    for (const list of this.lists) {
      const isWhole = list.level !== "appendix" && list.breaks.length === 0 && !list.isExcerpt;
      for (const { line, label, body } of list.members) {
        line.since ??= this.#version;
        if (isWhole && label && !body.isExtract) line.wasInWholeList = true;
      }
    }
  }
}
