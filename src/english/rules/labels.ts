import { isHeading, type Label, type Level, type Scan, scan } from "../../law/index.ts";
import { appendixName, levelName, provisionNumber } from "./provision-names.ts";

/** The first sign of the order that a text's sub-items count in, if it shows one. イ is (a) or (b) by it. */
export type KanaOrder = "イ" | "ア" | undefined;

/** ア begins only アイウ, and ロ is all but unknown outside イロハ. */
export function kanaOrderOf(readings: readonly Label[]): KanaOrder {
  const has = (first: string, place: number) =>
    readings.some(
      ({ alphabet, number, isTight }) => alphabet?.[0] === first && number[0] === place && !isTight,
    );
  if (has("ア", 1)) return "ア";
  return has("イ", 2) ? "イ" : undefined;
}

/** The order that the labels of some lines show. */
export const kanaOrderOfLines = (lines: readonly string[]) =>
  kanaOrderOf(lines.flatMap((line) => scan(line).labels));

/** The readings of a line's label, and of the signs that it cites. */
export const signsOf = ({ labels, citations }: Scan): Label[] => [
  ...labels,
  ...citations.flatMap(({ steps }) => steps.flatMap((step) => (step.by === "sign" ? step.readings : []))),
];

/** The level whose numbers a label takes in English. Those of (1) and ① stay in figures. */
function numberedAs({ level, style, alphabet }: Label): Level {
  if (level !== "item") return level;
  if (alphabet) return alphabet[0] === "i" ? "item" : "subitem";
  return style.endsWith("一") ? "item" : "paragraph";
}

/** With no order known, ウ is far more often the third of アイウ than the twenty-fourth of イロハ. */
function likeliest(readings: readonly Label[], order: KanaOrder): Label | undefined {
  if (!readings[0]?.alphabet) return readings[0];
  const inOrder = readings.find(({ alphabet }) => alphabet?.[0] === order);
  return inOrder ?? readings.toSorted((a, b) => (a.number[0] ?? 0) - (b.number[0] ?? 0))[0];
}

/** The English for a sub-item's sign: (b) for ロ. */
export function signInEnglish(readings: readonly Label[], order: KanaOrder): string | undefined {
  const label = likeliest(readings, order);
  return label && provisionNumber(numberedAs(label), label.number);
}

export interface OpeningLabel {
  readonly to: number;
  readonly english: string;
  /** True of a chapter or the like, whose label a title follows. */
  readonly isHeading: boolean;
}

function nameOf(label: Label, number: Label["number"]): string {
  const level = numberedAs(label);
  if (level === "appendix") return appendixName(label.style, number);
  return (
    (level === "article" || isHeading(level) ? `${levelName(level)} ` : "") + provisionNumber(level, number)
  );
}

/** The label that opens a line: Article 3 for 第三条, (2) for ２, (iv) for 四. */
export function openingLabel({ folded, labels }: Scan, order: KanaOrder): OpeningLabel | undefined {
  const label = likeliest(labels, order);
  if (!label || folded.slice(label.end).trim() === "") return undefined;
  // With no space after it, only a label in brackets or with a stop cannot be the start of a sentence.
  if (label.isTight && !/[).①]$/.test(label.style)) return undefined;
  const ends = new Set([label.number, label.last].map((number) => nameOf(label, number)));
  const isPair = /及び|[・、]/.test(folded.slice(label.start, label.end));
  const english = [...ends].join(isPair ? " and " : " through ");
  return { to: label.end, english, isHeading: isHeading(label.level) };
}
