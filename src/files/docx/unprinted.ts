// Words of a Word file that the editor does not show, such as a link's address or a ruby reading. They stay in a clean file, so the user is shown them.
import { findAll, textOf, type XmlElement } from "../xml.ts";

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

function unprintedIn(element: XmlElement): (string | undefined)[] {
  const { name, attributes, content } = element;
  if (name === "rt") return [findAll(element, "t").map(textOf).join("")];
  // Word's own bookmarks begin with an underscore, and a picture that is not named after its file is "Picture 1".
  if (name === "bookmarkStart") return attributes.name?.startsWith("_") ? [] : [attributes.name];
  const file = name === "cNvPr" && attributes.name?.includes(".") ? attributes.name : undefined;
  if (name === "textInput")
    return content.map((one) =>
      typeof one !== "string" && one.name === "default" ? one.attributes.val : "",
    );
  return [file, ...(ATTRIBUTES.get(name) ?? []).map((key) => attributes[key])];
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
