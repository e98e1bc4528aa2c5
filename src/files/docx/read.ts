import { type Aside, type CellPlace, cellPlace } from "../../text/layout.ts";
import type { Omission } from "../file.ts";
import { spanIn } from "../layout.ts";
import type { Obstacle } from "../problem.ts";
import { childAt, type XmlElement } from "../xml.ts";
import type { DocxPiece, Lock, PlacedPiece, WordParagraph } from "./content.ts";
import { ListCounter } from "./counter.ts";
import { InlineReader, lockOf, shownChildren } from "./inline.ts";
import { Lists } from "./lists.ts";
import { ROW_STYLE, SPACER_STYLE } from "./own-styles.ts";
import { valueAt } from "./properties.ts";
import type { Styles } from "./styles.ts";
import { hasDeletedMark, isDeletedPart, isDeletedTable } from "./tracked-changes.ts";

/** Elements that hold paragraphs, and what their edges are to an edit that would cross them. */
const BLOCKS = new Map<string, Obstacle>([
  ["tbl", "table"],
  ["tr", "table"],
  ["tc", "table"],
  ["sdt", "control"],
  ["sdtContent", "control"],
  ["customXml", "control"],
  ["AlternateContent", "alternate"],
  ["Choice", "alternate"],
  ["Fallback", "alternate"],
  ["altChunk", "structure"],
]);

/** A run of paragraphs that Word keeps apart from the others: the body, an aside or a comment. */
export interface Story {
  readonly element: XmlElement;
  readonly aside?: Aside | undefined;
  readonly lock?: Lock | undefined;
}

interface Surroundings {
  readonly cell: CellPlace | undefined;
  readonly lock: Lock | undefined;
}

/** A `w:p` element. */
interface Stored extends Surroundings {
  readonly element: XmlElement;
  barrier: Obstacle | undefined;
}

/** Word draws nothing of a cell that continues the one above or before it. */
const continues = (cell: XmlElement, merge: "vMerge" | "hMerge") =>
  childAt(cell, "tcPr", merge) !== undefined && valueAt(cell, "tcPr", merge) !== "restart";

const lockOfMerged = (element: XmlElement): Lock | undefined =>
  continues(element, "vMerge") || continues(element, "hMerge")
    ? { reason: "merged", isRemovable: false }
    : undefined;

type GrowingPlace = { -readonly [Key in keyof CellPlace]: CellPlace[Key] };

/** Numbers tables, rows and columns as their elements are entered. A merged cell grows as those that it covers are. */
class Grid {
  #tables = 0;
  /** The tables around the present element, innermost last, each with the place of its next cell. */
  readonly #open: { next: GrowingPlace; above: Map<number, GrowingPlace>; before?: GrowingPlace }[] = [];

  /** Gives the cell that the element is, if it is one. */
  enter(element: XmlElement): CellPlace | undefined {
    if (element.name === "tbl")
      this.#open.push({ next: { table: this.#tables++, row: -1, column: 0 }, above: new Map() });
    const table = this.#open.at(-1);
    if (!table) return undefined;
    const { next, above, before } = table;
    if (element.name === "tr") {
      next.row += 1;
      next.column = spanIn(valueAt(element, "trPr", "gridBefore"), 0);
    }
    if (element.name !== "tc") return undefined;
    const columnSpan = spanIn(valueAt(element, "tcPr", "gridSpan"));
    const cell: GrowingPlace = cellPlace({ ...next, columnSpan });
    next.column += columnSpan;
    const top = continues(element, "vMerge") ? above.get(cell.column) : undefined;
    if (top) top.rowSpan = cell.row - top.row + 1;
    else above.set(cell.column, cell);
    if (before?.row === cell.row && continues(element, "hMerge"))
      before.columnSpan = next.column - before.column;
    else table.before = cell;
    return cell;
  }

  leave(element: XmlElement): void {
    if (element.name === "tbl") this.#open.pop();
  }
}

