import type { FoldedRange } from "../../text/folded.ts";
import { isKanjiNumeral, KANJI_DIGITS, KANJI_NUMERALS, kanjiBetween, NUMBER } from "../../text/numerals.ts";
import { type Level, levelOfUnit } from "../level.ts";
import { BRANCHES, type Ordinal, parseOrdinal } from "../ordinal.ts";

/** One way to read the number that opens a line. Only the whole document tells which reading is right. */
export interface Label extends FoldedRange {
  /** The level that such a label usually has. Any list below a paragraph counts as `item` here. */
  readonly level: Level;
  /** How the first label of its list is written: `第1条`, `1`, `1.`, `(1)`, `①`, `一`, `イ`, `(ア)`, `別表`. */
  readonly style: string;
  readonly number: Ordinal;
  /** Differs from `number` in 第三条から第五条まで　削除. */
  readonly last: Ordinal;
  /** The signs that a list counts with, if they are not numerals. */
  readonly alphabet: readonly string[] | undefined;
  /** True if nothing parts it from the words after it, so that it may be the start of a sentence instead. */
  readonly isTight: boolean;
  /** The word that stands in place of the provision's text, if one does. */
  readonly omission: "削除" | "略" | undefined;
  /** A caption on the label's own line, with its brackets, as in 第1条（目的）. */
  readonly caption: FoldedRange | undefined;
  /** Where the provision's own words begin, after the label and any caption. */
  readonly wordsStart: number;
}

const ROMAN_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

const ALPHABETS: readonly (readonly string[])[] = [
  [..."イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセス"],
  [..."アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン"],
  ["", "x", "xx"].flatMap((tens) => ROMAN_UNITS.map((units) => tens + units)).slice(1),
  [..."abcdefghijklmnopqrstuvwxyz"],
];

/** Characters that people type for the katakana they look like. */
const KATAKANA_TWINS: Readonly<Record<string, string>> = {
  へ: "ヘ",
  り: "リ",
  口: "ロ",
  二: "ニ",
  工: "エ",
  力: "カ",
  才: "オ",
  八: "ハ",
};

/** What tables of old and new wording put in place of a text that does not change. */
const LEFT_OUT = /^(?:(?:条文)?省?略|現行[のと]?(?:[とど]おり|通り|同じ)|同[左右])$/;

function omissionOf(rest: string): Label["omission"] {
  const word = rest.length < 12 ? rest.replace(/[ ()[\]〔〕【】。]/g, "") : "";
  if (word === "削除") return word;
  return LEFT_OUT.test(word) ? "略" : undefined;
}

