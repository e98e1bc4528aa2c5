import type { Edit } from "../../text/edit.ts";
import { byStart, type Range, rangeAt } from "../../text/range.ts";
import type { Comment, SignedComment } from "../file.ts";
import { NOT_XML } from "../limits.ts";
import { childAt, childrenOf, parseXml, type XmlElement } from "../xml.ts";
import type { DocxContent, PlacedPiece } from "./content.ts";
import { type Leaf, Markup, textMarkup } from "./markup.ts";
import type { WordFile } from "./word-file.ts";
import { containersOf, sharedDepth } from "./wrappers.ts";

export const COMMENT_ANCHORS = new Set(["commentRangeStart", "commentRangeEnd", "commentReference"]);

const LONGEST_QUOTE = 80;

/** A test for the comments that were marked as done, which Word knows by the id of their last paragraph. */
function resolvedIn(file: WordFile): (comment: XmlElement) => boolean {
  const entries = file.parsed("commentsExtended").flatMap((part) => childrenOf(part));
  const done = entries.filter(({ attributes }) => ["1", "true"].includes(attributes.done ?? ""));
  const ids = new Set(done.map(({ attributes }) => attributes.paraId));
  return (comment) => ids.has(childrenOf(comment, "p").at(-1)?.attributes.paraId ?? "");
}

/** The comments that the file has on its shown text, in the order of that text. */
export function readComments(file: WordFile): SignedComment[] {
  const [path] = file.pathsOf("comments");
  if (!path) return [];
  const ranges = new Map<string | undefined, Range>();
  for (const { element, from } of file.content.pieces) {
    if (!COMMENT_ANCHORS.has(element.name)) continue;
    const { id } = element.attributes;
    // The reference follows the end of the range, at times only after other words.
    if (element.name === "commentReference" && ranges.get(id)?.from !== ranges.get(id)?.to) continue;
    ranges.set(id, { from: ranges.get(id)?.from ?? from, to: from });
  }
  const source = file.archive.read(path);
  const reader = file.readerOf(source);
  const isResolved = resolvedIn(file);
  const comments = childrenOf(parseXml(source), "comment").flatMap((element) => {
    const { id, author = "" } = element.attributes;
    const range = ranges.get(id);
    if (!range) return [];
    const words = reader.read({ element }).map(({ text }) => text);
    return {
      ...range,
      author,
      text: words.join("").trim(),
      ...(isResolved(element) && { isResolved: true }),
    };
  });
  return comments.sort(byStart);
}

/** The start or the end of a comment, to be written at a position of the text. */
interface Marker {
  readonly at: number;
  readonly isEnd: boolean;
  readonly xml: string;
}

/**
 * Word takes no comment inside a text box, and LibreOffice 7.4 opens no file with one in a footnote. So a comment on
 * an aside stands at its anchor in the body, and quotes the words.
 */
function inBody(comment: Comment, { text, asides }: DocxContent): Comment {
  const anchor = rangeAt(asides, comment.from)?.anchor;
  if (!anchor) return comment;
  const words = text.slice(comment.from, Math.min(comment.to, comment.from + LONGEST_QUOTE)).trim();
  const heading = [anchor.kind !== "textBox" && `[${anchor.number}]`, words && `“${words}”`]
    .filter(Boolean)
    .join(" ");
  return { from: anchor.at, to: anchor.at, text: `${heading}\n${comment.text}`.trimStart() };
}

/** The range, cut back to the body and to its last word, and widened to whole characters. */
function anchorableRange({ from, to }: Range, { text, asides }: DocxContent): Range {
  const last = (asides[0]?.from ?? text.length) - 1;
  const start = Math.min(from, last);
  let end = Math.max(start, Math.min(to, last));
  while (end > start && text[end - 1] === "\n") end -= 1;
  const isCut = (at: number) => Number(/[\uDC00-\uDFFF]/.test(text.charAt(at)));
  return { from: start - isCut(start), to: end + isCut(end) };
}

