import type { Edit } from "../../text/edit.ts";
import { indexAt } from "../../text/range.ts";
import type { XmlElement } from "../xml.ts";
import type { WordParagraph } from "./content.ts";
import { ListCounter } from "./counter.ts";
import type { List, ListLevel, ListPlace } from "./lists.ts";
import { Lookalikes, type PlacedLine, startsWithLabel } from "./lookalikes.ts";
import { isBody, isLabel, isMark, type Segment } from "./segments.ts";
import { lengthOfTypedLabel } from "./typed-labels.ts";

/** A paragraph of the revised document. */
export interface RevisedParagraph {
  /** Ends with its mark. Holds no automatic label. */
  readonly segments: readonly Segment[];
  /** The original paragraph whose properties it has. */
  readonly model: WordParagraph;
  /** True if it lacks the automatic number that its model has. */
  readonly dropsNumber: boolean;
  /** The indents that it would lose with that number, if it has a typed label in its place. */
  readonly indents: string;
  /** Set if all its text is new: where its body starts in the editor's text, after any label that stays typed. */
  readonly newBodyFrom: number | undefined;
  /** What a cross-reference to its automatic label can show. Empty unless it has a bookmark. */
  readonly citations: readonly string[];
}

/** A paragraph of the revised document before its numbering is settled. */
interface Draft extends PlacedLine {
  readonly segments: readonly Segment[];
  readonly mark: Segment;
  /** The paragraph that its first kept character, which may be part of a label, comes from. */
  readonly opener: WordParagraph;
  /** True if it is not what remains of an original paragraph: it is typed in, or split off. */
  readonly isNew: boolean;
  readonly keepsText: boolean;
}

function groupIntoParagraphs(all: readonly Segment[], text: string): Draft[] {
  const drafts: Draft[] = [];
  const used = new Set<WordParagraph>();
  let first = 0;
  for (const [i, mark] of all.entries()) {
    if (!isMark(mark) || mark.from === mark.to) continue;
    const segments = all.slice(first, i + 1);
    first = i + 1;
    const from = segments[0]?.from ?? 0;
    const kept = segments.filter((segment) => segment.fate === "kept" && segment.text !== "");
    const body = kept.find(isBody);
    const opener = (kept[0] ?? mark).piece.paragraph;
    const paragraph = body?.piece.paragraph ?? opener;
    // A label alone is no paragraph: the diff may have matched a new article's with that of the next.
    const survives = body !== undefined || mark.fate === "kept";
    const isNew = !survives || used.has(paragraph);
    if (survives) used.add(paragraph);
    drafts.push({
      segments,
      mark,
      from,
      line: text.slice(from, mark.from),
      paragraph,
      opener,
      isNew,
      keepsText: !!body,
    });
  }
  return drafts;
}

const levelAt = ({ list, depth }: ListPlace) => list.levels[depth];

/**
 * True if the user edited a label that keeps its number, which Word would undo. A paragraph that was typed
 * anew, label, space and text, is no such edit.
 */
function isLabelEdited({ from, line, paragraph, segments }: Draft, label: string, length: number): boolean {
  if (label !== paragraph.label || line.startsWith(label)) return false;
  const changesBody = (segment: Segment) =>
    segment.fate === "inserted"
      ? segment.to > from + length
      : segment.fate === "deleted" && !isLabel(segment);
  return line.charAt(length - 1).trim() !== "" || !segments.some(changesBody);
}

/** Follows the automatic lists through the revised document, and finds the one that a paragraph belongs to. */
class Numbering {
  readonly counter = new ListCounter();
  /** The numbered paragraphs that remain, by the definition that counts them. */
  readonly #remaining = new Map<XmlElement, Draft[]>();
  /** For each level of each list, the first paragraph that the original has there. */
  readonly #firstUsers = new Map<ListLevel | undefined, WordParagraph>();
  /** The same for the last paragraph so far, the latest last. */
  readonly #lastUsers = new Map<ListLevel | undefined, WordParagraph>();
  readonly #startedLists = new Set<List>();

