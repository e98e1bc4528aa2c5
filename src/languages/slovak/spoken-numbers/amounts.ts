import { cardinalsAt } from "../numerals.ts";
import {
  CENT,
  CURRENCY,
  DECIMAL_POINT,
  isQuantityAt,
  joinWritten,
  matches,
  PERCENT,
  type SpokenWords,
  type WrittenPhrase,
} from "./phrase.ts";

const SCALE = /^(?:tisíc|milión|miliard|miliárd)/;
/** Before a bare `sto` or `tisíc`, these make it no exact number. */
const MULTIPLIER =
  /^(?:\d.*|pol|štvrť|trištvrte|poldruha|pár|niekoľk.*|koľk.*|toľk.*|viacer.*|mnoh.*|desiat(?:ok|k.*)|stov(?:iek|k.*))$/;
/** Thousands or millions, with nothing to count them. */
const COUNTLESS = /^(?:tisíc(?:e|ov|och|mi)|milión(?:y|ov|och|mi)|mili(?:ardy|árd|ardách|ardám|ardami))$/;
const NATION = /^(?:slovensk|česk|americk)\p{L}{1,3}$/u;
const PLACES = [/^desat[ií]n/, /^stot[ií]n/, /^tisícin/];

/** With spaces that no line can break at. */
const grouped = (value: number) => String(value).replace(/\B(?=(?:\d{3})+$)/g, "\u00A0");

/** The digits after a decimal point: `nula päť` and `päť stotín` both give 05. */
function decimalsAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  let [end, written] = [at, ""];
  while (written.length < 4) {
    const digits = cardinalsAt(words, end).find(({ value }) => value < 1000);
    if (!digits || matches(SCALE, words[end])) break;
    [end, written] = [digits.end, written + digits.value];
  }
  if (!written) return undefined;
  const places = PLACES.findIndex((name) => matches(name, words[end])) + 1;
  return { end: places > 0 ? end + 1 : end, written: written.padStart(places, "0"), isSure: true };
}

/** What follows the whole part of a number, if anything does. */
function fractionAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  if (words[at] === "a" && words[at + 1] === "pol") return { end: at + 2, written: "5", isSure: true };
  if (matches(DECIMAL_POINT, words[at])) return decimalsAt(words, at + 1);
  // A spoken comma may also stand between two numbers.
  const decimals = words[at] === "čiarka" ? decimalsAt(words, at + 1) : undefined;
  return decimals && { ...decimals, isSure: false };
}

const wordAt = (words: SpokenWords, at: number, written = words[at] ?? ""): WrittenPhrase => ({
  end: at + 1,
  written,
  isSure: true,
});

function figureAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  const [whole] = cardinalsAt(words, at);
  const before = words[words[at - 1] === "-" ? at - 2 : at - 1];
  const isVague =
    matches(/^(?:sto|tisíc|mili)/, words[at]) && matches(MULTIPLIER, before) && !matches(/^\d{4}$/, before);
  if (!whole || isVague || matches(COUNTLESS, words[at])) return undefined;
  const figure = { end: whole.end, written: grouped(whole.value), isSure: true };
  const fraction = fractionAt(words, whole.end);
  if (!fraction) return figure;
  const decimal = joinWritten(figure, ",", fraction);
  return matches(SCALE, words[decimal.end]) ? joinWritten(decimal, " ", wordAt(words, decimal.end)) : decimal;
}

/** A figure, or a range such as `päť až desať`. */
function figuresAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  const first = figureAt(words, at);
  const link = (first && words[first.end]) ?? "";
  const isRange =
    matches(/^(?:až|alebo)$/, link) || matches(/^(?:od do|medzi a)$/, `${words[at - 1]} ${link}`);
  const last = first && isRange && figureAt(words, first.end + 1);
  if (!last) return first;
  const range = joinWritten(first, ` ${link} `, last);
  // In `dva až tri tisíc`, the thousands may belong to both.
  return last.written.length - first.written.length > 3 ? { ...range, isSure: false } : range;
}

/** The cents after a currency. Unless they are named, the number may belong to what follows. */
function centsAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  const start = words[at] === "a" ? at + 1 : at;
  const [cents] = cardinalsAt(words, start);
  if (!cents || cents.value > 99) return undefined;
  const written = String(cents.value).padStart(2, "0");
  if (matches(CENT, words[cents.end])) return { end: cents.end + 1, written, isSure: true };
  const mayBeCents = start === at && cents.form === "plain" && cents.value >= 10 && !isQuantityAt(words, at);
  return mayBeCents ? { end: cents.end, written, isSure: false } : undefined;
}

/** A sum of money: `tisícdvesto eur a päťdesiat centov`. */
export function spokenAmountAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  const figure = figuresAt(words, at);
  if (!figure) return undefined;
  if (matches(CENT, words[figure.end])) return joinWritten(figure, " ", wordAt(words, figure.end));
  const last = matches(NATION, words[figure.end]) ? figure.end + 1 : figure.end;
  if (!matches(CURRENCY, words[last])) return undefined;
  const currency = words.slice(figure.end, last + 1).join(" ");
  const cents = !figure.written.includes(",") && centsAt(words, last + 1);
  if (!cents) return joinWritten(figure, " ", wordAt(words, last, currency));
  // The currency agreed with the whole number (dve eurá), which a decimal no longer allows.
  const withCents = joinWritten(figure, ",", cents);
  return { ...withCents, written: `${withCents.written} ${currency.replace(/^eur.+/, "eura")}` };
}

/** `päť celých dvadsaťpäť percenta`, or a rate per mille. */
export function percentageAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  const figure = figuresAt(words, at);
  if (!figure) return undefined;
  if (matches(PERCENT, words[figure.end])) return joinWritten(figure, " ", wordAt(words, figure.end, "%"));
  return words[figure.end] === "promile" ? joinWritten(figure, " ", wordAt(words, figure.end)) : undefined;
}
