import type { Aside, AsideAnchor, CellPlace } from "../../text/layout.ts";
import type { Range } from "../../text/range.ts";
import type { Omission } from "../file.ts";
import { layoutOfLines } from "../layout.ts";
import type { Obstacle } from "../problem.ts";
import type { XmlElement } from "../xml.ts";
import type { ListPlace } from "./lists.ts";

/** An element around pieces, such as a run or a hyperlink. `open` includes its properties. */
export interface Wrapper {
  readonly name: string;
  readonly open: string;
  readonly close: string;
  /** A run's `rPr`. */
  readonly format?: XmlElement | undefined;
}

/** A `REF` field, which shows the text of a bookmark or the label of its paragraph. */
export interface CrossReference {
  readonly bookmark: string;
  readonly shows: "label" | "text";
}

/** Shared by the pieces of one field, ruby or control, whose text is not the user's to edit. */
export interface Lock {
  readonly reason: Obstacle;
  /** True if it can be deleted whole, and so give way to plain text. */
  readonly isRemovable: boolean;
  /** The `fldSimple`, if it is one. */
  readonly simpleField?: XmlElement | undefined;
  /** A cross-reference may be changed to what Word itself would make of it. */
  readonly reference?: CrossReference | undefined;
  /** The instruction of a field that counts, which may likewise be changed to the number that is due. */
  readonly counts?: string | undefined;
}

/** The smallest part of a paragraph. The pieces' texts, in order, are the document's text. */
export interface DocxPiece {
  /**
   * `text` can be cut anywhere. An `object` (a tab, a picture, a bookmark, an earlier deletion) cannot, and
   * often shows nothing. A `label` is not in the file at all. A `mark` ends a paragraph; its element is the
   * `w:p`, and it shows nothing if it is hidden or has been deleted with tracking.
   */
  readonly kind: "text" | "object" | "label" | "mark";
  readonly text: string;
  readonly element: XmlElement;
  /** Outermost first. */
  readonly wrappers: readonly Wrapper[];
  readonly lock?: Lock | undefined;
  /** What an object holds that the editor does not show. */
  readonly omission?: Omission | undefined;
  /** On the mark of a hidden paragraph: the place in the numbering that it still takes. */
  readonly hiddenPlace?: ListPlace | undefined;
}

/** A paragraph as Word shows it, with tracked changes accepted. */
export interface WordParagraph {
  /** Its `pPr`. */
  readonly properties: XmlElement | undefined;
  readonly place: ListPlace | undefined;
  /** Its automatic label, with the tab or space after it. */
  readonly label: string;
  /** The wrappers of its longest text. */
  readonly main: readonly Wrapper[] | undefined;
  /** The wrappers of its first text. */
  readonly opening: readonly Wrapper[] | undefined;
  /** True if it holds only a section break. Word then neither numbers nor counts it. */
  readonly isBareBreak: boolean;
  readonly cell: CellPlace | undefined;
  /** Undefined in the body. */
  readonly aside: Aside | undefined;
  /** Its level, from 1, if it is a heading. */
  readonly heading: number | undefined;
  /** The lock of a content control around it. */
  readonly lock: Lock | undefined;
  /** The reason why it cannot be joined to the next paragraph, if there is one. */
  readonly barrier: Obstacle | undefined;
}

export interface PlacedPiece extends DocxPiece, Range {
  readonly paragraph: WordParagraph;
}

/** An aside whose lines are shown. Its range is in the text. */
export interface ShownAside extends Range {
  readonly anchor: AsideAnchor;
  /** What stands for it in the body. */
  readonly mark: XmlElement;
  /** What holds its paragraphs, and the copies of that which the file keeps for older programs. */
  readonly element: XmlElement;
  readonly copies: readonly XmlElement[];
}

/** The body of a document, and after it the asides. */
export interface DocxContent {
  /** Ends with the last paragraph's line end, which the editor does not show. */
  readonly text: string;
  readonly pieces: readonly PlacedPiece[];
  readonly omitted: readonly Omission[];
  readonly asides: readonly ShownAside[];
}

export function readDocxContent(
  pieces: readonly PlacedPiece[],
  omitted: Iterable<Omission>,
  asides: readonly ShownAside[] = [],
): DocxContent {
  return { text: pieces.map(({ text }) => text).join(""), pieces, omitted: [...omitted], asides };
}

export const shownText = ({ text }: DocxContent) => text.slice(0, -1);

export const docxLayout = ({ pieces }: DocxContent) =>
  layoutOfLines(pieces.flatMap(({ text, paragraph }) => text.match(/\n/g)?.map(() => paragraph) ?? []));
