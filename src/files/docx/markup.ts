import { applyEdits, type Edit } from "../../text/edit.ts";
import { countWhile, type Range, shift } from "../../text/range.ts";
import { childAt, childrenOf, escapeXml, type XmlElement } from "../xml.ts";
import type { Wrapper } from "./content.ts";
import { isOn } from "./properties.ts";
import { isSymbolFont } from "./symbols.ts";
import { sharedDepth } from "./wrappers.ts";

/** The attributes that say who made a tracked change or a comment, and when. */
export const signatureOf = (author: string, date: Date) =>
  `w:author="${escapeXml(author)}" w:date="${date.toISOString().slice(0, 19)}Z"`;

export interface Leaf {
  readonly xml: string;
  readonly wrappers: readonly Wrapper[];
}

const REVISIONS = new Set(["ins", "del", "moveFrom", "moveTo", "rPrChange"]);

/** The children of `pPr` that are not layout. The schema puts them last. */
const NOT_LAYOUT = new Set(["rPr", "sectPr", "pPrChange"]);

/** The children of `pPr` that the schema puts before `numPr`. */
const BEFORE_NUMBER = new Set([
  "pStyle",
  "keepNext",
  "keepLines",
  "pageBreakBefore",
  "framePr",
  "widowControl",
]);

/** Those that it puts after `ind`. */
const AFTER_INDENTS =
  /^(?:contextualSpacing|mirrorIndents|suppressOverlap|jc|text\w+|outlineLvl|divId|cnfStyle)$/;

