import type { Omission } from "../file.ts";
import { childAt, childrenOf, findAll, textOf, type XmlElement } from "../xml.ts";
import type { Lock, Piece, Wrapper } from "./content.ts";
import { Fields, hasTypedResult } from "./fields.ts";
import { isOn, valueAt } from "./properties.ts";

const WRAPPERS = new Set([
  "r",
  "ins",
  "moveTo",
  "hyperlink",
  "fldSimple",
  "sdt",
  "sdtContent",
  "smartTag",
  "customXml",
  "dir",
  "bdo",
]);

const CHARACTERS = new Map([
  ["tab", "\t"],
  ["ptab", "\t"],
  ["cr", "\n"],
  ["br", "\n"],
  ["noBreakHyphen", "\u2011"],
]);

const OMISSIONS = new Map<string, Omission>([
  ["footnoteReference", "notes"],
  ["endnoteReference", "notes"],
  ["txbxContent", "textBoxes"],
  ["oMath", "equations"],
  ["OLEObject", "embedded"],
  ["altChunk", "embedded"],
]);

/** Kinds of content control whose text Word takes from elsewhere. */
const FILLED_IN = ["dataBinding", "showingPlcHdr", "dropDownList", "date", "checkbox"];

const isProperties = ({ name }: XmlElement) => name.endsWith("Pr");

/** Word shows a line end inside a text element as a space. */
const shownText = (element: XmlElement) => textOf(element).replace(/\r\n?|\n/g, " ");

/** The lock that a content control or a simple field puts on what it holds. */
export function lockOf(element: XmlElement): Lock | undefined {
  if (element.name === "fldSimple" && !hasTypedResult(element.attributes.instr ?? "")) {
    return { reason: "field", isRemovable: false };
  }
  const control = element.name === "sdt" ? childAt(element, "sdtPr") : undefined;
  const isLocked = /contentLocked/i.test(valueAt(control, "lock") ?? "");
  return isLocked || FILLED_IN.some((name) => isOn(control, name))
    ? { reason: "control", isRemovable: false }
    : undefined;
}

function textOfObject(element: XmlElement): string {
  if (element.name === "sym")
    return String.fromCharCode(Number.parseInt(element.attributes.char ?? "", 16) || 0xfffd);
  // Word writes an emoji as a symbol, with its text as the fallback.
  const base = element.name === "ruby" ? childAt(element, "rubyBase") : childAt(element, "Fallback", "t");
  return base ? findAll(base, "t").map(shownText).join("") : (CHARACTERS.get(element.name) ?? "");
}

/** Reads what paragraphs hold, in the order of the document. */
export class InlineReader {
  readonly omitted = new Set<Omission>();
  readonly fields = new Fields();
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  piecesOf(paragraph: XmlElement, lock: Lock | undefined): Piece[] {
    const pieces = childrenOf(paragraph)
      .filter((child) => child.name !== "pPr")
      .flatMap((child) => this.#read(child, [], lock));
    // A page break that opens a paragraph ends no line.
    const first = pieces.find(({ text }) => text !== "");
    const isPageBreak =
      first?.element.name === "br" && /page|column/.test(first.element.attributes.type ?? "");
    return isPageBreak ? pieces.with(pieces.indexOf(first), { ...first, text: "" }) : pieces;
  }

  noteOmissions(element: XmlElement): void {
    const omission = OMISSIONS.get(element.name);
    if (omission) this.omitted.add(omission);
    else if (element.name !== "del") for (const child of childrenOf(element)) this.noteOmissions(child);
  }

  #read(element: XmlElement, wrappers: readonly Wrapper[], lock: Lock | undefined): Piece[] {
    const children = WRAPPERS.has(element.name) ? childrenOf(element) : [];
    const held = children.filter((child) => !isProperties(child));
    const [first, last] = [held[0], held.at(-1)];
    if (!first || !last) return [this.#leaf(element, wrappers, lock)];
    const wrapper: Wrapper = {
      name: element.name,
      open: this.#source.slice(element.from, first.from),
      close: this.#source.slice(last.to, element.to),
      format: childAt(element, "rPr"),
    };
    const inner = [...wrappers, wrapper];
    const innerLock = lock ?? lockOf(element);
    return children
      .slice(children.indexOf(first), children.indexOf(last) + 1)
      .flatMap((child) => this.#read(child, inner, innerLock));
  }

  #leaf(element: XmlElement, wrappers: readonly Wrapper[], outerLock: Lock | undefined): Piece {
    const { name } = element;
    if (name === "fldChar") {
      const { text, lock } = this.fields.pass(element.attributes.fldCharType);
      return { kind: "object", text, element, wrappers, lock: outerLock ?? lock };
    }
    if (name === "instrText") this.fields.instruct(textOf(element));
    const rubyLock: Lock | undefined = name === "ruby" ? { reason: "ruby", isRemovable: true } : undefined;
    const lock = outerLock ?? this.fields.lock ?? rubyLock;
    if (this.fields.isHidden || isOn(wrappers.at(-1)?.format, "vanish")) {
      return { kind: "object", text: "", element, wrappers, lock };
    }
    if (name === "t") return { kind: "text", text: shownText(element), element, wrappers, lock };
    this.noteOmissions(element);
    return { kind: "object", text: textOfObject(element), element, wrappers, lock };
  }
}
