import { EXTRAS, type Extra, type Inventory } from "../file.ts";
import { childAt, childrenOf, findElements, parseXml, textOf, type XmlElement } from "../xml.ts";
import type { Archive, Relation, Relationship } from "./archive.ts";
import { COMMENT_ANCHORS } from "./comments.ts";
import { isDeletion } from "./omissions.ts";
import { SPACER_STYLE } from "./own-styles.ts";
import type { Styles } from "./styles.ts";
import {
  deletedWords,
  hasDeletedMark,
  isDeletedPart,
  isDeletedTable,
  isInsertion,
} from "./tracked-changes.ts";
import { UnprintedWords } from "./unprinted.ts";
import type { WordFile } from "./word-file.ts";

/** The parts, besides the main one, in whose markup extras may lie. */
const MARKED_PARTS: readonly Relation[] = [
  "footnotes",
  "endnotes",
  "header",
  "footer",
  "comments",
  "styles",
  "numbering",
  "settings",
];

/** Elements that only record a tracked change: what a format was before, or where a move begins and ends. */
const CHANGE_RECORD = /Change$|^cell(?:Ins|Merge)$|^(?:move|customXml)\w+Range(?:Start|End)$/;

/** Elements that name the user's own files or hold data. Word would empty a control that is bound to missing data. */
const STORED_DATA = new Set(["attachedTemplate", "docVars", "mailMerge", "printerSettings", "dataBinding"]);

/** The properties that a person or an office fills in, as opposed to counts and dates. */
const TELLING_PROPERTY =
  /^(?:creator|lastModifiedBy|title|subject|description|keywords|category|Company|Manager|lpwstr)$/;

const BETWEEN_PARAGRAPHS = /(?:Start|End|proofErr)$/;

/** A field or a comment is broken without all of its marks. */
const NEEDED_WHEN_HIDDEN = new Set(["fldChar", "instrText", "commentReference"]);

/** Notes with a type are the lines above the notes, and the settings name those with an empty element. */
const isNote = ({ name, attributes: { type = "normal" }, content }: XmlElement) =>
  (name === "footnote" || name === "endnote") && type === "normal" && content.length > 0;

const wordsIn = (element: XmlElement) => findElements(element, "t").map(textOf).join("");

const hasOwnWords = (element: XmlElement): boolean =>
  element.name === "t"
    ? textOf(element) !== ""
    : element.name !== "txbxContent" && childrenOf(element).some(hasOwnWords);

/** Takes the chosen extras out of a Word file, and notes what each gave away. */
class Sieve {
  readonly found: Partial<Record<Extra, string[]>> = {};
  readonly unprinted = new UnprintedWords();
  readonly #unwanted: readonly Extra[];
  readonly #archive: Archive;
  readonly #styles: Styles;
  /** What has become of the mark of each footnote and endnote in the text. */
  readonly #noteMarks = new Map<string, "kept" | "removed">();
  /** The words of hidden runs that must stay for the marks in them. */
  readonly #hiddenBesideMarks = new Set<XmlElement>();
  #source = "";

  constructor({ archive, styles }: WordFile, unwanted: readonly Extra[]) {
    this.#unwanted = unwanted;
    this.#archive = archive;
    this.#styles = styles;
  }

