import { KANJI_NUMERALS } from "../text/numerals.ts";
import { matchesAt } from "../text/range.ts";
import { type Level, UNITS } from "./level.ts";
import type { Line } from "./line.ts";
import type { Ordinal } from "./ordinal.ts";
import type { Label } from "./scan/label.ts";
import { type Body, bodyOf, citedPathOf, type Holder, type Provision, wordsOf } from "./tree/provision.ts";
import type { Scheme } from "./tree/scheme.ts";

/** One level of an address. What is cited by its label, such as イ or 別表第一, has that label as its `name`. */
export interface AddressPart {
  readonly level: Level;
  readonly number: Ordinal;
  readonly name?: string | undefined;
}

/** The parts of a table from the top down, each with the word that follows its name. */
export const TABLE_NOUNS = {
  table: "表",
  notes: "備考",
  group: "部",
  subgroup: "款",
  row: "項",
  subrow: "目",
} as const;

/** One step into a table: 武道場の部, 3の項. A provision's table has no name, notes only if they are 注, and most rows no number. */
export interface TablePart extends Omit<AddressPart, "level"> {
  readonly level: keyof typeof TABLE_NOUNS;
}

/** A step of any kind. The numbered lines of an appendix or of its notes are cited as provisions are. */
export type Part = AddressPart | TablePart;

export const isTablePart = (part: Part): part is TablePart => part.level in TABLE_NOUNS;

/** The word that a part is called by in 同条, 同表 or 同項. Empty if it has none. */
export function nounOf(part: Part): string {
  if (isTablePart(part)) return part.level === "notes" ? "" : TABLE_NOUNS[part.level];
  const own = part.level === "appendix" ? /様式|表/.exec(part.name ?? "")?.[0] : undefined;
  return own ?? UNITS[part.level];
}

/** The parts of a provision that can be named: how each is printed after the citation, and how it is read. */
const PORTIONS = {
  withCaption: ["（見出しを含む。）", /\(見出しを含む。?\)/y],
  caption: ["の見出し", /(?:の前)?の?見出し/y],
  /** A chapter's heading without its articles. */
  heading: ["の章名", /の?[編章節款目]名/y],
  /** The number of a supplement's first paragraph, which goes when that is left alone. */
  label: ["の項番号", /の?項番号/y],
  mainClause: ["本文", /本文/y],
  proviso: ["ただし書", /ただし書き?|但し?書/y],
  firstSentence: ["前段", /前段/y],
  middleSentence: ["中段", /中段/y],
  lastSentence: ["後段", /後段/y],
  leadIn: ["各号列記以外の部分", /(?:各号)?列記以外の部分/y],
  items: ["各号", /各号/y],
  butNotes: ["備考以外の部分", /の?備考以外の部分/y],
} as const;

export type Portion = keyof typeof PORTIONS;

/** The parts of a law that are cited by a word. */
export const BODIES = { title: "題名", contents: "目次", main: "本則", supplement: "附則" } as const;

/** Where something stands in a law, as plain data. */
export interface Address {
  readonly body: Body["kind"] | keyof typeof BODIES;
  /** From the article down, or from the part down for a chapter or section. Empty for all of the body. */
  readonly path: readonly Part[];
  readonly portion?: Portion | undefined;
  /** 下欄, 金額の欄. */
  readonly column?: string | undefined;
}

/** The portion that a folded text names at a position, and where its words end. */
export function readPortion(folded: string, at: number): { portion: Portion; end: number } | undefined {
  const portion = (Object.keys(PORTIONS) as Portion[]).find((one) => matchesAt(PORTIONS[one][1], folded, at));
  return portion && { portion, end: PORTIONS[portion][1].lastIndex };
}

/** The words for a column or a portion, as they follow the citation of what has it. */
export function printPortion({ path, portion, column }: Address): string {
  const unit = nounOf(path.at(-1) ?? { level: "chapter", number: [] });
  if (column) return /^\d|^第/.test(column) && path.at(-1)?.level === "appendix" ? `の${column}` : column;
  if (portion === "heading") return `の${unit}名`;
  if (portion === "leadIn" && unit !== "条" && unit !== "項") return "列記以外の部分";
  return portion ? PORTIONS[portion][0] : "";
}

