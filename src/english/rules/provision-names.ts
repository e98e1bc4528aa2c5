import { isHeading, type Level, type Ordinal } from "../../law/index.ts";
import { capitalised } from "../../text/capitals.ts";
import { inRoman } from "./numbers.ts";

/** Articles and what groups them take a capital; their parts do not. */
export function levelName(level: Level): string {
  return level === "article" || isHeading(level) ? capitalised(level) : level;
}

const STYLES: Partial<Record<Level, (number: number) => string>> = {
  part: (number) => inRoman(number).toUpperCase(),
  chapter: (number) => inRoman(number).toUpperCase(),
  paragraph: (number) => `(${number})`,
  item: (number) => `(${inRoman(number)})`,
  subitem: (number) => `(${String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26))})`,
};

/** A provision's number as the official translations write it: II, 3-2, (1), (iv)-2, (a). */
export function provisionNumber(level: Level, [number = 0, ...branches]: Ordinal): string {
  return [STYLES[level]?.(number) ?? number, ...branches].join("-");
}

const APPENDICES: Readonly<Record<string, string>> = {
  別表: "Appended Table",
  別図: "Appended Figure",
  別紙: "Attachment",
  別添: "Attachment",
  様式: "Form",
};

/** Appended Table 1 for 別表第一, and Form No. 2-3 for 様式第二号の三. */
export function appendixName(style: string, number: Ordinal): string {
  const name = APPENDICES[style] ?? "Appendix";
  return number.length === 0 ? name : `${name} ${style === "様式" ? "No. " : ""}${number.join("-")}`;
}
