import { DOMParser, type Element, type Node, onErrorStopParsing } from "@xmldom/xmldom";
import type { Range } from "../text/range.ts";
import { orRefuse } from "./problem.ts";

/** An element with its range in the source, so that a file can be edited without being written anew. */
export interface XmlElement extends Range {
  /** Names of elements and attributes have no prefix. */
  readonly name: string;
  readonly namespace: string | null;
  readonly attributes: Readonly<Record<string, string>>;
  readonly content: readonly (XmlElement | string)[];
}

const isElement = (node: Node): node is Element => node.nodeType === node.ELEMENT_NODE;
const isText = (node: Node) => node.nodeType === node.TEXT_NODE || node.nodeType === node.CDATA_SECTION_NODE;

function located(root: Element, source: string): XmlElement {
  const lineStarts = [0, ...Array.from(source.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  const startOf = ({ lineNumber = 1, columnNumber = 1 }: Node) =>
    (lineStarts[lineNumber - 1] ?? 0) + columnNumber - 1;

  // The parser gives only starts. A node ends where the next begins, or else at its parent's end tag.
  function convert(element: Element, to: number): XmlElement {
    const content: (XmlElement | string)[] = [];
    for (let node = element.firstChild; node; node = node.nextSibling) {
      if (isText(node)) content.push(node.nodeValue ?? "");
      if (!isElement(node)) continue;
      content.push(
        convert(node, node.nextSibling ? startOf(node.nextSibling) : source.lastIndexOf("<", to - 1)),
      );
    }
    const attributes: Record<string, string> = {};
    for (const { localName, value } of element.attributes) attributes[localName ?? ""] = value;
    const name = element.localName ?? "";
    return { name, namespace: element.namespaceURI, attributes, content, from: startOf(element), to };
  }
  return convert(root, root.nextSibling ? startOf(root.nextSibling) : source.length);
}

/** The root element. XML that is not well formed is refused as damaged. */
export function parseXml(source: string): XmlElement {
  return orRefuse({ kind: "damaged" }, () => {
    const parser = new DOMParser({ onError: onErrorStopParsing, normalizeLineEndings: (text) => text });
    return located(parser.parseFromString(source, "text/xml").documentElement as Element, source);
  });
}

/** The child elements, or those with the given name. */
export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.content ?? []).filter(
    (node): node is XmlElement => typeof node !== "string" && (!name || node.name === name),
  );
}

/** The element reached by taking the first child with each name in turn. */
export function childAt(parent: XmlElement | undefined, ...path: readonly string[]): XmlElement | undefined {
  return path.reduce((element, name) => childrenOf(element, name)[0], parent);
}

/** The outermost elements with the given name, `root` included. */
export function findAll(root: XmlElement, name: string): XmlElement[] {
  return root.name === name ? [root] : childrenOf(root).flatMap((child) => findAll(child, name));
}

export function textOf(node: XmlElement | string): string {
  return typeof node === "string" ? node : node.content.map(textOf).join("");
}

export function escapeXml(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll('"', "&quot;");
}
