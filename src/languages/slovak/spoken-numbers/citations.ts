import { capitalised } from "../../../text/capitals.ts";
import { cardinalsAt, type Numeral, numeralsAt } from "../numerals.ts";
import { LETTER_NAMES } from "../spelt-letters.ts";
import { isYear } from "./dates.ts";
import { joinWritten, matches, openNumberAt, type SpokenWords, type WrittenPhrase } from "./phrase.ts";

const SECTION = /^(?:§|paragraf(?:u|e|om|y|ov|och|mi|ami)?)$/;
const ARTICLE = /^(?:čl\.?|článok|článk(?:u|om|y|och|ami))$/;
const SUBSECTION = /^(?:ods\.?|odsek(?:u|om|y|ov|och|mi)?|odstav(?:ec|ca|ci|com|ce))$/;
const LETTER = /^(?:písm\.?|písmen(?:o|a|e|om|á|ách|ami)?)$/;
const POINT = /^bod(?:u|e|om|och)?$/;
const NUMBER = /^(?:č\.?|čísl(?:o|a|e|om))$/;
const SLASH = /^(?:lomen[oé]|lomene|lomka|lomítko)$/;

/** How each word that links two items of a list is written. */
const LINKS = new Map([
  ...["a", "až", "alebo"].map((link) => [link, ` ${link} `] as const),
  ["čiarka", ", "],
  [",", ", "],
]);

/** Letters that are words too. */
const ONE_LETTER_WORD = /^[aikosuvz]$/;

const letterOf = (word = "") => (/^[a-z]$/.test(word) ? word : LETTER_NAMES.get(word));

/** An item of a list, with the value that orders it. */
type Item = WrittenPhrase & { readonly value: number };

/** Provisions are masculine, so in `odsek dvadsať prvá veta` the ordinal belongs to the sentence. */
const MASCULINE_ORDINAL = /(?:[ýyí]|ho|mu|m)$/;

function numberAt(words: SpokenWords, at: number): Item | undefined {
  const written = words[at] ?? "";
  if (/^\d+[a-z]{0,2}$/.test(written))
    return { end: at + 1, written, isSure: true, value: Number.parseInt(written, 10) };
  const fits = ({ form, end }: Numeral) =>
    form === "plain" || (form === "ordinal" && matches(MASCULINE_ORDINAL, words[end - 1]));
  const number = openNumberAt(words, at, fits);
  // An ordinal may describe the next word: `v odseku prvého rozsudku`.
  return number?.form === "ordinal"
    ? { ...number, isSure: number.isSure && matches(/[ýyí]$/, words[number.end - 1]) }
    : number;
}

/** What follows a section's number, and would follow its letter too. */
const AFTER_SECTION = /^(?:zákon|občiansk|obchodn|trestn|civiln|správn|exekučn|vyhlášk)/;

/** The number of a section or an article, with its letter: `päťdesiattri bé`. */
function letteredNumberAt(words: SpokenWords, at: number): Item | undefined {
  const number = numberAt(words, at);
  if (!number) return undefined;
  const [word, next] = [words[number.end], words[number.end + 1]];
  const letter = letterOf(word);
  // Several letters spell the name of a code: cé es pé.
  const isSpelling = letterOf(next) && (!matches(ONE_LETTER_WORD, next) || letterOf(words[number.end + 2]));
  if (!letter || isSpelling) return number;
  const lettered = { ...number, end: number.end + 1, written: number.written + letter };
  if (!matches(ONE_LETTER_WORD, word)) return lettered;
  const mayBeLetter = word === "a" && [SUBSECTION, LETTER, AFTER_SECTION].some((kind) => matches(kind, next));
  return mayBeLetter ? { ...lettered, isSure: false } : number;
}

function letterAt(words: SpokenWords, at: number): Item | undefined {
  const letter = letterOf(words[at]);
  const end = words[at + 1] === ")" ? at + 2 : at + 1;
  return letter ? { end, written: `${letter})`, isSure: true, value: letter.charCodeAt(0) } : undefined;
}

type ItemAt = (words: SpokenWords, at: number) => Item | undefined;

/** The item that goes on from `last`, and what is written between them. Lists only count up. */
function nextItem(
  words: SpokenWords,
  last: Item,
  itemAt: ItemAt,
  mayOmitCommas: boolean,
): [string, Item] | undefined {
  const link = LINKS.get(words[last.end] ?? "");
  const at = link ? last.end + 1 : last.end;
  const item = link || mayOmitCommas ? itemAt(words, at) : undefined;
  if (!item || item.value <= last.value) return undefined;
  const isNear = item.value - last.value <= 3;
  // In `písmeno bé a v zmysle` the list has ended, and in `písmeno j a k` it may have.
  const isWord = matches(ONE_LETTER_WORD, words[at]);
  if (numeralsAt(words, at)[0]?.form === "ordinal" || (!isNear && (isWord || !link)) || (isWord && !link))
    return undefined;
  // Unless a link closes the list, its last number may count something: `odsek dva tri dôvody`.
  return [link ?? ", ", { ...item, isSure: item.isSure && link !== undefined && !isWord }];
}

