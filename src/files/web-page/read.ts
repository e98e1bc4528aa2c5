// A web page as its reader sees it, for a saved page and for what a browser puts on the clipboard.
import type { CellPlace, LineLayout } from "../../text/layout.ts";
import { NUMBER } from "../../text/numerals.ts";
import { formatNumber } from "../docx/number-formats.ts";
import type { Omission, OpenedFile } from "../file.ts";
import { layoutOfLines, placeCells } from "../layout.ts";
import { inScript } from "../scripts.ts";

interface Attribute {
  readonly name: string;
  readonly value: string;
}

/** A node of the browser's own tree or of parse5's, which name two things differently. */
export interface PageNode {
  readonly nodeName: string;
  readonly childNodes?: Iterable<PageNode>;
  readonly attributes?: Iterable<Attribute>;
  readonly attrs?: Iterable<Attribute>;
  readonly nodeValue?: string | null;
  readonly value?: unknown;
}

const nameOf = ({ nodeName }: PageNode) => nodeName.toLowerCase();

const attribute = ({ attributes, attrs }: PageNode, sought: string) =>
  [...(attributes ?? attrs ?? [])].find(({ name }) => name === sought)?.value;

const childrenNamed = ({ childNodes = [] }: PageNode, names: RegExp) =>
  [...childNodes].filter((child) => names.test(nameOf(child)) && isShown(child));

