import type { Edit } from "../../text/edit.ts";
import { NUMBER } from "../../text/numerals.ts";
import { countWhile, indexAt, type Range, rangeAt, rangeOfMatch, shift } from "../../text/range.ts";
import { isInsideCharacter } from "../diff.ts";
import type { DocxContent, PlacedPiece } from "./content.ts";
import type { Edge } from "./edges.ts";

/** Two edits with no more than this between them may be one change of wording. */
const MAX_COINCIDENCE = 3;

/** How far an edit inside a line is moved or widened, at most. */
const REACH = 40;

/** Marks that Word scatters through text, and that mean nothing. */
const NOISE = new Set(["proofErr", "lastRenderedPageBreak"]);

const WORDS = new Intl.Segmenter("ja", { granularity: "word" });
const NUMBERS = new RegExp(`(?:${NUMBER}|[万億]|[,.，．](?<=[0-9０-９].)(?=[0-9０-９]))+`, "g");

/** Where bookmarks and comments begin and end. They stay in the file when the words around them are replaced. */
const isRangeMark = ({ element }: PlacedPiece) =>
  /^(?:(?:bookmark|commentRange|perm)(?:Start|End)|commentReference)$/.test(element.name);

/**
 * True if a stretch is plain text in one format, so that typing it again changes nothing. A number is worth typing
 * again across marks and formats too: a change that begins inside it would be misread.
 */
function isUniform({ from, to }: Range, { text, pieces }: DocxContent): boolean {
  const isNumber = from < to && text.slice(from, to).replace(NUMBERS, "") === "";
  const stretch = pieces.slice(indexAt(pieces, from), indexAt(pieces, Math.max(from, to - 1)) + 1);
  const [first, ...others] = stretch.filter(
    (piece) => !NOISE.has(piece.element.name) && !(isNumber && isRangeMark(piece)),
  );
  if (first?.kind !== "text" || (first.lock && !first.lock.reference)) return false;
  return others.every(
    ({ kind, lock, wrappers }) =>
      kind === "text" &&
      lock === first.lock &&
      (isNumber || wrappers.at(-1)?.format === first.wrappers.at(-1)?.format) &&
      wrappers.at(-2) === first.wrappers.at(-2),
  );
}

/** How many characters of the number, or else of the word, that `at` cuts lie before and after it. */
export function cutWord(text: string, at: number, numbersOnly: boolean): { before: number; after: number } {
  const start = Math.max(0, at - REACH);
  const [around, cut] = [text.slice(start, at + REACH), at - start];
  // The dictionary splits kanji numerals at random, so numbers are found by pattern.
  const number = rangeAt(Array.from(around.matchAll(NUMBERS), rangeOfMatch), cut);
  if (number && number.from < cut) return { before: cut - number.from, after: number.to - cut };
  const word = numbersOnly ? undefined : WORDS.segment(around).containing(cut);
  const before = word?.isWordLike ? cut - word.index : 0;
  return { before, after: word && before > 0 ? word.segment.length - before : 0 };
}

/** Makes a replacement cover whole words, and any change of a number the whole number: 15 to 16, not 5 to 6. */
function widenToWords(edits: readonly Edit[], content: DocxContent, newText: string): Edit[] {
  const { text } = content;
  const widened: Edit[] = [];
  let growth = 0;
  for (const [i, edit] of edits.entries()) {
    const { from, to, insert } = edit;
    const newFrom = from + growth;
    growth += insert.length - (to - from);
    const changed = insert + text.slice(from, to);
    const last = widened.at(-1);
    const isNumber = changed.replace(NUMBERS, "") === "";
    const widen = (numbersOnly: boolean): Edit => {
      const cut = (whole: string, at: number) => cutWord(whole, at, numbersOnly);
      const before = Math.max(cut(text, from).before, cut(newText, newFrom).before);
      const after = Math.max(cut(text, to).after, cut(newText, newFrom + insert.length).after);
      const start = Math.max(from - before, last?.to ?? 0);
      const end = Math.min(to + after, edits[i + 1]?.from ?? text.length);
      return { from: start, to: end, insert: text.slice(start, from) + insert + text.slice(to, end) };
    };
    const isWidened = ((from < to && insert !== "") || isNumber) && !changed.includes("\n");
    const wider = isWidened ? [widen(isNumber), widen(true)] : [];
    let wide = wider.find((whole) => isUniform(whole, content)) ?? edit;
    if (
      last?.to === wide.from &&
      !(last.insert + wide.insert).includes("\n") &&
      isUniform({ from: last.from, to: wide.to }, content)
    ) {
      widened.pop();
      wide = { from: last.from, to: wide.to, insert: last.insert + wide.insert };
    }
    widened.push(wide);
  }
  return widened;
}

/** Joins edits that are apart only by chance, so that 及び becomes 並びに in one step and not around び. */
function joinFragments(edits: readonly Edit[], content: DocxContent, longestGap: number): Edit[] {
  const { text } = content;
  const reach = ({ from, to, insert }: Edit) =>
    /\p{L}/u.test(insert.slice(-MAX_COINCIDENCE) + text.slice(Math.max(from, to - MAX_COINCIDENCE), to))
      ? Math.min(Math.max(to - from, insert.length), longestGap)
      : 0;
  const joined: Edit[] = [];
  for (const edit of edits) {
    const last = joined.at(-1);
    if (
      last &&
      edit.from - last.to <= Math.min(reach(last), reach(edit)) &&
      !(last.insert + edit.insert).includes("\n") &&
      isUniform({ from: last.from, to: edit.from }, content)
    ) {
      joined.pop();
      joined.push({
        from: last.from,
        to: edit.to,
        insert: last.insert + text.slice(last.to, edit.from) + edit.insert,
      });
    } else {
      joined.push(edit);
    }
  }
  return joined;
}

