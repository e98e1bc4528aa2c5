import type { Word } from "./word.ts";

/** In words. The Japanese tokenizer cuts an address into many. */
const LONGEST = { sk: 10, ja: 24 };

/** True of a line of an address, a title or a signature: a few names, nouns and numbers with no verb and no stop. */
export function isNameLine(words: readonly Word[]): boolean {
  const last = words.at(-1);
  if (!last || (last.endsSentence && last.form.length > 3) || last.form === "。") return false;
  // Only Slovak words have a case.
  if (!last.case)
    return (
      words.length <= LONGEST.ja && words.every(({ isNominal, kind }) => isNominal || kind.startsWith("記号"))
    );
  // A surname may look like a verb.
  const hasVerb = words.some((word, i) => word.isFiniteVerb && (i === 0 || word.case === "lower"));
  const plain = words.filter((word) => word.case === "lower" && /^\p{L}{3}/u.test(word.form));
  const hasName = words.some((word) => word.case !== "lower");
  return words.length <= LONGEST.sk && !hasVerb && hasName && plain.length * 2 <= words.length;
}
