import { SaxesParser } from "saxes";
import type { Range } from "../text/range.ts";
import { orRefuse } from "./problem.ts";

/** An element with its range in the source, so that a file can be edited without being written anew. */
export interface XmlElement extends Range {
  /** Names of elements and attributes have no prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly content: readonly (XmlElement | string)[];
}

/** Far deeper than any document, and shallow enough for the readers to recurse. */
const MAX_DEPTH = 500;

const NO_ATTRIBUTES: XmlElement["attributes"] = {};
const NO_CONTENT: XmlElement["content"] = [];

/** Takes the prefixes off names. Millions of elements share a few names, so each is kept once. */
function localNames(): (name: string) => string {
  const known = new Map<string, string>();
  return (name) => {
    if (!known.has(name)) known.set(name, name.slice(name.indexOf(":") + 1));
    return known.get(name) ?? name;
  };
}

/**
 * The root element. XML that is not well formed is refused as damaged. To save memory, elements whose name
 * `isShared` accepts are one object wherever their source is the same; its range is that of the first. Ranges
 * count from `start`, for a source that is a stretch of a longer one.
 */
export function parseXml(source: string, isShared?: (name: string) => boolean, start = 0): XmlElement {
  const parser = new SaxesParser();
  const localName = localNames();
  const shared = new Map<string, XmlElement>();
  /** The content read so far of all open elements, and where each one's starts. */
  const nodes: (XmlElement | string)[] = [];
  const open: { from: number; firstNode: number }[] = [];
  const addText = (text: string) => open.length > 0 && nodes.push(text);
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", () => {
    if (open.length >= MAX_DEPTH) parser.fail("Elements are nested too deep.");
    open.push({ from: source.lastIndexOf("<", parser.position - 1), firstNode: nodes.length });
  });
  parser.on("closetag", (tag) => {
    const { from = 0, firstNode = 0 } = open.pop() ?? {};
    const [name, to] = [localName(tag.name), parser.position];
    const content = firstNode < nodes.length ? nodes.splice(firstNode) : NO_CONTENT;
    const key = isShared?.(name) ? source.slice(from, to) : undefined;
    let element = key === undefined ? undefined : shared.get(key);
    if (!element) {
      let attributes: Record<string, string> | undefined;
      for (const attribute in tag.attributes) {
        attributes ??= {};
        attributes[localName(attribute)] = tag.attributes[attribute] ?? "";
      }
      element = {
        name,
        attributes: attributes ?? NO_ATTRIBUTES,
        content,
        from: start + from,
        to: start + to,
      };
      if (key !== undefined) shared.set(key, element);
    }
    nodes.push(element);
  });
  orRefuse({ kind: "damaged" }, () => parser.write(source).close());
  return nodes[0] as XmlElement;
}

/** How many characters the XML text between two tags stands for. */
export const lengthOfText = (source: string) =>
  (source.includes("&") ? source.replace(/&[^;&]*;/g, "&") : source).length;

/** The child elements, or those with the given name. */
export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.content ?? []).filter(
    (node): node is XmlElement => typeof node !== "string" && (!name || node.name === name),
  );
}

/** The element reached by taking the first child with each name in turn. */
export function childAt(parent: XmlElement | undefined, ...path: readonly string[]): XmlElement | undefined {
  let element = parent;
  for (const name of path)
    element = element?.content.find(
      (node): node is XmlElement => typeof node !== "string" && node.name === name,
    );
  return element;
}

/** The outermost elements with the given name, `root` included. */
export function findElements(root: XmlElement, name: string): XmlElement[] {
  return root.name === name ? [root] : childrenOf(root).flatMap((child) => findElements(child, name));
}

export function textOf(node: XmlElement | string): string {
  return typeof node === "string" ? node : node.content.map(textOf).join("");
}

/** The document with `xml` added at the end of its root element. */
export function appendToRoot(source: string, xml: string): string {
  const { from, to } = parseXml(source);
  const root = source.slice(from, to);
  const name = /[^<\s/>]+/.exec(root)?.[0];
  const opened = root.endsWith("/>") ? `${root.slice(0, -2)}>` : root.slice(0, root.lastIndexOf("<"));
  return `${source.slice(0, from)}${opened}${xml}</${name}>${source.slice(to)}`;
}

export function escapeXml(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll('"', "&quot;");
}
