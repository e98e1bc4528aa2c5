import { applyEdits, type Edit, positionAfter } from "../../text/edit.ts";
import { byStart } from "../../text/range.ts";
import { editsBetween } from "../diff.ts";
import type { Inventory, Omission, OpenedFile, SavedFile, SaveOptions } from "../file.ts";
import { NOT_XML, problemWithLength } from "../limits.ts";
import { refuseAny, refusedCharacters, refuseIf } from "../problem.ts";
import { findElements, textOf } from "../xml.ts";
import { Archive } from "./archive.ts";
import { addComments, readComments } from "./comments.ts";
import { docxLayout, shownText } from "./content.ts";
import { sharedEdges } from "./edges.ts";
import { removeExtras } from "./extras.ts";
import { Markup, signatureOf, spellOutField } from "./markup.ts";
import { findObstacles, lockedRanges } from "./obstacles.ts";
import { Reshaper } from "./reshape.ts";
import { revise } from "./revise.ts";
import { readTrackedChanges } from "./tracked-changes.ts";
import { WordFile } from "./word-file.ts";
import { sourceEdits } from "./write.ts";

/** True if a header or footer has words, and not just a page number. */
function hasHeaders(file: WordFile): boolean {
  const parts = [...file.parsed("header"), ...file.parsed("footer")];
  return parts.flatMap((part) => findElements(part, "t")).some((text) => /\p{L}/u.test(textOf(text)));
}

const omissionsOf = (file: WordFile): readonly Omission[] =>
  hasHeaders(file) ? [...file.content.omitted, "headers"] : file.content.omitted;

export function readDocx(bytes: Uint8Array): OpenedFile {
  const file = new WordFile(new Archive(bytes));
  refuseIf(problemWithLength(file.storedLength));
  const { content } = file;
  const comments = readComments(file);
  return {
    format: "docx",
    text: shownText(content),
    layout: docxLayout(content),
    encoding: undefined,
    omitted: omissionsOf(file).filter((omission) => omission !== "comments" || comments.length === 0),
    locks: lockedRanges(content.pieces),
    anchors: content.asides.map(({ anchor }) => anchor),
    comments,
    changes: readTrackedChanges(file.body, content.pieces),
  };
}

/** What saving into this file would keep of it besides its text, and that text as it is before any edit. */
export function inventoryOfDocx(
  bytes: Uint8Array,
  isBodyOnly: boolean,
): Omit<Inventory, "deleted"> & { earlier: string } {
  const archive = new Archive(bytes);
  const removed = removeExtras(new WordFile(archive));
  const file = new WordFile(archive, { isBodyOnly });
  const hasMacros = archive.links(file.mainPath).some(({ type }) => type === "vbaProject");
  const unshown = omissionsOf(file).filter((omission) => omission !== "formatting");
  return {
    ...removed,
    unshown: hasMacros ? [...unshown, "macros"] : unshown,
    earlier: shownText(file.content),
  };
}

/** Refuses a result that does not read as `text` with Word's own labels, so that no oversight can lose an edit. */
function confirm(text: string, respellings: readonly Edit[], written: string): void {
  const inEditor = (position: number) =>
    respellings.reduce(
      (at, { from, to, insert }) => (from < at ? Math.max(from, at + to - from - insert.length) : at),
      position,
    );
  const differences = editsBetween(applyEdits(text, respellings), written);
  refuseAny(
    differences.map(({ from, to }) => ({ from: inEditor(from), to: inEditor(to), reason: "structure" })),
  );
}

/** Word refuses a file whose name does not fit its content type. */
function endingFor(contentType = ""): SavedFile["ending"] {
  const hasMacros = contentType.includes("macroEnabled");
  if (/template/i.test(contentType)) return hasMacros ? ".dotm" : ".dotx";
  return hasMacros ? ".docm" : ".docx";
}

/** Writes the edits that give the reshaper's text, if there are any. */
function rewrite(file: WordFile, reshaper: Reshaper, signature: string, options: SaveOptions) {
  const { changes, layout, isBodyOnly } = options;
  const isWritten = () => reshaper.edited.text === shownText(file.content);
  // The first release stored no layout, so its texts cannot say which rows are left.
  const knowsRows = isBodyOnly ? layout?.some(({ cell }) => cell) : layout !== undefined;
  if (knowsRows && !isWritten()) reshaper.fitTables();
  if (isWritten()) return { respellings: [], sideEffects: [] };
  const revised = () => {
    const [{ content }, { edited }] = [file, reshaper];
    const edges = sharedEdges({ text: shownText(content), layout: docxLayout(content) }, edited);
    const revision = revise(content, edited.text, edges);
    return { ...revision, segments: revision.paragraphs.flatMap(({ segments }) => segments) };
  };
  let revision = revised();
  if (reshaper.dropStranded(revision.segments)) revision = revised();
  const simpleFields = [...revision.removed].flatMap(({ simpleField }) => simpleField ?? []);
  if (simpleFields.length > 0) {
    file.edit(simpleFields.flatMap(spellOutField));
    revision = revised();
  }
  const refused = [...findObstacles(revision.segments), ...refusedCharacters(reshaper.edited.text, NOT_XML)];
  refuseAny(refused.sort(byStart));
  const markup = new Markup(file.source, signature);
  file.edit(sourceEdits(revision.paragraphs, file.content.asides, markup, changes !== "plain"));
  return revision;
}

export function writeDocx(bytes: Uint8Array, text: string, options: SaveOptions): SavedFile {
  const archive = new Archive(bytes);
  if (options.without?.length) removeExtras(new WordFile(archive), options.without);
  const file = new WordFile(archive, options);
  const signature = signatureOf(options.author?.replace(NOT_XML, "").trim() || "Yomiawase", new Date());
  const reshaper = new Reshaper(
    file,
    { text, layout: options.layout ?? [] },
    signature,
    options.changes !== "plain",
  );
  const { respellings, sideEffects } = rewrite(file, reshaper, signature, options);
  const inFile = (position: number) => positionAfter(positionAfter(position, reshaper.cuts), respellings);
  const comments = (options.comments ?? []).map((comment) => ({
    ...comment,
    from: inFile(comment.from),
    to: inFile(comment.to),
  }));
  if (comments.length > 0) addComments(file, comments, signature);
  confirm(reshaper.edited.text, respellings, shownText(file.content));
  archive.dropUnused();
  return {
    ending: endingFor(archive.typeOf(file.mainPath)),
    bytes: archive.toBytes(),
    encoding: undefined,
    sideEffects: [...reshaper.sideEffects, ...sideEffects],
  };
}
