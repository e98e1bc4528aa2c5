import { type Paragraph, paragraphsOf } from "../../../text/paragraphs.ts";
import { indexAt, type Range } from "../../../text/range.ts";
import { cachedByIdentity } from "../cached.ts";
import { findContents } from "./contents.ts";
import { type Line, lineOf } from "./line.ts";
import { isFirst } from "./ordinal.ts";
import { Parser, type PlacedLine } from "./parser.ts";
import type { Body } from "./provision.ts";

export type { PlacedLine };

/** The provisions of a Japanese text. Any text has one: prose is a main body with nothing in it. */
export interface Structure {
  /** One for each paragraph of the document. */
  readonly lines: readonly PlacedLine[];
  readonly bodies: readonly Body[];
}

/** For each line, whether a numbered paragraph of the same article, or a list's next item, is yet to come. */
function insideLists(lines: readonly Line[]): boolean[] {
  let paragraphFollows = false;
  let itemFollows = false;
  return lines
    .toReversed()
    .map(({ role, labels }) => {
      const isInside = paragraphFollows || itemFollows;
      const label = labels.find(({ isTight }) => !isTight);
      if (label) itemFollows = label.level === "item" && !labels.some(({ number }) => isFirst(number));
      if (label && label.level !== "item") paragraphFollows = label.level === "paragraph";
      if (role === "supplement") paragraphFollows = itemFollows = false;
      return isInside;
    })
    .reverse();
}

/** Parses a document's paragraphs. Checks that are handed the same array share one result. */
export const structureOf = cachedByIdentity((paragraphs: readonly Paragraph[]): Structure => {
  const read = paragraphs.map(({ from, to, text }) => ({
    from,
    to,
    text,
    line: lineOf(text),
    isInsideList: false,
  }));
  const lines = read.map(({ line }) => line);
  const isInsideList = insideLists(lines);
  const [contentsStart, contentsEnd] = findContents(lines);
  const parser = new Parser();
  read.forEach((entry, i) => {
    entry.isInsideList = isInsideList[i] ?? false;
    if (contentsStart <= i && i < contentsEnd) parser.readContents(entry);
    else parser.read(entry);
  });
  parser.flush();
  return { lines: parser.lines, bodies: parser.bodies };
});

/** Parses a document whose line ends are `\n`. */
export const parseStructure = (document: string): Structure => structureOf(paragraphsOf(document));

export const lineAt = ({ lines }: Structure, offset: number): PlacedLine | undefined =>
  lines[indexAt(lines, offset)];

/** Where a range of a line's folded text lies in the document. */
export function inDocument({ line, from: start }: PlacedLine, folded: Range): Range {
  const { from, to } = line.original(folded);
  return { from: start + from, to: start + to };
}