/** `jeden`, `jeden až tri` or `jeden dva a štyri`. */
function listAt(
  words: SpokenWords,
  at: number,
  itemAt: ItemAt,
  mayOmitCommas: boolean,
): WrittenPhrase | undefined {
  let last = itemAt(words, at);
  let list: WrittenPhrase | undefined = last;
  while (list && last) {
    const [between, item] = nextItem(words, last, itemAt, mayOmitCommas) ?? [];
    // Only the end of a list is in doubt.
    if (between && item) list = joinWritten({ ...list, isSure: true }, between, item);
    last = item;
  }
  return list;
}

interface Level {
  readonly name: RegExp;
  /** Its sign or abbreviation. Without one, its name is written as it was said. */
  readonly sign?: string;
  /** True if the sign is used only after a higher level: `§ 5 ods. 2`, but `podľa odseku 2`. */
  readonly isSubordinate?: boolean;
  readonly itemAt: ItemAt;
}

const LEVELS: readonly Level[] = [
  { name: SECTION, sign: "§", itemAt: letteredNumberAt },
  { name: ARTICLE, sign: "čl.", itemAt: letteredNumberAt },
  { name: SUBSECTION, sign: "ods.", isSubordinate: true, itemAt: numberAt },
  { name: LETTER, sign: "písm.", isSubordinate: true, itemAt: letterAt },
  { name: POINT, isSubordinate: true, itemAt: numberAt },
];

function levelAt(words: SpokenWords, at: number, isFirst: boolean): WrittenPhrase | undefined {
  const name = words[at] ?? "";
  const level = LEVELS.find((known) => known.name.test(name));
  const list = level && listAt(words, at + 1, level.itemAt, level.isSubordinate ?? false);
  if (!level || !list) return undefined;
  const isSpeltOut = isFirst && level.isSubordinate && !level.sign?.startsWith(name);
  return { ...list, written: `${isSpeltOut ? name : (level.sign ?? name)} ${list.written}` };
}

/** A provision that is pointed at needs no number, so in `v tomto bode dve strany` the number counts. */
const DEMONSTRATIVE = /^(?:ten|(?:ten|toh|tom|tomu|tým)to|(?:každ|ist|rovnak)(?:ý|ého|om|ým))$/;

/** Bounds the work on a text that is all citations. */
const MOST_LEVELS = 12;

/** `paragraf päť odsek dva písmeno bé`, from any level down. */
function provisionAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  // `nový odsek` is a command to the typist.
  if (words[at - 1] === "nový" && words[at] === "odsek") return undefined;
  let provision = levelAt(words, at, true);
  for (let count = 1; provision && count < MOST_LEVELS; count++) {
    // `odsek jeden a odsek dva` goes on in the same style.
    const link = LINKS.get(words[provision.end] ?? "");
    const start = link?.startsWith(" ") ? provision.end + 1 : provision.end;
    const isLower = LEVELS.some(({ name, isSubordinate }) => isSubordinate && matches(name, words[start]));
    const lower = isLower && levelAt(words, start, false);
    if (!lower) break;
    provision = joinWritten(provision, start > provision.end ? (link ?? " ") : " ", lower);
  }
  return provision && matches(DEMONSTRATIVE, words[at - 1]) ? { ...provision, isSure: false } : provision;
}

/** The ways to say the Collection of Laws, longest first. */
const COLLECTION = ["zbierky zákonov", "zet zet", "zé zé", "z z", "zet bé", "zé bé", "zbierky", "zb"].map(
  (said) => said.split(" "),
);
const FIRST_YEAR_OF_COLLECTION = 1945;
/** The Collection has been abbreviated Z. z. since this year, and Zb. before. */
const FIRST_YEAR_OF_SLOVAKIA = 1993;

function withCollection(words: SpokenWords, number: WrittenPhrase, last: number): WrittenPhrase {
  const said = COLLECTION.find((name) => name.every((word, i) => words[number.end + i] === word));
  const year = last < 100 ? 1900 + last : last;
  if (!said || year < FIRST_YEAR_OF_COLLECTION || !isYear({ value: year })) return number;
  const end = number.end + said.length;
  const written = year < FIRST_YEAR_OF_SLOVAKIA ? "Zb." : "Z. z.";
  return joinWritten(number, " ", { end: words[end] === "." ? end + 1 : end, written, isSure: true });
}

