import type { AsideAnchor, Layout } from "../text/layout.ts";
import type { Range } from "../text/range.ts";
import type { Encoding } from "./encodings.ts";
import type { Obstacle } from "./problem.ts";

export type Format = "text" | "docx" | "lawXml" | "webPage";

/** What a file holds that is neither shown nor checked. Saving a Word file keeps it. */
export type Omission =
  | "notes"
  | "comments"
  | "headers"
  | "textBoxes"
  | "equations"
  | "pictures"
  | "embedded"
  | "hidden"
  | "fields"
  | "symbols"
  | "formatting"
  | "macros"
  | "other";

/** A comment in a Word file, or one that is to go into it. Its range may be empty. */
export interface Comment extends Range {
  readonly text: string;
}

export interface SignedComment extends Comment {
  readonly author: string;
  readonly isResolved?: boolean | undefined;
}

/** A tracked change that a Word file came with. A deletion has an empty range, and its words as `text`. */
export interface TrackedChange extends SignedComment {
  readonly change: "inserted" | "deleted";
}

/** What a Word file may hold that is no part of its text, and that saving can leave out. */
export const EXTRAS = ["comments", "changes", "hiddenText", "properties"] as const;

export type Extra = (typeof EXTRAS)[number];

/** What a Word file would hold besides the text in the editor. */
export interface Inventory {
  /** The words that the user's own tracked changes would show as deleted. Undefined if nothing was edited. */
  readonly deleted: readonly string[] | undefined;
  /** The extras that the original has, each with the names and words that it gives away. */
  readonly extras: Readonly<Partial<Record<Extra, readonly string[]>>>;
  /** What belongs to the document and always stays, though the editor does not show it. */
  readonly unshown: readonly Omission[];
  /** The addresses of links, the descriptions of pictures and the like, which also stay. */
  readonly unprinted: readonly string[];
}

/** Text of a Word file that an edit here could not be written into. */
export interface LockedRange extends Range {
  readonly reason: Obstacle;
  /** True if it can be deleted whole, together with text around it. */
  readonly isRemovable: boolean;
  /** True of whole paragraphs, where even what is typed at the start would land inside. */
  readonly coversStart?: boolean;
}

export interface OpenOptions {
  /** The file's name. Its ending helps to say what a refused file is. */
  readonly name?: string | undefined;
  /** Detected unless given. A Word file ignores it. */
  readonly encoding?: Encoding | undefined;
  /** True for a text that an earlier release opened: law XML without its table of contents, and a web page with its tags. */
  readonly isEarlierReading?: boolean | undefined;
}

export interface OpenedFile {
  readonly format: Format;
  /** What the editor shows. Its line ends are `\n`. */
  readonly text: string;
  readonly layout: Layout;
  /** Undefined for a Word file. */
  readonly encoding: Encoding | undefined;
  readonly omitted: readonly Omission[];
  readonly anchors: readonly AsideAnchor[];
  readonly locks?: readonly LockedRange[];
  /** The comments of a Word file, in the order of the text. */
  readonly comments: readonly SignedComment[];
  /** Likewise its tracked changes, all of which `text` has accepted. */
  readonly changes?: readonly TrackedChange[];
}

export interface SaveOptions {
  /** The encoding in which the original was opened; detected again unless given. */
  readonly encoding?: Encoding | undefined;
  /** How edits are written into a Word file; `tracked` unless given. */
  readonly changes?: "tracked" | "plain" | undefined;
  /** The name that Word shows beside tracked changes and new comments; `Yomiawase` unless given. */
  readonly author?: string | undefined;
  /** Comments to add to a Word file, in offsets of the text that is saved. */
  readonly comments?: readonly Comment[] | undefined;
  /** The extras of the original to leave out; none unless given. */
  readonly without?: readonly Extra[] | undefined;
  /** The layout of the text that is saved. With it, new text goes into the very cell or aside that it stands in. */
  readonly layout?: Layout | undefined;
  /** True if the text was opened without the file's footnotes, endnotes and text boxes, as the first release did. */
  readonly isBodyOnly?: boolean | undefined;
}

/** Something that saving did which the editor's text does not show. */
export interface SideEffect {
  /** What a deleted paragraph held unseen and was kept, or `madePlain`: a number, field or ruby became plain text. */
  readonly kind: Omission | "madePlain";
  /** Where it now stands in the editor's text. */
  readonly at: number;
  /** Set if it was not kept, but went with a deleted row or with the last line beside a table. */
  readonly isRemoved?: true;
}

export interface SavedFile {
  /** The ending for the file's name. A Word file keeps its kind, and law XML is saved as text. */
  readonly ending: ".txt" | ".docx" | ".docm" | ".dotx" | ".dotm";
  readonly sideEffects: readonly SideEffect[];
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** UTF-8 if the original's encoding lacks one of the text's characters. Undefined for a Word file. */
  readonly encoding: Encoding | undefined;
}
