import { applyEdits, type Edit } from "../../text/edit.ts";
import type { Aside } from "../../text/layout.ts";
import { shift } from "../../text/range.ts";
import type { SaveOptions } from "../file.ts";
import { type Problem, Refusal, refuseIf } from "../problem.ts";
import { childAt, escapeXml, lengthOfText, parseXml, type XmlElement } from "../xml.ts";
import { type Archive, CONTENT_TYPES, type Relation } from "./archive.ts";
import { readWithAsides } from "./asides.ts";
import { type DocxContent, readDocxContent } from "./content.ts";
import { StoryReader } from "./read.ts";
import { Styles } from "./styles.ts";

const TEXT_END = /<\/(?:\w+:)?[tp]>/g;

const isFormat = (name: string) => name === "rPr" || name === "pPr";

/** Names the other office files that are zip archives too. */
function problemWithKind(archive: Archive, mainPath = ""): Problem | undefined {
  const type = archive.has("mimetype") ? archive.read("mimetype") : "";
  if (type.includes("opendocument.text")) return { kind: "odt" };
  return type.includes("opendocument.spreadsheet") || mainPath.startsWith("xl/")
    ? { kind: "spreadsheet" }
    : undefined;
}

interface Parsed {
  /** One for each part that holds text. */
  readonly roots: readonly XmlElement[];
  readonly body: XmlElement;
  readonly content: DocxContent;
}

/** An open Word file: the text of its main part, footnotes and endnotes, which can be edited as one source. */
export class WordFile {
  readonly archive: Archive;
  readonly mainPath: string;
  readonly styles: Styles;
  readonly #isBodyOnly: boolean;
  readonly #numbering: XmlElement | undefined;
  readonly #parts: { readonly path: string; xml: string }[];
  #parsed: Parsed | undefined;
  #shownAsides: readonly Aside[] = [];

  constructor(archive: Archive, { isBodyOnly = false }: Pick<SaveOptions, "isBodyOnly"> = {}) {
    const [mainPath] = archive.related("", "officeDocument");
    refuseIf(problemWithKind(archive, mainPath));
    if (!mainPath) throw new Refusal({ kind: archive.has(CONTENT_TYPES) ? "damaged" : "unsupported" });
    this.archive = archive;
    this.mainPath = mainPath;
    this.#isBodyOnly = isBodyOnly;
    this.styles = new Styles(this.parsed("styles")[0]);
    [this.#numbering] = this.parsed("numbering");
    const paths = new Set([mainPath, ...this.pathsOf("footnotes"), ...this.pathsOf("endnotes")]);
    this.#parts = Array.from(paths, (path) => ({ path, xml: archive.read(path) }));
  }

  /** The XML of the parts that hold text, one after another. The elements of `content` have their ranges in it. */
  get source(): string {
    return this.#parts.map(({ xml }) => xml).join("");
  }

  /** The root element of each of those parts. */
  get roots(): readonly XmlElement[] {
    return this.#parse().roots;
  }

  get content(): DocxContent {
    return this.#parse().content;
  }

  get body(): XmlElement {
    return this.#parse().body;
  }

  /** The declaration of the prefix `w`, which new markup uses as Word does. Another writer may have used another. */
  get declaration(): string {
    const [root] = this.#parse().roots;
    const prefix = /^<(\w+):/.exec(this.#parts[0]?.xml.slice(root?.from) ?? "")?.[1];
    return `xmlns:w="${escapeXml(root?.attributes[prefix ?? "xmlns"] ?? "")}"`;
  }

  /** Counts the stored text, shown or not, in a small share of the time that parsing takes. */
  get storedLength(): number {
    let length = -1;
    for (const { xml } of this.#parts) {
      // The paragraphs that only part the notes from the body are no lines.
      length -= xml.match(/<(?:\w+:)?(?:continuationS|s)eparator\s*\/>/g)?.length ?? 0;
      for (const { 0: tag, index } of xml.matchAll(TEXT_END))
        length += tag.endsWith("p>") ? 1 : lengthOfText(xml.slice(xml.lastIndexOf(">", index) + 1, index));
    }
    return length;
  }

  /** The parts that the main one relates to in this way, if they are there. */
  pathsOf(relation: Relation): string[] {
    return this.archive.related(this.mainPath, relation).filter((path) => this.archive.has(path));
  }

  parsed(relation: Relation): XmlElement[] {
    return this.pathsOf(relation).map((path) => parseXml(this.archive.read(path)));
  }

  /** A reader for the stories in some XML of this file. */
  readerOf(source: string): StoryReader {
    return new StoryReader(source, this.styles, this.#numbering);
  }

  /** Applies edits of `source`, and writes the parts that they fall in. An aside that they empty may keep its line. */
  edit(edits: readonly Edit[], { showsEmptied = true } = {}): void {
    const { declaration } = this;
    const { roots, content } = this.#parse();
    this.#shownAsides = showsEmptied ? content.asides.map(({ anchor }) => anchor) : [];
    let end = 0;
    for (const [i, part] of this.#parts.entries()) {
      const start = end;
      end += part.xml.length;
      const own = edits.filter(({ from }) => start <= from && from < end).map((edit) => shift(edit, -start));
      const root = roots[i];
      if (own.length === 0 || !root) continue;
      if (!("w" in root.attributes)) {
        const at = part.xml.indexOf(root.name, root.from - start) + root.name.length;
        own.push({ from: at, to: at, insert: ` ${declaration}` });
      }
      part.xml = applyEdits(part.xml, own);
      this.archive.write(part.path, part.xml);
    }
    this.#parsed = undefined;
  }

  #parse(): Parsed {
    if (this.#parsed) return this.#parsed;
    let end = 0;
    const roots = this.#parts.map(({ xml }) => {
      end += xml.length;
      return parseXml(xml, isFormat, end - xml.length);
    });
    const element = childAt(roots[0], "body");
    if (!element) throw new Refusal({ kind: "unsupported" });
    const reader = this.readerOf(this.source);
    const body = reader.read({ element });
    const content = this.#isBodyOnly
      ? readDocxContent(body, reader.omitted)
      : readWithAsides(body, roots.slice(1), reader, this.#shownAsides);
    this.#parsed = { roots, body: element, content };
    return this.#parsed;
  }
}