  siftMarkup(path: string): void {
    this.#archive.update(path, (source) => {
      this.#source = source;
      const root = parseXml(source);
      return source.slice(0, root.from) + this.#print(root, undefined) + source.slice(root.to);
    });
  }

  /** True if a part of the archive, or of its main part, is to go whole. */
  takesPart({ type, path }: Relationship, isOfArchive: boolean): boolean {
    const root = () =>
      this.#archive.has(path) && path.endsWith(".xml") ? [parseXml(this.#archive.read(path))] : [];
    const children = () => root().flatMap((one) => childrenOf(one));
    const authors = () => children().map(({ attributes }) => attributes.author ?? "");
    if (type === "comments") return authors().length > 0 && this.#takes("comments", ...authors());
    if (type.startsWith("comments")) return this.#unwanted.includes("comments");
    // The addresses of those who commented or changed. Word does without them.
    if (type === "people") return this.#takes("properties", ...authors()) || this.#unwanted.length > 0;
    const isData = isOfArchive
      ? type !== "officeDocument" && type !== "extensibility"
      : type === "customXml" || type === "glossaryDocument";
    if (!isData) return false;
    const values = children().flatMap((child) => [child, ...childrenOf(child)]);
    return this.#takes("properties", ...values.filter(({ name }) => TELLING_PROPERTY.test(name)).map(textOf));
  }

  #takes(extra: Extra, ...told: readonly string[]): boolean {
    if (!this.#unwanted.includes(extra)) return false;
    this.found[extra] ??= [];
    for (const words of told) if (words.trim()) this.found[extra].push(words.trim());
    return true;
  }

  /** The element's source without the extras. `layout` is the `pPr` of the paragraph around it. */
  #print(element: XmlElement, layout: XmlElement | undefined): string {
    if (this.#isRemoved(element, layout)) {
      for (const kind of ["footnote", "endnote"])
        for (const { attributes } of findElements(element, `${kind}Reference`))
          this.#noteMarks.set(kind + attributes.id, this.#noteMarks.get(kind + attributes.id) ?? "removed");
      return "";
    }
    const { name, attributes, from, to } = element;
    const children = childrenOf(element);
    const inner = name === "p" ? childAt(element, "pPr") : layout;
    const printed = this.#joinParagraphs(
      children,
      children.map((child) => this.#print(child, inner)),
    );
    this.#noteKept(element);
    if (isInsertion(element) && this.#takes("changes", attributes.author ?? "")) return printed.join("");
    if (name === "tbl" && !children.some((child, i) => printed[i] && findElements(child, "tr").length > 0))
      return "";
    if (name === "hyperlink" && printed.length > 0 && printed.join("") === "") return "";
    const before = (i: number) => this.#source.slice(children[i - 1]?.to ?? from, children[i]?.from ?? to);
    return printed.map((xml, i) => before(i) + xml).join("") + before(children.length);
  }

  #isRemoved(element: XmlElement, layout: XmlElement | undefined): boolean {
    const { name, attributes } = element;
    const deletion = isDeletion(element) ? element : isDeletedPart(element);
    if (deletion) return this.#takes("changes", deletion.attributes.author ?? "", deletedWords(element));
    if (CHANGE_RECORD.test(name)) return this.#takes("changes", attributes.author ?? "");
    if (COMMENT_ANCHORS.has(name)) return this.#takes("comments");
    if (STORED_DATA.has(name))
      return this.#takes(
        "properties",
        ...findElements(element, "docVar").map((one) => one.attributes.val ?? ""),
      );
    if (isNote(element)) {
      const mark = this.#noteMarks.get(name + attributes.id);
      return mark ? mark === "removed" : this.#takes("hiddenText", wordsIn(element));
    }
    if (this.#hiddenBesideMarks.has(element)) return this.#takes("hiddenText", textOf(element));
    if (name !== "r" || !this.#styles.lookOf(childAt(element, "rPr"), layout).isHidden) return false;
    if (!childrenOf(element).some((child) => NEEDED_WHEN_HIDDEN.has(child.name)))
      return this.#takes("hiddenText", wordsIn(element));
    for (const text of childrenOf(element, "t")) this.#hiddenBesideMarks.add(text);
    return false;
  }

  #noteKept(element: XmlElement): void {
    const { name, attributes } = element;
    if (name.endsWith("noteReference"))
      this.#noteMarks.set(name.replace("Reference", "") + attributes.id, "kept");
    this.unprinted.note(element);
  }

  /** Accepts the deletion of paragraph marks: what is left of such a paragraph opens the next. */
  #joinParagraphs(siblings: readonly XmlElement[], printed: string[]): string[] {
    if (!this.#unwanted.includes("changes")) return printed;
    for (const [i, element] of siblings.entries()) {
      if (element.name !== "p" || !hasDeletedMark(element)) continue;
      const { start, content, end } = splitParagraph(printed[i] ?? "");
      let next = i + 1;
      while (BETWEEN_PARAGRAPHS.test(siblings[next]?.name ?? "") || isDeletedTable(siblings[next])) next += 1;
      if (siblings[next]?.name === "p" && !childAt(element, "pPr", "sectPr")) {
        const following = splitParagraph(printed[next] ?? "");
        printed[next] = following.start + content + following.content + following.end;
        printed[i] = "";
      } else if (!hasOwnWords(parseXml(start + content + end))) {
        // It is no line of the text. A cell or a section must still end with a paragraph, which this style hides.
        const isNeeded =
          childAt(element, "pPr", "sectPr") || printed[next] !== "" || next === siblings.length - 1;
        const spacer = start.replace(
          /<(\w+:)pPr>(?:<\w+:pStyle [^>]*>)?/,
          `<$1pPr><$1pStyle $1val="${SPACER_STYLE}"/>`,
        );
        const kept = content.includes("txbxContent") ? "" : content;
        printed[i] = isNeeded ? spacer + kept + end : "";
      }
    }
    return printed;
  }
}

/** A paragraph's source, cut after its properties and before its closing tag. */
function splitParagraph(xml: string): { start: string; content: string; end: string } {
  const paragraph = parseXml(xml);
  const end = `</${/[^<\s/>]+/.exec(xml)?.[0]}>`;
  if (xml.endsWith("/>")) return { start: `${xml.slice(0, -2)}>`, content: "", end };
  const closing = xml.lastIndexOf("<");
  const cut = childAt(paragraph, "pPr")?.to ?? childrenOf(paragraph)[0]?.from ?? closing;
  return { start: xml.slice(0, cut), content: xml.slice(cut, closing), end };
}

/** Takes extras out of the archive, as Word's Document Inspector would. Tracked changes are accepted. */
export function removeExtras(
  file: WordFile,
  unwanted: readonly Extra[] = EXTRAS,
): Pick<Inventory, "extras" | "unprinted"> {
  const { archive, mainPath } = file;
  const sieve = new Sieve(file, unwanted);
  const linksOut = (paths: readonly string[]) =>
    paths.flatMap((path) => archive.links(path)).flatMap(({ address }) => address ?? []);
  archive.unlink("", (link) => sieve.takesPart(link, true));
  archive.unlink(mainPath, (link) => sieve.takesPart(link, false));
  const paths = [mainPath, ...MARKED_PARTS.flatMap((relation) => file.pathsOf(relation))];
  for (const path of paths) sieve.siftMarkup(path);
  const templates = linksOut(file.pathsOf("settings"));
  archive.dropUnused();
  sieve.found.properties?.push(...templates);
  return { extras: sieve.found, unprinted: [...sieve.unprinted.words, ...linksOut(paths)] };
}