/** `štyridsať lomeno tisícdeväťstošesťdesiatštyri zbierky`. */
function slashedAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  const first = numberAt(words, at);
  let [number, last]: [WrittenPhrase | undefined, Item | undefined] = [first, first];
  while (number && matches(SLASH, words[number.end])) {
    const next = numberAt(words, number.end + 1);
    if (!next) break;
    [number, last] = [joinWritten(number, "/", next), next];
  }
  return number && last && last !== first ? withCollection(words, number, last.value) : undefined;
}

/** The usual registers of the courts. Which letters of any other are capitals cannot be heard. */
const REGISTERS = "C Cb Cdo Co Cob Cpr Csp Er Nt Obdo P Pc S Sa T Tdo To Tos".split(" ");

const LONGEST_REGISTER = 4;

/** `päť cé ó lomeno dvanásť lomeno dvetisícdva`. A usual register needs no slash after it. */
function caseNumberAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  const panel = numberAt(words, at);
  if (!panel) return undefined;
  let letters = "";
  for (let end = panel.end; end < words.length && letters.length < LONGEST_REGISTER; end++) {
    letters += letterOf(words[end]) ?? words[end];
    if (!/^[a-z]+$/.test(letters) || letters.length > LONGEST_REGISTER) break;
    const register = capitalised(letters);
    const hasSlash = matches(SLASH, words[end + 1]);
    // S and sa are words too.
    const isUsual = REGISTERS.includes(register) && (hasSlash || !/^(?:sa?|to)$/.test(words[end] ?? ""));
    const rest = (hasSlash || isUsual) && slashedAt(words, end + (hasSlash ? 2 : 1));
    if (!rest) continue;
    const isSure = (isUsual || letters.length === 1) && panel.isSure && rest.isSure;
    return { end: rest.end, written: `${panel.written}${register}/${rest.written}`, isSure };
  }
  return undefined;
}

/** The number of a law, a case, a document or a sheet of the file. */
function referenceNumberAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  if (!matches(NUMBER, words[at])) return caseNumberAt(words, at) ?? slashedAt(words, at);
  const sheet = words[at + 1] === "listu" && numberAt(words, at + 2);
  if (sheet) return { ...sheet, written: `č. l. ${sheet.written}` };
  const number =
    caseNumberAt(words, at + 1) ??
    slashedAt(words, at + 1) ??
    (cardinalsAt(words, at + 1).length > 0 ? numberAt(words, at + 1) : undefined);
  return number && { ...number, written: `č. ${number.written}` };
}

/** True of a citation in which something was spoken. One that is in figures already is left as it is. */
const isSpoken = (said: SpokenWords) =>
  said.some(
    (word, i) => /^(?:paragraf|lom)/.test(word) || LETTER_NAMES.has(word) || numeralsAt(said, i).length > 0,
  );

/** The number that opens a paragraph of the ruling, after a command or a finished sentence: `nový odsek dva bodka`. */
function labelAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  const [first = "", second = ""] = [words[at - 2], words[at - 1]];
  const followsSentence =
    /^(?:\.|bodka)$/.test(second) && /^\p{L}{5}/u.test(first) && numeralsAt([first], 0).length === 0;
  const [number] = followsSentence || (first === "nový" && second === "odsek") ? cardinalsAt(words, at) : [];
  const isLabel = number && number.value < 1000 && words[number.end] === "bodka";
  return isLabel ? { end: number.end, written: String(number.value), isSure: true } : undefined;
}

const ROMAN = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX".split(" ");
const ROMAN_WORD = /^rímsk[aey]$/;

/** The number of a point of the order: `rímska dva bodka`. Without its dot, the words may be meant as they stand. */
function romanAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  const [number] = matches(ROMAN_WORD, words[at]) ? cardinalsAt(words, at + 1) : [];
  const written = number && ROMAN[number.value - 1];
  return written ? { end: number.end, written, isSure: words[number.end] === "bodka" } : undefined;
}

export function citationAt(words: SpokenWords, at: number): WrittenPhrase | undefined {
  const citation =
    labelAt(words, at) ?? romanAt(words, at) ?? provisionAt(words, at) ?? referenceNumberAt(words, at);
  return citation && isSpoken(words.slice(at, citation.end)) ? citation : undefined;
}

const OPENING = new RegExp(
  [...LEVELS.map(({ name }) => name), NUMBER, ROMAN_WORD, /^\d/].map(({ source }) => source).join("|"),
);

/** True of the words, other than numerals, that a citation can begin with. */
export const opensCitation = (word: string | undefined) => matches(OPENING, word);
