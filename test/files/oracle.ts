// Reads Word files with none of the product's code.
import { DOMParser, type Element, XMLSerializer } from "@xmldom/xmldom";
import mammoth from "mammoth";
import { mainPartOf, partOf, W, withMainPart } from "./word.ts";

interface MammothNode {
  readonly type: string;
  readonly value?: string;
  readonly children?: readonly MammothNode[];
}

function textOf({ type, value, children = [] }: MammothNode): string {
  const own = { tab: "\t", break: "\n", paragraph: "\n", text: value }[type] ?? "";
  return children.map(textOf).join("") + own;
}

/** What mammoth reads, which is the document with all changes accepted. Its text has no automatic labels. */
export async function readAccepted(file: Uint8Array): Promise<{ text: string; html: string }> {
  let text = "";
  const { value: html } = await mammoth.convertToHtml(
    { buffer: Buffer.from(file) },
    {
      ignoreEmptyParagraphs: false,
      transformDocument(document) {
        text = textOf(document).slice(0, -1);
        return document;
      },
    },
  );
  return { text, html };
}

/** Each comment of a file, with the words between its two markers. */
export function readComments(file: Uint8Array): { author: string | null; text: string; words: string }[] {
  const elementsOf = (name: string) => {
    const xml = partOf(file, `word/${name}.xml`) || "<none/>";
    return [...new DOMParser().parseFromString(xml, "text/xml").getElementsByTagNameNS(W, "*")];
  };
  const wordsIn = (elements: readonly Element[]) =>
    elements
      .map(({ localName, textContent }) => ({ t: textContent, tab: "\t", p: "\n" })[localName ?? ""] ?? "")
      .join("");
  const shown = elementsOf("document");
  return elementsOf("comments")
    .filter(({ localName }) => localName === "comment")
    .map((comment) => {
      const [start, end] = ["RangeStart", "RangeEnd", "Reference"].map((marker) => {
        const isIt = (one: Element) =>
          one.localName === `comment${marker}` && one.getAttribute("w:id") === comment.getAttribute("w:id");
        if (shown.filter(isIt).length !== 1) throw new Error(`A comment must have one comment${marker}.`);
        return shown.findIndex(isIt);
      });
      const text = wordsIn([...comment.getElementsByTagNameNS(W, "*")]).slice(1);
      return { author: comment.getAttribute("w:author"), text, words: wordsIn(shown.slice(start, end)) };
    });
}

function nextParagraph(paragraph: Element): Element | null {
  let next = paragraph.nextSibling;
  while (next && next.localName !== "p") next = next.nextSibling;
  return next as Element | null;
}

/** The file with the tracked changes of one author rejected. */
export function rejectAll(file: Uint8Array, author = "Yomiawase"): Uint8Array {
  const xml = mainPartOf(file).replaceAll("w:delText", "w:t").replaceAll("w:delInstrText", "w:instrText");
  const document = new DOMParser().parseFromString(xml, "text/xml");
  const changes = (name: string) =>
    [...document.getElementsByTagNameNS(W, name)].filter(
      (change) => change.getAttribute("w:author") === author,
    );
  for (const change of changes("pPrChange")) {
    const properties = change.parentNode as Element;
    const kept = [...properties.childNodes].filter(
      ({ localName }) => localName === "rPr" || localName === "sectPr",
    );
    const old = change.firstChild as Element;
    for (const node of kept) old.appendChild(node);
    properties.parentNode?.replaceChild(old, properties);
  }
  for (const change of changes("del")) {
    for (const node of [...change.childNodes]) change.parentNode?.insertBefore(node, change);
    change.parentNode?.removeChild(change);
  }
  for (const change of changes("ins").filter(({ parentNode }) => parentNode?.localName === "trPr")) {
    const row = change.parentNode?.parentNode as Element;
    const table = row.parentNode as Element;
    table.removeChild(row);
    if (table.getElementsByTagNameNS(W, "tr").length === 0) table.parentNode?.removeChild(table);
  }
  const isMark = (change: Element) => change.parentNode?.localName === "rPr";
  for (const change of changes("ins").filter((change) => !isMark(change)))
    change.parentNode?.removeChild(change);
  for (const mark of changes("ins")) {
    const paragraph = mark.parentNode?.parentNode?.parentNode as Element;
    const next = nextParagraph(paragraph);
    const start = [...(next?.childNodes ?? [])].find(({ localName }) => localName !== "pPr") ?? null;
    for (const node of [...paragraph.childNodes].slice(1)) next?.insertBefore(node, start);
    paragraph.parentNode?.removeChild(paragraph);
  }
  return withMainPart(file, new XMLSerializer().serializeToString(document));
}