/** A paragraph's pieces as leaves, with each marker in its place. An object, such as ruby, is never cut. */
function leavesOf(pieces: readonly PlacedPiece[], markers: readonly Marker[], markup: Markup): Leaf[] {
  const leaves: Leaf[] = [];
  let next = 0;
  function place(piece: PlacedPiece, isDue: (marker: Marker) => boolean): void {
    for (let marker = markers[next]; marker && isDue(marker); marker = markers[++next]) {
      // It stays out of tracked insertions, so that rejecting one does not take the comment with it.
      const shared = piece.wrappers.slice(0, sharedDepth(piece.wrappers, leaves.at(-1)?.wrappers ?? []));
      leaves.push({ xml: marker.xml, wrappers: containersOf(shared) });
    }
  }
  for (const piece of pieces) {
    const { kind, text, from, to, wrappers } = piece;
    if (kind === "label") continue;
    if (kind === "mark") {
      place(piece, () => true);
      continue;
    }
    if (text !== "") place(piece, ({ at, isEnd }) => at <= from || (kind === "object" && !isEnd && at < to));
    let cut = from;
    for (
      let at = markers[next]?.at ?? to;
      kind === "text" && from < at && at < to;
      at = markers[next]?.at ?? to
    ) {
      leaves.push({ xml: textMarkup(text.slice(cut - from, at - from)), wrappers });
      place(piece, (marker) => marker.at === at);
      cut = at;
    }
    leaves.push({
      xml: cut === from ? markup.copy(piece.element) : textMarkup(text.slice(cut - from)),
      wrappers,
    });
  }
  return leaves;
}

/** The edits of the source that put the markers, which are in order, into their paragraphs. */
function anchoring(pieces: readonly PlacedPiece[], markers: readonly Marker[], markup: Markup): Edit[] {
  const edits: Edit[] = [];
  let [first, next] = [0, 0];
  for (const [i, { kind, element, to }] of pieces.entries()) {
    if (kind !== "mark") continue;
    const own: Marker[] = [];
    for (let marker = markers[next]; marker && marker.at < to; marker = markers[++next]) own.push(marker);
    if (own.length > 0) {
      const content = markup.nest(leavesOf(pieces.slice(first, i + 1), own, markup));
      const change = { layout: markup.layout(childAt(element, "pPr")), isDeleted: false, isTracked: false };
      edits.push({ from: element.from, to: element.to, insert: markup.paragraph(element, content, change) });
    }
    first = i + 1;
  }
  return edits;
}

function commentMarkup(id: number, text: string, signature: string, declaration: string): string {
  const paragraphs = text
    .replace(NOT_XML, "")
    .split("\n")
    .map(
      (line, i) =>
        `<w:p>${i === 0 ? "<w:r><w:annotationRef/></w:r>" : ""}<w:r>${textMarkup(line)}</w:r></w:p>`,
    );
  return `<w:comment ${declaration} w:id="${id}" ${signature}>${paragraphs.join("")}</w:comment>`;
}

const keyOf = ({ from, to, text }: Comment) => `${from} ${to} ${text.replace(NOT_XML, "").trim()}`;

/**
 * Adds comments at their words, after those that the file has. Its text stays the same. One that it has already is not
 * added again, so that a review can go back and forth.
 */
export function addComments(file: WordFile, comments: readonly Comment[], signature: string): void {
  const { archive, content, declaration } = file;
  const present = new Set(readComments(file).map(keyOf));
  const path = archive.register(file.mainPath, "comments");
  if (!archive.has(path)) archive.write(path, `<w:comments ${declaration}/>`);
  // With the comments behind the source, no new id is one of theirs.
  const markup = new Markup(file.source + archive.read(path), signature);
  const placed = comments
    .map((comment) => inBody(comment, content))
    .map((comment) => ({ ...anchorableRange(comment, content), text: comment.text }))
    .filter((comment) => !present.has(keyOf(comment)))
    .sort(byStart)
    .map((comment) => ({ ...comment, id: markup.newId() }));
  const markers = placed.flatMap(({ from, to, id }) => [
    { at: from, isEnd: false, xml: `<w:commentRangeStart w:id="${id}"/>` },
    {
      at: to,
      isEnd: true,
      xml: `<w:commentRangeEnd w:id="${id}"/><w:r><w:commentReference w:id="${id}"/></w:r>`,
    },
  ]);
  file.edit(
    anchoring(
      content.pieces,
      markers.sort((a, b) => a.at - b.at),
      markup,
    ),
  );
  archive.append(
    path,
    placed.map(({ id, text }) => commentMarkup(id, text, signature, declaration)).join(""),
  );
}
