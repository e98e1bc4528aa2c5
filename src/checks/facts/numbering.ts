import type { RulingLabel } from "../../languages/ruling-outline.ts";
import type { Line } from "../../law/index.ts";
import { KANJI_NUMERALS, NUMBER, numeralLike, parseNumber } from "../../text/numerals.ts";
import type { Ruling } from "./ruling.ts";
import { type FactSlip, placeSlip } from "./slip.ts";

/** A number further than this from the one that is due belongs to something else, such as a quotation. */
const FARTHEST = 3;

const NUMERAL = new RegExp(NUMBER);

/** The labels whose order is checked. In Slovak rulings, (2) and b) are quoted from statutes, with gaps. */
const COUNTED = { ja: new RegExp(`${NUMBER}|[ア-ン]`), sk: /^(?:\d+|[IVX]+)$/ };

/** Labels that count without numerals. */
const ALPHABETS = [
  [..."アイウエオカキクケコサシスセソタチツテト"],
  "I II III IV V VI VII VIII IX X XI XII XIII XIV XV".split(" "),
];
const SIGN = /[ア-ン]|[IVX]+/;

const alphabetWith = (sign = "") => ALPHABETS.find((signs) => signs.includes(sign));

/** The place of a label in its count, from 1. */
function valueIn(label: string): number {
  const sign = SIGN.exec(label)?.[0];
  return sign
    ? (alphabetWith(sign)?.indexOf(sign) ?? Number.NaN) + 1
    : parseNumber(NUMERAL.exec(label)?.[0] ?? "");
}

const withValue = (label: string, value: number) =>
  label
    .replace(NUMERAL, (numeral) => numeralLike(numeral, value))
    .replace(SIGN, (sign) => alphabetWith(sign)?.[value - 1] ?? sign);

const OMISSION = /\([中前]?略\)|^ *(?:X+\.+ |[([]?(?:…|\.\.\.))|(?:…|\.\.\.) ?$/;

interface Item {
  readonly line: Line;
  readonly label: RulingLabel;
  readonly number: number;
}

/** Each list of the ruling: the labels of one form that follow each other at one place of the outline. */
export function listsIn({ lines, outline, language }: Ruling): Item[][] {
  const lists = new Map<RulingLabel, Item[]>();
  for (const [i, { path, hasLabel }] of outline.entries()) {
    const [line, label] = [lines[i], path.at(-1)];
    if (!hasLabel || !line || !label || line.layout?.cell || !COUNTED[language].test(label.text)) continue;
    // The outline takes ① for 1.
    if (!line.scan.folded.startsWith(label.text, line.scan.indent)) continue;
    const number = valueIn(label.text);
    const previous = outline[i - 1]?.path[path.length - 1];
    const list = (previous?.form === label.form && number > 1 && lists.get(previous)) || [];
    list.push({ line, label, number });
    lists.set(label, list);
  }
  return [...new Set(lists.values())];
}

const DIGIT = `[\\d${KANJI_NUMERALS}]`;

/** Pattern sources for a label in the middle of a paragraph, where it is no part of a number, date or citation. */
const RUN_ON = {
  ja: (label: string) =>
    label.startsWith("(")
      ? `\\(${label.slice(1, -1)}\\)`
      : `(?<!${DIGIT}|[第(記同のA-Z,、.])${label}(?!${DIGIT}|[年月日時条項号審巻頁万円名人回通個割分のにをはでがとか及、.)%])`,
  sk: (label: string) => `(?<!\\S)${label}\\.(?! ?\\d+\\.)`,
};

/**
 * True if the text between two items holds this label, run on as text from a PDF has it, or shows that something was
 * left out or blanked out.
 */
function isHiddenBetween(previous: Item, item: Item, label: string, { lines, language }: Ruling): boolean {
  const runOn = new RegExp(RUN_ON[language](label));
  const afterLabel = previous.line.scan.indent + previous.label.text.length;
  return lines
    .slice(previous.line.index, item.line.index)
    .some(
      ({ scan: { folded } }, i) => OMISSION.test(folded) || runOn.test(folded.slice(i > 0 ? 0 : afterLabel)),
    );
}

/** Paragraph numbers that are skipped or given twice, in a list that has counted rightly from 1. */
export function misnumbered(ruling: Ruling): FactSlip[] {
  let isLayoutLost = false;
  const slips = listsIn(ruling).flatMap((list) => {
    if (list[0]?.number !== 1) return [];
    return list.flatMap((item, i): FactSlip[] => {
      const [earlier, previous, next] = [list[i - 2], list[i - 1], list[i + 1]];
      if (!previous || (earlier && earlier.number + 1 !== previous.number)) return [];
      const { line, label, number } = item;
      const due = previous.number + 1;
      const standsForDue = next?.number === due + 1;
      const goesOn =
        (!next || next.number === number + 1) && number >= previous.number && number - due <= FARTHEST;
      // The list goes on as if this item were not there, so it is quoted.
      if (number === due || !(standsForDue || goesOn) || (next?.number === due && number !== previous.number))
        return [];
      const labelFor = (value: number) => withValue(label.text, value);
      if (isHiddenBetween(previous, item, labelFor(number - 1), ruling)) {
        isLayoutLost = true;
        return [];
      }
      const { folded, indent } = line.scan;
      const end = indent + (/^[^ ]{1,6}(?= )/.exec(folded.slice(indent))?.[0] ?? label.text).length;
      return [placeSlip(line, { kind: "numbering", start: indent, end, other: labelFor(due) })];
    });
  });
  // Where one label is hidden, others may be, in ways that cannot be seen.
  return slips.map((slip) => ({ ...slip, isHint: isLayoutLost }));
}
