import type { Paragraph } from "../../../text/paragraphs.ts";
import type { Range } from "../../../text/range.ts";
import { type Announcement, announcementOf } from "./amendment.ts";
import { BodyBuilder } from "./body-builder.ts";
import type { Label } from "./label.ts";
import { isHeading, rankOf } from "./level.ts";
import type { Line } from "./line.ts";
import { isFirst } from "./ordinal.ts";
import { type Body, isProvision, type Provision, type WrittenLabel } from "./provision.ts";

/** A line in its place in the document. */
export interface PlacedLine extends Paragraph {
  readonly line: Line;
  /** The innermost provision that it belongs to. */
  readonly holder: Provision | Body;
  /** `foreign` lines, an amendment's instructions among them, speak of the provisions of another law. */
  readonly kind: "contents" | "foreign" | "own";
  /** Where the words begin in the folded text, after the label. */
  readonly wordsFrom: number;
}

export interface Entry extends Paragraph {
  readonly line: Line;
  /** True if the labels that come next show that this line cannot be a paragraph with no number. */
  readonly isInsideList: boolean;
}

const GOES_ON = /^ *(?:ただし|但し|この場合|備考|[注※])/;

/** Spelt out, since spreading a label is the slowest step in parsing a long law. */
function writtenLabel(
  { level, style, number, last, alphabet, isTight, omission }: Label,
  range: Range,
  line: Paragraph,
): WrittenLabel {
  const [from, to] = [line.from + range.from, line.from + range.to];
  const text = line.text.slice(range.from, range.to);
  return { level, style, number, last, alphabet, isTight, omission, from, to, text };
}

/** Reads the lines that follow a table of contents, in order. */
export class Parser {
  readonly lines: PlacedLine[] = [];
  readonly bodies: Body[] = [];
  #own = this.#begin("main", 0);
  /** Set from 「…を次のように改正する。」 until the amending law's own next provision. */
  #isAmending = false;
  #insertion: { builder: BodyBuilder; announced: Announcement | undefined } | undefined;
  /** A caption and the blank lines after it, which belong to the provision that comes next. */
  #waiting: Entry[] = [];
  #previous: Line | undefined;
  #isInTable = false;

