import { isKanjiNumeral, parseNumber } from "../text/numerals.ts";

/** Characters, and under them the forms that Unicode has for them as a superscript or a subscript. */
const SCRIPTS = {
  sup: ["0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ"],
  sub: ["0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"],
} as const;

/** Raised or lowered text, so that 10³ does not read as 103. Where Unicode has no such characters it is 10^(a). */
export function inScript(script: keyof typeof SCRIPTS, text: string): string {
  const [plain, forms] = SCRIPTS[script];
  const isNumeral = text !== "" && [...text].every(isKanjiNumeral);
  const digits = isNumeral ? String(parseNumber(text)) : text.normalize("NFKC");
  const characters = [...digits].map((character) => forms[plain.indexOf(character)]);
  return characters.includes(undefined) ? `${script === "sup" ? "^" : "_"}(${text})` : characters.join("");
}