const NO_TEXT =
  /^(?:#comment|head|title|script|style|template|noscript|noframes|audio|video|annotation|nav|button|select|textarea|iframe|svg|rt|rp|del)$/;

const BLOCK =
  /^(?:address|article|aside|blockquote|caption|center|d[dlt]|details|div|fieldset|figcaption|figure|footer|form|h[1-6r]|header|legend|li|main|[ou]l|p|pre|section|summary)$/;

/** Word puts the comments on a copied text on the clipboard too. */
const HIDING_STYLE =
  /display: *none|visibility: *hidden|mso-(?:hide: *all|element: *comment-list|special-character: *comment)/i;

/** Municipal codes set a law's outline and history beside it, which in the source is below its last appendix. */
const isSidebar = (node: PageNode) =>
  attribute(node, "id") === "secondary" ||
  /^(?:navigation|complementary)$/.test(attribute(node, "role") ?? "");

const isShown = (node: PageNode) =>
  !NO_TEXT.test(nameOf(node)) &&
  attribute(node, "hidden") === undefined &&
  !HIDING_STYLE.test(attribute(node, "style") ?? "") &&
  attribute(node, "class") !== "msocomanchor" &&
  !isSidebar(node);

/** Japanese has no spaces between words, so where its source wraps there is none. */
const WRAP_IN_JAPANESE = /(?<=[　-鿿！-｠]) ?\n ?(?=[　-鿿！-｠])/g;

const collapsed = (text: string) =>
  text
    .replace(/[ \t\r\n\f]+/g, (run) => (run.includes("\n") ? "\n" : " "))
    .replace(WRAP_IN_JAPANESE, "")
    .replaceAll("\n", " ")
    .replace(/^ | $/g, "");

const ARTICLE = new RegExp(`^第${NUMBER}条(?:の${NUMBER})*[ 　].*。$`);

/** A label that is typed in an item of a list, whose own number is then not shown. */
const TYPED_LABEL = new RegExp(`^(?:第|[(（]|[①-⒇]|(?:${NUMBER}|[ア-ンa-z])[ 　.．)）])`);

/** How a list counts, by its `type` or its style, as `formatNumber` calls it. */
const COUNTINGS = new Map(
  Object.entries({
    a: "lowerLetter",
    A: "upperLetter",
    i: "lowerRoman",
    I: "upperRoman",
    "lower-alpha": "lowerLetter",
    "upper-alpha": "upperLetter",
    "lower-roman": "lowerRoman",
    "upper-roman": "upperRoman",
    katakana: "aiueoFullWidth",
    "katakana-iroha": "irohaFullWidth",
    "cjk-ideographic": "japaneseCounting",
  }),
);

/** The marker that an ordered list draws for a number. Undefined if the node draws none. */
function listMarkerWriter(node: PageNode): ((number: number) => string) | undefined {
  if (nameOf(node) !== "ol") return undefined;
  const style = /list-style(?:-type)?: *([^;]*)/.exec(attribute(node, "style") ?? "")?.[1]?.trim();
  if (style?.includes("none")) return undefined;
  const counting = COUNTINGS.get(style ?? attribute(node, "type") ?? "") ?? "decimal";
  return (number) =>
    formatNumber(number, counting) + (/^(?:decimal|lower|upper)/.test(counting) ? ". " : "　");
}

const wholeNumber = (typed: string | undefined) => (/^\d+$/.test(typed ?? "") ? Number(typed) : undefined);

interface Line extends Omit<LineLayout, "line"> {
  readonly text: string;
}

/** True of a table that only lays out a page: it holds articles, and no two sentences side by side. */
function laysOutPage(table: PageNode, rows: readonly (readonly (readonly Line[])[])[]): boolean {
  const hasSentence = (cell: readonly Line[]) => cell.some(({ text }) => text.endsWith("。"));
  if (attribute(table, "role") === "presentation") return true;
  if (rows.some((cells) => cells.filter(hasSentence).length > 1)) return false;
  const isFrame = rows.every((cells) => cells.length === 1) && rows.flat(2).some(({ cell }) => cell);
  return isFrame || rows.some((cells) => asPlainLines(cells).some(({ text }) => ARTICLE.test(text)));
}

/** The lines of a row that is no row of data. Cells of one line each stand side by side, as a label and its text do. */
function asPlainLines(cells: readonly (readonly Line[])[]): readonly Line[] {
  const lines = cells.flat();
  const isOneLine = lines.length > 1 && cells.every((cell) => cell.length < 2);
  return isOneLine ? [{ text: lines.map(({ text }) => text).join("　") }] : lines;
}

/** A table inside a cell gives that cell a line for each of its rows. */
function withoutTables(lines: readonly Line[]): string[] {
  const texts: string[] = [];
  let above: CellPlace | undefined;
  for (const { text, cell } of lines) {
    const goesOn = cell && cell.table === above?.table && cell.row === above.row;
    texts.push(goesOn ? [texts.pop(), text].filter(Boolean).join("　") : text);
    above = cell;
  }
  return texts.filter(Boolean);
}

class PageReader {
  readonly omitted = new Set<Omission>();
  #tables = 0;
  #lines: Line[] = [];
  #text = "";
  #keepsSpaces = false;
  #heading: number | undefined;
  /** The number that the list draws before the item that is being read. */
  #marker = "";

  /** The lines of a node's content, apart from what is being read around it. */
  linesOf(node: PageNode): Line[] {
    const outer = [this.#lines, this.#text, this.#marker] as const;
    const lines: Line[] = [];
    [this.#lines, this.#text, this.#marker] = [lines, "", ""];
    this.#readChildren(node);
    this.#endLine();
    [this.#lines, this.#text, this.#marker] = outer;
    return lines;
  }

  #endLine(): void {
    const text = (this.#keepsSpaces ? this.#text : collapsed(this.#text)).replaceAll("\u00a0", " ");
    this.#text = "";
    if (text.trim() === "") return;
    this.#lines.push({ text: (TYPED_LABEL.test(text) ? "" : this.#marker) + text, heading: this.#heading });
    this.#marker = "";
  }

  #readChildren(node: PageNode): void {
    const marker = listMarkerWriter(node);
    let number = (wholeNumber(attribute(node, "start")) ?? 1) - 1;
    for (const child of node.childNodes ?? []) {
      if (child.nodeName === "#text") this.#readText(String(child.nodeValue ?? child.value));
      else if (isShown(child)) {
        const isCounted = marker && nameOf(child) === "li";
        if (isCounted) number = wholeNumber(attribute(child, "value")) ?? number + 1;
        this.#readElement(child, isCounted ? marker(number) : "");
      }
    }
  }

  #readText(text: string): void {
    for (const [i, part] of (this.#keepsSpaces ? text.split("\n") : [text]).entries()) {
      if (i > 0) this.#endLine();
      this.#text += part;
    }
  }

  #readElement(element: PageNode, marker: string): void {
    const name = nameOf(element);
    const style = attribute(element, "style") ?? "";
    if (name === "s" || name === "strike" || style.includes("line-through")) this.omitted.add("formatting");
    if (name === "img") {
      // A character that the page's encoding lacks (外字) is shown as a picture, and named by its description.
      const description = attribute(element, "alt") ?? "";
      if (/^\p{sc=Han}$/u.test(description)) this.#text += description;
      else this.omitted.add("pictures");
    } else if (name === "mfrac") {
      const parts = childrenNamed(element, /^m/).map((part) => withoutTables(this.linesOf(part)).join(""));
      this.#text += parts.map((part) => (/^[\p{L}\d.]+$/u.test(part) ? part : `(${part})`)).join("/");
    } else if (name === "br") this.#endLine();
    else if (name === "table") this.#readTable(element);
    else if (name === "sup" || name === "sub") {
      const raised = inScript(name, withoutTables(this.linesOf(element)).join(""));
      this.#text += raised;
    } else if (
      /display: *(?:block|list-item)/.test(style) ||
      (BLOCK.test(name) && !/display: *inline/.test(style))
    ) {
      this.#endLine();
      const outer = [this.#keepsSpaces, this.#heading] as const;
      this.#keepsSpaces ||= name === "pre" || /white-space: *pre/.test(style);
      this.#heading ??= /^h\d$/.test(name) ? Number(name[1]) : undefined;
      this.#marker ||= marker;
      this.#readChildren(element);
      this.#endLine();
      [this.#keepsSpaces, this.#heading] = outer;
    } else this.#readChildren(element);
  }

  #readTable(table: PageNode): void {
    this.#endLine();
    const all = [table, ...childrenNamed(table, /^t(?:head|body|foot)$/)]
      .flatMap((section) => childrenNamed(section, /^tr$/))
      .map((row) => childrenNamed(row, /^t[dh]$/).map((node) => ({ node, lines: this.linesOf(node) })));
    // Municipal codes begin each table with a row that is not shown, and only sets the widths of its columns.
    const setsWidths = all[0]?.every(({ node, lines }) => lines.length === 0 && !attribute(node, "rowspan"));
    const rows = setsWidths ? all.slice(1) : all;
    for (const caption of childrenNamed(table, /^caption$/)) this.#readElement(caption, "");
    const contents = rows.map((cells) => cells.map(({ lines }) => lines));
    if (laysOutPage(table, contents) || contents.flat(2).length === 0) {
      for (const line of contents.flatMap(asPlainLines)) this.#lines.push(line);
      return;
    }
    for (const [{ lines }, cell] of placeCells(this.#tables++, rows, ({ node }, name) =>
      attribute(node, name),
    )) {
      const texts = withoutTables(lines);
      for (const text of texts.length > 0 ? texts : [""]) this.#lines.push({ text, cell });
    }
  }
}

/** One paragraph a line, with the page's headings and the cells of its tables marked. */
export function readPage(root: PageNode): Pick<OpenedFile, "text" | "layout" | "omitted"> {
  const reader = new PageReader();
  const lines = reader.linesOf(root);
  return {
    text: lines.map(({ text }) => text).join("\n"),
    layout: layoutOfLines(lines),
    omitted: [...reader.omitted],
  };
}