  constructor(drafts: readonly Draft[]) {
    for (const draft of drafts) {
      const { place, isBareBreak } = draft.paragraph;
      if (!place || isBareBreak || draft.isNew) continue;
      if (!this.#remaining.get(place.list.definition)?.push(draft))
        this.#remaining.set(place.list.definition, [draft]);
      if (!this.#firstUsers.has(levelAt(place))) this.#firstUsers.set(levelAt(place), draft.paragraph);
    }
  }

  /** The paragraph in whose place Word would give the draft the label that it starts with. */
  find(
    draft: Draft,
    model: WordParagraph,
  ): { model: WordParagraph; label: string; length: number } | undefined {
    for (const candidate of this.#candidates(draft, model)) {
      const label = this.counter.labelAt(candidate.place);
      const length = lengthOfTypedLabel(draft.line, label);
      if (length === undefined) continue;
      if (draft.isNew ? !this.#canJoin(draft, candidate.place) : isLabelEdited(draft, label, length))
        continue;
      return { model: candidate, label, length };
    }
    return undefined;
  }

  count(model: WordParagraph): void {
    if (!model.place) return;
    this.counter.count(model.place);
    this.#startedLists.add(model.place.list);
    this.#lastUsers.delete(levelAt(model.place));
    this.#lastUsers.set(levelAt(model.place), model);
  }

  /** A new paragraph may join any list of the body, or of its kind of aside. One that was numbered may move to another level of its own. */
  *#candidates({ opener, isNew }: Draft, model: WordParagraph): Generator<WordParagraph> {
    yield* [model, opener];
    if (!isNew && !model.place) return;
    const others = [...[...this.#lastUsers.values()].reverse(), ...this.#firstUsers.values()];
    yield* others.filter(({ place, aside }) =>
      isNew ? aside?.kind === model.aside?.kind : place?.list === model.place?.list,
    );
  }

  /** False if joining would change a later label that is right as it stands. The label then stays typed text. */
  #canJoin({ from }: Draft, place: ListPlace | undefined): boolean {
    const remaining = (place && this.#remaining.get(place.list.definition)) ?? [];
    const next = remaining[indexAt(remaining, from) + 1];
    const nextPlace = next?.paragraph.place;
    if (!place || !nextPlace) return true;
    if (!this.#startedLists.has(place.list) && nextPlace.list !== place.list) return false;
    const fits = (label: string) => lengthOfTypedLabel(next.line, label) !== undefined;
    return fits(this.counter.labelAfter(place, nextPlace)) || !fits(this.counter.labelAt(nextPlace));
  }
}

/** A new paragraph goes on like the one before it, unless a table or a section ends between them. */
function modelAfter(previous: RevisedParagraph | undefined): WordParagraph | undefined {
  const mark = previous?.segments.at(-1);
  return mark?.fate === "kept" && mark.piece.paragraph.barrier ? undefined : previous?.model;
}

/** Takes out the text before `bodyFrom`, which Word will generate. What is left of a label becomes typed text. */
function withoutLabel(segments: readonly Segment[], bodyFrom: number): Segment[] {
  return segments.flatMap((segment): Segment | Segment[] => {
    const length = Math.max(0, Math.min(segment.to, bodyFrom) - segment.from);
    if (length === 0 && !isLabel(segment)) return segment;
    const rest: Segment = { ...segment, from: segment.from + length, text: segment.text.slice(length) };
    if (isLabel(segment)) return segment.fate === "kept" && rest.text ? [{ ...rest, fate: "inserted" }] : [];
    const taken: Segment = {
      ...segment,
      fate: "deleted",
      to: segment.from,
      text: segment.text.slice(0, length),
    };
    return [...(segment.fate === "kept" ? [taken] : []), ...(rest.text ? [rest] : [])];
  });
}

const isBareBreak = ({ line, mark }: Draft) =>
  line === "" && mark.fate === "kept" && mark.piece.paragraph.barrier === "section";

/** Where the body of a line starts, after its label and the space that follows. */
const bodyFrom = ({ from, line }: Draft) =>
  from + ((startsWithLabel(line) && /^\s*\S+\s/.exec(line)?.[0].length) || 0);

/**
 * Groups segments into paragraphs and settles their automatic numbers. A paragraph is in a list if it starts with
 * the label that Word would give it there; any other label is typed text. `respellings` are the edits of `text`
 * that write automatic labels as Word will, and `unnumbered` the places of the paragraphs that left their list.
 */
export function relabelParagraphs(
  segments: readonly Segment[],
  text: string,
): { paragraphs: RevisedParagraph[]; respellings: Edit[]; unnumbered: number[] } {
  const drafts = groupIntoParagraphs(segments, text);
  const numbering = new Numbering(drafts);
  const lookalikes = new Lookalikes(drafts.filter(({ isNew }) => !isNew));
  const paragraphs: RevisedParagraph[] = [];
  const respellings: Edit[] = [];
  const unnumbered: number[] = [];
  for (const [i, draft] of drafts.entries()) {
    const { from, line, paragraph, isNew } = draft;
    for (const { piece, fate } of draft.segments)
      if (fate === "kept") numbering.counter.count(piece.hiddenPlace);
    const isTypedIn = isNew && !draft.keepsText;
    const like =
      isTypedIn && (lookalikes.of(draft, drafts[i - 1]?.line ?? "") ?? modelAfter(paragraphs.at(-1)));
    const numbered = isBareBreak(draft) ? undefined : numbering.find(draft, like || paragraph);
    const model = numbered?.model ?? (like || paragraph);
    const label = isBareBreak(draft) ? "" : numbering.counter.labelAt(model.place);
    const dropsNumber = !numbered && label !== "";
    if (dropsNumber && !isNew && !paragraph.isBareBreak) unnumbered.push(from);
    const hasBookmark = draft.segments.some(({ piece }) => piece.element.name === "bookmarkStart");
    const citations = numbered && hasBookmark ? numbering.counter.citationsAt(model.place) : [];
    if (!isBareBreak(draft) && !dropsNumber) numbering.count(model);
    const labelEnd = from + (numbered?.length ?? 0);
    if (numbered && !line.startsWith(label)) respellings.push({ from, to: labelEnd, insert: label });
    const newBodyFrom = isTypedIn ? bodyFrom(draft) : undefined;
    paragraphs.push({
      segments: withoutLabel(draft.segments, labelEnd),
      model,
      dropsNumber,
      indents: (dropsNumber && startsWithLabel(line) && model.place && levelAt(model.place)?.indents) || "",
      newBodyFrom,
      citations,
    });
  }
  return { paragraphs, respellings, unnumbered };
}
