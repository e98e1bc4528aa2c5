import { labelsOf, runsIn } from "../../law/index.ts";
import { applyEdits } from "../../text/edit.ts";
import { fold } from "../../text/folded.ts";
import { DIGIT, NUMBER, parseNumber } from "../../text/numerals.ts";

const NUMBERS = new RegExp(NUMBER, "g");
const STARTS_WITH_DIGIT = new RegExp(`^${DIGIT}`);

/** Room for the indentation and the longer numerals that a typed label may have. */
const SLACK = 8;

/** One spelling for 第３条, 第3条 and 第三条. A bare 三 stays apart from 3, since they number different levels. */
export function plainLabel(label: string): string {
  const { text } = fold(label);
  const steps = runsIn(text).flatMap((run) => run.steps);
  const unitless = labelsOf(text).filter(({ style, start }) => style === "第1" && start !== steps[0]?.start);
  const edits = [...unitless, ...steps]
    .filter(({ start }) => text[start] === "第")
    .map(({ start, end }) => ({
      from: start,
      to: end,
      insert: text.slice(start, end).replace(NUMBERS, (numeral) => `${parseNumber(numeral)}`),
    }));
  return applyEdits(text, edits)
    .replaceAll(" ", "")
    .replace(/[⑴-⒇]/g, (sign) => sign.normalize("NFKC"));
}

/**
 * How much of the start of a line stands for Word's `label`, if any does. Nobody types the tab after a label,
 * or knows the width of its digits, so any spacing and width will do.
 */
export function lengthOfTypedLabel(line: string, label: string): number | undefined {
  if (label === "") return undefined;
  if (line.startsWith(label)) return label.length;
  const plain = plainLabel(label);
  const start = line.slice(0, label.length + SLACK);
  if (plain === "" || !plainLabel(start).startsWith(plain)) return undefined;
  let length = 1;
  while (length <= start.length && plainLabel(start.slice(0, length)) !== plain) length += 1;
  const rest = line.slice(length);
  if (label === label.trimEnd()) return STARTS_WITH_DIGIT.test(rest) ? undefined : length;
  const gap = rest.length - rest.trimStart().length;
  return gap > 0 || rest === "" || plain.endsWith(")") ? length + gap : undefined;
}
