import { Refusal } from "./problem.ts";
import { childrenOf, findAll, parseXml, type XmlElement } from "./xml.ts";

const SPACE = "　";

/** The law's number, and the table of contents, which repeats the headings, are not part of the draft. */
const NOT_TYPED = new Set(["LawNum", "TOC", "Rt"]);

/** Labels that share a line with what follows them: 第一条, ２, 一, イ, 備考. */
const LABEL = /^(?:(?:Article|Class|Item|Subitem\d+)Title|ParagraphNum|RemarksLabel)$/;

/** Elements that go on in the line of their parent or of the element before them. */
const INLINE = new Set(["Sentence", "Line", "Ruby", "Sup", "Sub", "ArithFormula", "QuoteStruct"]);

/** Collects lines. A label waits for the first text of its provision, so a caption can come between. */
class Typist {
  readonly lines: string[] = [];
  #labels: string[] = [];
  #line = "";

  type(node: XmlElement | string): void {
    if (typeof node === "string") {
      this.#line += withoutIndentation(node);
    } else if (LABEL.test(node.name)) {
      this.#labels.push(linesOf(node.content).join(""));
    } else if (node.name.endsWith("Caption")) {
      this.lines.push(...linesOf(node.content));
    } else if (node.name === "Column") {
      if (this.#line) this.#line += SPACE;
      this.typeAll(node.content);
    } else if (node.name === "RelatedArticleNum") {
      this.lines.push((this.lines.pop() ?? "") + linesOf(node.content).join(""));
    } else if (INLINE.has(node.name)) {
      this.typeAll(node.content);
    } else if (!NOT_TYPED.has(node.name)) {
      this.#block(node);
    }
  }

  typeAll(nodes: XmlElement["content"]): void {
    for (const node of nodes) this.type(node);
  }

  endLine(): void {
    const line = [...this.#labels, this.#line].filter((part) => part !== "").join(SPACE);
    if (line) this.lines.push(line);
    this.#labels = [];
    this.#line = "";
  }

  #block(element: XmlElement): void {
    if (this.#line) this.endLine();
    this.typeAll(element.name === "SupplProvision" ? withFullHeading(element) : element.content);
    this.endLine();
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

function linesOf(nodes: XmlElement["content"]): string[] {
  const typist = new Typist();
  typist.typeAll(nodes);
  typist.endLine();
  return typist.lines;
}

/** The declaration is optional, so a comment or the envelope of the API may come first. */
export const isXml = (text: string) => /^\s*</.test(text) && /<(?:\?xml|Law)[\s>]/.test(text);

/** An e-Gov law, alone or in an answer of the e-Gov API, as a drafter would type it: one paragraph a line. */
export function textOfLawXml(xml: string): string {
  const laws = findAll(parseXml(xml.trimStart()), "Law");
  if (laws.length === 0) throw new Refusal({ kind: "unsupported" });
  return linesOf(laws).join("\n");
}
