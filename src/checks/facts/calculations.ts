import type { Calculation, Figure, Operand } from "../../languages/facts.ts";
import type { LanguageCode } from "../../languages/language.ts";
import { GRAMMARS, type Statement } from "./ruling.ts";
import type { LineFactSlip } from "./slip.ts";

/** A factor may have been rounded before it was written down, which moves a product by up to this share. */
const ROUNDING = 0.005;

const fraction = ({ value, isPercent }: Figure) => (isPercent ? value / 100 : value);

/** With products before sums, or as a pocket calculator does it. */
function evaluate(operands: readonly Operand[], order: "productsFirst" | "leftToRight"): number {
  let [done, term] = [0, 0];
  for (const operand of operands) {
    const value = operand.operator === "−" ? -fraction(operand) : fraction(operand);
    if (operand.operator === "×") term *= value;
    else if (operand.operator === "/") term /= value;
    else if (order === "leftToRight") term += value;
    else [done, term] = [done + term, value];
  }
  return done + term;
}

/** What the result should be, in its own unit. Undefined if it is right by any reading. */
function dueResult({ operands, result }: Calculation): number | undefined {
  const isProduct = operands.some(({ operator }) => operator === "×" || operator === "/");
  const addsPercent = operands
    .slice(1)
    .some(({ operator, isPercent }) => isPercent && "+−".includes(operator));
  // 100 eur + 20 % is a surcharge.
  if (addsPercent && !operands.every(({ isPercent }) => isPercent)) return undefined;
  const unit = result.isPercent ? 100 : 1;
  const due = evaluate(operands, "productsFirst") * unit;
  const leeway = 10 ** -result.decimals + (isProduct ? ROUNDING * result.value : 0);
  // A share is often multiplied by 100 without its sign, or the sign is left off.
  const scales = isProduct ? [1, 100, 0.01] : [1];
  const isMet = (value: number) => scales.some((scale) => Math.abs(value * scale - result.value) < leeway);
  const readings = [due, -due, evaluate(operands, "leftToRight") * unit];
  return Number.isFinite(due) && !Number.isNaN(result.value) && !readings.some(isMet) ? due : undefined;
}

/** Results that the calculation beside them does not give. */
export const wrongResults = ({ text }: Statement, language: LanguageCode): LineFactSlip[] =>
  GRAMMARS[language].calculationsIn(text).flatMap((calculation) => {
    const due = dueResult(calculation);
    if (due === undefined) return [];
    const { start, end, decimals, isPercent } = calculation.result;
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: Math.max(2, decimals) };
    return {
      kind: "result",
      start,
      end,
      other: due.toLocaleString(language, digits) + (isPercent ? " %" : ""),
    };
  });
