import type { Omission } from "../file.ts";
import { childrenOf, textOf, type XmlElement } from "../xml.ts";

const OMISSIONS = new Map<string, Omission>([
  ["footnoteReference", "notes"],
  ["endnoteReference", "notes"],
  ["commentReference", "comments"],
  ["txbxContent", "textBoxes"],
  ["textpath", "other"],
  ["oMath", "equations"],
  ["object", "embedded"],
  ["OLEObject", "embedded"],
  ["altChunk", "embedded"],
  ["subDoc", "embedded"],
  ["blip", "pictures"],
  ["imagedata", "pictures"],
  ["chart", "pictures"],
  ["relIds", "pictures"],
  ["contentPart", "pictures"],
  ["pgNum", "fields"],
]);

/** Word marks the changes that clash in a shared file as conflicts. */
export const isDeletion = ({ name }: XmlElement) =>
  name === "del" || name === "moveFrom" || name === "conflictDel";

/** What an element that shows no text holds. Text in markup that we do not know is `other`. */
export function omissionsIn(element: XmlElement): Omission[] {
  const omission = OMISSIONS.get(element.name);
  if (omission) return [omission];
  if (element.name === "t") return textOf(element).trim() ? ["other"] : [];
  return isDeletion(element) ? [] : childrenOf(element).flatMap(omissionsIn);
}
