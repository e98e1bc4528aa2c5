import { BODIES, compareOrdinals, type Level, type Ordinal, rankOf, successor } from "../law/index.ts";
import type { Edit } from "../text/edit.ts";
import { unspaced } from "../text/folded.ts";
import { overlaps } from "../text/range.ts";
import type { WorkingCopy } from "./copy.ts";
import { Declined } from "./fault.ts";
import {
  checkNumbers,
  checkOrder,
  exceptedAt,
  giveWay,
  isProviso,
  leadsIntoItems,
  namesSentences,
  numberAsCounted,
  sentencesOf,
  sheetAt,
  soleParagraphOrSelf,
  spansAt,
  unitsAt,
  wholeUnitsAt,
  wordsAt,
} from "./locate.ts";
import { Mover } from "./mover.ts";
import { newPassages, newTable, newUnits, opensAppendix } from "./new-text.ts";
import { Scope, wholeAround } from "./occurrences.ts";
import { type Insertion, type Operation, placesOf, type Substitution } from "./operation.ts";
import {
  isWithin,
  printLine,
  type Span,
  spanOf,
  splitLines,
  type TracedPassage,
  textOfSpan,
} from "./passage.ts";
import { isForm, isInTable, isTable, type Place } from "./place.ts";
import { cellsByWords, cellsQuoted, linesQuoted, quotedLines, spacesPartCells } from "./quoted-rows.ts";
import { sheetNamed } from "./sheets.ts";
import { isLeftOut, strayIn, strayInFront } from "./stray-text.ts";
import { TableAmender } from "./table-amender.ts";
import { isOfSupplement, Unit } from "./unit.ts";

const hasParagraphs = ({ children }: Unit) => children[0]?.kind === "paragraph";

