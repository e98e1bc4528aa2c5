import type { CellPlace, LineLayout } from "../text/layout.ts";
import { parseNumber } from "../text/numerals.ts";
import type { Omission, OpenedFile } from "./file.ts";
import { layoutOfLines, placeCells } from "./layout.ts";
import { problemWithLength } from "./limits.ts";
import { Refusal, refuseIf } from "./problem.ts";
import { childrenOf, findAll, lengthOfText, parseXml, type XmlElement } from "./xml.ts";

const SPACE = "　";

/** The law's number and the readings over its words are not part of the draft. */
const NOT_TYPED = new Set(["LawNum", "Rt"]);

/** Labels that share a line with what follows them: 第一条, ２, 一, イ, 備考. */
const LABEL = /^(?:(?:Article|Class|Item|Subitem\d+)Title|ParagraphNum|RemarksLabel)$/;

/** Elements that go on in the line of their parent or of the element before them. */
const INLINE = new Set(["Sentence", "Line", "Ruby", "ArithFormula", "QuoteStruct"]);

/** The level of each kind of heading. */
const HEADINGS: Readonly<Record<string, number>> = {
  PartTitle: 1,
  ChapterTitle: 2,
  SectionTitle: 3,
  SubsectionTitle: 4,
  DivisionTitle: 5,
  SupplProvisionLabel: 1,
  AppdxTableTitle: 1,
  AppdxStyleTitle: 1,
  AppdxNoteTitle: 1,
  AppdxFigTitle: 1,
  AppdxFormatTitle: 1,
};

/** Characters, and under them the forms that Unicode has for them as a superscript or a subscript. */
const SCRIPTS: Readonly<Record<string, readonly [plain: string, shifted: string]>> = {
  Sup: ["0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ"],
  Sub: ["0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"],
};

/** 10³ must not read as 103. Where Unicode has no such characters, it is written as in plain text: 10^(a). */
function shifted({ name }: XmlElement, text: string): string {
  const [plain = "", forms = ""] = SCRIPTS[name] ?? [];
  const digits = /^[〇一二三四五六七八九]+$/.test(text) ? String(parseNumber(text)) : text.normalize("NFKC");
  const characters = [...digits].map((character) => forms[plain.indexOf(character)]);
  return characters.includes(undefined) ? `${name === "Sup" ? "^" : "_"}(${text})` : characters.join("");
}

interface Line extends Omit<LineLayout, "line"> {
  text: string;
}

/** In a cell each sentence is printed on a line of its own, except a proviso. */
const startsLine = (node: XmlElement | string) =>
  typeof node !== "string" && node.name === "Sentence" && node.attributes.Function !== "proviso";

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
    } else if (node.name === "RelatedArticleNum" || node.name === "ArticleRange") {
      const heading = this.lines.pop();
      this.lines.push({ ...heading, text: (heading?.text ?? "") + textOf(node) });
    } else if (node.name === "Sup" || node.name === "Sub") {
      this.#line += shifted(node, textOf(node));
    } else if (node.name === "TOC") {
      for (const text of contentsOf(node)) this.#addLine(text);
    } else if (INLINE.has(node.name)) {
      this.typeAll(node.content);
    } else if (!NOT_TYPED.has(node.name)) {
      this.#block(node);
    }
  }

  typeAll(nodes: XmlElement["content"]): void {
    for (const node of nodes) this.type(node);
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
    else this.typeAll(element.name === "SupplProvision" ? withFullHeading(element) : element.content);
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

/** The amending act's number and the 抄 of an extract are attributes, but are printed in the heading. */
function withFullHeading(supplement: XmlElement): XmlElement["content"] {
  const { AmendLawNum: act, Extract: isExtract } = supplement.attributes;
  const notes = [act && `${SPACE}（${act}）`, isExtract === "true" && `${SPACE}抄`].filter(Boolean).join("");
  return childrenOf(supplement).map((child) =>
    child.name === "SupplProvisionLabel" ? { ...child, content: [...child.content, notes] } : child,
  );
}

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
export function readLawXml(xml: string): Pick<OpenedFile, "text" | "layout" | "omitted"> {
  refuseIf(problemWithLength(lengthOfSentences(xml)));
  const laws = findAll(parseXml(xml.trimStart()), "Law");
  if (laws.length === 0) throw new Refusal({ kind: "unsupported" });
  const lines = linesOf(laws);
  const omitted: Omission[] = laws.some((law) => findAll(law, "Fig").length > 0) ? ["pictures"] : [];
  return { text: lines.map(({ text }) => text).join("\n"), layout: layoutOfLines(lines), omitted };
}
