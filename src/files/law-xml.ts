import type { CellPlace, LineLayout } from "../text/layout.ts";
import type { Omission, OpenedFile } from "./file.ts";
import { layoutOfLines, placeCells } from "./layout.ts";
import { problemWithLength } from "./limits.ts";
import { Refusal, refuseIf } from "./problem.ts";
import { inScript } from "./scripts.ts";
import { childrenOf, findElements, lengthOfText, parseXml, type XmlElement } from "./xml.ts";

const SPACE = "　";

/** The law's number and the readings over its words are not part of the draft. */
const NOT_TYPED = new Set(["LawNum", "Rt"]);

/** Labels that share a line with what follows them: 第一条, ２, 一, イ, 備考. */
const LABEL = /^(?:(?:Article|Class|Item|Subitem\d+)Title|ParagraphNum|RemarksLabel)$/;

/** Elements that go on in the line of their parent or of the element before them. */
const INLINE = new Set(["Sentence", "Line", "Ruby", "ArithFormula", "QuoteStruct"]);

/** The parts of the heading of a supplement or an appendix, and what the whole is called here. */
const HEADS_BODY = /^(?:SupplProvisionLabel|\w*Appdx\w*Title|ArithFormulaNum|RelatedArticleNum)$/;
const BODY_HEADING = "BodyHeading";

/** The level of each kind of heading. */
const HEADINGS: Readonly<Record<string, number>> = {
  PartTitle: 1,
  ChapterTitle: 2,
  SectionTitle: 3,
  SubsectionTitle: 4,
  DivisionTitle: 5,
  [BODY_HEADING]: 1,
};

interface Line extends Omit<LineLayout, "line"> {
  text: string;
  isInContents?: boolean;
}

/** In a cell each sentence is printed on a line of its own, except a proviso. */
const startsLine = (node: XmlElement | string) =>
  typeof node !== "string" && node.name === "Sentence" && node.attributes.Function !== "proviso";

const isFormula = (node: XmlElement | string | undefined) =>
  typeof node === "object" && node.name === "ArithFormula";

/**
 * An appendix with its title and the articles that it belongs to as one heading. It may have either alone. The
 * amending act's number and the 抄 of an extract are attributes of a supplement, but are printed in its heading.
 */
function withFullHeading(element: XmlElement): XmlElement["content"] {
  const children = childrenOf(element);
  const parts = children.filter(({ name }) => HEADS_BODY.test(name));
  const [first] = parts;
  if (!first) return element.content;
  const { AmendLawNum: act, Extract: isExtract } =
    element.name === "SupplProvision" ? element.attributes : {};
  const notes = [act && `${SPACE}（${act}）`, isExtract === "true" && `${SPACE}抄`].filter(Boolean).join("");
  const heading = {
    ...first,
    name: BODY_HEADING,
    content: [...parts.flatMap(({ content }) => content), notes],
  };
  return [heading, ...element.content.filter((node) => typeof node === "string" || !parts.includes(node))];
}

/** Collects lines. A label waits for the first text of its provision, so a caption can come between. */
class Typist {
  readonly lines: Line[] = [];
  #tables = 0;
  #cell: CellPlace | undefined;
  #labels: string[] = [];
  #line = "";