/** Indentation, bullets and Markdown's marks, none of which is part of a label. */
const LEAD = /^(?:[ #>・•○◯●■□◆◇【[]|[-*+] |[*_]{1,2}(?=第))*/;

export const leadLengthOf = (line: string) => LEAD.exec(line)?.[0].length ?? 0;

const SIGN = "(?:[ァ-ンへり口工力才]|[ivx]{1,6}|[a-z])";

/** Pattern source for the name of an appendix, with the number that follows or precedes it. */
export const APPENDIX = (() => {
  // の二 is a branch, but in の二の項 it names a row.
  const branches = `(?:の${NUMBER}(?![\\d${KANJI_DIGITS}十百]|の?[項表欄部号]))*`;
  const number = `(?:第 ?${NUMBER}|\\d{1,3})(?![\\d${KANJI_DIGITS}十百]|の?(?:欄|項(?!目)|部(?![屋門品])|条(?!例)))`;
  const table = `(?:別 *[表紙図添]|[付附]録)(?: ?${number}(?!号)${branches})?`;
  const form = `(?:別記|別紙)? ?(?:様式 ?${number}号?${branches}|第${NUMBER}号${branches}様式${branches})|別記様式`;
  return `(?:${form}|${table})`;
})();

/** The list that an appendix is numbered in: 様式 for 別記第1号様式. */
export const appendixStyleOf = (name: string) =>
  name.includes("様式") ? "様式" : name.replaceAll(" ", "").slice(0, 2).replace("附", "付");

/** True of the name of a form, as against that of a table or another appendix. */
export const namesForm = (name = "") => /様式|書式|別記/.test(name);

/** A label or a run of them, as in 三及び四　略. */
const run = (one: string) =>
  new RegExp(`(${one})(?:(?:から|及び|および|[・~〜―、-])(${one})(?:まで)?(?= |$|削除|\\(?略))?`, "y");

const NO_DIGIT = `(?![\\d${KANJI_NUMERALS}])`;

/** In the order that they are tried. */
const PATTERNS = {
  appendix: run(APPENDIX),
  withUnit: run(`第 ?${NUMBER} ?[編章節款目条項号]${BRANCHES}|${NUMBER}[条項号](?=[ (.:]|$)`),
  unitless: run(`第${NUMBER}${BRANCHES}(?=[ (.]|$)`),
  decimal: run("\\d{1,3}[.-]\\d{1,2}\\.?(?= [^(略])"),
  digits: run(`\\d{1,3}${NO_DIGIT}(?:\\\\?[.、](?!\\d)|\\))?`),
  circled: run("[①-⑳]"),
  bracketed: run(`(?:\\( ?(?:${NUMBER}|${SIGN}) ?\\)|[⑴-⒇])(?:の\\d{1,2})?`),
  bare: run(
    `(?:(?!\\d)${NUMBER}${BRANCHES}|${SIGN})(?:[.)]|、(?<=[${kanjiBetween(1, 10)}]、)(?![${kanjiBetween(1, 10)}]))?`,
  ),
} as const;

type Kind = keyof typeof PATTERNS;

const KINDS = Object.keys(PATTERNS) as readonly Kind[];

const CONJUNCTION = "から|まで|及び|又は|並びに|若しくは|および|または|乃至";

/** What follows a citation, not a label, that happens to begin a line. */
const SENTENCE_GOES_ON = new RegExp(
  `^(?:[のにをはでと中、)]|${CONJUNCTION}| (?:[をのにはでと中]?、|を|[のが][一-鿿]|${CONJUNCTION}|の規定|に(?:おいて|より|よる|定め|規定|掲げ|基づ)| *[条項号](?:[のにを第]|${CONJUNCTION})))`,
);

/** After 第三条, a lower level or a bracketed sentence goes on with a citation too. */
const CITATION_GOES_ON = new RegExp(`^(?:第(?!${NUMBER}条)|各[項号]|本文|ただし書|[前後]段|\\([^)]*。)`);

/** In 第1条(1) the bracket holds the label of a paragraph or an item, and is no caption. */
const BRACKETED_LABEL = new RegExp(`^ *\\((?:${NUMBER}|${SIGN})\\)`);

/** What makes a number a quantity: 3年6月, 二以上. */
const COUNTS_SOMETHING =
  /^(?:[年月日週時分秒人名円万千百割倍個件回歳級種号項条%.,:/~]|以[上下内]|[箇かカヶケ][月所年])/;

const CAPTION =
  /^ *(\((?:[^()。]|\([^()]*\))+\)|【[^。】]+】|〔[^。〕]+〕|\[[^。\]]+\]|[<〈《][^。>〉》]+[>〉》])/d;

/** The sheet of a form may follow its label with no brackets: 様式第9号その1. */
const SHEET = new RegExp(`^ ?(その${NUMBER})(?=[ (]|$)`, "d");

type LabelValue = Pick<Label, "level" | "style" | "number" | "last" | "alphabet">;

function letteredReadings(first: string, last: string, shape: (sign: string) => string): LabelValue[] {
  return ALPHABETS.flatMap((alphabet): LabelValue[] => {
    const [number = 0, end = 0] = [first, last].map(
      (sign) => alphabet.indexOf(KATAKANA_TWINS[sign] ?? sign) + 1,
    );
    if (number === 0 || end === 0) return [];
    return [{ level: "item", style: shape(alphabet[0] ?? ""), number: [number], last: [end], alphabet }];
  });
}

function readingsOf(kind: Kind, first: string, last: string): LabelValue[] {
  const numbered = (level: Level, style: string, skipped = 0): LabelValue[] => [
    {
      level,
      style,
      number: parseOrdinal(first).slice(skipped),
      last: parseOrdinal(last).slice(skipped),
      alphabet: undefined,
    },
  ];
  switch (kind) {
    case "appendix":
      return numbered("appendix", appendixStyleOf(first));
    case "withUnit": {
      const unit = /[編章節款目条項号]/.exec(first)?.[0] ?? "";
      return numbered(levelOfUnit(unit), `第1${unit}`);
    }
    case "unitless":
      return numbered("article", "第1");
    case "decimal":
      return numbered("paragraph", "1.1", 1);
    case "digits":
      return first.endsWith(")")
        ? numbered("item", "1)")
        : numbered("paragraph", /[.、]$/.test(first) ? "1." : "1");
    case "circled":
      return numbered("item", "①");
    default: {
      const shape = (sign: string) => (kind === "bracketed" ? `(${sign})` : sign);
      const [firstSign = "", lastSign = ""] = [first, last].map((label) => label.replace(/[() .、]/g, ""));
      if (/^[\d⑴-⒇]/.test(firstSign)) return numbered("item", shape("1"));
      const lettered = letteredReadings(firstSign, lastSign, shape);
      return isKanjiNumeral(firstSign) ? [...numbered("item", shape("一")), ...lettered] : lettered;
    }
  }
}

function labelsAt(line: string, kind: Kind, match: RegExpExecArray): Label[] {
  const { 0: written, 1: first = "", 2: last = first, index: start } = match;
  const end = start + written.length;
  const hasUnit = kind === "withUnit" || kind === "unitless" || kind === "appendix";
  const closed = end + (hasUnit ? (/^ ?[】\].:]/.exec(line.slice(end, end + 2))?.[0].length ?? 0) : 0);
  const rest = line.slice(closed, closed + 200);
  const omission = omissionOf(rest);
  const sheet = kind === "appendix" ? SHEET.exec(rest) : null;
  const captioned =
    hasUnit && !omission && !BRACKETED_LABEL.test(rest) ? (CAPTION.exec(rest) ?? sheet) : null;
  const afterCaption = rest.slice(captioned?.[0].length ?? 0);
  const isMarked = closed > end || captioned !== null || /[.)、①-⒇]$/.test(written);
  // No word runs on into a citation, so ア第3条 needs no space.
  const isTight = !omission && !isMarked && !(kind === "bare" ? /^(?: |$|第\d)/ : /^(?: |$)/).test(rest);
  // A bracketed label may well be followed by a word that begins like a particle: (1)はしご.
  const mayGoOn =
    hasUnit || !isMarked || /^(?:[のに][一-鿿]| ?(?:において|の規定|及び|又は|から|、))/.test(rest);
  if (mayGoOn && SENTENCE_GOES_ON.test(afterCaption)) return [];
  if (hasUnit ? !captioned && CITATION_GOES_ON.test(rest) : isTight && COUNTS_SOMETHING.test(rest)) return [];

  const [from, to] = captioned?.indices?.[1] ?? [];
  const caption =
    from === undefined || to === undefined ? undefined : { start: closed + from, end: closed + to };
  const wordsStart = closed + rest.length - afterCaption.replace(/^(?:[*_]+(?= |$))? */, "").length;
  return readingsOf(kind, first, last).map(({ level, style, number, last, alphabet }) => ({
    start,
    end,
    level,
    style,
    number,
    last,
    alphabet,
    isTight,
    omission,
    caption,
    wordsStart,
  }));
}

