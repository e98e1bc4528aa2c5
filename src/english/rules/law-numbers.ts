import { lawNumbersIn } from "../../law/index.ts";
import { westernYear } from "../../text/eras.ts";
import type { Literal } from "./template.ts";

const INSTRUMENTS: Readonly<Record<string, string>> = {
  法律: "Act",
  政令: "Cabinet Order",
  勅令: "Imperial Ordinance",
  内閣府令: "Cabinet Office Order",
  省令: "Ministerial Order",
  条例: "Ordinance",
  規則: "Rule",
  告示: "Public Notice",
  条約: "Treaty",
};

/** The placeholder for a number or a year that a bill leaves blank. */
const BLANK = "___";

/** 昭和二十二年法律第六十七号 is Act No. 67 of 1947. The name of a ministry or city is left to the model. */
export function lawNumberLiterals(text: string): Literal[] {
  return lawNumbersIn(text).map(({ start, end, era, year, kind, number }) => {
    const from = text.lastIndexOf(kind, end - kind.length);
    const serial = ` No. ${number ?? BLANK} of ${year === undefined ? BLANK : westernYear(era, year)}`;
    const template = [INSTRUMENTS[kind] ?? { from, to: from + kind.length }, serial];
    return { from: start, to: end, kind: "law", template };
  });
}