/** The shifts, within `room`, after which inserting or deleting `length` characters gives the same text. */
function equivalentShifts(longer: string, start: number, length: number, room: Range): number[] {
  let [first, last] = [0, 0];
  while (first > room.from && longer[start + first - 1] === longer[start + first - 1 + length]) first -= 1;
  while (last < room.to && longer[start + last] === longer[start + last + length]) last += 1;
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

/** Places between two characters, from the most natural for an edit to start or end at. */
const BOUNDARIES = [
  /\n/,
  /^[。．.!?！？]/,
  /^[\s、，,;:\p{Pe}]|\p{Ps}$/u,
  /[\s\p{P}第]$/u,
  /^(?:\p{sc=Hiragana}\P{sc=Hiragana}|\P{sc=Hiragana}\p{sc=Hiragana})$/u,
];

function meritOfBoundary(text: string, at: number): number {
  if (isInsideCharacter(text, at)) return -2 * BOUNDARIES.length;
  const around = (text[at - 1] ?? "\n") + text.charAt(at);
  const rank = BOUNDARIES.findIndex((pattern) => pattern.test(around));
  return rank < 0 ? 0 : BOUNDARIES.length - rank;
}

/** Two fair edges are better than a perfect one and a cut through a word. */
function meritOfEdges(text: string, from: number, to: number): number {
  const [start, end] = [meritOfBoundary(text, from), meritOfBoundary(text, to)];
  return start + end + 2 * Math.min(start, end);
}

/** Any difference in where an edit stands among Word's paragraphs and fields outweighs one in its boundaries. */
const STRUCTURE_WEIGHT = 20 * BOUNDARIES.length;

/**
 * A diff cannot tell where text was added or removed if its edges repeat what is beside it: `A⏎` before B or
 * `⏎A` after what precedes it; a sentence after できる。 or inside it. This moves each such edit to where a person
 * would have made it, but never over one of `edges`.
 */
function slideToBoundaries(
  edits: readonly Edit[],
  content: DocxContent,
  newText: string,
  edges: readonly Edge[],
): Edit[] {
  const { text, pieces } = content;
  const barriers = pieces.filter(({ kind, text, paragraph }) => kind === "mark" && text && paragraph.barrier);

  /** The start of a paragraph is best, since the edit then touches no other. Next is the end of a label. */
  function meritOfStart(at: number): number {
    const before = rangeAt(pieces, at - 1);
    if (!before || before.kind === "mark") return 3;
    return before.kind === "label" && before.to === at ? 2 : Number(text[at] === "\n");
  }
  const meritOfDeletion = ({ from, to }: Range) =>
    indexAt(barriers, to - 1) > indexAt(barriers, from - 1) ? -1 : meritOfStart(from);

  /** A new line stays on this side of a cell's or section's edge, except at the end of a table. */
  function meritOfInsertion({ from }: Range): number {
    const end = rangeAt(barriers, from);
    const leavesTable = end?.paragraph.cell && !rangeAt(pieces, from + 1)?.paragraph.cell;
    return end && !end.lock && !leavesTable ? 4 : meritOfStart(from);
  }

  function cutsLock(at: number): boolean {
    const lock = rangeAt(pieces, at)?.lock;
    return lock !== undefined && lock === rangeAt(pieces, at - 1)?.lock;
  }
  const meritInLine = ({ from, to }: Range) => -Number(cutsLock(from) || cutsLock(to));

  let growth = 0;
  let previousEnd = 0;
  return edits.map((edit, i) => {
    const { from, to, insert } = edit;
    const isInsertion = from === to;
    let best = edit;
    if (isInsertion || insert === "") {
      // The text that has the edit's characters, and where they stand in it.
      const [longer, start] = isInsertion ? [newText, from + growth] : [text, from];
      const length = insert.length + to - from;
      const hasLineEnd = longer.slice(start, start + length).includes("\n");
      const reach = hasLineEnd ? Infinity : REACH;
      const next = countWhile(edges, ({ before }) => before < from);
      const [above, below] = [edges[next - 1]?.before ?? -1, edges[next]?.before ?? Infinity];
      const room = {
        from: Math.max(-reach, previousEnd - from, above + 1 - from),
        to: Math.min(reach, (edits[i + 1]?.from ?? text.length - Number(isInsertion)) - to, below - to),
      };
      const meritOfLines = isInsertion ? meritOfInsertion : meritOfDeletion;
      const merit = (distance: number) =>
        STRUCTURE_WEIGHT * (hasLineEnd ? meritOfLines : meritInLine)(shift(edit, distance)) +
        meritOfEdges(longer, start + distance, start + distance + length);
      const distance = equivalentShifts(longer, start, length, room).reduce(
        (a, b) => (merit(b) > merit(a) ? b : a),
        0,
      );
      best = {
        ...shift(edit, distance),
        insert: longer.slice(start + distance, start + distance + insert.length),
      };
    }
    growth += insert.length - (to - from);
    previousEnd = best.to;
    return best;
  });
}

/** Reshapes a diff, without changing its result, into the edits that a person would have made in Word. */
export function arrangeEdits(
  edits: readonly Edit[],
  content: DocxContent,
  newText: string,
  edges: readonly Edge[],
): Edit[] {
  const joined = joinFragments(slideToBoundaries(edits, content, newText, edges), content, MAX_COINCIDENCE);
  // Whole words that are only a space apart are one change too.
  return joinFragments(widenToWords(joined, content, newText), content, 1);
}
