import type { Edit } from "../../text/edit.ts";
import { byStart, indexAt, type Range, rangeAt } from "../../text/range.ts";
import { childAt, type XmlElement } from "../xml.ts";
import type { ShownAside } from "./content.ts";
import { asDeleted, fieldMarkup, type Leaf, type Markup, textMarkup } from "./markup.ts";
import type { RevisedParagraph } from "./relabel.ts";
import { isMark, type Segment } from "./segments.ts";
import { containersForInsertion, formatFor, plainRunFormat } from "./surroundings.ts";

const isVisibleRun = ({ fate, text, piece }: Segment) =>
  fate !== "inserted" && text !== "" && piece.kind !== "mark";

/** Turns the segments of a document, given in order, into edits of its XML source. */
class Writer {
  readonly edits: Edit[] = [];
  readonly #markup: Markup;
  readonly #isTracked: boolean;
  /** The paragraphs finished, and the leaves read, since the last mark of the original. */
  #finished = "";
  #leaves: Leaf[] = [];
  #isChanged = false;
  /** The last segment that was not inserted, and the segment whose look new text goes on with. */
  #before: Segment | undefined;
  #example: Segment | undefined;

  constructor(markup: Markup, isTracked: boolean) {
    this.#markup = markup;
    this.#isTracked = isTracked;
  }

  write(paragraph: RevisedParagraph): void {
    for (const segment of paragraph.segments) {
      this.#isChanged ||= segment.fate !== "kept";
      if (isMark(segment)) this.#mark(segment, paragraph);
      else if (segment.fate === "inserted") this.#insert(segment, paragraph);
      else this.#copy(segment);
      if (segment.fate !== "inserted") this.#pass(segment);
    }
  }

  /** A replacement looks like the first character that it replaces. */
  #pass(segment: Segment): void {
    const continuesDeletion =
      segment.fate === "deleted" && this.#example?.fate === "deleted" && this.#example.to === segment.from;
    if (isVisibleRun(segment) && !continuesDeletion) this.#example = segment;
    if (isMark(segment) && segment.to > segment.from) this.#example = undefined;
    this.#before = segment;
  }

  #insert(segment: Segment, { model, newBodyFrom }: RevisedParagraph): void {
    const { from, text, field } = segment;
    const host = containersForInsertion(segment, this.#before);
    const around = [...host, ...(this.#isTracked ? [this.#markup.insertion] : [])];
    const add = (part: string, format: XmlElement | undefined) => {
      if (!part) return;
      const runs = field
        ? fieldMarkup(field.instruction, field.isDrawn ? undefined : part)
        : [textMarkup(part)];
      for (const xml of runs) this.#leaves.push({ xml, wrappers: [...around, this.#markup.run(format)] });
    };
    if (newBodyFrom === undefined) {
      add(text, formatFor(segment, host, this.#example, model));
      return;
    }
    // A typed label is often bold, and the text after it not.
    const [ofLabel, ofBody] = [plainRunFormat(model.opening, model), plainRunFormat(model.main, model)];
    const cut = ofLabel === ofBody || model.label ? 0 : Math.max(0, newBodyFrom - from);
    add(text.slice(0, cut), ofLabel);
    add(text.slice(cut), ofBody);
  }

  #copy({ fate, text, piece }: Segment): void {
    const xml = text === piece.text ? this.#markup.copy(piece.element) : textMarkup(text);
    if (fate === "kept") this.#leaves.push({ xml, wrappers: piece.wrappers });
    else if (this.#isTracked) {
      this.#leaves.push({
        xml: asDeleted(xml),
        wrappers: piece.wrappers.toSpliced(-1, 0, this.#markup.deletion),
      });
    }
  }

  #mark(segment: Segment, { model, dropsNumber, indents }: RevisedParagraph): void {
    const markup = this.#markup;
    const isTracked = this.#isTracked;
    const { element } = segment.piece;
    if (segment.fate === "inserted") {
      const layout = markup.layout(model.properties, dropsNumber, indents);
      this.#finished += markup.newParagraph(this.#takeContent(), layout, model.properties, isTracked);
      return;
    }
    const isDeleted = segment.fate === "deleted";
    if (isDeleted && !isTracked) {
      this.#replace(element, "");
      return;
    }
    const ownLayout = markup.layout(childAt(element, "pPr"));
    const layout =
      segment.to > segment.from ? markup.layout(model.properties, dropsNumber, indents) : ownLayout;
    if (this.#isChanged || layout !== ownLayout) {
      this.#replace(
        element,
        markup.paragraph(element, this.#takeContent(), { layout, isDeleted, isTracked }),
      );
    }
    this.#leaves = [];
    this.#isChanged = false;
  }

  #takeContent(): string {
    return this.#markup.nest(this.#leaves.splice(0));
  }

  #replace({ from, to }: Range, xml: string): void {
    this.edits.push({ from, to, insert: this.#finished + xml });
    this.#finished = "";
  }
}

const isInTextBox = ({ segments }: RevisedParagraph) =>
  segments.at(-1)?.piece.paragraph.aside?.kind === "textBox";

const inOrder = (edits: readonly Edit[]) => edits.toSorted(byStart);

/** The edits of the XML source that write the paragraphs. A paragraph that did not change gets none. */
export function sourceEdits(
  paragraphs: readonly RevisedParagraph[],
  asides: readonly ShownAside[],
  markup: Markup,
  isTracked: boolean,
): Edit[] {
  function write(some: readonly RevisedParagraph[]): Edit[] {
    const writer = new Writer(markup, isTracked);
    for (const paragraph of some) writer.write(paragraph);
    return inOrder(writer.edits);
  }
  // A text box lies inside a paragraph of the body, so it is written first.
  const ofBoxes = write(paragraphs.filter(isInTextBox));
  markup.include(ofBoxes);
  const ofCopies = asides
    .filter(({ element }) => (ofBoxes[indexAt(ofBoxes, element.to)]?.from ?? -1) > element.from)
    .flatMap(({ element, copies }) =>
      copies.map(({ from, to }) => ({ from, to, insert: markup.duplicate(element) })),
    );
  const inner = inOrder([...ofBoxes, ...ofCopies]);
  markup.include(inner);
  const outer = write(paragraphs.filter((paragraph) => !isInTextBox(paragraph)));
  return [...outer, ...inner.filter(({ from }) => !rangeAt(outer, from))];
}
