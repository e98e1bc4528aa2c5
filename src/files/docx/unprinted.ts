// Words of a Word file that the editor does not show, such as a link's address or a ruby reading. They stay in a clean file, so the user is shown them.
import { childAt, findElements, textOf, type XmlElement } from "../xml.ts";
import { valueAt } from "./properties.ts";

/** Attributes with such words, by element. */
const ATTRIBUTES = new Map<string, readonly string[]>(
  Object.entries({
    docPr: ["descr", "title"],
    cNvPr: ["descr", "title"],
    shape: ["alt"],
    textpath: ["string"],
    hyperlink: ["tooltip"],
    tblCaption: ["val"],
    tblDescription: ["val"],
    permStart: ["ed"],
    alias: ["val"],
    tag: ["val"],
    attr: ["val"],
    listItem: ["displayText"],
    listEntry: ["val"],
    helpText: ["val"],
    statusText: ["val"],
  }),
);

/** Fields whose code holds only formats, the names of bookmarks, or what they print. */
const PLAIN_FIELD =
  /^(?:(?:PAGE|NUMPAGES|SECTION|SECTIONPAGES|\w*REF|TOC|SEQ|AUTONUM|LISTNUM|EQ|SYMBOL|DATE|TIME|FORM\w+)\b|HYPERLINK\s+\\l)/i;
const ADDRESS = /^HYPERLINK\s+"([^"]+)"$/i;

/** The reading in the code of ruby that is stored as an `EQ` field. */
const READING = /^EQ\s+\\\*\s*jc.*?\\s\\(?:up|do)\s*\d*\s*\(([^)]*)\)/is;

/** The name that a person gave something. Word and LibreOffice count theirs: "Picture 1", "ListLabel 12". */
const givenName = (name = "") => (/ \d+$|^[a-z]+\d+$/i.test(name) ? undefined : name);

/** LibreOffice does not mark a style as custom, but the built-in ones have English names. */
function isOwnStyle(style: XmlElement): boolean {
  const { type, customStyle = "" } = style.attributes;
  // Word makes a character style for each paragraph style, and names it after that.
  if (type === "character" && childAt(style, "link")) return false;
  return /^(?:1|true)$/.test(customStyle) || /[^ -~]/.test(valueAt(style, "name") ?? "");
}

function unprintedIn(element: XmlElement): (string | undefined)[] {
  const { name, attributes, content } = element;
  if (name === "rt") return [findElements(element, "t").map(textOf).join("")];
  // Word's own bookmarks begin with an underscore.
  if (name === "bookmarkStart") return attributes.name?.startsWith("_") ? [] : [attributes.name];
  if (name === "style") return isOwnStyle(element) ? [givenName(valueAt(element, "name"))] : [];
  if (name === "ffData") return [givenName(valueAt(element, "name"))];
  const own = name === "cNvPr" || name === "docPr" ? givenName(attributes.name) : undefined;
  if (name === "textInput")
    return content.map((one) =>
      typeof one !== "string" && one.name === "default" ? one.attributes.val : "",
    );
  return [own, ...(ATTRIBUTES.get(name) ?? []).map((key) => attributes[key])];
}

/** Gathers the unprinted words of the elements that it is shown, in the order of the file. */
export class UnprintedWords {
  readonly words: string[] = [];
  /** The codes of the open fields. Word cuts a code into runs anywhere, and fields nest. */
  readonly #codes: string[] = [];

  note(element: XmlElement): void {
    const { name, attributes } = element;
    if (name === "fldSimple") this.#noteCode(attributes.instr);
    else if (name === "instrText") this.#codes.push((this.#codes.pop() ?? "") + textOf(element));
    else if (attributes.fldCharType === "begin") this.#codes.push("");
    else if (attributes.fldCharType === "end") this.#noteCode(this.#codes.pop());
    else for (const words of unprintedIn(element)) if (words) this.words.push(words);
  }

  #noteCode(spaced = ""): void {
    const code = spaced.trim();
    const reading = READING.exec(code)?.[1];
    if (reading) this.words.push(reading);
    else if (code && !PLAIN_FIELD.test(code)) this.words.push(ADDRESS.exec(code)?.[1] ?? code);
  }
}