function storedParagraphs(story: Story, inline: InlineReader, grid: Grid): Stored[] {
  const stored: Stored[] = [];
  function close(barrier: Obstacle): void {
    const last = stored.at(-1);
    if (last) last.barrier ??= barrier;
  }
  function visit(parent: XmlElement, { cell, lock }: Surroundings): void {
    for (const element of shownChildren(parent)) {
      const edge = BLOCKS.get(element.name);
      if (element.name === "p") {
        stored.push({ element, cell, lock, barrier: childAt(element, "pPr", "sectPr") && "section" });
      } else if (edge) {
        if (isDeletedPart(element) || isDeletedTable(element)) continue;
        close(edge);
        visit(element, {
          cell: grid.enter(element) ?? cell,
          lock: lock ?? lockOf(element) ?? lockOfMerged(element),
        });
        grid.leave(element);
        close(edge);
      }
      if (element.name !== "p" && (!edge || element.name === "altChunk")) inline.noteOmissions(element);
    }
  }
  visit(story.element, { cell: undefined, lock: story.lock });
  close("aside");
  return stored;
}

/** Names every field, since a spread would give each of a million pieces a larger, slower object. */
function placeAt(from: number, piece: DocxPiece, paragraph: WordParagraph): PlacedPiece {
  const { kind, text, element, wrappers, lock, omission, hiddenPlace } = piece;
  return {
    kind,
    text,
    element,
    wrappers,
    lock,
    omission,
    hiddenPlace,
    paragraph,
    from,
    to: from + text.length,
  };
}

/** Reads the stories of one document, with its tracked changes accepted: one line a paragraph, cells in order. */
export class StoryReader {
  /** The kinds of content met so far that the editor does not show. */
  readonly omitted = new Set<Omission>();
  readonly #source: string;
  readonly #styles: Styles;
  readonly #numbering: XmlElement | undefined;
  readonly #grid = new Grid();
  readonly #counter = new ListCounter();
  readonly #lists = new Map<Aside["kind"] | undefined, Lists>();

  constructor(source: string, styles: Styles, numbering: XmlElement | undefined) {
    this.#source = source;
    this.#styles = styles;
    this.#numbering = numbering;
  }

  /** The pieces of a story whose text starts at `start`. */
  read(story: Story, start = 0): PlacedPiece[] {
    const { aside } = story;
    const [styles, counter] = [this.#styles, this.#counter];
    const lists = this.#lists.get(aside?.kind) ?? new Lists(this.#numbering, styles);
    this.#lists.set(aside?.kind, lists);
    const inline = new InlineReader(this.#source, styles, this.omitted);
    const placed: PlacedPiece[] = [];
    let pieces: DocxPiece[] = [];
    let previous: { barrier: Obstacle | undefined } | undefined;
    for (const { element, cell, lock, barrier } of storedParagraphs(story, inline, this.#grid)) {
      for (const piece of inline.piecesOf(element, lock)) pieces.push(piece);
      const properties = childAt(element, "pPr");
      const style = valueAt(properties, "pStyle");
      const text = style === ROW_STYLE && barrier ? "\t" : "\n";
      const mark: DocxPiece = { kind: "mark", text, element, wrappers: [], lock: lock ?? inline.fields.lock };
      if (hasDeletedMark(element) && !barrier) {
        pieces.push({ ...mark, text: "" });
        continue;
      }
      const place = lists.placeOf(properties);
      const opening = pieces.find((piece) => piece.text !== "")?.wrappers;
      const isHidden = !opening && styles.lookOf(childAt(properties, "rPr"), properties).isHidden;
      if (isHidden && !barrier) {
        // Word counts hidden paragraphs, and even adds some itself to skip numbers.
        counter.count(place);
        pieces.push({ ...mark, text: "", hiddenPlace: place });
        continue;
      }
      if (isHidden && !place && barrier !== "section" && previous && !previous.barrier) {
        // It ends a cell or the document, so the paragraph before it now does.
        previous.barrier = barrier;
      } else if (opening || !(hasDeletedMark(element) || style === SPACER_STYLE)) {
        const isBareBreak = barrier === "section" && !opening;
        const heading = styles.headingLevel(properties);
        const label = isBareBreak ? "" : counter.labelAt(place);
        const main = opening && pieces.reduce((a, b) => (b.text.length > a.text.length ? b : a)).wrappers;
        const paragraph = {
          properties,
          place,
          label,
          heading,
          opening,
          main,
          isBareBreak,
          cell,
          aside,
          lock,
          barrier,
        };
        previous = paragraph;
        if (!isBareBreak) counter.count(place);
        const labels: DocxPiece[] = label ? [{ kind: "label", text: label, element, wrappers: [] }] : [];
        for (const piece of [...labels, ...pieces, mark])
          placed.push(placeAt(placed.at(-1)?.to ?? start, piece, paragraph));
      }
      pieces = [];
    }
    return placed;
  }
}
