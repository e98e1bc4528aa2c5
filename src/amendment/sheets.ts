// A form may have several sheets or sides: （その2）, （裏）, （第1面）. Each is a form of its own, or some lines of one.
import { unspaced } from "../text/folded.ts";
import { NUMBER, parseNumber } from "../text/numerals.ts";
import type { TracedPassage } from "./passage.ts";

/** Matches folded text. */
export const SHEET = `の?\\((?:[表裏]面?|その${NUMBER}|第${NUMBER}[面片])\\)|その${NUMBER}`;

const AS_LINE = new RegExp(
  `^[(〔【[]?(?:([表裏])面?|(その|第)(${NUMBER})(?:(?<=第.+)[面片]|(?<!第.+)))[)〕】\\]]?$`,
);
const AT_END = new RegExp(`(?:${SHEET})$`);

/** One spelling for the sheet that a whole text names. Empty if it names none. */
export function sheetNamed(text = ""): string {
  const [, side, stem, number] = (text.length < 12 && AS_LINE.exec(unspaced(text))) || [];
  return side ?? (stem && number ? stem + parseNumber(number) : "");
}

/** The name of an appendix, unspaced and without its sheet, and that sheet. */
export function splitSheet(name = ""): { form: string; sheet: string } {
  const whole = unspaced(name);
  const [written = ""] = AT_END.exec(whole) ?? [];
  return {
    form: whole.slice(0, whole.length - written.length),
    sheet: sheetNamed(written.replace(/^の/, "")),
  };
}

const seriesOf = (sheet: string) => sheet.replace(/\d+/, "").replace("裏", "表");

/** The passages of one sheet of a form. Empty unless it is known where that begins and ends. */
export function passagesOfSheet(all: readonly TracedPassage[], sheet: string): TracedPassage[] {
  const marks = all.flatMap(({ text, cell }, index) => {
    const own = sheetNamed(text);
    return own && !cell ? [{ sheet: own, index }] : [];
  });
  const [start, other] = marks.filter((mark) => mark.sheet === sheet);
  // The first sheet need not say what it is, so long as the second does.
  const isFirst = /^(?:表|\D+1)$/.test(sheet);
  const from = start?.index ?? (isFirst ? 0 : Infinity);
  // A series that began above holds this one, as その1 does its two sides.
  const above = new Set(
    [sheet, ...marks.flatMap((mark) => (mark.index < from ? mark.sheet : []))].map(seriesOf),
  );
  const end = marks.find((mark) => mark !== start && mark.index >= from && above.has(seriesOf(mark.sheet)));
  return other || (isFirst && !end) ? [] : all.slice(from, end?.index);
}
