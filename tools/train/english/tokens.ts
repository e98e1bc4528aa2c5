const TOKEN =
  /\((?:\d+|[ivxl]+|[a-z])\)(?:-\d+)*|\b(?:etc|No|Art)\.|\d+(?:[-.,]\d+)*|'s\b|\p{L}+(?:-\p{L}+)*|\S/gu;

/** The words of English legal text. A label such as (1) and a number such as 3-2 are one word. */
export const tokensOf = (english: string): string[] => english.match(TOKEN) ?? [];

export const lowerCased = (tokens: readonly string[]) => tokens.map((token) => token.toLowerCase());

/** Position-independent error rate: the share of words that the two do not have in common, in any order. */
export function positionIndependentErrorRate(a: readonly string[], b: readonly string[]): number {
  const unmatched = [...b];
  for (const word of a) {
    const at = unmatched.indexOf(word);
    if (at >= 0) unmatched.splice(at, 1);
  }
  return 1 - (b.length - unmatched.length) / Math.max(a.length, b.length, 1);
}

const GRAMMAR_WORD =
  /^(?:\W+|'s|an?|the|any|such|said|of|to|in|on|at|by|for|from|with|as|that|which|who|whose|it|its|their|is|are|be|been|being|has|have|and|or)$/i;

/** True of punctuation and of the words that English grammar needs where Japanese has none. */
export const isGrammarWord = (token: string) => GRAMMAR_WORD.test(token);