/**
 * The readings of the label that opens a folded line, or stands at `start` in it. The likeliest comes first: イ is
 * the first of イロハ or the second of アイウ.
 */
export function labelsOf(line: string, start = leadLengthOf(line)): Label[] {
  for (const kind of KINDS) {
    const pattern = PATTERNS[kind];
    pattern.lastIndex = start;
    const match = pattern.exec(line);
    if (match) return labelsAt(line, kind, match);
  }
  return labelsAfterCaption(line, start);
}

const OTHER_APPENDIX = new RegExp(
  `\\((${APPENDIX})\\)(?![のにをはがで、])|((?:[附付]則別表|別記)(?: ?第?${NUMBER}${BRANCHES})?)(?=[ (]|$)`,
  "dy",
);

/** The label of an appendix that running text would not cite in this form: 別記, 附則別表第1, （第2号様式）. */
export function otherAppendixLabels(line: string, start: number): Label[] {
  OTHER_APPENDIX.lastIndex = start;
  const match = OTHER_APPENDIX.exec(line);
  const [from, end] = match?.indices?.[1] ?? match?.indices?.[2] ?? [];
  if (from === undefined || end === undefined || line.includes("。")) return [];
  const name = line.slice(from, end);
  const wordsStart = OTHER_APPENDIX.lastIndex + line.slice(OTHER_APPENDIX.lastIndex).search(/[^ ]|$/);
  const omission = omissionOf(line.slice(wordsStart));
  const place = { start: from, end, isTight: false, omission, caption: undefined, wordsStart };
  return readingsOf("appendix", name, name).map((reading) => ({ ...reading, ...place }));
}

/** Text from a PDF often has an article's caption before its label, on one line: （目的）第1条. */
function labelsAfterCaption(line: string, start: number): Label[] {
  const written = /^(\([^()。]{1,40}\)) *(?=第)/.exec(line.slice(start, start + 60));
  if (!written) return [];
  const caption = { start, end: start + (written[1]?.length ?? 0) };
  return labelsOf(line, start + written[0].length)
    .filter(({ style, isTight }) => style === "第1条" && !isTight)
    .map((label) => ({ ...label, caption }));
}
