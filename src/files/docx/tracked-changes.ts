import { byStart } from "../../text/range.ts";
import type { TrackedChange } from "../file.ts";
import { childAt, childrenOf, parseXml, textOf, type XmlElement } from "../xml.ts";
import type { PlacedPiece } from "./content.ts";
import { isDeletion } from "./omissions.ts";

export const isInsertion = ({ name }: { name: string }) =>
  name === "ins" || name === "moveTo" || name === "conflictIns";

const changesOfMark = (paragraph: XmlElement) => childrenOf(childAt(paragraph, "pPr", "rPr"));

export const hasDeletedMark = (paragraph: XmlElement) => changesOfMark(paragraph).some(isDeletion);

/** The record of its deletion, if the element is a row or a cell that was deleted with tracking. */
export const isDeletedPart = (element: XmlElement) =>
  childAt(element, "trPr", "del") ?? childAt(element, "tcPr", "cellDel");

/** The rows of a table, some of which may stand in a content control. */
const rowsIn = (element: XmlElement): XmlElement[] =>
  childrenOf(element).flatMap((child) => (child.name === "tr" ? child : rowsIn(child)));

/** True of a table whose rows are all deleted. The paragraphs around it are then neighbours. */
export const isDeletedTable = (element: XmlElement | undefined) =>
  element?.name === "tbl" && rowsIn(element).every(isDeletedPart);

/** The words in a deletion, with a space after each paragraph. */
export function deletedWords(element: XmlElement): string {
  if (element.name === "t" || element.name === "delText") return textOf(element);
  return childrenOf(element).map(deletedWords).join("") + (element.name === "p" ? " " : "");
}

const deletionAt = (at: number, record: XmlElement, text: string): TrackedChange => ({
  from: at,
  to: at,
  author: record.attributes.author ?? "",
  change: "deleted",
  text,
});

function changeIn({ kind, element, wrappers, from, to }: PlacedPiece): TrackedChange | undefined {
  const records = kind === "mark" ? changesOfMark(element) : [element];
  const deletion = records.find(isDeletion);
  if (deletion) return deletionAt(from, deletion, kind === "mark" ? "¶" : deletedWords(element));
  const wrapper = wrappers.find(isInsertion);
  const insertion = wrapper ? parseXml(wrapper.open + wrapper.close) : records.find(isInsertion);
  if (!insertion || from === to) return undefined;
  return { from, to, author: insertion.attributes.author ?? "", change: "inserted", text: "" };
}

/** Deleted rows and cells leave no piece, so each stands at the first that follows it in the source. */
function deletedParts(body: XmlElement, pieces: readonly PlacedPiece[]): TrackedChange[] {
  const changes: TrackedChange[] = [];
  let next = 0;
  function visit(element: XmlElement): void {
    const record = isDeletedPart(element);
    if (record) {
      while (next < pieces.length - 1 && (pieces[next]?.element.from ?? 0) < element.from) next += 1;
      changes.push(deletionAt(pieces[next]?.from ?? 0, record, `${deletedWords(element).trim()}¶`));
    } else if (element.name !== "p") childrenOf(element).forEach(visit);
  }
  visit(body);
  return changes;
}

/** The tracked insertions and deletions in a text, in its order. Neighbours of one kind and author are one. */
export function readTrackedChanges(body: XmlElement, pieces: readonly PlacedPiece[]): TrackedChange[] {
  const end = (pieces.at(-1)?.to ?? 1) - 1;
  const all = [...deletedParts(body, pieces), ...pieces.flatMap((piece) => changeIn(piece) ?? [])];
  const joined: TrackedChange[] = [];
  for (const one of all.sort(byStart)) {
    const [last, to] = [joined.at(-1), Math.min(one.to, end)];
    if (last?.to === one.from && last.change === one.change && last.author === one.author)
      joined[joined.length - 1] = { ...last, to, text: last.text + one.text };
    else joined.push({ ...one, to });
  }
  return joined.filter(({ from, to, text }) => from < to || text !== "");
}
