import type { Obstacle } from "../problem.ts";
import { childAt, childrenOf, type XmlElement } from "../xml.ts";
import type { Content, Lock, Piece, PlacedPiece } from "./content.ts";
import { Counter } from "./counter.ts";
import { InlineReader, lockOf } from "./inline.ts";
import type { Lists } from "./lists.ts";

/** Elements that hold paragraphs, and what their edges are to an edit that would cross them. */
const BLOCKS = new Map<string, Obstacle>([
  ["tbl", "table"],
  ["tr", "table"],
  ["tc", "table"],
  ["sdt", "control"],
  ["sdtContent", "control"],
  ["customXml", "control"],
  ["altChunk", "structure"],
]);

interface Surroundings {
  readonly isInTable: boolean;
  readonly lock: Lock | undefined;
}

/** A `w:p` element. */
interface Stored extends Surroundings {
  readonly element: XmlElement;
  barrier: Obstacle | undefined;
}

const isDeletedPart = (element: XmlElement) =>
  childAt(element, "trPr", "del") ?? childAt(element, "tcPr", "cellDel");

function storedParagraphs(body: XmlElement, inline: InlineReader): Stored[] {
  const stored: Stored[] = [];
  function close(barrier: Obstacle): void {
    const last = stored.at(-1);
    if (last) last.barrier ??= barrier;
  }
  function visit(parent: XmlElement, { isInTable, lock }: Surroundings): void {
    for (const element of childrenOf(parent)) {
      const edge = BLOCKS.get(element.name);
      if (element.name === "p") {
        stored.push({ element, isInTable, lock, barrier: childAt(element, "pPr", "sectPr") && "section" });
      } else if (edge) {
        close(edge);
        if (isDeletedPart(element)) continue;
        visit(element, { isInTable: isInTable || edge === "table", lock: lock ?? lockOf(element) });
        close(edge);
      }
      if (element.name !== "p" && (!edge || element.name === "altChunk")) inline.noteOmissions(element);
    }
  }
  visit(body, { isInTable: false, lock: undefined });
  close("structure");
  return stored;
}

function hasDeletedMark(paragraph: XmlElement): boolean {
  return childrenOf(childAt(paragraph, "pPr", "rPr")).some(
    ({ name }) => name === "del" || name === "moveFrom",
  );
}

/** What a document's body shows with its tracked changes accepted: one line a paragraph, cells in order. */
export function readContent(source: string, body: XmlElement, lists: Lists): Content {
  const inline = new InlineReader(source);
  const counter = new Counter();
  const placed: PlacedPiece[] = [];
  let text = "";
  let pieces: Piece[] = [];
  for (const { element, isInTable, lock, barrier } of storedParagraphs(body, inline)) {
    for (const piece of inline.piecesOf(element, lock)) pieces.push(piece);
    const mark: Piece = { kind: "mark", text: "\n", element, wrappers: [], lock: lock ?? inline.fields.lock };
    if (hasDeletedMark(element) && !barrier) {
      pieces.push({ ...mark, text: "" });
      continue;
    }
    const opening = pieces.find((piece) => piece.text !== "")?.wrappers;
    if (opening || !hasDeletedMark(element)) {
      const properties = childAt(element, "pPr");
      const paragraph = { properties, place: lists.placeOf(properties), opening, isInTable, lock, barrier };
      const label = counter.labelAt(paragraph.place);
      counter.count(paragraph.place);
      const labels: Piece[] = label ? [{ kind: "label", text: label, element, wrappers: [] }] : [];
      for (const piece of [...labels, ...pieces, mark]) {
        placed.push({ ...piece, paragraph, from: text.length, to: text.length + piece.text.length });
        text += piece.text;
      }
    }
    pieces = [];
  }
  return { text, pieces: placed, omitted: [...inline.omitted] };
}