  type(node: XmlElement | string): void {
    if (typeof node === "string") {
      this.#line += withoutIndentation(node);
    } else if (LABEL.test(node.name)) {
      this.#labels.push(textOf(node));
    } else if (node.name.endsWith("Caption")) {
      this.#addLine(textOf(node));
    } else if (node.name === "Column") {
      if (this.#line) this.#line += SPACE;
      this.typeAll(node.content);
    } else if (node.name === "ArticleRange") {
      const heading = this.lines.pop();
      this.lines.push({ ...heading, text: (heading?.text ?? "") + textOf(node) });
    } else if (node.name === "Sup" || node.name === "Sub") {
      this.#line += inScript(node.name === "Sup" ? "sup" : "sub", textOf(node));
    } else if (node.name === "TOC") {
      for (const text of contentsOf(node)) this.lines.push({ text, isInContents: true });
    } else if (INLINE.has(node.name)) {
      this.typeAll(node.content);
    } else if (!NOT_TYPED.has(node.name)) {
      this.#block(node);
    }
  }

  typeAll(nodes: XmlElement["content"]): void {
    let before: XmlElement | string | undefined;
    for (const node of nodes) {
      // Two formulas with no word between them must not read as one.
      if (isFormula(node) && isFormula(before)) this.#line += SPACE;
      this.type(node);
      if (typeof node !== "string" || node.trim()) before = node;
    }
  }

  endLine(heading?: number): void {
    this.#addLine([...this.#labels, this.#line].filter((part) => part !== "").join(SPACE), heading);
    this.#labels = [];
    this.#line = "";
  }

  #addLine(text: string, heading?: number): void {
    if (text) this.lines.push({ text, cell: this.#cell, heading });
  }

  #block(element: XmlElement): void {
    if (this.#line) this.endLine();
    if (element.name === "Table") this.#table(element);
    else
      this.typeAll(
        /^(?:SupplProvision|Appdx)/.test(element.name) ? withFullHeading(element) : element.content,
      );
    this.endLine(HEADINGS[element.name]);
  }

  /** A table inside a cell gives that cell a line for each of its rows. */
  #table(element: XmlElement): void {
    this.endLine();
    const rows = childrenOf(element).map((row) => childrenOf(row));
    if (this.#cell) {
      for (const cells of rows) this.#addLine(cells.map(textOf).filter(Boolean).join(SPACE));
      return;
    }
    for (const [cell, place] of placeCells(
      this.#tables++,
      rows,
      ({ attributes }, name) => attributes[name],
    )) {
      this.#cell = place;
      for (const node of cell.content) {
        if (startsLine(node)) this.endLine();
        this.type(node);
      }
      this.endLine();
      if (this.lines.at(-1)?.cell !== place) this.lines.push({ text: "", cell: place });
    }
    this.#cell = undefined;
  }
}

/** White space that holds a line end only lays the XML out. */
const withoutIndentation = (text: string) =>
  text.replace(/[ \t\n]+/g, (run) => (run.includes("\n") ? "" : run));

const textOf = ({ content }: XmlElement): string =>
  linesOf(content)
    .map(({ text }) => text)
    .join("");

/** The entries of a table of contents. They repeat headings, but are none. An article's is its label and its caption. */
const contentsOf = (contents: XmlElement): string[] =>
  childrenOf(contents).flatMap((entry) =>
    entry.name === "TOCArticle"
      ? [childrenOf(entry).map(textOf).join("")]
      : linesOf(entry.content).map(({ text }) => text),
  );

function linesOf(nodes: XmlElement["content"]): Line[] {
  const typist = new Typist();
  typist.typeAll(nodes);
  typist.endLine();
  return typist.lines;
}

/** The declaration is optional, so a comment or the envelope of the API may come first. */
export const isXml = (text: string) => /^\s*</.test(text) && /<(?:\?xml|Law)[\s>]/.test(text);

/** Less than the law's length, but counted in a small share of the time that parsing takes. */
function lengthOfSentences(xml: string): number {
  let length = 0;
  for (const { index } of xml.matchAll(/<\/Sentence>/g)) {
    length += lengthOfText(withoutIndentation(xml.slice(xml.lastIndexOf(">", index) + 1, index)));
  }
  return length;
}

/** An e-Gov law, alone or in an answer of the e-Gov API, as a drafter would type it: one paragraph a line. */
export function readLawXml(
  xml: string,
  { hasContents = true } = {},
): Pick<OpenedFile, "text" | "layout" | "omitted"> {
  refuseIf(problemWithLength(lengthOfSentences(xml)));
  const laws = findElements(parseXml(xml.trimStart()), "Law");
  if (laws.length === 0) throw new Refusal({ kind: "unsupported" });
  const lines = linesOf(laws).filter(({ isInContents }) => hasContents || !isInContents);
  const omitted: Omission[] = laws.some((law) => findElements(law, "Fig").length > 0) ? ["pictures"] : [];
  return { text: lines.map(({ text }) => text).join("\n"), layout: layoutOfLines(lines), omitted };
}
