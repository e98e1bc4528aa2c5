import { childAt, type XmlElement } from "../xml.ts";

/** The `w:val` of the element at `path`. */
export function valueAt(parent: XmlElement | undefined, ...path: readonly string[]): string | undefined {
  return childAt(parent, ...path)?.attributes.val;
}

/** True if the switch at `path` is there and is not set to off. */
export function isOn(parent: XmlElement | undefined, ...path: readonly string[]): boolean {
  const element = childAt(parent, ...path);
  return element !== undefined && !["0", "false", "off"].includes(element.attributes.val ?? "");
}
