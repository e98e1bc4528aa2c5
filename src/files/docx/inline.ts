import type { Omission } from "../file.ts";
import { childAt, childrenOf, findElements, textOf, type XmlElement } from "../xml.ts";
import type { DocxPiece, Lock, Wrapper } from "./content.ts";
import { Fields, lockOfSimpleField } from "./fields.ts";
import { omissionsIn } from "./omissions.ts";
import { isOn, valueAt } from "./properties.ts";
import type { Styles } from "./styles.ts";
import { hasUnknownSymbol, inSymbolFont, symbolOf } from "./symbols.ts";

const WRAPPERS = new Set([
  "r",
  "ins",
  "conflictIns",
  "moveTo",
  "hyperlink",
  "fldSimple",
  "sdt",
  "sdtContent",
  "smartTag",
  "customXml",
  "dir",
  "bdo",
  "AlternateContent",
  "Choice",
  "Fallback",
]);

const CHARACTERS = new Map([
  ["tab", "\t"],
  ["ptab", "\t"],
  ["cr", "\n"],
  ["br", "\n"],
  ["noBreakHyphen", "\u2011"],
]);

/** Kinds of content control whose text Word takes from elsewhere. */
const FILLED_IN = ["dataBinding", "showingPlcHdr", "dropDownList", "date", "checkbox"];

const isProperties = ({ name }: XmlElement) => name.endsWith("Pr");

/** Word shows a line end inside a text element as a space. */
const shownText = (element: XmlElement) => textOf(element).replace(/\r\n?|\n/g, " ");

/** The lock that a content control, a simple field or alternate content puts on what it holds. */
export function lockOf(element: XmlElement): Lock | undefined {
  if (element.name === "fldSimple") return lockOfSimpleField(element);
  if (element.name === "AlternateContent") return { reason: "alternate", isRemovable: false };
  if (element.name !== "sdt") return undefined;
  const control = childAt(element, "sdtPr");
  const isLocked = /contentLocked/i.test(valueAt(control, "lock") ?? "");
  return isLocked || FILLED_IN.some((name) => isOn(control, name))
    ? { reason: "control", isRemovable: false }
    : undefined;
}

/** An element's children. Of alternate content, only the first version that has text: an emoji's is its fallback. */
export function shownChildren(element: XmlElement): XmlElement[] {
  const children = childrenOf(element);
  if (element.name !== "AlternateContent") return children;
  const withText = children.filter((version) => findElements(version, "t").length > 0);
  return [...withText, ...children].slice(0, 1);
}

function textOfObject(element: XmlElement): string {
  const { name, attributes } = element;
  switch (name) {
    case "t":
      return shownText(element);
    case "sym":
      return symbolOf(Number.parseInt(attributes.char ?? "", 16), attributes.font);
    case "ruby":
      return childrenOf(childAt(element, "rubyBase"))
        .flatMap((run) => findElements(run, "t"))
        .map(shownText)
        .join("");
    case "AlternateContent":
      return childrenOf(shownChildren(element)[0]).map(textOfObject).join("");
    default:
      return CHARACTERS.get(name) ?? "";
  }
}

/** Reads what paragraphs hold, in the order of the document. */
export class InlineReader {
  readonly omitted: Set<Omission>;
  readonly fields: Fields;
  readonly #source: string;
  readonly #styles: Styles;
  /** The `pPr` of the paragraph that is being read. */
  #properties: XmlElement | undefined;

  /** Adds to `omitted` what it cannot show. */
  constructor(source: string, styles: Styles, omitted: Set<Omission>) {
    this.omitted = omitted;
    this.fields = new Fields(omitted);
    this.#source = source;
    this.#styles = styles;
  }

  piecesOf(paragraph: XmlElement, lock: Lock | undefined): DocxPiece[] {
    this.#properties = childAt(paragraph, "pPr");
    this.fields.heading = this.#styles.headingLevel(this.#properties);
    const pieces: DocxPiece[] = [];
    for (const child of childrenOf(paragraph)) if (child.name !== "pPr") this.#read(child, [], lock, pieces);
    // A page break that opens a paragraph ends no line.
    const first = pieces.find(({ text }) => text !== "");
    const isPageBreak =
      first?.element.name === "br" && /page|column/.test(first.element.attributes.type ?? "");
    return isPageBreak ? pieces.with(pieces.indexOf(first), { ...first, text: "" }) : pieces;
  }

  /** Notes what an element that shows no text holds, and gives the first such thing. */
  noteOmissions(element: XmlElement): Omission | undefined {
    const omissions = omissionsIn(element);
    for (const omission of omissions) this.omitted.add(omission);
    return omissions[0];
  }

  #read(
    element: XmlElement,
    wrappers: readonly Wrapper[],
    lock: Lock | undefined,
    pieces: DocxPiece[],
  ): void {
    const isWrapper = WRAPPERS.has(element.name) && wrappers.at(-1)?.name !== "r";
    const children = isWrapper ? shownChildren(element) : [];
    const isHeld = (child: XmlElement) => !isProperties(child);
    const held = children.slice(children.findIndex(isHeld), children.findLastIndex(isHeld) + 1);
    const [first, last] = [held[0], held.at(-1)];
    if (!first || !last) {
      pieces.push(this.#leaf(element, wrappers, lock));
      return;
    }
    const inner = wrappers.concat({
      name: element.name,
      open: this.#source.slice(element.from, first.from),
      close: this.#source.slice(last.to, element.to),
      format: childAt(element, "rPr"),
    });
    const innerLock = lock ?? lockOf(element);
    for (const child of held) this.#read(child, inner, innerLock, pieces);
  }

  #leaf(element: XmlElement, wrappers: readonly Wrapper[], outerLock: Lock | undefined): DocxPiece {
    const { name } = element;
    const look = this.#styles.lookOf(wrappers.at(-1)?.format, this.#properties);
    if (name === "instrText") this.fields.instruct(textOf(element));
    const isInInstruction = this.fields.isHidden;
    let { text, lock } = name === "fldChar" ? this.fields.pass(element) : this.#contentOf(element);
    lock = outerLock ?? lock;
    if (text !== "") this.fields.noteText();
    if (isInInstruction || look.isHidden) {
      const omission = isInInstruction || text.trim() === "" ? undefined : "hidden";
      if (omission) this.omitted.add(omission);
      return { kind: "object", text: "", element, wrappers, lock, omission };
    }
    if (name === "t" && look.symbolFont) text = inSymbolFont(text, look.symbolFont);
    if (hasUnknownSymbol(text)) this.omitted.add("symbols");
    if (look.isMarked && text.trim() !== "") this.omitted.add("formatting");
    const omission = text === "" ? this.noteOmissions(element) : undefined;
    return { kind: name === "t" ? "text" : "object", text, element, wrappers, lock, omission };
  }

  #contentOf(element: XmlElement): { text: string; lock: Lock | undefined } {
    const { lock } = this.fields;
    if (element.name === "fldSimple") {
      const text = this.fields.textWithoutResult(element.attributes.instr ?? "");
      return { text, lock: lock ?? lockOfSimpleField(element) };
    }
    const rubyLock: Lock | undefined =
      element.name === "ruby" ? { reason: "ruby", isRemovable: true } : undefined;
    return { text: textOfObject(element), lock: lock ?? rubyLock };
  }
}