  read(entry: Entry): void {
    const { role } = entry.line;
    if (role === "caption" || (role === "blank" && this.#waiting.length > 0)) {
      if (role === "caption") this.flush();
      this.#waiting.push(entry);
    } else if (role === "blank") this.#place(entry);
    else {
      this.#readWords(entry);
      this.#previous = entry.line;
    }
  }

  readContents({ from, to, text, line }: Entry): void {
    this.flush();
    this.lines.push({ from, to, text, line, holder: this.#own.body, kind: "contents", wordsFrom: 0 });
  }

  /** Places a caption that no provision follows. */
  flush(): void {
    for (const entry of this.#waiting.splice(0)) this.#place(entry);
  }

  get #current(): BodyBuilder {
    return this.#insertion?.builder ?? this.#own;
  }

  #readWords(entry: Entry): void {
    const { role, text, opensAmendment } = entry.line;
    if (role === "supplement" || (role === "appendix" && !this.#isAmending && this.#previous)) {
      this.flush();
      this.#switchTo(this.#begin(role, entry.from, entry.text.trim()));
      this.#place(entry);
    } else if (role === "instruction") {
      this.flush();
      this.#isAmending = true;
      this.#insertion = undefined;
      this.#place(entry);
      const builder = this.#begin("insertion", entry.to, "", this.#own.innermost);
      this.#insertion = { builder, announced: announcementOf(text) };
    } else {
      this.#readText(entry);
      if (opensAmendment) this.#isAmending = true;
    }
  }

  #readText(entry: Entry): void {
    const { line } = entry;
    const from = this.#waiting[0]?.from ?? entry.from;
    if (this.#beginsAnotherLaw(line)) this.#switchTo(this.#begin("main", from));
    if (this.#isAmending && this.#resumesOwnText(line)) this.#switchTo(this.#own);
    const label = this.#labelOf(line);
    const caption = this.#waiting[0]?.text.trim() ?? "";
    const builder = this.#current;
    if (label) {
      const range = line.original(label);
      const written = writtenLabel(label, range, entry);
      const words = entry.text.slice(range.to).trim();
      const isNamed =
        isHeading(label.level) || (label.level === "article" && /^[(（][^。]*[)）]$/.test(words));
      builder.addLabelled(written, isNamed ? words : caption, from);
      this.flush();
      if (label.level === "article" && words && !isNamed) builder.addUnlabelled("", written.from);
      this.#isInTable = false;
    } else if (this.#isUnlabelledParagraph(entry)) builder.addUnlabelled(caption, from);
    this.flush();
    this.#place(entry, label?.to);
    this.#isInTable ||= line.introducesTable;
  }

  #labelOf({ labels }: Line): Label | undefined {
    const builder = this.#current;
    if (builder.body.kind === "appendix" || (this.#isAmending && !this.#insertion)) return undefined;
    const label = builder.choose(labels, this.#previous?.introducesList ?? false);
    const isRow =
      label && this.#isInTable && rankOf(label.level) > rankOf("article") && !builder.continues(label);
    return isRow && (label.level === "item" || !this.#previous?.endsSentence) ? undefined : label;
  }

  #isUnlabelledParagraph({ line, isInsideList }: Entry): boolean {
    const builder = this.#current;
    const paragraph = builder.openAt("paragraph");
    if (this.#isAmending && !builder.openAt("article")) return false;
    if (!paragraph) {
      const canHoldText = builder.openAt("article") !== undefined || builder.body.kind === "supplement";
      return canHoldText && line.endsSentence;
    }
    const followsWholeText = this.#previous?.endsSentence || builder.innermost !== paragraph;
    return (
      !paragraph.label && !isInsideList && line.endsSentence && !GOES_ON.test(line.text) && followsWholeText
    );
  }

  /** A file may hold several laws: a title, then 第一条 or 第一章 again. */
  #beginsAnotherLaw({ labels: [label] }: Line): boolean {
    const previous = this.#previous;
    const { kind, lists } = this.#own.body;
    if (!label || label.isTight || !isFirst(label.number) || rankOf(label.level) > rankOf("article"))
      return false;
    const followsTitle = previous?.role === "text" && previous.labels.length === 0 && !previous.endsSentence;
    const isUnderway =
      kind === "appendix" ||
      lists.article !== undefined ||
      (kind === "supplement" && lists.paragraph !== undefined);
    return followsTitle && isUnderway && !this.#isAmending;
  }

  #resumesOwnText({ labels: [label], opensAmendment }: Line): boolean {
    if (!label || label.level === "item") return false;
    if (opensAmendment) return true;
    // A misnumbered article of the amending law must not hide all that follows it.
    const isMisnumbered = this.#own.nearlyContinues(label) && !this.#insertion?.builder.continues(label);
    if (!this.#own.continues(label) && !isMisnumbered) return false;
    if (!this.#insertion) return true;
    const { builder, announced } = this.#insertion;
    if (!announced || rankOf(label.level) < rankOf(announced.level)) return true;
    if (label.level === announced.level)
      return (builder.body.lists[label.level]?.length ?? 0) >= announced.count;
    return label.level === "article" && builder.body.lists.article !== undefined && !builder.continues(label);
  }

  #begin(kind: Body["kind"], from: number, title = "", host?: Provision | Body): BodyBuilder {
    const builder = new BodyBuilder({
      kind,
      from,
      title,
      host,
      isExtract: kind === "supplement" && /[抄(（]/.test(title),
    });
    this.bodies.push(builder.body);
    return builder;
  }

  #switchTo(own: BodyBuilder): void {
    this.#own = own;
    this.#isAmending = false;
    this.#isInTable = false;
    this.#insertion = undefined;
  }

  #place({ from, to, text, line }: Entry, wordsFrom = 0): void {
    const holder = this.#current.innermost;
    if (line.role !== "blank") {
      this.#own.extendTo(to);
      this.#insertion?.builder.extendTo(to);
    }
    const isForeign = this.#isAmending && !(this.#insertion && isProvision(holder));
    this.lines.push({ from, to, text, line, holder, kind: isForeign ? "foreign" : "own", wordsFrom });
  }
}