/** A new caption in the old one's brackets, since instructions often quote it without any. */
const bracketedLike = (old: string, caption: string) =>
  /^[（(].*[）)]$/.test(old) && !/^[（(【〔［[]/.test(caption)
    ? old.charAt(0) + caption + old.slice(-1)
    : caption;

/** The level of what goes into a unit when the instruction does not say. */
function levelUnder({ kind, children, isHeading }: Unit): Level {
  if (kind === "item" || kind === "subitem") return "subitem";
  return kind === "paragraph" ? "item" : isHeading ? "article" : (children.at(-1)?.level ?? "paragraph");
}

/**
 * Carries out the operations of one instruction. Changes of wording wait until `finish`, since all the
 * substitutions of a sentence read the old text.
 */
export class Amender {
  /** Lines of new text that look like no part of a law, such as a remark under the last provision. */
  readonly strayLines: string[] = [];
  /** Provisions whose sentence that leads into the items was removed or rewritten. */
  readonly lostLeadIn: Unit[] = [];
  /** The labels of new provisions before which a number is skipped. */
  readonly afterGaps: string[] = [];
  readonly #copy: WorkingCopy;
  readonly #law: Unit;
  readonly #willChange: (unit: Unit) => void;
  readonly #edits = new Map<TracedPassage, Edit[]>();
  readonly #tables: TableAmender;
  readonly #mover: Mover;
  readonly #quotedLines: (() => void)[] = [];
  /** The last place in which words were looked for. */
  #scope: { place: Place; scope: Scope } | undefined;
  readonly #reordered = new Set<Unit>();

  /** `willChange` is told of each unit before it is changed, and of each new one. */
  constructor(copy: WorkingCopy, willChange: (unit: Unit) => void) {
    this.#copy = copy;
    this.#law = copy.root;
    this.#willChange = willChange;
    this.#tables = new TableAmender(willChange);
    this.#mover = new Mover(copy, (unit) => {
      willChange(unit);
      if (unit.parent) this.#reordered.add(unit.parent);
    });
  }

  /** Changes the words in every provision that a place names. Then declines if some match is doubtful. */
  substitute(place: Place, substitution: Substitution): void {
    const { words, replacement, side } = substitution;
    const isBlock = /[\n\t]/.test(words) || (/[\n\t]/.test(replacement) && place.body !== "contents");
    const scope = this.#scopeAt(place);
    const found = isBlock ? [] : scope.find(words);
    if (found.length === 0 && this.#substituteHeading(place, substitution)) return;
    // One row may be quoted with spaces between its cells, and a numbered line with its label.
    if (isBlock || (found.length === 0 && isTable(place) && /\s/.test(words))) {
      this.#substituteLines(place, substitution);
      return;
    }
    if (scope.breaks(words)) throw new Declined("brokenWords", substitution);
    const excepted = exceptedAt(this.#law, place);
    const wanted = found.filter((one) => !excepted.some((span) => isWithin(one, span)));
    if (wanted.length === 0) throw new Declined("noWords", substitution);
    // A quoted space matches a tab, and writing it back would join two cells.
    if (wanted.some((span) => textOfSpan(span).includes("\t")))
      throw new Declined("unsupported", substitution);
    const edits = wanted.map(({ passage, from, to }) => ({
      passage,
      from: side === "after" ? to : from,
      to: side === "before" ? from : to,
    }));
    if (edits.some((span) => this.#isTaken(span))) throw new Declined("overlap", substitution);
    for (const span of edits) this.#edit(span, replacement);
    const wholes = wanted.map(wholeAround);
    const cut = wholes.find((whole) => whole?.kind === "number") ?? wholes.find((whole) => whole);
    if (cut?.kind === "number") throw new Declined("insideNumber", substitution, cut.text);
    // Words that stand nowhere by themselves were likely meant for another provision.
    // A title runs words together, and so does a form: 氏名印.
    const isMisplaced =
      place.body !== "title" && !isForm(place) && wholes.every((whole) => whole?.kind === "word");
    if (cut) throw new Declined(isMisplaced ? "onlyInsideWord" : "insideWord", substitution, cut.text);
  }

  restructure(operation: Exclude<Operation, { kind: "reword" }>): void {
    this.#scope = undefined;
    const partial = placesOf(operation).find(({ except }) => except);
    if (partial) throw new Declined("unsupported", partial);
    if ("lines" in operation && isLeftOut(operation.lines)) throw new Declined("noText");
    if (operation.kind === "insert") this.#insert(operation);
    else if (operation.kind === "move") this.#mover.move(operation.place, operation.to);
    else if (operation.kind === "shift") this.#mover.shift(operation.place, operation.by);
    else this.#replace(operation.places, operation.kind === "replace" ? operation.lines : undefined);
  }

  finish(): void {
    for (const [passage, edits] of this.#edits) passage.edit(edits);
    for (const holder of this.#reordered) this.#copy.settleParagraphs(holder);
    for (const replace of this.#quotedLines) replace();
  }

  #scopeAt(place: Place): Scope {
    if (this.#scope?.place !== place) {
      const { units, spans } = wordsAt(this.#law, place);
      this.#scope = { place, scope: new Scope(spans) };
      units.forEach(this.#willChange);
    }
    return this.#scope.scope;
  }

  /** The heading of an appendix may be quoted from its label on: 「別表」を「別表（第2条関係）」に. False if it is not. */
  #substituteHeading(place: Place, substitution: Substitution): boolean {
    const { words, replacement, side } = substitution;
    if (!isTable(place) || isInTable(place) || place.portion || place.column || side === "before")
      return false;
    const [appendix, other] = unitsAt(this.#law, place);
    const [line = []] = splitLines(appendix.passages);
    const count = line.findIndex((_, i) => unspaced(printLine(line.slice(0, i + 1))) === unspaced(words)) + 1;
    if (count === 0 || other) return false;
    const [quoted, rest] = [line.slice(0, count), line.slice(count)];
    const text =
      (side ? printLine(quoted) : "") + replacement + rest.map(({ gap, text }) => gap.text + text).join("");
    const [fresh, more] = newUnits("appendix", [text]);
    const [label] = fresh?.passages ?? [];
    if (!fresh || !label || more || label.unspaced !== appendix.label?.unspaced)
      throw new Declined("unsupported", substitution);
    if (line.some((passage) => this.#isTaken(spanOf(passage)))) throw new Declined("overlap", substitution);
    // The label itself stays, since the same sentence may go on to renumber it.
    appendix.passages.splice(1, line.length - 1, ...fresh.passages.slice(1));
    this.#scope = undefined;
    return true;
  }

  /** A quotation that runs over cells or lines is carried out only if it is whole cells or lines of a table or an appendix. */
  #substituteLines(place: Place, substitution: Substitution): void {
    const { words, replacement, side } = substitution;
    const [scope, other] = unitsAt(this.#law, place);
    const [olds, lines] = [splitLines(scope.allPassages), quotedLines(replacement)];
    const quoted = linesQuoted(olds, words);
    // Where spaces cannot tell the new cells apart, each word takes the place of an old one.
    const isUnclear = (run: TracedPassage[]) =>
      lines.length > 0 && !(words + replacement).includes("\t") && !spacesPartCells(run);
    const runs = quoted.filter((run) => !isUnclear(run));
    const cells =
      quoted.length > 0
        ? quoted.filter(isUnclear).flatMap((run) => cellsByWords(run, substitution))
        : cellsQuoted(olds, quotedLines(words), lines);
    if (runs.length + cells.length === 0 || other || side || place.column || place.portion || place.except)
      throw new Declined("unsupported", substitution);
    for (const [passage, text] of cells) {
      if (this.#isTaken(spanOf(passage))) throw new Declined("overlap", substitution);
      this.#edit(spanOf(passage), text);
    }
    for (const old of runs) {
      if (old.some((passage) => this.#isTaken(spanOf(passage)))) throw new Declined("overlap", substitution);
      for (const passage of old) this.#edit(spanOf(passage), passage.text);
      this.#quotedLines.push(() => this.#tables.replaceQuoted(scope, old, lines, substitution));
    }
  }

  #isTaken(span: Span): boolean {
    return this.#edits.get(span.passage)?.some((edit) => overlaps(edit, span)) ?? false;
  }

  #edit({ passage, from, to }: Span, insert: string): void {
    this.#edits.set(passage, [...(this.#edits.get(passage) ?? []), { from, to, insert }]);
  }

  /** Takes out what the places name, and puts `lines` there if there are any. */
  #replace(places: readonly Place[], lines: readonly string[] | undefined): void {
    if (places.length === 1 && this.#replaceSheet(places[0] as Place, lines)) return;
    const isPortion = (place: Place) =>
      namesSentences(place) ||
      place.column ||
      place.portion === "caption" ||
      place.portion === "label" ||
      place.portion === "butNotes";
    const [portions, wholes] = [places.filter(isPortion), places.filter((place) => !isPortion(place))];
    if (lines && portions.length > 0 && places.length > 1) throw new Declined("unsupported", places[1]);
    const units = wholeUnitsAt(this.#law, wholes);
    for (const place of portions)
      for (const unit of unitsAt(this.#law, place)) this.#replacePortion(unit, place, lines);
    const [first] = units;
    if (!first?.parent) return;
    if (units.some(({ isInTable }) => isInTable)) {
      if (!units.every(({ isInTable }) => isInTable)) throw new Declined("unsupported", places[0]);
      this.#tables.replace(units, lines, wholes[0] as Place);
      return;
    }
    units.forEach(this.#willChange);
    if (lines && (first.kind === "title" || first.kind === "contents")) {
      this.strayLines.push(...strayInFront(first.kind, lines));
      this.#splice(first, first.passages, newPassages("words", lines));
      return;
    }
    if (lines && first.kind === "appendix" && units.length === 1 && !opensAppendix(lines)) {
      first.setTable(newTable(lines));
      return;
    }
    const { parent } = first;
    const level = first.level ?? (first.kind === "supplement" ? first.kind : undefined);
    if (lines && (!level || units.some((unit) => unit.parent !== parent)))
      throw new Declined("unsupported", places[0]);
    const fresh = lines && level ? newUnits(level, lines) : [];
    const index = parent.children.indexOf(first);
    this.#put(parent, index, fresh, first.number);
    for (const unit of units) if (unit.parent) this.#reordered.add(unit.parent);
    giveWay(units, fresh, places[0] ?? {});
  }

  /** False unless the place is one of the sheets within a form. */
  #replaceSheet(place: Place, lines: readonly string[] | undefined): boolean {
    const { form, passages = [] } = sheetAt(this.#law, place) ?? {};
    if (!form) return false;
    if (lines?.length === 0) throw new Declined("noText");
    // The new sheet must open as the old one does, or it would run on from the one above.
    if (lines && sheetNamed(lines[0]) !== sheetNamed(passages[0]?.text))
      throw new Declined("wrongText", place);
    this.#tables.replaceQuoted(form, passages, lines ?? [], { ...place, words: "", replacement: "" });
    return true;
  }

  #replacePortion(unit: Unit, place: Place, lines: readonly string[] | undefined): void {
    this.#willChange(unit);
    if (place.column) this.#tables.replaceColumn(unit, lines, place);
    else if (place.portion === "butNotes") {
      const notes = (unit.table ?? unit).children.filter(({ kind }) => kind === "notes");
      const { parent, siblings } = unit;
      const index = siblings.indexOf(unit);
      if (!lines || notes.length === 0 || unit.kind === "entry") throw new Declined("unsupported", place);
      this.#replace([{ ...place, portion: undefined }], lines);
      const table = (unit.kind === "table" ? parent : siblings[index])?.table;
      table?.insert(table.children.length, notes);
    } else if (place.portion === "caption") {
      const [{ passage, ...range }] = spansAt(unit, place) as [Span];
      this.strayLines.push(...(lines?.slice(1) ?? []));
      if (lines) this.#edit({ passage, ...range }, bracketedLike(passage.text, lines[0]?.trim() ?? ""));
      else this.#splice(unit, [passage], []);
    } else if (place.portion === "label") {
      if (lines || unit.kind !== "paragraph") throw new Declined("unsupported", place);
      this.#copy.removeLabel(unit);
    } else {
      const spans = spansAt(unit, place);
      if (spans.some((span) => this.#isTaken(span))) throw new Declined("overlap", place);
      if (spans.some(leadsIntoItems)) this.lostLeadIn.push(soleParagraphOrSelf(unit));
      const words = lines ? this.#takeSentence(soleParagraphOrSelf(unit), lines, spans) : "";
      for (const [i, span] of spans.entries()) {
        const isWholeLine = span.passage.opensLine && span.from === 0 && span.to === span.passage.text.length;
        if (isWholeLine && (i > 0 || !words)) this.#splice(soleParagraphOrSelf(unit), [span.passage], []);
        else this.#edit(span, i === 0 ? words : "");
      }
    }
  }

  /**
   * The first of some new lines is a sentence, and any others are its items. Old items give way to them only if the
   * sentence that leads into those is among the `replaced`.
   */
  #takeSentence(unit: Unit, [sentence, ...items]: readonly string[], replaced: readonly Span[]): string {
    if (sentence === undefined) throw new Declined("noText");
    if (items.length > 0) {
      const isReplaced = (one: Span) => replaced.some((span) => isWithin(one, span));
      const sentences = sentencesOf(unit);
      const leads = sentences.filter(leadsIntoItems);
      if (unit.children.length > 0 && !(leads.length > 0 ? leads : sentences).every(isReplaced))
        throw new Declined("itemsThere");
      const fresh = newUnits(levelUnder(unit), items);
      unit.takeOut();
      this.#put(unit, 0, fresh, [1]);
    }
    return sentence.trim();
  }

  /** Puts `fresh` where the run of passages `old` stands. */
  #splice(unit: Unit, old: readonly TracedPassage[], fresh: readonly TracedPassage[]): void {
    const [first] = old;
    const index = first ? unit.passages.indexOf(first) : unit.passages.length;
    unit.passages = unit.passages.filter((one) => !old.includes(one)).toSpliced(index, 0, ...fresh);
    this.#copy.layOut(unit, fresh);
  }

  #insert(insertion: Insertion): void {
    const { place, side, lines, announced } = insertion;
    const units = unitsAt(this.#law, place);
    const anchor = side === "before" ? units[0] : (units.at(-1) as Unit);
    const isAtHead =
      side === "after"
        ? anchor.kind === "title"
        : side === "before" && anchor.parent?.kind === "main" && anchor.siblings[0] === anchor;
    if (isAtHead && unspaced(lines[0] ?? "") === BODIES.contents) {
      this.#insertContents(lines, place);
      return;
    }
    if (side === "into" && place.portion && place.portion !== "items") {
      this.#insertPortion(anchor, insertion);
      return;
    }
    // Where lists stand under names, 次の1項 may be another such list or a paragraph.
    const joinsLists =
      soleParagraphOrSelf(anchor).table?.holdsLists &&
      !(announced?.level === "paragraph" && /^\s*[(（\d０-９]|。/.test(lines[0] ?? ""));
    if (
      anchor.isInTable ||
      (side === "into" && (anchor.kind === "appendix" || insertion.as?.level === "table" || joinsLists))
    ) {
      this.#insertIntoTable(anchor, insertion);
      return;
    }
    const isInside = side === "into" && !anchor.isHeading;
    const said = place.portion === "items" ? "item" : announced?.level;
    const holder = rankOf(said ?? "item") > rankOf("paragraph") ? soleParagraphOrSelf(anchor) : anchor;
    const level =
      said ??
      (side === "into" ? levelUnder(holder) : anchor.kind === "supplement" ? "appendix" : anchor.level);
    const parent = isInside ? holder : anchor.parent;
    const staysInList =
      isInside ||
      !level ||
      level === anchor.kind ||
      (rankOf(level) <= rankOf("article") && parent?.level === undefined);
    if (!level || !parent || !staysInList) throw new Declined("unsupported", place);
    if (isInside && level === "item" && hasParagraphs(holder)) throw new Declined("whichParagraph", place);
    const fresh = newUnits(level, lines);
    // Other provisions were counted when the instruction was read, but a bill may hold its forms as pictures.
    if (announced?.level === "appendix" && announced.count !== fresh.length)
      throw new Declined("count", announced, String(fresh.length));
    // The first appendix follows the supplements of all the amendments too.
    const lastSupplement =
      level === "appendix" && anchor.kind === "supplement" && !fresh.some(isOfSupplement)
        ? parent.children.findLast(({ kind }) => kind === "supplement")
        : undefined;
    const end = place.portion === "heading" ? anchor : (lastSupplement ?? (anchor.extent.at(-1) as Unit));
    const number =
      (insertion.as && numberAsCounted(insertion.as, parent.children[0] ?? anchor)) ??
      (isInside ? undefined : side === "before" ? [1] : successor(anchor.last, 1));
    const later = insertion.as
      ? parent.children.findIndex((unit) => compareOrdinals(unit.number, number ?? []) >= 0)
      : -1;
    const beside = side === "before" ? parent.children.indexOf(anchor) : parent.children.indexOf(end) + 1;
    const index = isInside ? (later < 0 ? parent.children.length : later) : beside;
    this.#put(parent, index, fresh, number ?? successor(parent.children.at(-1)?.last ?? [0], 1));
    checkNumbers(fresh, announced ?? place);
    this.afterGaps.push(...checkOrder(fresh, announced ?? place));
  }

  #insertIntoTable(anchor: Unit, insertion: Insertion): void {
    const { place, lines, side } = insertion;
    const holder = soleParagraphOrSelf(anchor);
    const table = anchor.isInTable ? anchor : holder.table;
    if (table) {
      const fresh = this.#tables.insert(
        table,
        side === "into" ? { ...insertion, place: { ...place, portion: undefined } } : insertion,
      );
      this.afterGaps.push(...checkOrder(fresh, insertion.announced ?? place));
    } else if (hasParagraphs(holder)) throw new Declined("whichParagraph", place);
    else {
      this.#willChange(holder);
      holder.setTable(newTable(lines));
    }
  }

  /** In 次の目次及び章名, the first headings follow the contents, and open with the same label as they do. */
  #insertContents(lines: readonly string[], place: Place): void {
    const law = this.#law;
    if (law.children.some(({ kind }) => kind === "contents")) throw new Declined("alreadyThere", place);
    const labels = lines.map((line) => line.trim().split(/\s/, 1)[0]);
    const repeated = labels.indexOf(labels[1], 2);
    const own = repeated < 0 ? lines : lines.slice(0, repeated);
    const [main] = unitsAt(law, { body: "main", path: [] });
    const [front, contents] = [new Unit("front"), new Unit("contents")];
    // The law's date and number stay above the contents, and a preamble below.
    const preamble = main.passages.findIndex(({ text }) => text.endsWith("。"));
    front.passages = main.passages.splice(0, preamble < 0 ? Infinity : preamble);
    contents.passages = newPassages("words", own);
    this.strayLines.push(...strayInFront("contents", own));
    law.insert(law.children.indexOf(main), [front, contents]);
    this.#willChange(contents);
    if (repeated >= 0) this.#put(main, 0, newUnits("chapter", lines.slice(repeated)), [1]);
  }

  #insertPortion(unit: Unit, { place, lines }: Insertion): void {
    this.#willChange(unit);
    const holder = soleParagraphOrSelf(unit);
    if (place.portion === "caption") {
      if (unit.caption) throw new Declined("alreadyThere", place);
      const caption = newPassages("caption", lines);
      this.strayLines.push(...lines.slice(1));
      unit.passages.unshift(...caption);
      this.#copy.layOut(unit, caption);
    } else {
      const sentences = sentencesOf(holder);
      const last = sentences.at(-1);
      if (!last) throw new Declined(hasParagraphs(holder) ? "whichParagraph" : "noProvision", place);
      if (place.portion === "proviso" && sentences.some((one) => isProviso(one) && !this.#isTaken(one)))
        throw new Declined("alreadyThere", place);
      this.#edit(
        { ...last, from: last.to },
        this.#takeSentence(
          holder,
          lines,
          sentences.filter((one) => this.#isTaken(one)),
        ),
      );
    }
  }

  /** Paragraphs that have no label are counted from `first`. */
  #put(parent: Unit, index: number, units: readonly Unit[], first: Ordinal): void {
    if (parent.level) this.#willChange(parent);
    this.strayLines.push(...strayIn(units, this.#copy.hasUnnumberedParagraphs));
    this.#copy.insert(parent, index, units);
    this.#reordered.add(parent);
    for (const [i, unit] of units.entries()) {
      if (unit.kind === "paragraph" && !unit.label) {
        unit.number = unit.last = [(first[0] ?? 1) + i];
        // With no space after it, a label cannot be told from a figure that the sentence opens with.
        const figure = /^\d+/.exec(unit.wording[0]?.folded.text ?? "")?.[0];
        if (Number(figure) === unit.number[0]) throw new Declined("tightLabel", {}, figure);
      }
      if (!parent.level) this.#willChange(unit);
    }
  }
}
