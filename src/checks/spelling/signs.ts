import { japanese } from "../../languages/japanese/japanese.ts";
import type { Scan, Step } from "../../law/index.ts";
import { isKanjiNumeral, kanjiNumeral, NUMBER, parseNumber, toFullWidth } from "../../text/numerals.ts";
import { shift } from "../../text/range.ts";
import { type Convention, type Instance, instancesOf } from "./convention.ts";

const COMMA = new RegExp(`(?<![\\w.Ａ-ｚ．])(?=[、，])(?:${japanese.comma.source})`, "g");

export const comma: Convention = {
  name: "comma",
  authority: "either",
  reads: "typed",
  find: ({ text }) => instancesOf(COMMA, text, ([sign]) => (sign === "、" ? [0, "，"] : [1, "、"])),
};

/** Only numbers in running text count. Labels, codes and formulas go their own way. */
function digitWidth(length: string): Convention {
  const pattern = new RegExp(`(?<=[ぁ-ん一-鿿、，])(?:[0-9]${length}|[０-９]${length})(?=[ぁ-ん一-鿿])`, "g");
  return {
    name: "digitWidth",
    authority: "either",
    reads: "typed",
    // The eye hardly sees a width, and typesetting evens it out.
    mostSlips: 0,
    find: ({ text }) =>
      instancesOf(pattern, text, ([digits]) =>
        /\d/.test(digits) ? [0, toFullWidth(digits)] : [1, digits.normalize("NFKC")],
      ),
  };
}

/** Judged apart, since many houses write one digit full-width and more digits half-width. */
export const digitWidths = [digitWidth("{1}"), digitWidth("{2,9}")];

const NUMERAL = new RegExp(NUMBER, "g");

/** Items are left out, since a law's number or a form's ends in 号 too. */
const isNumbered = (step: Step) =>
  step.by === "number" && !step.lacks && (step.level === "article" || step.level === "paragraph");

/** After a number, this shows that it opens a name: 第2条の三郷市審議会. */
const STARTS_NAME = /(?![条項第及又並若中各本前後])[一-鿿]/;

function numeralsOf({ text, start }: Step): Instance[] {
  return instancesOf(NUMERAL, text, ([numeral]) => {
    const value = parseNumber(numeral);
    return isKanjiNumeral(numeral) ? [0, String(value)] : [1, kanjiNumeral(value)];
  }).map((instance) => shift(instance, start));
}

export const numerals: Convention = {
  name: "numerals",
  authority: "either",
  reads: "folded",
  find: ({ citedLabel, citations, folded }) =>
    [...(citedLabel?.steps ?? []), ...citations.flatMap(({ steps }) => steps)]
      .filter(isNumbered)
      .flatMap(numeralsOf)
      .filter(({ to }) => !STARTS_NAME.test(folded.charAt(to))),
};

/** The predicate that ends a bracket, with its 。 if it has one. */
const PREDICATE_END =
  /([とを]いう|を?除く|を?含む|に限る|同じ|(?:含ま|なら|で|し|問わ)ない|(?:と|[一-鿿]{2})する|できる|による)(。?)(?=\))/g;

/** True of a line that is a caption, or holds nothing else after its label. A caption takes no 。. */
function isCaption({ form, folded, labels: [label] }: Scan): boolean {
  return form === "caption" || /^ *\([^()]*\) *$/.test(folded.slice(label?.end ?? 0));
}

function bracketEnds(scan: Scan): Instance[] {
  const { folded, lawNumbers } = scan;
  const verbs = instancesOf(PREDICATE_END, folded, ([, verb = "", stop]) =>
    stop ? [0, verb] : [1, `${verb}。`],
  );
  const numbers = lawNumbers.flatMap(({ end }): Instance[] => {
    if (folded.startsWith("。)", end)) return [{ from: end - 1, to: end + 1, side: 1, other: "号" }];
    return folded.startsWith(")", end) ? [{ from: end - 1, to: end, side: 0, other: "号。" }] : [];
  });
  return [...verbs, ...numbers];
}

export const bracketStop: Convention = {
  name: "bracketStop",
  authority: "official",
  reads: "folded",
  find: (scan) => (scan.folded.includes(")") && !isCaption(scan) ? bracketEnds(scan) : []),
};
