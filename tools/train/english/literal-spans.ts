import { CARDINALS, inRoman } from "../../../src/english/rules/numbers.ts";
import { fixedEnglish, type Literal } from "../../../src/english/rules/template.ts";
import type { Range } from "../../../src/text/range.ts";
import { positionIndependentErrorRate, tokensOf } from "./tokens.ts";

const TEENS = "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

const SYNONYMS = new Map<string, string>([
  ...Array.from({ length: 39 }, (_, i) => [inRoman(i + 1), String(i + 1)] as const),
  ...[...CARDINALS, ...TEENS].map((word, value) => [word, String(value)] as const),
  ...TENS.map((word, i) => [word, String(20 + 10 * i)] as const),
  ...Object.entries({ said: "that", same: "that", such: "that", to: "through", next: "following" }),
  ...Object.entries({ previous: "preceding", "art.": "article" }),
]);

/** One spelling for the ways in which translators write the same word of a reference or a number. */
function plain(token: string): string {
  const word = token.toLowerCase().replace(/[(),]/g, "");
  return SYNONYMS.get(word) ?? word.replace(/(?<=...)s$/, "");
}

/** Words that may stand in a literal's English or not, without changing it. */
const FILLER = /^(?:|the|of|a)$/;
const ESSENTIAL = /\d|^(?:preceding|following|that|thi)$/;
const LEVEL = /^(?:article|paragraph|item)$/;

/** A reference may lose half its words, as in "paragraph (1) and (2)"; anything else far fewer. */
const WORST_REFERENCE = 0.51;
const WORST_MATCH = 0.3;
const LEEWAY = 4;

/** The English tokens that say what a literal says, however the translator styled it. */
export function findLiteralSpan(
  literal: Literal,
  tokens: readonly string[],
  isTaken: Uint8Array,
): Range | undefined {
  const expected = tokensOf(fixedEnglish(literal.template)).map(plain);
  const wanted = literal.kind === "sign" ? expected : expected.filter((word) => !FILLER.test(word));
  const essentials = wanted.filter((word) => ESSENTIAL.test(word));
  const words = tokens.map(plain);
  const mayHold = (word: string) =>
    wanted.includes(word) || FILLER.test(word) || (literal.kind === "provision" && LEVEL.test(word));
  let best: Range | undefined;
  let bestRate = literal.kind === "provision" ? WORST_REFERENCE : WORST_MATCH;
  for (let from = 0; from < words.length; from++) {
    if (!wanted.includes(words[from] ?? "")) continue;
    const seen: string[] = [];
    for (let to = from + 1; to <= Math.min(words.length, from + expected.length + LEEWAY); to++) {
      const word = words[to - 1] ?? "";
      if (isTaken[to - 1] || !mayHold(word)) break;
      if (!wanted.includes(word)) continue;
      seen.push(word);
      const rate = positionIndependentErrorRate(wanted, seen);
      if (rate >= bestRate || !essentials.every((essential) => seen.includes(essential))) continue;
      best = { from, to };
      bestRate = rate;
    }
  }
  if (!best || literal.kind !== "provision") return best;
  return words[best.from - 1] === "the" && !isTaken[best.from - 1] ? { ...best, from: best.from - 1 } : best;
}