const REVISION_ID = /(<\w+:(?:ins|del|moveTo|[rp]PrChange)\s[^>]*?\b\w+:id=["'])\d+/g;

const element = (name: string, content: string) => content && `<w:${name}>${content}</w:${name}>`;

export function textMarkup(text: string): string {
  return text.replace(/[\t\n]|[^\t\n]+/g, (part) =>
    part === "\t"
      ? "<w:tab/>"
      : part === "\n"
        ? "<w:br/>"
        : `<w:t xml:space="preserve">${escapeXml(part)}</w:t>`,
  );
}

const fieldMark = (type: string) => `<w:fldChar w:fldCharType="${type}"/>`;

const fieldCode = (instruction: string) =>
  `<w:instrText xml:space="preserve">${escapeXml(instruction)}</w:instrText>`;

/** What each run of a field holds. Without a `result`, Word draws one. */
export function fieldMarkup(instruction: string, result: string | undefined): string[] {
  const shown = result ? [fieldMark("separate"), textMarkup(result)] : [];
  return [fieldMark("begin"), fieldCode(instruction), ...shown, fieldMark("end")];
}

/** Writes a `fldSimple` as the same field in runs, since only runs can be deleted with tracking. */
export function spellOutField(field: XmlElement): Edit[] {
  const runs = (...contents: string[]) => contents.map((content) => element("r", content)).join("");
  const start = runs(fieldMark("begin"), fieldCode(field.attributes.instr ?? ""));
  const end = runs(fieldMark("end"));
  const result = childrenOf(field).filter(({ name }) => name !== "fldData");
  const [first, last] = [result[0], result.at(-1)];
  if (!first || !last) return [{ from: field.from, to: field.to, insert: start + end }];
  return [
    { from: field.from, to: first.from, insert: start + runs(fieldMark("separate")) },
    { from: last.to, to: field.to, insert: end },
  ];
}

/** Word has other names for text and field instructions once they are deleted. */
export function asDeleted(xml: string): string {
  return xml.replace(/(<\/?\w+:)t(?=[\s/>])/g, "$1delText").replace(/(<\/?\w+:)instrText/g, "$1delInstrText");
}

/** Writes WordprocessingML, copying from the original's source wherever it can. */
export class Markup {
  readonly #source: string;
  readonly #signature: string;
  readonly #takenIds: Set<string | undefined>;
  readonly #opened = new Set<Wrapper>();
  #lastId = 0;
  #innerEdits: readonly Edit[] = [];

  readonly insertion: Wrapper;
  readonly deletion: Wrapper;

  constructor(source: string, signature: string) {
    this.#source = source;
    this.#signature = `w:id="0" ${signature}`;
    this.#takenIds = new Set(Array.from(source.matchAll(/:id=["'](\d+)/g), (match) => match[1]));
    const revision = (name: string) => ({
      name,
      open: `<w:${name} ${this.#signature}>`,
      close: `</w:${name}>`,
    });
    this.insertion = revision("ins");
    this.deletion = revision("del");
    this.#opened.add(this.insertion).add(this.deletion);
  }

  copy(...ranges: readonly (Range | undefined)[]): string {
    return ranges.map((range) => (range ? this.#copy(range) : "")).join("");
  }

  /** Has later copies made with these ordered edits in them, as that of a paragraph with an edited text box must be. */
  include(edits: readonly Edit[]): void {
    this.#innerEdits = edits;
  }

  /** A second copy of markup that is in the file already. */
  duplicate(range: Range): string {
    return this.#withNewIds(this.#copy(range));
  }

  /** A number that nothing in the file has as its id. */
  newId(): number {
    do this.#lastId += 1;
    while (this.#takenIds.has(String(this.#lastId)));
    return this.#lastId;
  }

  /** A new run that looks as `format` says. */
  run(format: XmlElement | undefined): Wrapper {
    return { name: "r", open: `<w:r>${element("rPr", this.#look(format))}`, close: "</w:r>" };
  }

  /** Writes leaves inside their wrappers. A wrapper that is interrupted is closed and opened again. */
  nest(leaves: readonly Leaf[]): string {
    let xml = "";
    let open: readonly Wrapper[] = [];
    for (const leaf of [...leaves, { xml: "", wrappers: [] }]) {
      const depth = sharedDepth(open, leaf.wrappers);
      for (const wrapper of open.slice(depth).reverse()) xml += wrapper.close;
      for (const wrapper of leaf.wrappers.slice(depth)) {
        xml += this.#opened.has(wrapper) ? this.#withNewIds(wrapper.open) : wrapper.open;
        this.#opened.add(wrapper);
      }
      xml += leaf.xml;
      open = leaf.wrappers;
    }
    return xml;
  }

  /** The style, indents, numbering and so on in a paragraph's properties. Its own indents overrule `indents`. */
  layout(properties: XmlElement | undefined, dropsNumber = false, indents = ""): string {
    const parts = childrenOf(properties).filter(({ name }) => !NOT_LAYOUT.has(name));
    if (!dropsNumber) return this.copy(...parts);
    const early = parts.filter(({ name }) => BEFORE_NUMBER.has(name));
    const late = parts.filter(({ name }) => AFTER_INDENTS.test(name));
    const middle = parts.filter((part) => ![...early, ...late].includes(part) && part.name !== "numPr");
    return [
      this.copy(...early),
      '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="0"/></w:numPr>',
      this.copy(...middle),
      childAt(properties, "ind") ? "" : indents,
      this.copy(...late),
    ].join("");
  }

  newParagraph(content: string, layout: string, model: XmlElement | undefined, isTracked: boolean): string {
    const mark = (isTracked ? this.revision("ins") : "") + this.#look(childAt(model, "rPr"));
    return `<w:p>${element("pPr", layout + element("rPr", mark))}${content}</w:p>`;
  }

  /** An original paragraph with new content, and with its mark deleted or its layout changed. */
  paragraph(
    original: XmlElement,
    content: string,
    change: { layout: string; isDeleted: boolean; isTracked: boolean },
  ): string {
    const properties = childAt(original, "pPr");
    const oldLayout = this.layout(properties);
    const marks = childrenOf(childAt(properties, "rPr"));
    const mark =
      this.copy(...marks.filter(({ name }) => name === "ins")) +
      (change.isDeleted && !marks.some(({ name }) => name === "del") ? this.revision("del") : "") +
      this.copy(...marks.filter(({ name }) => name !== "ins"));
    // An earlier record of a change already holds the layout to go back to.
    const record =
      this.copy(childAt(properties, "pPrChange")) ||
      (change.isTracked && change.layout !== oldLayout
        ? this.revision("pPrChange", `<w:pPr>${oldLayout}</w:pPr>`)
        : "");
    const [, name, attributes] = /^<([^\s/>]+)((?:"[^"]*"|'[^']*'|[^/>])*)/.exec(this.copy(original)) ?? [];
    const all = change.layout + element("rPr", mark) + this.copy(childAt(properties, "sectPr")) + record;
    return `<${name}${attributes}>${element("pPr", all)}${content}</${name}>`;
  }

  #copy({ from, to }: Range): string {
    const edits = this.#innerEdits;
    const before = (position: number) => countWhile(edits, (edit) => edit.from < position);
    const inside = edits.slice(before(from), before(to)).map((edit) => shift(edit, -from));
    return applyEdits(this.#source.slice(from, to), inside);
  }

  /** A format for new text, without what would hide it or turn its letters into symbols. */
  #look(format: XmlElement | undefined): string {
    const isUnfit = ({ name, attributes }: XmlElement) =>
      REVISIONS.has(name) ||
      (name === "vanish" && isOn(format, name)) ||
      (name === "rFonts" && isSymbolFont(attributes.ascii));
    return this.copy(...childrenOf(format).filter((part) => !isUnfit(part)));
  }

  /** The record of a tracked change, with an id of its own. */
  revision(name: string, content = ""): string {
    return this.#withNewIds(`<w:${name} ${this.#signature}`) + (content ? `>${content}</w:${name}>` : "/>");
  }

  #withNewIds(xml: string): string {
    return xml.replace(REVISION_ID, (_, start: string) => start + this.newId());
  }
}
