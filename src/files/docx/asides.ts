import type { Aside } from "../../text/layout.ts";
import { childrenOf, type XmlElement } from "../xml.ts";
import { type DocxContent, type PlacedPiece, readDocxContent, type ShownAside } from "./content.ts";
import { isDeletion } from "./omissions.ts";
import type { StoryReader } from "./read.ts";

/** The element that stands for each kind of aside in the body, in the order in which the kinds are shown. */
const ANCHORS = new Map<string, Aside["kind"]>([
  ["txbxContent", "textBox"],
  ["footnoteReference", "footnote"],
  ["endnoteReference", "endnote"],
]);

type Anchor = Pick<ShownAside, "element" | "copies">;

/** The references to notes and the text boxes in an element. Word stores each box twice, in two versions. */
function anchorsIn(element: XmlElement): Anchor[] {
  if (ANCHORS.has(element.name)) return [{ element, copies: [] }];
  if (isDeletion(element)) return [];
  const inChildren = childrenOf(element).map(anchorsIn);
  if (element.name !== "AlternateContent") return inChildren.flat();
  const [first = [], ...others] = inChildren.filter((anchors) => anchors.length > 0);
  const twins = others.filter((anchors) => anchors.length === first.length);
  return first.map(({ element, copies }, i) => ({
    element,
    copies: [...copies, ...twins.flatMap((anchors) => anchors[i]?.element ?? [])],
  }));
}

/**
 * The body, followed by its text boxes, footnotes and endnotes, each kind in the order of the body. Those
 * without words are left out, unless they were `shownBefore` an edit. `noteParts` are the roots of the parts
 * that hold notes.
 */
export function readWithAsides(
  body: readonly PlacedPiece[],
  noteParts: readonly XmlElement[],
  reader: StoryReader,
  shownBefore: readonly Aside[],
): DocxContent {
  const notes = new Map(
    noteParts.flatMap((part) => childrenOf(part)).map((note) => [note.name + note.attributes.id, note]),
  );
  const anchors = body.flatMap((piece) =>
    piece.omission ? anchorsIn(piece.element).map((anchor) => ({ ...anchor, piece })) : [],
  );
  // An aside may hold another, which is not shown. Reading it then names the kind again.
  reader.omitted.delete("notes");
  reader.omitted.delete("textBoxes");

  const kept = new Set(shownBefore.map(({ kind, number }) => kind + number));
  const pieces = [...body];
  const asides: ShownAside[] = [];
  for (const [name, kind] of ANCHORS) {
    const ofKind = anchors.filter(({ element }) => element.name === name);
    for (const [i, { element, copies, piece }] of ofKind.entries()) {
      const key = kind + element.attributes.id;
      const story = kind === "textBox" ? element : notes.get(key);
      // A note that is referred to twice is still one text.
      notes.delete(key);
      if (!story) continue;
      const from = pieces.at(-1)?.to ?? 0;
      const lock = kind === "textBox" && piece.lock?.reason === "alternate" ? piece.lock : undefined;
      const aside = { kind, number: i + 1 };
      const own = reader.read({ element: story, aside, lock }, from);
      if (!kept.has(kind + aside.number) && own.every(({ text }) => text.trim() === "")) continue;
      for (const one of own) pieces.push(one);
      const to = own.at(-1)?.to ?? from;
      asides.push({
        from,
        to,
        anchor: { ...aside, at: piece.from },
        mark: piece.element,
        element: story,
        copies,
      });
    }
  }
  return readDocxContent(pieces, reader.omitted, asides);
}
