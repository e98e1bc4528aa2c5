// Arithmetic that a ruling spells out with signs, as it does for costs: 16,50 eur x 60 % = 9,90 eur.
import { foldedRangeOfMatch } from "../../text/folded.ts";
import type { ArithmeticSign, Calculation, Operand } from "../facts.ts";
import { latinPattern } from "./pattern.ts";

/** A date or a clause number is matched whole, so that its parts are not taken for operands. */
const FIGURE = /([1-9]\d{0,2}(?:[ .]\d{3})+(?!\d)|\d+)(?:,(\d+)|,-)?((?:\.\d+)*)( ?%)?/g;

/** A slash or a dash also stands between words, so it counts only right before a figure. */
const OPERATORS: readonly (readonly [ArithmeticSign, RegExp])[] = [
  ["+", /\+|(?<= )plus(?= )/],
  ["−", / [-–−] ?$| mínus /],
  ["×", latinPattern("[×*]|(?<!\\p{L})(?:x|krát)(?!\\p{L})", "u")],
  ["/", /\/ ?$| : $| deleno /],
];

const operatorsIn = (words: string) => OPERATORS.filter(([, sign]) => sign.test(words)).map(([name]) => name);

/** In characters: a calculation, and the words that may name one of its operands. */
const [LONGEST, LONGEST_LABEL] = [300, 50];

/** These may change the result without standing in the calculation. */
const UNSAID_STEP = /DPH|zaokrúhl|cca|približne/i;

const HAS_UNIT = /%|€|eur|\bSk\b/i;

function figuresIn(text: string, offset: number) {
  return Array.from(text.matchAll(FIGURE), (match) => {
    const [, whole = "", decimals = "", dotted, percent] = match;
    const { start, end } = foldedRangeOfMatch(match);
    const value = dotted ? Number.NaN : Number(`${whole.replace(/\D/g, "")}.${decimals}`);
    return {
      start: offset + start,
      end: offset + end,
      value,
      decimals: decimals.length,
      isPercent: !!percent,
    };
  });
}

/** The operands that end a stretch of a line. None if an operator there is left unexplained. */
function operandsIn(text: string, start: number, end: number): Operand[] {
  const figures = figuresIn(text.slice(start, end), start);
  const rest = text.slice(figures.at(-1)?.end, end);
  if (rest.length > LONGEST_LABEL || operatorsIn(rest).length > 0) return [];
  const operands: Operand[] = [];
  for (let figure = figures.pop(); figure; figure = figures.pop()) {
    const words = text.slice(figures.at(-1)?.end ?? start, figure.start);
    const [operator, another] = operatorsIn(words);
    if (Number.isNaN(figure.value) || another) return [];
    operands.unshift({ ...figure, operator: operator ?? "+" });
    if (!operator)
      return OPERATORS.some(([, sign]) => figures.some(({ start: at }) => sign.test(text.slice(start, at))))
        ? []
        : operands;
    if (words.length > LONGEST_LABEL) return [];
  }
  return [];
}

/** Its groups are a calculation and its result, which nothing more is done to. */
const EQUATION = new RegExp(
  `=(?<=(?:^|[(\\[;=]|[.:] (?=\\D))(?<sum>[^()[\\];=]{3,${LONGEST}}?)=) ?(?<result>\\d(?:[\\d.,]| (?=\\d{3}))*-?(?: ?%)?)(?![\\d.,]*[^,;=)\\]]{0,12}?(?:[+×*/]| [-–x:] ) ?\\d)`,
  "dg",
);

/** The result may also come first, with its calculation in brackets: 40 % (70 % - 30 %). */
const EXPLAINED = new RegExp(
  `(?<![\\d.,]|\\d )(?<result>\\d(?:[\\d.,]| (?=\\d{3})){0,15}-?(?: ?%|(?= ?(?:€|eur))))(?: ?€| ?eur[aá]?)? ?\\((?<sum>[^()=;§]{3,${LONGEST}})\\)`,
  "dgi",
);

export function calculationsIn(text: string): Calculation[] {
  return [...text.matchAll(EQUATION), ...text.matchAll(EXPLAINED)].flatMap(({ indices }) => {
    const { sum: [start, end] = [0, 0], result: [from, to] = [0, 0] } = indices?.groups ?? {};
    const operands = operandsIn(text, start, end);
    const [result] = figuresIn(text.slice(from, to), from);
    const words = text.slice(operands[0]?.start, end);
    const isWhole = from > start || !/\d/.test(text.slice(start, operands[0]?.start));
    const isPlain = HAS_UNIT.test(words) && !UNSAID_STEP.test(words + text.slice(to, to + 16));
    return result && operands.length > 1 && isWhole && isPlain ? [{ operands, result }] : [];
  });
}