/** True of a paragraph that is all of its article, which citations do not name. */
export const isLoneParagraph = ({ level, label, list }: Provision) =>
  level === "paragraph" && !label && list.members.length === 1;

export function partOf({
  level,
  number,
  label,
  labelText,
}: Pick<Provision, "level" | "number" | "labelText"> & {
  readonly label: Pick<Label, "style"> | undefined;
}): AddressPart {
  const isCitedByLabel = level === "subitem" || level === "appendix" || label?.style === "第1";
  return { level, number, name: isCitedByLabel ? labelText.replace(/[.．、]$/, "") : undefined };
}

/** The address of a provision or a body. Text that an amendment inserts takes that of its instruction's provision. */
export function addressOf(holder: Holder): Address {
  const { host, kind } = bodyOf(holder);
  if (host) return addressOf(host);
  return {
    body: kind,
    path: citedPathOf(holder)
      .filter((provision) => !isLoneParagraph(provision))
      .map(partOf),
  };
}

/** 第三条の二, with the numerals of a document. */
export function printPart(part: Part, scheme: Scheme): string {
  if (isTablePart(part))
    return part.level === "notes"
      ? (part.name ?? TABLE_NOUNS.notes)
      : `${part.name ?? ""}の${TABLE_NOUNS[part.level]}`;
  const { level, number, name } = part;
  const [first, ...branches] = number.map((value) => scheme.numeral(value));
  return name ?? [`第${first}${UNITS[level]}`, ...branches].join("の");
}

const OPENS_WITH_NUMERAL = new RegExp(`^[\\d０-９${KANJI_NUMERALS}]`);

const OPENS_WITH_FIGURE = new RegExp(`^[\\d０-９]|^第[\\d０-９${KANJI_NUMERALS}]`);

/** Some steps in a row. A figure would run into the label of an appendix, so の parts them. */
export const printPath = (path: readonly Part[], scheme: Scheme) =>
  path
    .map((part, i) => {
      const above = path[i - 1];
      const opensWithFigure = (above?.number.length ? OPENS_WITH_NUMERAL : OPENS_WITH_FIGURE).test(
        part.name ?? "",
      );
      const isParted =
        above?.level === "appendix" && isTablePart(part) && (part.number.length > 0 || opensWithFigure);
      return (isParted ? "の" : "") + printPart(part, scheme);
    })
    .join("");

/** An address as a document would cite it: 第三条第二項第一号イ, 附則第2条. */
export function printAddress(address: Address, scheme: Scheme): string {
  const { body, path } = address;
  const isNamed = body === "title" || body === "contents" || body === "supplement";
  const word = isNamed ? BODIES[body] : path[0]?.level === "table" ? BODIES.main : "";
  return word + printPath(path, scheme) + printPortion(address);
}

/** How to name the place of a provision to the user. Empty for text that stands in none. */
export function placeOf(holder: Holder, scheme: Scheme): string {
  const { kind, heading } = bodyOf(holder);
  const printed = printAddress(addressOf(holder), scheme);
  return printed || (kind === "appendix" && heading ? (wordsOf(heading).split(/[\s(（]/, 1)[0] ?? "") : "");
}

const ASIDES = { footnote: "脚注", endnote: "文末脚注", textBox: "テキストボックス" };

export function placeOfLine({ role, holder, layout }: Line, scheme: Scheme): string {
  if (role === "aside" && layout?.aside) return ASIDES[layout.aside.kind] + layout.aside.number;
  return role === "contents" ? "目次" : placeOf(holder, scheme);
}

/** Names as a law lists them: 甲、乙及び丙. */
export const listed = (names: readonly string[], conjunction = "及び") =>
  [names.slice(0, -1).join("、"), names.at(-1)].filter(Boolean).join(conjunction);
